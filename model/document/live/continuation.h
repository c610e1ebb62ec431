#pragma once

#include "model/answers/text_generator.h"
#include "model/document/live/answer_watch.h"

namespace graft {

/// Continues the shown text with a language model in the background, one token at a time.
class Continuation : public QObject {
    Q_OBJECT

public:
    explicit Continuation(AnswerWatch& answers);

    /// Starts anew from the shown text, which must have a next token as its answer.
    void start(double temperature);
    /// After the token that is being computed, since stopping at once would unload the model.
    void stop() { tokensLeft_ = 0; }

    bool isRunning() const { return lane_.isBusy(); }
    /// The new text so far. Another sample or run clears it.
    const QString& text() const { return text_; }
    /// Why it has ended early, if it has.
    const QString& remark() const { return remark_; }

signals:
    void changed();

private:
    /// The generator points into the report.
    struct State {
        std::shared_ptr<const TrialReport> report;
        std::optional<TextGenerator> generator{};
    };

    void addToken(const std::function<void(State&)>& prepare);

    AnswerWatch* answers_;
    /// Only the lane's thread looks inside.
    std::shared_ptr<State> state_;
    int tokensLeft_ = 0;
    uint64_t starts_ = 0;
    QString text_;
    QString remark_;
    JobLane lane_;
};

} // namespace graft
