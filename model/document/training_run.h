#pragma once

#include "model/document/job_lane.h"
#include "model/fitting/trainer.h"
#include "model/runtime/value_summary.h"

namespace graft {

/// The trainings of one document. They work on a copy, so the document changes only when a result is kept.
class TrainingRun : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Running, Paused, Finished };

    /// How far one training has come.
    struct Progress {
        std::vector<EpochReport> epochs{};
        QStringList penalties{};
        QStringList notes{};
        Metrics latest{};
        int64_t steps = 0;
        /// Of the nodes that read weights: the norm of those weights' gradient.
        MultiplyAdds gradientNorms{};
        std::string watchedName{};
        Histogram watched{};
        /// The share of the watched weight's elements that are near 0, beside its largest.
        double watchedZeros = 0;
        Model stepModel{};
        QString divergence{};
        bool isFinished = false;
    };

    State state() const { return state_; }
    const Progress& progress() const { return progress_; }
    const std::vector<std::vector<EpochReport>>& earlierRuns() const { return earlierRuns_; }
    /// Why the last training ended early; usually empty.
    const QString& failure() const { return failure_; }

    /// With `pauses`, after one step.
    void start(ModelPtr model, const TrainSettings& settings, bool pauses);
    void resume();
    void pause();
    void stepOnce();
    /// Drops the weights, and keeps the curves.
    void stop();
    /// The weight whose histogram is followed; the largest if there is no such weight.
    void watch(const std::string& weight);

    /// While paused or finished.
    void fetchResult(const std::function<void(const Step&)>& then);

signals:
    void changed();

private:
    void submit(const std::function<void(std::optional<Trainer>&, const Job&)>& work);

    ModelPtr model_;
    /// Only the lane's thread changes it.
    std::shared_ptr<std::optional<Trainer>> trainer_;
    State state_ = State::Idle;
    Progress progress_;
    std::vector<std::vector<EpochReport>> earlierRuns_;
    std::string watched_;
    QString failure_;
    /// Asked for while the lane was busy.
    std::function<void()> afterwards_;
    JobLane lane_;
};

} // namespace graft
