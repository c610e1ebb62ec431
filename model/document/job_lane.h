#pragma once

#include "model/ipc/helper_process.h"

#include <QObject>

namespace graft {

/// A worker thread with its own helper processes, which runs one job at a time. A new job cancels the previous one, so
/// only the newest result is delivered. Handlers run on the thread that owns the lane, and never after its destruction.
class JobLane : public QObject {
    Q_OBJECT

public:
    using FailureHandler = std::function<void(const QString& message)>;

    JobLane();
    ~JobLane() override;

    /// `work` takes a Job and must capture only values; `done` takes what it returns.
    template <class Work, class Done>
    void submit(Work work, Done done, FailureHandler failed = {}) {
        start(
            [work = std::move(work), done = std::move(done)](const Job& job) -> Completion {
                return [done, result = std::make_shared<decltype(work(job))>(work(job))] { done(std::move(*result)); };
            },
            std::move(failed));
    }

    void cancel();
    /// Asks the job to stop, and stays busy until it has. If the job finishes anyway, its result is delivered.
    void interrupt();
    bool isBusy() const { return current_ != nullptr; }

    /// Starts a helper program ahead of the first job that needs it.
    void warmUp(HelperProcess Helpers::* helper);

    /// Frees a large object on the lane's thread.
    void discard(std::shared_ptr<const void> object);

signals:
    void busyChanged();
    void progressed(double fraction);
    /// A helper program ended while it had no job.
    void helperExited(const QString& message);

private:
    using Completion = std::function<void()>;
    class Worker;

    void start(std::function<Completion(const Job&)> work, FailureHandler failed);
    void post(std::function<void()> call);

    std::unique_ptr<Worker> worker_;
    std::shared_ptr<Task> current_;
};

} // namespace graft
