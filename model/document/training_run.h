#pragma once

#include "model/document/job_lane.h"
#include "model/inspect/value_summary.h"
#include "model/passes/apply.h"
#include "model/training/trainer.h"

#include <QTimer>

namespace graft {

/// The trainings of one document. Each works on a copy, and its result becomes a step of the history when it ends.
class TrainingRun : public QObject {
    Q_OBJECT

public:
    /// The state is Stopping between the last step and the moment when the document receives the weights.
    enum class State { Idle, Running, Paused, Stopping, Finished };

    /// The callbacks through which a training reaches its document.
    struct Host {
        std::function<ModelPtr()> model;
        std::function<void(const AppliedStep&)> commit;
        /// Reports a failure that blocks saving or closing, since the Train panel may be hidden.
        JobLane::FailureHandler report;
    };

    /// How far one training has come.
    struct Progress {
        std::vector<EpochReport> epochs{};
        std::vector<StepCurve::Point> curve{};
        QStringList penalties{};
        QStringList notes{};
        /// What it trains with, or the trial that is under way.
        QString planText{};
        Metrics latest{};
        int64_t steps = 0;
        /// For each node that reads weights, the norm of the gradient of those weights.
        MultiplyAdds gradientNorms{};
        std::string watchedName{};
        Histogram watched{};
        /// The fraction of the watched weight's elements that are near 0, relative to its largest element.
        double watchedZeros = 0;
        double secondsLeft = 0;
        /// It may stop early, so `secondsLeft` is the least that it takes.
        bool isOpenEnded = false;
        /// Of the helper program.
        uint64_t memoryBytes = 0;
        std::string lossName{};
        bool isFinished = false;
        /// Only while it is animated.
        std::vector<TensorPtr> weights{};
    };

    /// How the weights that were kept last compare with those at the start.
    struct Outcome {
        BeforeAndAfter comparison;
        QString endingText;
        Sizes validationRows;
    };

    explicit TrainingRun(Host host);

    State state() const { return state_; }
    bool isUnderWay() const { return state_ != State::Idle && state_ != State::Finished; }
    const Progress& progress() const { return progress_; }
    const std::vector<std::vector<EpochReport>>& earlierRuns() const { return earlierRuns_; }
    /// Why the last training has not succeeded; usually empty.
    const QString& failure() const { return failure_; }
    /// Why its last weights were not kept, if it has not failed.
    const QString& note() const { return note_; }
    /// Whether training has changed the weights since they were last committed to the document.
    bool hasUnkeptWeights() const { return isUnderWay() && (progress_.steps > keptSteps_ || isKeeping_); }
    /// Whether the document has the weights that the training has come to.
    bool isKept() const { return isKept_ && progress_.steps == keptSteps_ && host_.model() == versions_.back(); }
    /// Null unless isKept().
    const Outcome* outcome() const { return isKept() && outcome_ ? &*outcome_ : nullptr; }
    /// Those of the last training, or the defaults.
    const TrainSettings& settings() const { return settings_; }
    /// Whether trained weights were not committed because they were worse than the initial ones.
    bool hasRejectedWeights() const { return rejected_ && progress_.steps == keptSteps_; }

    /// For the next training, unless one is under way.
    void propose(const TrainSettings& settings);
    /// Starts to train the document's current model. If `pauses` is true, it pauses after one step.
    void start(const TrainSettings& settings, bool pauses);
    /// For a small model: each report has the weights. If `isSlowed`, a frame of 1/30 s gets only one epoch.
    void setAnimated(bool isSlowed);
    void resume();
    void pause();
    void stepOnce();
    /// Ends the training, and commits the weights trained so far.
    void stop();
    /// Chooses the weight whose histogram is shown. An unknown name chooses the largest weight.
    void watch(const std::string& weight);

    /// Makes the weights so far a step of the history, unless they are worse than at the start, and calls `then`.
    /// The training goes on.
    void keep(const std::function<void()>& then = {});
    /// Like keep(), but pauses the training, so that no uncommitted weights exist when `then` is called.
    void pauseAndKeep(const std::function<void()>& then);
    void keepRejected();
    /// For a training that is paused or has finished. `then` gets the model that `make` returns.
    void extract(const std::function<Model(Trainer&, const Job&)>& make, const std::function<void(const Model&)>& then);

signals:
    void changed();
    void settingsChanged();

private:
    void submit(const std::function<void(std::optional<Trainer>&, const Job&)>& work);
    /// Starts whatever is to be done next, if the lane is free.
    void proceed();
    void trainOn();
    void fetchResult();
    void commit(const std::shared_ptr<const TrainedWeights>& weights);
    void finishKeeping();

    Host host_;
    /// The model that the training started from, and those that got its weights.
    std::vector<ModelPtr> versions_;
    /// Only the lane's thread changes it.
    std::shared_ptr<std::optional<Trainer>> trainer_;
    State state_ = State::Idle;
    TrainSettings settings_;
    Progress progress_;
    std::optional<Outcome> outcome_;
    std::vector<std::vector<EpochReport>> earlierRuns_;
    std::string watched_;
    QString failure_;
    QString note_;
    std::shared_ptr<const TrainedWeights> rejected_;
    /// The number of training steps whose weights were already committed or rejected.
    int64_t keptSteps_ = 0;
    /// Those that led to the weights that were committed last, which may be of an earlier epoch.
    int64_t committedSteps_ = 0;
    /// A paused training goes on until it has made so many steps.
    int64_t wantedSteps_ = 0;
    /// What waits for the lane.
    std::function<void()> waiting_;
    bool isKept_ = false;
    bool isKeeping_ = false;
    std::vector<std::function<void()>> afterKeeping_;
    bool isAnimated_ = false;
    bool isSlowed_ = false;
    QTimer frame_;
    JobLane lane_;
};

} // namespace graft
