#pragma once

#include "model/io/load.h"
#include "model/io/save.h"
#include "model/ipc/helper_process.h"

// Models in all of ONNX's file forms. The suffix decides, and the runtime helper reads and writes the text forms.

namespace graft {

/// Opens as an empty model.
inline constexpr const char* untitledModelPath = ":/untitled.onnx";

/// For file dialogs: "*.onnx *.onnxtxt…".
QString modelFilePatterns();

bool isTextModelPath(const QString& path);

Model openModel(const QString& path, const Job& job, const LoadOptions& options = {});

/// As saveModel(). A text form holds all weights itself, and is refused if it would not read back as the same model.
QStringList writeModel(const Model& model, const QString& path, const SaveOptions& options, const Job& job);

/// Throws what writeModel() would if the text form that `path` names cannot hold the model.
void requireTextForm(const Model& model, const QString& path, const Job& job);

/// Reads ONNX's text syntax. `origin` names the text in messages.
Model parseModelText(const std::string& text, const QString& origin, const Job& job);

} // namespace graft
