#pragma once

#include "model/ipc/helper_process.h"

#include <QObject>

namespace graft {

/// A worker thread with helper programs of its own, which does one job at a time. A new job cancels the one before,
/// so only the newest result ever lands. Handlers run on the lane's owner's thread, and not after the lane is gone.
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
    /// Asks the job to stop, and stays busy until it has. If it was too far on for that, its result lands.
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
