#pragma once

#include "model/fitting/dataset.h"
#include "model/fitting/step_model.h"
#include "model/graph/random.h"

namespace graft {

/// Averages over rows. A loss that sums is given for one row, so that training and validation compare.
struct Metrics {
    double loss = 0;
    std::optional<double> accuracy{};
    std::vector<double> penalties{};

    /// "loss 0.31, accuracy 95.2 %".
    QString text() const;
};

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
    Trainer(const Model& model, TrainSettings settings, const Job& job, std::optional<Dataset> data = {});

    /// So many steps, but not past the end of an epoch.
    void advance(int64_t steps, const Job& job);
    /// The number of steps that takes about so long.
    int64_t stepsFor(double seconds) const;
    bool isFinished() const { return std::ssize(epochs_) == settings_.epochs || !divergence_.isEmpty(); }
    /// Where NaN or infinity has stopped it; otherwise empty.
    const QString& divergence() const { return divergence_; }

    const std::vector<EpochReport>& epochs() const { return epochs_; }
    int64_t steps() const { return steps_; }
    /// From 0 to 1.
    double progress() const;
    /// Of the last call of advance(), and of its last step by weight.
    const Metrics& latest() const { return latest_; }
    const std::vector<double>& gradientNorms() const { return gradientNorms_; }
    const QStringList& notes() const { return notes_; }
    const StepModel& stepModel() const { return step_; }
    /// The time in the helper.
    double seconds() const { return seconds_; }

    Array weightAt(size_t position, const Job& job) const;
    /// The step that gives the model the present weights. It holds them, so it needs no file.
    Step keepingStep(const Job& job) const;

private:
    void start(Dataset data, const Job& job);
    Metrics metricsOf(const std::vector<double>& sums, int64_t rows) const;
    void finishEpoch(const Job& job);
    void explainDivergence(const NamedValues& inputs, const Job& job);

    TrainSettings settings_;
    StepModel step_;
    Random random_;
    Sizes trainingRows_;
    Sizes validationRows_;
    bool dropsLastRows_ = false;
    /// Within the epoch.
    size_t nextRow_ = 0;
    std::vector<double> sums_;
    std::vector<EpochReport> epochs_;
    int64_t steps_ = 0;
    double seconds_ = 0;
    Metrics latest_;
    std::vector<double> gradientNorms_;
    QString divergence_;
    QStringList notes_;
};

} // namespace graft
