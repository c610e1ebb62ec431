#include "model/document/live/continuation.h"

namespace graft {

Continuation::Continuation(AnswerWatch& answers) : answers_(&answers) {
    connect(&answers, &AnswerWatch::changed, this, [this] {
        lane_.cancel();
        lane_.discard(std::exchange(state_, nullptr));
        text_.clear();
        remark_.clear();
        emit changed();
    });
}

void Continuation::start(double temperature) {
    constexpr int tokensAtOnce = 48;
    const AnswerWatch::Shown& shown = answers_->shown();
    if (!state_)
        state_ = std::make_shared<State>(State{shown.report});
    tokensLeft_ = tokensAtOnce;
    text_.clear();
    remark_.clear();
    addToken(
        [sample = shown.sample, logits = shown.answer->reading.output, temperature, seed = starts_++](State& state) {
            const TrialReport& report = *state.report;
            if (!state.generator)
                state.generator.emplace(*report.model, report.analysis->types, report.setup.inputs,
                                        report.setup.runtime, report.trial.feed->samples, logits);
            state.generator->start(sample, temperature, report.setup.inputs.seed + seed);
        });
    emit changed();
}

void Continuation::addToken(const std::function<void(State&)>& prepare) {
    using Progress = std::pair<QString, TextGenerator::Ending>;
    lane_.submit(
        [state = state_, prepare](const Job& job) {
            if (prepare)
                prepare(*state);
            state->generator->advance(job);
            return Progress(state->generator->newText(), state->generator->ending());
        },
        [this](const Progress& progress) {
            text_ = progress.first;
            if (progress.second == TextGenerator::Ending::Length)
                remark_ = tr("The text has reached the model's length.");
            else if (progress.second == TextGenerator::Ending::EndToken)
                remark_ = tr("The model has ended the text.");
            else if (--tokensLeft_ > 0)
                addToken({});
            emit changed();
        },
        [this](const QString& message) {
            remark_ = message;
            emit changed();
        });
}

} // namespace graft
