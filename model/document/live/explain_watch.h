#pragma once

#include "model/document/live/answer_watch.h"
#include "model/explain/explainer.h"
#include "model/explain/explanation_look.h"

namespace graft {

/// While it is on, explains the answer to the current sample after each run.
class ExplainWatch : public QObject {
    Q_OBJECT

public:
    struct Shown {
        Explanation explanation;
        ExplanationLook look;
    };

    explicit ExplainWatch(AnswerWatch& answers);

    bool isOn() const { return isOn_; }
    const ExplainRequest& request() const { return request_; }
    /// Turns it on. The class holds for this sample only; the next one gets its top class.
    void ask(const ExplainRequest& request);
    void turnOff();

    /// Null until there is one, and after a failure. While it is busy, this is the last one.
    const Shown* shown() const { return shown_ ? &*shown_ : nullptr; }
    const QString& failure() const { return failure_; }
    bool isBusy() const { return lane_.isBusy(); }
    double progress() const { return progress_; }

signals:
    void changed();

private:
    /// What the lane's thread keeps from one explanation to the next.
    struct Kept;

    void update();

    AnswerWatch* answers_;
    ExplainRequest request_;
    bool isOn_ = false;
    /// Tells one sample from the next.
    QString sampleTitle_;
    std::optional<Shown> shown_;
    QString failure_;
    double progress_ = 0;
    std::shared_ptr<Kept> kept_;
    JobLane lane_;
};

} // namespace graft
