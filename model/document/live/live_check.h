#pragma once

#include "model/document/job_lane.h"
#include "model/document/live/trial_report.h"
#include "model/inspect/value_summary.h"
#include "model/verify/trial.h"

namespace graft {

/// Checks and runs each version of a model in the background, on separate lanes, so that a run never delays a check.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    enum class RunState { Waiting, Running, Finished, OnRequest };

    /// Above any of these, a model is run only on request.
    static constexpr uint64_t maxLiveWeightBytes = 500'000'000;
    static constexpr size_t maxLiveNodes = 5'000;
    static constexpr double maxLiveSeconds = 5;

    LiveCheck();

    /// Marks all results as stale; start() then works on the new model.
    void setModel(ModelPtr model);
    const ModelPtr& model() const { return model_; }
    void start();
    void warmUp() { checkLane_.warmUp(&Helpers::runtime); }

    /// Runs the model. It also repeats the check if the last one did not complete.
    void run();
    void cancelRun();
    void drawNewInputs();

    const RunSetup& setup() const { return setup_; }
    /// Runs again, unless the model has not been checked yet.
    void setSetup(RunSetup setup);
    /// The same, for the inputs alone.
    void changeInputs(const std::function<void(InputSettings&)>& change);
    /// The files beside it tell how to use the model. It stays, whatever setup is set.
    void setModelPath(const QString& path) { setup_.inputs.modelPath = path; }
    /// Runs again only if the sample lies in another batch.
    void showSample(int64_t sample);

    /// Null while the current model is being checked.
    std::shared_ptr<const Analysis> currentAnalysis() const { return isChecked_ ? analysis_ : nullptr; }
    /// The most recent analysis, possibly of an older model. Ids and names survive edits, so its types are useful until
    /// the next one arrives.
    const std::shared_ptr<const Analysis>& latestAnalysis() const { return analysis_; }
    const TypeTable& types() const { return analysis_->types; }

    /// Null unless the current model has been run.
    const std::shared_ptr<const TrialReport>& report() const { return report_; }
    RunState runState() const { return runState_; }
    /// Whether all automatic work has finished.
    bool hasSettled() const { return runState_ == RunState::Finished || runState_ == RunState::OnRequest; }
    /// Why the state is OnRequest.
    const QString& onRequestReason() const { return onRequestReason_; }
    const Problems& problems() const { return problems_; }

    /// What happened to a helper program since the last job started; usually empty.
    const QString& helperNotice() const { return helperNotice_; }

signals:
    void analysisChanged();
    void setupChanged();
    void sampleChanged();
    /// Emitted when the result of any getter changes.
    void changed();

private:
    void onChecked(std::shared_ptr<const Analysis> analysis);
    void startRun();
    void followRenamedInputs(const Model& before);

    ModelPtr model_;
    RunSetup setup_;
    /// Keeps the model loaded from one run to the next. Only the run lane's thread uses it.
    std::shared_ptr<Reporter> reporter_;
    std::shared_ptr<const Analysis> analysis_ = std::make_shared<Analysis>();
    std::shared_ptr<const TrialReport> report_;
    Problems problems_;
    RunState runState_ = RunState::Waiting;
    bool isChecked_ = false;
    bool isRunRequested_ = false;
    double lastRunSeconds_ = 0;
    QString onRequestReason_;
    QString helperNotice_;
    JobLane checkLane_;
    JobLane runLane_;
};

} // namespace graft
