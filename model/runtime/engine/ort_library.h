#pragma once

#include <QString>

namespace graft::engine {

/// Makes ONNX Runtime's API usable: that of the library at `path`, or of Graft's own if the path is empty. Only the
/// first call that succeeds has an effect. Throws an Error if the file is no ONNX Runtime, or too old a one.
void loadRuntimeLibrary(const QString& path);

/// A sentence that names the user's own runtime; empty for Graft's.
const QString& ownRuntimeNote();

} // namespace graft::engine
