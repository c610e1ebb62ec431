#include "model/document/evaluation_run.h"

namespace graft {

EvaluationRun::EvaluationRun(LiveCheck& live) : live_(&live) {
    connect(&lane_, &JobLane::progressed, this, [this](double fraction) {
        progress_ = fraction;
        emit changed();
    });
}

InputSettings EvaluationRun::presentInputs() const {
    InputSettings inputs = live_->setup().inputs.withoutTries();
    inputs.sample = 0;
    return inputs;
}

void EvaluationRun::start() {
    submit(presentInputs(), {});
}

void EvaluationRun::startOnValidation(const InputSettings& inputs, const Sizes& rows) {
    submit(inputs, rows);
}

void EvaluationRun::submit(const InputSettings& inputs, const Sizes& rows) {
    model_ = live_->model();
    inputs_ = inputs;
    inputsAtStart_ = presentInputs();
    isOfValidation_ = !rows.empty();
    progress_ = 0;
    result_.reset();
    failure_.clear();
    lane_.submit([model = live_->model(), inputs, rows, runtime = live_->setup().runtime](
                     const Job& job) { return share(evaluate(*model, inputs, runtime, job, rows)); },
                 [this](std::shared_ptr<const Evaluation> result) {
                     result_ = std::move(result);
                     emit changed();
                 },
                 [this](const QString& message) {
                     failure_ = message;
                     emit changed();
                 });
    emit changed();
}

void EvaluationRun::cancel() {
    lane_.cancel();
    emit changed();
}

bool EvaluationRun::isOutdated() const {
    return result_ &&
           (model_.lock() != live_->model() || (inputsAtStart_ != presentInputs() && inputs_ != presentInputs()));
}

void EvaluationRun::showSample(int64_t sample) {
    live_->changeInputs([&](InputSettings& inputs) {
        inputs = inputs_;
        inputs.sample = sample;
    });
}

} // namespace graft
