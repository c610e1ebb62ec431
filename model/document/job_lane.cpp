#include "model/document/job_lane.h"
#include "model/base/logging.h"

#include <QThread>

namespace graft {

class JobLane::Worker : public QThread {
public:
    explicit Worker(JobLane& lane) : lane_(&lane) { inbox.moveToThread(this); }

    /// Calls that are queued to it run on this thread.
    QObject inbox;
    /// For this thread only.
    Helpers* helpers = nullptr;

protected:
    void run() override {
        Helpers own;
        for (HelperProcess* helper : {&own.runtime, &own.layout})
            helper->setExitHandler([this](const QString& message) { emit lane_->helperExited(message); });
        helpers = &own;
        exec();
        helpers = nullptr;
    }

private:
    JobLane* lane_;
};

JobLane::JobLane() = default;

JobLane::~JobLane() {
    if (current_)
        current_->cancel();
    if (worker_) {
        post([worker = worker_.get()] { worker->quit(); });
        worker_->wait();
    }
}

void JobLane::post(std::function<void()> call) {
    if (!worker_) {
        worker_ = std::make_unique<Worker>(*this);
        worker_->start();
    }
    QMetaObject::invokeMethod(&worker_->inbox, std::move(call), Qt::QueuedConnection);
}

void JobLane::warmUp(HelperProcess Helpers::* helper) {
    post([this, helper] { (worker_->helpers->*helper).warmUp(); });
}

void JobLane::discard(std::shared_ptr<const void> object) {
    if (object)
        post([object = std::move(object)]() mutable { object.reset(); });
}

void JobLane::cancel() {
    if (!current_)
        return;
    std::exchange(current_, nullptr)->cancel();
    emit busyChanged();
}

void JobLane::interrupt() {
    if (current_)
        current_->cancel();
}

void JobLane::start(std::function<Completion(const Job&)> work, FailureHandler failed) {
    if (current_)
        current_->cancel();
    current_ = std::make_shared<Task>([this, reported = 0.0](double fraction) mutable {
        if (fraction - reported >= 0.01)
            emit progressed(reported = fraction);
    });
    post([this, task = current_, work = std::move(work), failed = std::move(failed)] {
        const auto failure = [&](const QString& message) -> Completion {
            return [failed, message] {
                if (failed)
                    failed(message);
            };
        };
        Completion completion;
        try {
            task->throwIfCancelled();
            completion = work({*worker_->helpers, *task});
        } catch (const Cancelled&) {
            completion = [] {};
        } catch (const std::bad_alloc&) {
            qCWarning(lcApp, "A background job ran out of memory");
            completion = failure(tr("There is not enough memory."));
        } catch (const std::exception& error) {
            qCWarning(lcApp, "A background job failed: %s", error.what());
            completion = failure(toQString(error.what()));
        }
        QMetaObject::invokeMethod(
            this,
            [this, task, completion = std::move(completion)] {
                if (task != current_)
                    return;
                current_.reset();
                emit busyChanged();
                completion();
            },
            Qt::QueuedConnection);
    });
    emit busyChanged();
}

} // namespace graft
