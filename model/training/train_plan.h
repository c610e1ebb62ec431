#pragma once

#include "model/training/train_settings.h"

namespace graft {

/// What the choice of a plan depends on, apart from the settings.
struct TrainingSize {
    int64_t stepsPerEpoch = 1;
    /// Of one step's forward pass, without what is computed only once.
    double multiplyAdds = 0;
    bool hasValidation = false;
    /// For each weight, whether it belongs to a new head.
    std::vector<bool> isOfNewHead{};
    /// Whether the other weights are adapters, or so many that they must be pretrained ones.
    bool hasAdapters = false;
    bool isPretrained = false;

    /// Whether thousands of steps take only seconds.
    bool isCheap() const { return multiplyAdds < 2e7; }
};

/// A training's settings, with nothing left open.
struct TrainPlan {
    UpdateRule rule{};
    double learningRate = 0;
    double headRateFactor = 1;
    Schedule schedule = Schedule::Constant;
    int64_t warmUpSteps = 0;
    /// At most.
    int64_t epochs = 1;
    int64_t stepsPerEpoch = 1;
    /// 0 if it never stops early.
    int64_t patience = 0;
    /// The epochs without a gain after which the plateau schedule halves the rate.
    int64_t halvingEpochs = 1;
    /// A smaller share of the first epoch's loss is no gain.
    double leastGain = 0;
    bool keepsBest = false;

    /// Steps count from 0.
    double rateAt(int64_t step, int halvings) const;
    /// "Adam at a learning rate of 0.003, after 50 steps of warm-up."
    QString text() const;
};

/// Its learning rate is 0 if a trial has to find it.
TrainPlan planTraining(const TrainSettings& settings, const TrainingSize& size);
/// The plan's rule for another optimizer, whose decay may differ.
UpdateRule withOptimizer(UpdateRule rule, Optimizer optimizer, const TrainSettings& settings);

/// Follows the loss from epoch to epoch, to tell when it no longer falls.
class Plateau {
public:
    void add(double loss, const TrainPlan& plan);

    int64_t epochsWithoutGain() const { return epochsWithoutGain_; }
    int halvings() const { return halvings_; }

private:
    std::optional<double> firstLoss_;
    double lossToBeat_ = 0;
    int64_t epochsWithoutGain_ = 0;
    int halvings_ = 0;
};

} // namespace graft
