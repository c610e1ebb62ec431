#include "model/training/rate_search.h"

#include "model/base/logging.h"
#include "model/training/row_order.h"

namespace graft {
namespace {

constexpr int lowestNotch = -16;

int notchOf(double rate) {
    return static_cast<int>(std::lround(2 * std::log10(rate)));
}

struct RateRange {
    double likely;
    double highest;
};

/// A short trial favors rates that would make pretrained weights forget what they know.
RateRange rangeForAdam(const TrainingSize& size) {
    if (size.hasAdapters)
        return {3e-4, 3e-3};
    return size.isPretrained ? RateRange{3e-5, 3e-4} : RateRange{3e-3, 1000};
}

int64_t stepsOfTrial(const TrainingSetup& setup, const TrainPlan& plan) {
    constexpr double multiplyAddsOfTrial = 2e10;
    const double affordable = std::clamp(multiplyAddsOfTrial / std::max(setup.cost.multiplyAdds, 1.0), 10.0, 150.0);
    return std::min(static_cast<int64_t>(affordable), std::min<int64_t>(plan.epochs, 1000) * plan.stepsPerEpoch);
}

} // namespace

double RateSearch::Trial::learningRate() const {
    const int power = notch >= 0 ? notch / 2 : -((1 - notch) / 2);
    const double leading = notch % 2 == 0 ? 1 : 3;
    // A quotient is the nearest double to 0.003, where a product is not.
    return power >= 0 ? leading * std::pow(10, power) : leading / std::pow(10, -power);
}

RateSearch::RateSearch(const TrainingSetup& setup, TrainingSession& session, const TrainPlan& plan)
    : setup_(&setup), session_(&session), rule_(plan.rule) {
    constexpr int64_t minRowsToHoldApart = 50;
    // Pictures and texts have to be prepared, or to pass a frozen body, before the first trial can end.
    constexpr int64_t maxSlowRows = 400;
    const TrainSettings& settings = setup.settings;
    const bool isCheap = setup.size.isCheap();
    optimizers_ = {settings.optimizer.value_or(settings.weightDecay > 0.0 ? Optimizer::AdamW : Optimizer::Adam)};
    if (!settings.optimizer && isCheap)
        optimizers_.push_back(Optimizer::Nesterov);
    const RateRange range = rangeForAdam(setup.size);
    likelyNotch_ = notchOf(range.likely);
    highestNotch_ = notchOf(range.highest);

    const int64_t batch = settings.batchSize;
    const SampleNumbers all = std::span(setup.training.rows).first(setup.rowsPerEpoch());
    const int64_t wanted =
        std::ssize(all) < minRowsToHoldApart ? 0 : std::min<int64_t>(std::ssize(all) / 4, isCheap ? 200 : 40);
    const int64_t rounded = (wanted + batch - 1) / batch * batch;
    const int64_t apart = std::ssize(all) - rounded >= batch ? rounded : 0;
    judged_ = setup.training.withRows(apart > 0 ? all.last(apart) : all);
    const bool isSlow = setup.training.data->stream || setup.training.features;
    const SampleNumbers pool =
        all.first(std::min(std::ssize(all) - apart, isSlow ? std::max(maxSlowRows, batch) : INT64_MAX));
    Random random(settings.inputs.seed, "trial");
    const int64_t rows = stepsOfTrial(setup, plan) * batch;
    while (std::ssize(rows_) < rows) {
        const Sizes order = shuffledBatches({pool.begin(), pool.end()}, setup.training.data->lengths, batch, random);
        rows_.insert(rows_.end(), order.begin(), order.end() - std::ssize(order) % batch);
    }
    rows_.resize(rows);
    current_ = nextTrial();
}

std::optional<int> RateSearch::nextNotchFor(Optimizer optimizer) const {
    // Without Adam's division by the gradient's size, rates are higher and vary more.
    const int shift = UpdateRule{optimizer}.isAdam() ? 0 : 2;
    const int highest = shift == 0 ? highestNotch_ : std::max(highestNotch_, 0);
    std::map<int, double> losses;
    for (const Trial& trial : trials_) {
        if (trial.optimizer == optimizer)
            losses[trial.notch] = trial.loss;
    }
    if (losses.empty())
        return likelyNotch_ + shift;
    const auto [best, loss] = *std::ranges::min_element(losses, {}, [](const auto& entry) { return entry.second; });
    const bool hasGained = loss < startLoss_;
    const int margin = setup_->size.isCheap() ? 2 : 1;
    if (const int above = losses.rbegin()->first + 1; hasGained && above <= std::min(best + margin, highest))
        return above;
    const int below = losses.begin()->first - 1;
    // If several rates in a row change nothing, the model is as good as a trial can make it.
    const bool isStuck =
        !hasGained && std::isfinite(loss) && loss <= startLoss_.value_or(0) + 0.01 * std::abs(startLoss_.value_or(0));
    return below >= std::max(best - margin, lowestNotch) && !isStuck ? std::optional(below) : std::nullopt;
}

std::optional<RateSearch::Trial> RateSearch::nextTrial() const {
    for (const Optimizer optimizer : optimizers_) {
        if (const std::optional<int> notch = nextNotchFor(optimizer))
            return Trial{optimizer, *notch};
    }
    return std::nullopt;
}

int64_t RateSearch::advance(int64_t steps, const Job& job) {
    if (!current_)
        return 0;
    Trial trial = *current_;
    if (step_ == 0) {
        session_->restart(session_->start(), withOptimizer(rule_, trial.optimizer, setup_->settings), job);
        curve_ = {};
    }
    const int64_t batch = setup_->settings.batchSize;
    const int64_t length = std::ssize(rows_) / batch;
    const TrainPlan plan{.learningRate = trial.learningRate(), .warmUpSteps = length / 5};
    std::vector<double> rates;
    while (std::ssize(rates) < std::min(steps, length - step_))
        rates.push_back(plan.rateAt(step_ + std::ssize(rates), 0));
    const protocol::TrainReply reply =
        session_->train(std::span(rows_).subspan(step_ * batch, rates.size() * batch), rates, step_, job);
    const bool hasDiverged = !reply.fatalInputs.empty();
    step_ += std::ssize(rates);
    if (!hasDiverged) {
        const Metrics metrics = setup_->objective.metricsOf(reply.metrics, reply.rows);
        curve_.add({static_cast<double>(step_) / static_cast<double>(setup_->size.stepsPerEpoch), metrics.loss,
                    metrics.accuracy.value_or(NAN), rates.back(), reply.rows});
    }
    if (hasDiverged || step_ == length) {
        trial.loss = hasDiverged ? NAN : session_->evaluate(judged_, job).loss;
        trial.loss = std::isnan(trial.loss) ? std::numeric_limits<double>::infinity() : trial.loss;
        if (!startLoss_)
            startLoss_ = session_->evaluateWith(session_->start(), judged_, job).loss;
        qCInfo(lcRun, "A trial of %s at %g took the loss from %g to %g",
               qUtf8Printable(optimizerTitle(trial.optimizer)), trial.learningRate(), *startLoss_, trial.loss);
        trials_.push_back(trial);
        step_ = 0;
        current_ = nextTrial();
    }
    return std::ssize(rates);
}

RateSearch::Trial RateSearch::choice() const {
    constexpr double nearly = 0.1;
    constexpr double chance = 0.01;
    const double start = startLoss_.value_or(0);
    const double least = std::ranges::min(trials_, {}, &Trial::loss).loss;
    if (const Trial& likely = trials_.front(); std::max(likely.loss, start) - least < chance * std::abs(start))
        return likely;
    // Near a loss of 0, what is left counts for more than what was gained.
    const double slack = nearly * std::min(std::max(start - least, 0.0), std::abs(least));
    // The first optimizer is preferred, and then the lower rate, since a longer training needs a lower one.
    const Optimizer optimizer =
        std::ranges::find_if(trials_, [&](const Trial& trial) { return trial.loss <= least + slack; })->optimizer;
    std::vector<Trial> own;
    std::ranges::copy_if(trials_, std::back_inserter(own),
                         [&](const Trial& trial) { return trial.optimizer == optimizer; });
    const Trial best = std::ranges::min(own, {}, &Trial::loss);
    const auto lower = std::ranges::find(own, best.notch - 1, &Trial::notch);
    return lower != own.end() && lower->loss <= best.loss + slack ? *lower : best;
}

} // namespace graft
