#pragma once

#include "app/cli/command.h"
#include "model/training/train_settings.h"

namespace graft::cli {

/// Those that say how to train, and not what to write.
QList<QCommandLineOption> trainOptions();
/// Throws a CallError for a wrong one.
TrainSettings trainSettingsOf(const Call& call, const Model& model);

} // namespace graft::cli
