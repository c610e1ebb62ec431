#include "model/training/train_plan.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graft {

double TrainPlan::rateAt(int64_t step, int halvings) const {
    const int64_t wholeEpochs = step / stepsPerEpoch;
    const auto epoch = static_cast<double>(wholeEpochs);
    const double rate =
        learningRate * std::min(static_cast<double>(step + 1) / static_cast<double>(warmUpSteps + 1), 1.0);
    switch (schedule) {
    case Schedule::InverseScaling:
        return rate / std::pow(epoch + 1, 0.25);
    case Schedule::Optimal:
        return rate / (1 + epoch / 22000);
    case Schedule::Cosine:
        return rate * (1 + std::cos(std::numbers::pi * epoch / static_cast<double>(epochs))) / 2;
    case Schedule::Linear: {
        const double steps = static_cast<double>(epochs) * static_cast<double>(stepsPerEpoch);
        return step < warmUpSteps
                   ? rate
                   : rate * (steps - static_cast<double>(step)) / (steps - static_cast<double>(warmUpSteps));
    }
    case Schedule::Plateau:
        return std::ldexp(rate, -halvings);
    case Schedule::Constant:
        break;
    }
    return rate;
}

QString TrainPlan::text() const {
    const QString pattern = warmUpSteps > 0 ? Tr::tr("%1 at a learning rate of %2, after %n step(s) of warm-up.",
                                                     nullptr, static_cast<int>(warmUpSteps))
                                            : Tr::tr("%1 at a learning rate of %2.");
    const QString text = formatMessage(pattern, optimizerTitle(rule.optimizer), learningRate);
    return headRateFactor == 1
               ? text
               : text + u' ' + formatMessage(Tr::tr("The new head's rate is %1."), learningRate * headRateFactor);
}

UpdateRule withOptimizer(UpdateRule rule, Optimizer optimizer, const TrainSettings& settings) {
    constexpr double decayOfAdamW = 0.01;
    rule.optimizer = optimizer;
    rule.weightDecay = settings.weightDecay.value_or(optimizer == Optimizer::AdamW ? decayOfAdamW : 0);
    return rule;
}

TrainPlan planTraining(const TrainSettings& settings, const TrainingSize& size) {
    constexpr int64_t usualEpochs = 100;
    constexpr int64_t stepsOfSmallData = 3000;
    // Fewer steps without a gain may be chance.
    const int64_t lullSteps = size.isCheap() ? 25 : 5;
    const auto epochsFor = [&](int64_t steps) { return (steps + size.stepsPerEpoch - 1) / size.stepsPerEpoch; };
    const bool choosesRate = !settings.learningRate;

    TrainPlan plan{withOptimizer({.maxGradientNorm = settings.maxGradientNorm},
                                 settings.optimizer.value_or(Optimizer::Sgd), settings),
                   settings.learningRate.value_or(0)};
    if (std::ranges::count(size.isOfNewHead, true) > 0) {
        // A head starts from nothing, and would hardly move at a rate that spares a pretrained body.
        const double suited = size.hasAdapters ? 10 : (size.isPretrained ? 100 : 1);
        plan.headRateFactor = settings.headRateFactor.value_or(choosesRate ? suited : 1);
        for (const bool isOfHead : size.isOfNewHead)
            plan.rule.rateFactors.push_back(isOfHead ? plan.headRateFactor : 1);
    }
    plan.stepsPerEpoch = size.stepsPerEpoch;
    plan.epochs = settings.epochs.value_or(
        choosesRate && size.isCheap() ? std::max(usualEpochs, epochsFor(stepsOfSmallData)) : usualEpochs);
    const Schedule falling = settings.epochs ? Schedule::Linear : Schedule::Plateau;
    plan.schedule = settings.schedule.value_or(choosesRate ? falling : Schedule::Constant);
    const int64_t tenthOfAll = std::min(plan.epochs, stepsOfSmallData) * size.stepsPerEpoch / 10;
    plan.warmUpSteps = settings.warmUpSteps.value_or(
        choosesRate ? std::min(tenthOfAll, std::clamp<int64_t>(size.stepsPerEpoch / 2, 5, 100)) : 0);
    plan.halvingEpochs = epochsFor(lullSteps);
    const bool stopsEarly = !settings.epochs && (choosesRate || size.hasValidation);
    plan.patience = settings.patience.value_or(stopsEarly ? plan.halvingEpochs * (size.isCheap() ? 6 : 2) : 0);
    plan.leastGain = size.isCheap() ? 1e-9 : 1e-3;
    plan.keepsBest = size.hasValidation && settings.keptEpoch == KeptEpoch::Best;
    return plan;
}

void Plateau::add(double loss, const TrainPlan& plan) {
    constexpr double leastShareOfLoss = 1e-3;
    if (firstLoss_ && !(loss < lossToBeat_)) {
        halvings_ += ++epochsWithoutGain_ % plan.halvingEpochs == 0 ? 1 : 0;
        return;
    }
    firstLoss_ = firstLoss_.value_or(loss);
    lossToBeat_ = loss - std::max(leastShareOfLoss * std::abs(loss), plan.leastGain * std::abs(*firstLoss_));
    epochsWithoutGain_ = 0;
}

} // namespace graft
