#pragma once

#include "model/ipc/helper_process.h"
#include "model/losses/loss_settings.h"

namespace graft {

/// How one sample's loss changes with the prediction.
struct LossCurve {
    QString abscissa{};
    std::vector<double> predictions{};
    std::vector<double> losses{};
};

/// Builds the loss on a tiny model, and runs that. Empty for a loss that needs the real model's values.
LossCurve lossCurveOf(const LossSettings& settings, const Job& job);

} // namespace graft
