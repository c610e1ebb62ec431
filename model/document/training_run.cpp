#include "model/document/training_run.h"

#include "model/graph/graph_index.h"

#include <QElapsedTimer>

#include <cmath>

namespace graft {
namespace {

TrainingRun::Progress progressOf(const Trainer& trainer, const ModelPtr& model, const std::string& watched,
                                 const Job& job) {
    const std::vector<TensorPtr>& weights = trainer.stepModel().weights;
    TrainingRun::Progress progress{trainer.epochs(), trainer.stepModel().penalties, trainer.notes(), trainer.latest(),
                                   trainer.steps()};
    const auto index = sharedIndex(model->graph);
    for (size_t i = 0; i < trainer.gradientNorms().size(); ++i) {
        for (const int reader : index->find(weights[i]->name)->readers) {
            double& norm = progress.gradientNorms[index->node(reader).id];
            norm = std::hypot(norm, trainer.gradientNorms()[i]);
        }
    }
    auto shown = std::ranges::find(weights, watched, &Tensor::name);
    shown = shown == weights.end() ? std::ranges::max_element(weights, {}, &Tensor::count) : shown;
    const RunValue value{.array = trainer.weightAt(shown - weights.begin(), job)};
    const ValueSummary summary = summarise(value);
    const double nearZero = 0.01 * std::max(std::abs(summary.min), std::abs(summary.max));
    progress.watchedName = (*shown)->name;
    progress.watched = summary.histogram;
    progress.watchedZeros = static_cast<double>(std::ranges::count_if(
                                value.array.numbers(), [&](double number) { return std::abs(number) <= nearZero; })) /
                            static_cast<double>(std::max<int64_t>(summary.count, 1));
    progress.stepModel = trainer.stepModel().model;
    progress.divergence = trainer.divergence();
    progress.isFinished = trainer.isFinished();
    return progress;
}

void trainForAMoment(std::optional<Trainer>& trainer, const Job& job) {
    constexpr int milliseconds = 60;
    QElapsedTimer timer;
    for (timer.start(); trainer && !trainer->isFinished() && !timer.hasExpired(milliseconds);)
        trainer->advance(trainer->stepsFor(milliseconds / 2000.0), job);
}

} // namespace

void TrainingRun::start(ModelPtr model, const TrainSettings& settings, bool pauses) {
    constexpr size_t mostEarlierRuns = 5;
    if (!progress_.epochs.empty())
        earlierRuns_.push_back(std::move(progress_.epochs));
    if (earlierRuns_.size() > mostEarlierRuns)
        earlierRuns_.erase(earlierRuns_.begin());
    model_ = std::move(model);
    trainer_ = std::make_shared<std::optional<Trainer>>();
    progress_ = {};
    failure_.clear();
    afterwards_ = {};
    state_ = pauses ? State::Paused : State::Running;
    submit([base = model_, settings](std::optional<Trainer>& trainer, const Job& job) {
        trainer.emplace(*base, settings, job).advance(1, job);
    });
    emit changed();
}

void TrainingRun::submit(const std::function<void(std::optional<Trainer>&, const Job&)>& work) {
    lane_.submit(
        [work, trainer = trainer_, model = model_, watched = watched_](const Job& job) {
            work(*trainer, job);
            return *trainer ? progressOf(**trainer, model, watched, job) : Progress();
        },
        [this](Progress progress) {
            progress_ = std::move(progress);
            failure_ = progress_.divergence;
            state_ = progress_.isFinished ? State::Finished : state_;
            if (const std::function<void()> next = std::exchange(afterwards_, {}))
                next();
            else if (state_ == State::Running)
                submit(trainForAMoment);
            emit changed();
        },
        [this](const QString& message) {
            failure_ = message;
            stop();
        });
}

void TrainingRun::resume() {
    state_ = State::Running;
    if (!lane_.isBusy())
        submit(trainForAMoment);
    emit changed();
}

void TrainingRun::pause() {
    state_ = State::Paused;
    emit changed();
}

void TrainingRun::stepOnce() {
    if (!lane_.isBusy())
        submit([](std::optional<Trainer>& trainer, const Job& job) {
            if (trainer)
                trainer->advance(1, job);
        });
}

void TrainingRun::stop() {
    lane_.cancel();
    state_ = State::Idle;
    emit changed();
}

void TrainingRun::watch(const std::string& weight) {
    watched_ = weight;
    if (state_ != State::Idle && !lane_.isBusy())
        submit([](std::optional<Trainer>&, const Job&) {});
}

void TrainingRun::fetchResult(const std::function<void(const Step&)>& then) {
    if (lane_.isBusy()) {
        afterwards_ = [this, then] { fetchResult(then); };
        return;
    }
    lane_.submit([trainer = trainer_](const Job& job) { return *trainer ? (*trainer)->keepingStep(job) : Step(); },
                 [this, then](const Step& step) {
                     then(step);
                     if (state_ == State::Running)
                         resume();
                 },
                 [this](const QString& message) {
                     failure_ = message;
                     stop();
                 });
}

} // namespace graft
