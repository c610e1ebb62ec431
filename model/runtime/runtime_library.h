#pragma once

#include <QString>

namespace graft {

/// The ONNX Runtime library that `path` stands for: the library itself, a Python environment or its interpreter, or a
/// folder that holds the library. Throws an Error if there is none. Nothing is loaded.
QString findRuntimeLibrary(const QString& path);

} // namespace graft
