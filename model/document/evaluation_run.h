#pragma once

#include "model/document/live/live_check.h"
#include "model/training/evaluation.h"

namespace graft {

/// Evaluates a document's model on its data in the background, and keeps the result.
class EvaluationRun : public QObject {
    Q_OBJECT

public:
    explicit EvaluationRun(LiveCheck& live);

    void start();
    /// On the rows that a training has validated on.
    void startOnValidation(const InputSettings& inputs, const Sizes& rows);
    void cancel();

    bool isRunning() const { return lane_.isBusy(); }
    double progress() const { return progress_; }
    /// Null until one has finished.
    const std::shared_ptr<const Evaluation>& result() const { return result_; }
    const QString& failure() const { return failure_; }
    bool isOfValidation() const { return isOfValidation_; }
    /// The model or the data has changed since.
    bool isOutdated() const;
    /// Makes one of the result's samples the live input.
    void showSample(int64_t sample);

signals:
    void changed();

private:
    InputSettings presentInputs() const;
    void submit(const InputSettings& inputs, const Sizes& rows);

    LiveCheck* live_;
    std::weak_ptr<const Model> model_;
    /// What was evaluated, and the document's own inputs at that time.
    InputSettings inputs_;
    InputSettings inputsAtStart_;
    bool isOfValidation_ = false;
    std::shared_ptr<const Evaluation> result_;
    QString failure_;
    double progress_ = 0;
    JobLane lane_;
};

} // namespace graft
