#include "model/document/training_run.h"

#include "model/base/logging.h"
#include "model/base/pass_names.h"
#include "model/base/platform/memory_state.h"
#include "model/graph/graph_index.h"

#include <QElapsedTimer>

#include <cmath>

namespace graft {

namespace {

void addHistogram(TrainingRun::Progress& progress, Trainer& trainer, const std::string& watched, const Job& job) {
    constexpr int64_t maxElements = 100'000;
    const std::span<const TensorPtr> weights = trainer.setup().step.weights();
    auto shown = std::ranges::find(weights, watched, &Tensor::name);
    shown = shown == weights.end() ? std::ranges::max_element(weights, {}, &Tensor::count) : shown;
    RunValue value;
    try {
        value.array = trainer.sampleOfWeight(shown - weights.begin(), maxElements, job);
    } catch (const Error& error) {
        qCWarning(lcRun, "Cannot fetch a value during training: %s", error.what());
        return; // the helper is gone, which the trainer reports
    }
    const ValueStatistics statistics = summarize(value).statistics;
    const double nearZero = 0.01 * statistics.largestMagnitude();
    const auto zeros =
        std::ranges::count_if(value.array.numbers(), [&](double number) { return std::abs(number) <= nearZero; });
    progress.watchedName = (*shown)->name;
    progress.watched = statistics.histogram;
    progress.watchedZeros = static_cast<double>(zeros) / static_cast<double>(std::max<int64_t>(statistics.count, 1));
}

TrainingRun::Progress progressOf(Trainer& trainer, const ModelPtr& model, const std::string& watched, const Job& job) {
    const TrainingSetup& setup = trainer.setup();
    TrainingRun::Progress progress{trainer.epochs(), trainer.curve().points(), setup.objective.penalties,
                                   setup.notes,      trainer.planText(),       trainer.latest(),
                                   trainer.steps()};
    const auto index = sharedIndex(model->graph);
    for (size_t i = 0; i < trainer.gradientNorms().size(); ++i) {
        for (const int reader : index->find(setup.step.tensors[i]->name)->readers) {
            double& norm = progress.gradientNorms[index->node(reader).id];
            norm = std::hypot(norm, trainer.gradientNorms()[i]);
        }
    }
    if (trainer.steps() > 0)
        addHistogram(progress, trainer, watched, job);
    progress.secondsLeft = trainer.secondsLeft();
    progress.isOpenEnded = trainer.plan().patience > 0;
    progress.memoryBytes = platform::residentBytesOf(job.helpers.runtime.processId());
    progress.lossName = setup.lossName;
    progress.isFinished = trainer.isFinished();
    return progress;
}

void trainForAMoment(std::optional<Trainer>& trainer, const Job& job) {
    constexpr int milliseconds = 60;
    QElapsedTimer timer;
    for (timer.start(); trainer && !trainer->isFinished() && !timer.hasExpired(milliseconds);)
        trainer->advance(trainer->stepsFor(milliseconds / 2000.0), job);
}

std::vector<TensorPtr> presentWeightsOf(Trainer& trainer, const Job& job) {
    std::vector<TensorPtr> weights;
    for (const TensorPtr& tensor : trainer.setup().step.weights()) {
        Array array = trainer.sampleOfWeight(weights.size(), tensor->count(), job);
        array.dims = tensor->dims;
        weights.push_back(share(Tensor::fromArray(tensor->name, std::move(array))));
    }
    return weights;
}

void trainOneEpoch(std::optional<Trainer>& trainer, const Job& job) {
    if (trainer)
        trainer->advance(trainer->plan().stepsPerEpoch, job);
}

/// The trials come first, a moment at a time.
void makeOneStep(std::optional<Trainer>& trainer, const Job& job) {
    if (trainer)
        trainer->advance(trainer->trial() ? trainer->stepsFor(0.06) : 1, job);
}

} // namespace

TrainingRun::TrainingRun(Host host) : host_(std::move(host)) {
    frame_.setSingleShot(true);
    frame_.setTimerType(Qt::PreciseTimer);
    frame_.setInterval(1000 / 30);
    connect(&frame_, &QTimer::timeout, this, [this] {
        if (state_ == State::Running && !lane_.isBusy())
            proceed();
    });
}

void TrainingRun::setAnimated(bool isSlowed) {
    isAnimated_ = true;
    isSlowed_ = isSlowed;
}

void TrainingRun::propose(const TrainSettings& settings) {
    if (isUnderWay())
        return;
    settings_ = settings;
    emit settingsChanged();
}

void TrainingRun::start(const TrainSettings& settings, bool pauses) {
    constexpr size_t maxEarlierRuns = 5;
    if (isUnderWay())
        return;
    if (!progress_.epochs.empty())
        earlierRuns_.push_back(std::move(progress_.epochs));
    if (earlierRuns_.size() > maxEarlierRuns)
        earlierRuns_.erase(earlierRuns_.begin());

    propose(settings);
    versions_ = {host_.model()};
    trainer_ = std::make_shared<std::optional<Trainer>>();
    progress_ = {};
    failure_.clear();
    note_.clear();
    rejected_.reset();
    outcome_.reset();
    keptSteps_ = 0;
    committedSteps_ = 0;
    wantedSteps_ = 1;
    isKept_ = false;
    state_ = pauses ? State::Paused : State::Running;
    submit([base = versions_.front(), settings](std::optional<Trainer>& trainer, const Job& job) {
        trainer.emplace(*base, settings, job);
    });
    emit changed();
}

void TrainingRun::submit(const std::function<void(std::optional<Trainer>&, const Job&)>& work) {
    lane_.submit(
        [work, trainer = trainer_, model = versions_.front(), watched = watched_,
         isAnimated = isAnimated_](const Job& job) {
            work(*trainer, job);
            Progress progress = *trainer ? progressOf(**trainer, model, watched, job) : Progress();
            if (isAnimated && progress.steps > 0)
                progress.weights = presentWeightsOf(**trainer, job);
            return progress;
        },
        [this](Progress progress) {
            if (progress.steps > progress_.steps) {
                failure_.clear();
                note_.clear();
            }
            progress_ = std::move(progress);
            if (progress_.isFinished && isUnderWay())
                state_ = State::Stopping;
            proceed();
        },
        [this](const QString& message) {
            failure_ = message;
            if (isUnderWay())
                state_ = progress_.steps == 0 ? State::Idle : State::Stopping;
            proceed();
        });
}

void TrainingRun::proceed() {
    if (!lane_.isBusy()) {
        if (waiting_)
            std::exchange(waiting_, {})();
        else if (state_ == State::Stopping || (isKeeping_ && isUnderWay()))
            fetchResult();
        else if (isKeeping_)
            finishKeeping();
        else if (state_ == State::Running)
            trainOn();
        else if (state_ == State::Paused && progress_.steps < wantedSteps_)
            submit(makeOneStep);
    }
    emit changed();
}

void TrainingRun::trainOn() {
    if (!isSlowed_) {
        submit(trainForAMoment);
    } else if (!frame_.isActive()) {
        frame_.start();
        submit(trainOneEpoch);
    }
}

void TrainingRun::fetchResult() {
    isKeeping_ = true;
    if (progress_.steps == keptSteps_ && !progress_.isFinished) {
        finishKeeping();
        return;
    }
    lane_.submit(
        [trainer = trainer_](const Job& job) {
            const TrainResult result = (*trainer)->result(job);
            return std::pair(result, Outcome{result.comparison.value_or(BeforeAndAfter()),
                                             (*trainer)->endingText(result), (*trainer)->setup().validation.rows});
        },
        [this](const std::pair<TrainResult, Outcome>& fetched) {
            const TrainResult& result = fetched.first;
            if (!result.failure.isEmpty())
                failure_ = result.failure;
            note_ = result.note;
            rejected_ = result.rejected;
            outcome_ = result.comparison ? std::optional(fetched.second) : std::nullopt;
            if (rejected_ && !afterKeeping_.empty())
                host_.report(failure_ + note_);
            keptSteps_ = progress_.steps;
            isKept_ = outcome_ && result.weights->steps == committedSteps_;
            if (result.weights && result.weights->steps > committedSteps_)
                commit(result.weights);
            else
                finishKeeping();
        },
        [this](const QString& message) {
            failure_ = message;
            keptSteps_ = progress_.steps;
            finishKeeping();
        });
}

void TrainingRun::commit(const std::shared_ptr<const TrainedWeights>& weights) {
    const ModelPtr model = host_.model();
    lane_.submit(
        [weights, model, versions = versions_](const Job& job) {
            const Step step = weights->stepFor(*model, versions, job);
            AppliedStep applied = applyStep(*model, step, Verification::Off, job);
            if (step.pass == pass_names::replaceModel)
                applied.notes << tr("Weights were edited during the training, so the model was reset to the version "
                                    "that was trained. Undo restores your edits.");
            return applied;
        },
        [this, weights, model](const AppliedStep& applied) {
            if (model != host_.model()) {
                commit(weights);
                return;
            }
            host_.commit(applied);
            versions_.push_back(applied.model);
            committedSteps_ = weights->steps;
            isKept_ = outcome_ || weights->steps == progress_.steps;
            finishKeeping();
        },
        [this, weights](const QString& message) {
            // They stay on offer.
            failure_ = message;
            rejected_ = weights;
            if (!std::exchange(afterKeeping_, {}).empty())
                host_.report(message);
            finishKeeping();
        });
}

void TrainingRun::finishKeeping() {
    isKeeping_ = false;
    if (state_ == State::Stopping)
        state_ = State::Finished;
    for (const std::function<void()>& then : std::exchange(afterKeeping_, {}))
        then();
    proceed();
}

void TrainingRun::keep(const std::function<void()>& then) {
    if (!hasUnkeptWeights()) {
        if (then)
            then();
        return;
    }
    if (then)
        afterKeeping_.push_back(then);
    isKeeping_ = true;
    proceed();
}

void TrainingRun::pauseAndKeep(const std::function<void()>& then) {
    pause();
    keep(then);
}

void TrainingRun::keepRejected() {
    if (!hasRejectedWeights() || isKeeping_ || state_ == State::Running)
        return;
    isKeeping_ = true;
    failure_.clear();
    note_.clear();
    commit(std::exchange(rejected_, nullptr));
    emit changed();
}

void TrainingRun::extract(const std::function<Model(Trainer&, const Job&)>& make,
                          const std::function<void(const Model&)>& then) {
    if (progress_.steps == 0)
        return;
    waiting_ = [this, make, then] {
        lane_.submit([make, trainer = trainer_](const Job& job) { return make(trainer->value(), job); },
                     [this, then](const Model& model) {
                         then(model);
                         proceed();
                     },
                     [this](const QString& message) {
                         failure_ = message;
                         proceed();
                     });
    };
    proceed();
}

void TrainingRun::resume() {
    if (state_ == State::Paused)
        state_ = State::Running;
    proceed();
}

void TrainingRun::pause() {
    if (state_ == State::Running) {
        state_ = State::Paused;
        wantedSteps_ = 0;
    }
    emit changed();
}

void TrainingRun::stepOnce() {
    wantedSteps_ = progress_.steps + 1;
    proceed();
}

void TrainingRun::stop() {
    if (!isUnderWay())
        return;
    // Cancelling ends the helper, which is right only while it holds nothing.
    if (progress_.steps == 0)
        lane_.cancel();
    state_ = progress_.steps == 0 ? State::Idle : State::Stopping;
    proceed();
}

void TrainingRun::watch(const std::string& weight) {
    watched_ = weight;
    if (state_ != State::Idle && !lane_.isBusy())
        submit([](std::optional<Trainer>&, const Job&) {});
}

} // namespace graft
