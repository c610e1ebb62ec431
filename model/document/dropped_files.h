#pragma once

#include "model/graph/model.h"
#include "model/inputs/input_settings.h"

namespace graft {

/// Whether a dropped file or folder is meant for the open model, and is no model itself.
bool isInputPath(const QString& path);

/// Gives the paths to the model: to `input` if they were dropped on its card, and otherwise to whatever suits them.
/// Throws an Error if nothing does.
InputSettings withDropped(InputSettings settings, const QStringList& paths, const std::string& input,
                          const Model& model);

} // namespace graft
