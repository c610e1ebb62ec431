#include "model/document/live/live_check.h"

#include "model/annotations/training_mode.h"
#include "model/base/pass_names.h"
#include "model/gradients/obstacles.h"

#include <QElapsedTimer>

namespace graft {

namespace {

/// A model with a loss is meant to be trained.
void warnOfTrainingMode(const Model& model, Problems& problems) {
    const auto training = nodesInTrainingMode(model);
    if (training.empty() || !readLossRecord(model).losses.empty())
        return;
    Problem problem{
        Severity::Warning, ProblemSource::Structure,
        Tr::tr(
            "The model was exported in training mode, so its answers depend on chance or on the rest of the batch.")};
    problem.fixPass = pass_names::inferenceMode;
    problems.push_back(problem.at(*training.front().first, *training.front().second));
}

} // namespace

LiveCheck::LiveCheck() {
    for (const JobLane* lane : {&checkLane_, &runLane_}) {
        connect(lane, &JobLane::helperExited, this, [this](const QString& message) {
            helperNotice_ = message;
            emit changed();
        });
    }
}

void LiveCheck::setModel(ModelPtr model) {
    if (const ModelPtr before = std::exchange(model_, std::move(model)))
        followRenamedInputs(*before);
    runLane_.discard(std::exchange(reporter_, nullptr));
    checkLane_.cancel();
    runLane_.cancel();
    isChecked_ = false;
    isRunRequested_ = false;
    runState_ = RunState::Waiting;
    runLane_.discard(std::exchange(report_, nullptr));
    emit changed();
}

/// The old name keeps its choice too, for an undo.
void LiveCheck::followRenamedInputs(const Model& before) {
    const std::vector<ValueInfo>& old = before.graph->inputs;
    const std::vector<ValueInfo>& now = model_->graph->inputs;
    const InputSettings previous = setup_.inputs;
    const auto follow = [](auto& choices, const std::string& from, const std::string& to) {
        if (const auto choice = choices.find(from); choice != choices.end())
            choices[to] = choice->second;
    };
    for (size_t i = 0; old.size() == now.size() && i < old.size(); ++i) {
        if (old[i].name != now[i].name && !model_->graph->findInput(old[i].name)) {
            follow(setup_.inputs.triedFiles, old[i].name, now[i].name);
            follow(setup_.inputs.sources, old[i].name, now[i].name);
            follow(setup_.inputs.data.columns, old[i].name, now[i].name);
        }
    }
    if (setup_.inputs != previous)
        emit setupChanged();
}

void LiveCheck::setSetup(RunSetup setup) {
    if (setup.runtime != setup_.runtime)
        runLane_.discard(std::exchange(reporter_, nullptr));
    setup.inputs.modelPath = setup_.inputs.modelPath;
    setup_ = std::move(setup);
    emit setupChanged();
    if (isChecked_)
        run();
}

void LiveCheck::changeInputs(const std::function<void(InputSettings&)>& change) {
    RunSetup setup = setup_;
    change(setup.inputs);
    // Even a large model is to answer what is dropped on it while it is still being checked.
    isRunRequested_ = true;
    setSetup(std::move(setup));
}

void LiveCheck::showSample(int64_t sample) {
    setup_.inputs.sample = sample;
    if (runState_ != RunState::Finished || std::ranges::count(report_->trial.feed->sampleNumbers, sample) == 0)
        run();
    emit sampleChanged();
}

void LiveCheck::start() {
    if (!model_ || isChecked_ || checkLane_.isBusy())
        return;
    helperNotice_.clear();
    checkLane_.submit(
        [model = model_](const Job& job) {
            Analysis analysis = analyze(*model, job);
            analysis.obstacles = findGradientObstacles(*model, analysis.types, analysis.schemas);
            warnOfTrainingMode(*model, analysis.problems);
            return share(std::move(analysis));
        },
        [this](std::shared_ptr<const Analysis> analysis) { onChecked(std::move(analysis)); },
        [this](const QString& message) { onChecked(share(Analysis{{Problem{.message = message}}, {}})); });
}

void LiveCheck::onChecked(std::shared_ptr<const Analysis> analysis) {
    checkLane_.discard(std::exchange(analysis_, std::move(analysis)));
    isChecked_ = true;
    problems_ = analysis_->problems;
    emit analysisChanged();

    onRequestReason_.clear();
    if (analysis_->stats.weightBytes > maxLiveWeightBytes)
        onRequestReason_ = formatMessage(tr("Models with over %1 of weights run only when you press Run."),
                                         byteSizeText(maxLiveWeightBytes));
    else if (model_->graph->nodes.size() > maxLiveNodes && lastRunSeconds_ == 0)
        onRequestReason_ = formatMessage(tr("Models with over %1 nodes first run when you press Run."), maxLiveNodes);
    else if (lastRunSeconds_ > maxLiveSeconds)
        onRequestReason_ = formatMessage(
            tr("The last run took over %1 s, so the model now runs only when you press Run."), maxLiveSeconds);
    if (isRunRequested_ || onRequestReason_.isEmpty()) {
        startRun();
        return;
    }
    runState_ = RunState::OnRequest;
    emit changed();
}

void LiveCheck::run() {
    isRunRequested_ = true;
    helperNotice_.clear();
    if (isChecked_ && !analysis_->types.isEmpty()) {
        startRun();
        return;
    }
    isChecked_ = false;
    reporter_.reset();
    start();
    emit changed();
}

void LiveCheck::startRun() {
    const auto finish = [this](TrialReport report) {
        lastRunSeconds_ = report.totalSeconds;
        problems_ = allProblems(*analysis_, report.trial.result.failure);
        runLane_.discard(std::exchange(report_, share(std::move(report))));
        runState_ = RunState::Finished;
        emit changed();
    };
    if (!reporter_)
        reporter_ = std::make_shared<Reporter>(model_, analysis_);
    runLane_.submit([reporter = reporter_, setup = setup_](const Job& job) { return reporter->report(setup, job); },
                    finish,
                    [finish](const QString& message) {
                        TrialReport report;
                        report.trial.result.failure = Problem{Severity::Warning, ProblemSource::Runtime, message};
                        finish(std::move(report));
                    });
    runState_ = RunState::Running;
    emit changed();
}

void LiveCheck::cancelRun() {
    if (runState_ != RunState::Running)
        return;
    runLane_.cancel();
    runState_ = RunState::OnRequest;
    onRequestReason_ = tr("The run was canceled.");
    emit changed();
}

void LiveCheck::drawNewInputs() {
    ++setup_.inputs.seed;
    emit setupChanged();
    run();
}

} // namespace graft
