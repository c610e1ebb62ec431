#include "model/document/benchmark_run.h"

namespace graft {

BenchmarkRun::BenchmarkRun(LiveCheck& live, NodeOverlays& overlays) : live_(&live), overlays_(&overlays) {
    connect(&lane_, &JobLane::progressed, this, [this](double fraction) {
        progress_ = fraction;
        emit changed();
    });
    overlays.setKnownProfiles(
        [this](const ModelPtr& model) { return resultOf(model) ? &resultOf(model)->speed.profile : nullptr; });
    const auto proceedIfWaiting = [this] {
        if (isRunning() && !lane_.isBusy())
            proceed();
    };
    connect(&live, &LiveCheck::changed, this, proceedIfWaiting, Qt::QueuedConnection);
    connect(&overlays, &NodeOverlays::changed, this, proceedIfWaiting, Qt::QueuedConnection);
    connect(&live, &LiveCheck::setupChanged, this, &BenchmarkRun::changed);
}

void BenchmarkRun::setOptions(int threads, const BenchmarkSettings& settings) {
    threads_ = threads;
    settings_ = settings;
    emit changed();
}

RuntimeOptions BenchmarkRun::runtime() const {
    RuntimeOptions runtime = live_->setup().runtime;
    runtime.threads = threads_;
    runtime.optimization = Optimization::All;
    return runtime;
}

BenchmarkRun::Conditions BenchmarkRun::presentConditions() const {
    Conditions conditions{live_->setup().inputs, runtime(), settings_};
    conditions.inputs.sample = 0;
    return conditions;
}

const BenchmarkRun::Result* BenchmarkRun::resultOf(const ModelPtr& model) const {
    const auto entry = std::ranges::find_if(
        entries_, [&](const Entry& any) { return any.model.lock() == model && any.conditions == presentConditions(); });
    return !model || entry == entries_.end() ? nullptr : &entry->result;
}

void BenchmarkRun::measure(std::vector<ModelPtr> models) {
    lane_.cancel();
    conditions_ = presentConditions();
    untimed_ = std::move(models);
    unscored_ = conditions_.inputs.withoutTries().hasData() ? untimed_ : std::vector<ModelPtr>();
    failure_.clear();
    proceed();
}

void BenchmarkRun::cancel() {
    fail({});
}

void BenchmarkRun::fail(const QString& message) {
    lane_.cancel();
    untimed_.clear();
    unscored_.clear();
    failure_ = message;
    emit changed();
}

void BenchmarkRun::proceed() {
    progress_ = 0;
    if (untimed_.empty() && !unscored_.empty())
        score(unscored_.front());
    else if (!untimed_.empty() && live_->hasSettled() && !overlays_->isBusy())
        time(untimed_.front());
    emit changed();
}

void BenchmarkRun::time(const ModelPtr& model) {
    lane_.submit(
        [model, given = conditions_](const Job& job) {
            return benchmarkModel(*model, given.inputs, given.runtime, given.settings, job);
        },
        [this, model](Benchmark speed) {
            std::erase_if(entries_, [&](const Entry& any) {
                return any.model.expired() || (any.model.lock() == model && any.conditions == conditions_);
            });

            entries_.push_back({model, conditions_, {std::move(speed)}});
            untimed_.erase(untimed_.begin());
            overlays_->renewTimes();
            proceed();
        },
        [this](const QString& message) { fail(message); });
}

void BenchmarkRun::score(const ModelPtr& model) {
    constexpr int64_t samples = 500;
    lane_.submit(
        [model, given = conditions_](const Job& job) {
            return accuracyAsDeployed(*model, given.inputs, given.runtime, samples, job);
        },
        [this, model](const std::optional<SampledAccuracy>& accuracy) {
            for (Entry& entry : entries_) {
                if (entry.model.lock() == model && entry.conditions == conditions_)
                    entry.result.accuracy = accuracy;
            }
            unscored_.erase(unscored_.begin());
            proceed();
        },
        [this](const QString& message) { fail(formatMessage(tr("The accuracy was not measured. %1"), message)); });
}

QString BenchmarkRun::activity() const {
    if (!lane_.isBusy())
        return isRunning() ? tr("Waiting until the model's own run is over…") : QString();
    return formatMessage(untimed_.empty() ? tr("Measuring the accuracy… %1 %") : tr("Measuring the speed… %1 %"),
                         qRound(100 * progress_));
}

} // namespace graft
