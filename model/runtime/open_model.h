#pragma once

#include "model/graph/model.h"
#include "model/ipc/helper_process.h"

namespace graft {

/// Whether the path's suffix is that of ONNX's text syntax.
bool isTextModelPath(const QString& path);

/// Opens a model file, binary or in ONNX's text syntax, which the helper parses.
Model openModel(const QString& path, const Job& job);

/// `origin` names the text in messages.
Model parseModelText(const std::string& text, const QString& origin, const Job& job);

} // namespace graft
