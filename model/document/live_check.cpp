#include "model/document/live_check.h"

#include <QElapsedTimer>

namespace graft {
namespace {

TrialReport reportOn(const Model& model, const TypeTable& types, const InputSettings& inputs, const Job& job) {
    QElapsedTimer timer;
    timer.start();
    TrialReport report{runTrial(model, types, inputs, job), {}, outputNames(*model.graph)};
    for (const NamedValues* values : {&report.trial.inputs, &report.trial.result.values}) {
        for (const NamedValue& named : *values) {
            job.task.throwIfCancelled();
            report.summaries[named.name] = summarise(named.value);
        }
    }
    report.totalSeconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return report;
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
    model_ = std::move(model);
    checkLane_.cancel();
    runLane_.cancel();
    isChecked_ = false;
    isRunRequested_ = false;
    runState_ = RunState::Waiting;
    runLane_.discard(std::exchange(report_, nullptr));
    emit changed();
}

void LiveCheck::start() {
    if (!model_ || isChecked_ || checkLane_.isBusy())
        return;
    helperNotice_.clear();
    checkLane_.submit(
        [model = model_](const Job& job) { return share(analyse(*model, job)); },
        [this](std::shared_ptr<const Analysis> analysis) { onChecked(std::move(analysis)); },
        [this](const QString& message) { onChecked(share(Analysis{{Problem{.message = message}}, {}})); });
}

void LiveCheck::onChecked(std::shared_ptr<const Analysis> analysis) {
    checkLane_.discard(std::exchange(analysis_, std::move(analysis)));
    isChecked_ = true;
    problems_ = analysis_->problems;
    emit analysisChanged();

    onRequestReason_.clear();
    if (analysis_->census.weightBytes > mostLiveWeightBytes)
        onRequestReason_ =
            fillIn(tr("Models with over %1 of weights run only on request."), byteSizeText(mostLiveWeightBytes));
    else if (model_->graph->nodes.size() > mostLiveNodes && lastRunSeconds_ == 0)
        onRequestReason_ = fillIn(tr("Models with over %1 nodes wait for a first run on request."), mostLiveNodes);
    else if (lastRunSeconds_ > mostLiveSeconds)
        onRequestReason_ = fillIn(tr("The last run took over %1 s, so runs are now on request."), mostLiveSeconds);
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
    runLane_.submit([model = model_, analysis = analysis_,
                     inputs = inputs_](const Job& job) { return reportOn(*model, analysis->types, inputs, job); },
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
    onRequestReason_ = tr("The run was cancelled.");
    emit changed();
}

void LiveCheck::drawNewInputs() {
    ++inputs_.seed;
    run();
}

} // namespace graft
