#include "model/training/train_settings.h"

#include "model/base/error.h"

#include <cmath>
#include <numbers>

namespace graft {

QStringList optimizerNames() {
    return {"sgd", "nesterov", "adam", "adamw"};
}

QStringList scheduleNames() {
    return {"constant", "invscaling", "optimal", "cosine"};
}

double TrainSettings::learningRateAt(int64_t epoch) const {
    const double first = learningRate.value_or(isAdam() ? 0.001 : 0.01);
    const auto t = static_cast<double>(epoch);
    if (schedule == Schedule::InverseScaling)
        return first / std::pow(t + 1, 0.25);
    if (schedule == Schedule::Optimal)
        return first / (1 + t / 22000);
    return schedule == Schedule::Cosine ? first * (1 + std::cos(std::numbers::pi * t / static_cast<double>(epochs))) / 2
                                        : first;
}

void TrainSettings::requireSense() const {
    if (epochs < 1 || batchSize < 1)
        throw Error(Tr::tr("The epochs and the batch size must be at least 1."));
    if (!(learningRateAt(0) > 0) || !std::isfinite(learningRateAt(0)))
        throw Error(Tr::tr("The learning rate must be positive."));
    if (validation && !(*validation >= 0 && *validation < 1))
        throw Error(Tr::tr("The validation share must be at least 0 and below 1."));
}

} // namespace graft
