#pragma once

#include "model/base/random.h"
#include "model/training/train_monitor.h"

namespace graft {

struct EpochReport {
    double learningRate = 0;
    /// While the weights moved.
    Metrics training{};
    std::optional<Metrics> validation{};
};

/// Trains a model's weights in the runtime helper. All calls must come with the same helper.
class Trainer {
public:
    /// Reads the data and builds the step. Throws an Error for whatever is wrong with either.
    Trainer(const Model& original, TrainSettings settings, const Job& job, std::optional<Dataset> data = {});

    /// So many steps, but not past the end of an epoch. Once a step has been made, a failure ends the training and is
    /// not thrown, so that result() can save what there is.
    void advance(int64_t steps, const Job& job);
    /// The number of steps that takes about so long.
    int64_t stepsFor(double seconds) const;
    bool isFinished() const;

    const std::vector<EpochReport>& epochs() const { return epochs_; }
    int64_t steps() const { return steps_; }
    /// From 0 to 1.
    double progress() const;
    /// Of the last call of advance(), and of its last step by weight.
    const Metrics& latest() const { return latest_; }
    const std::vector<double>& gradientNorms() const { return gradientNorms_; }
    const QStringList& notes() const { return notes_; }
    /// The time in the helper.
    double seconds() const { return seconds_; }
    /// The output that is minimized.
    const std::string& lossName() const { return lossName_; }
    const TrainingSession& session() const { return *session_; }
    /// What the model is to remember of the data.
    const DataRecord& record() const { return monitor_->record(); }

    /// What the training has come to so far. It can go on afterwards.
    TrainResult result(const Job& job) const;

private:
    /// Returns what the model is to remember of the split.
    std::vector<DataSplit> split(const Dataset& data, const Model& model, const Job& job);
    /// Without those that do not fill a fixed batch.
    size_t rowsPerEpoch() const;
    void makeSteps(int64_t steps, const Job& job);
    void finishEpoch(const Job& job);
    QString divergenceText(const NamedValues& inputs, const Job& job) const;

    TrainSettings settings_;
    Random random_;
    std::string lossName_;
    std::unique_ptr<TrainingSession> session_;
    std::unique_ptr<TrainMonitor> monitor_;
    Sizes trainingRows_;
    Sizes validationRows_;
    NamedValues validationWeights_;
    bool isBatchFixed_ = false;
    /// Within the epoch.
    size_t nextRow_ = 0;
    std::vector<double> sums_;
    std::vector<EpochReport> epochs_;
    int64_t steps_ = 0;
    double seconds_ = 0;
    Metrics latest_;
    std::vector<double> gradientNorms_;
    QString failure_;
    bool hasDiverged_ = false;
    QStringList notes_;
};

} // namespace graft
