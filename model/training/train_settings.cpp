#include "model/training/train_settings.h"

#include "model/base/error.h"

#include <cmath>

namespace graft {

QStringList optimizerNames() {
    return {"sgd", "nesterov", "adam", "adamw"};
}

QStringList scheduleNames() {
    return {"constant", "invscaling", "optimal", "cosine", "linear", "plateau"};
}

QStringList keptEpochNames() {
    return {"best", "last"};
}

QString optimizerTitle(Optimizer optimizer) {
    return QStringList{"SGD", "Nesterov", "Adam", "AdamW"}.at(static_cast<int>(optimizer));
}

double TrainSettings::validationShareFor(int64_t rows) const {
    constexpr int64_t minRows = 100;
    constexpr double usualShare = 0.1;
    const bool decidesWhenToStop = !epochs && !learningRate && validationData.isEmpty();
    return validation.value_or(decidesWhenToStop && rows >= minRows ? usualShare : 0);
}

InputSettings TrainSettings::validationInputs() const {
    InputSettings other = inputs;
    if (validationData.isEmpty())
        return other;
    other.data.path = validationData;
    other.data.format = {};
    std::erase_if(other.sources, [](const auto& source) { return source.second.kind == InputSource::Kind::Files; });
    return other;
}

void TrainSettings::requireSense() const {
    const auto isAmount = [](double number) { return number >= 0 && std::isfinite(number); };
    if (epochs.value_or(1) < 1 || batchSize < 1)
        throw Error(Tr::tr("The epochs and the batch size must be at least 1."));
    const double headRate = learningRate.value_or(1) * headRateFactor.value_or(1);
    if (!isAmount(learningRate.value_or(1)) || !isAmount(headRate) || headRate == 0)
        throw Error(Tr::tr("The learning rate must be positive."));
    if (validation && !(*validation >= 0 && *validation < 1))
        throw Error(Tr::tr("The validation share must be at least 0 and below 1."));
    if (validation > 0.0 && !validationData.isEmpty())
        throw Error(Tr::tr("Give either a validation share or validation data, and not both."));
    if (!isAmount(weightDecay.value_or(0)) || !isAmount(maxGradientNorm))
        throw Error(Tr::tr("The weight decay and the largest gradient norm must not be negative."));
}

} // namespace graft
