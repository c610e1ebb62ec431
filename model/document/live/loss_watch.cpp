#include "model/document/live/loss_watch.h"

#include "model/training/term_gradients.h"

#include <numeric>

namespace graft {

std::optional<double> LossWatch::Term::value() const {
    if (factor == 0)
        return 0.0;
    return unitValue ? std::optional(factor * *unitValue) : std::nullopt;
}

LossWatch::LossWatch(LiveCheck& live) : live_(&live) {
    connect(&live, &LiveCheck::changed, this, &LossWatch::update);
}

void LossWatch::setActive(bool isActive) {
    isActive_ = isActive;
    if (!isActive && lane_.isBusy()) {
        lane_.cancel();
        report_.reset();
    }
    update();
}

void LossWatch::tryFactor(size_t term, double factor) {
    terms_.at(term).factor = factor;
    emit valuesChanged();
}

std::optional<double> LossWatch::totalOf(const std::string& loss) const {
    double total = 0;
    for (const Term& term : terms_) {
        const std::optional<double> value = term.loss->output == loss ? term.value() : 0.0;
        if (!value)
            return std::nullopt;
        total += *value;
    }
    return total;
}

std::optional<double> LossWatch::gradientShareOf(size_t term) const {
    const Term& own = terms_.at(term);
    double total = 0;
    for (const Term& other : terms_) {
        if (other.loss != own.loss || other.factor == 0)
            continue;
        if (!other.unitGradient)
            return std::nullopt;
        total += other.factor * *other.unitGradient;
    }
    return total > 0 ? std::optional(own.factor * own.unitGradient.value_or(0) / total) : std::nullopt;
}

void LossWatch::update() {
    if (!isActive_ || !live_->model())
        return;
    if (live_->model() != model_)
        readTerms();
    if (live_->report() != report_) {
        report_ = live_->report();
        readValues();
    }
}

void LossWatch::readTerms() {
    lane_.cancel();
    model_ = live_->model();
    std::vector<Term> old = std::exchange(terms_, {});
    for (const Loss& loss : readLossRecord(*model_).losses) {
        const auto shared = share(loss);
        size_t position = 0;
        for (const LossTerm& listed : loss.terms())
            terms_.push_back({shared, position++, listed, listed.factor});
    }
    // If the edit is the factor that was tried, the numbers still hold.
    const auto isSame = [](const Term& a, const Term& b) {
        return a.listed.value == b.listed.value && a.listed.name == b.listed.name;
    };
    const bool hasSameList = std::ranges::equal(old, terms_, isSame);
    bool isTriedFactor = false;
    for (size_t i = 0; hasSameList && i < old.size(); ++i)
        isTriedFactor =
            isTriedFactor || (old[i].factor != old[i].listed.factor && terms_[i].factor != old[i].listed.factor);
    for (size_t i = 0; isTriedFactor && i < old.size(); ++i) {
        terms_[i].unitValue = old[i].unitValue;
        terms_[i].unitGradient = old[i].unitGradient;
    }
    gradientFailure_.clear();
    if (!hasSameList)
        emit listChanged();
    emit valuesChanged();
}

void LossWatch::readValues() {
    if (!report_)
        return;
    for (Term& term : terms_) {
        const RunValue* value = report_->model ? report_->find(term.listed.value) : nullptr;
        const std::vector<double> numbers = value ? value->array.numbers() : std::vector<double>();
        if (!value)
            term.unitValue.reset();
        else if (term.listed.factor != 0)
            term.unitValue = std::reduce(numbers.begin(), numbers.end()) / term.listed.factor;
    }
    emit valuesChanged();
    if (report_->model && !report_->trial.result.failure)
        measureGradients();
}

void LossWatch::measureGradients() {
    lane_.submit(
        [report = report_](const Job& job) {
            std::vector<double> lengths;
            for (const Loss& loss : report->trial.losses) {
                // A lone term has the whole gradient, however long that is.
                const std::vector<double> own = loss.terms().size() == 1
                                                    ? std::vector{1.0}
                                                    : gradientLengthsOfTerms(report->runContext(), loss, job);
                lengths.insert(lengths.end(), own.begin(), own.end());
            }
            return lengths;
        },
        [this](const std::vector<double>& lengths) {
            for (size_t i = 0; i < terms_.size(); ++i) {
                if (terms_[i].listed.factor != 0)
                    terms_[i].unitGradient = lengths.at(i) / terms_[i].listed.factor;
            }
            emit valuesChanged();
        },
        [this](const QString& message) {
            gradientFailure_ = message;
            emit valuesChanged();
        });
}

} // namespace graft
