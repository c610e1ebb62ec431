#include "model/document/work_queue.h"

#include <algorithm>

namespace graft {

WorkQueue::WorkQueue() {
    // Queued, so that a piece's result has landed before the next one starts.
    connect(&lane_, &JobLane::busyChanged, this, &WorkQueue::advance, Qt::QueuedConnection);
    connect(&lane_, &JobLane::progressed, this, &WorkQueue::progressed);
}

void WorkQueue::add(const QString& activity, Kind kind, std::function<void()> start) {
    items_.push_back({activity, kind, std::move(start)});
    if (items_.size() == 1)
        items_.front().start();
    emit changed();
}

void WorkQueue::advance() {
    if (lane_.isBusy() || isIdle())
        return;
    items_.pop_front();
    if (!isIdle())
        items_.front().start();
    emit changed();
    if (isIdle() && whenIdle_)
        std::exchange(whenIdle_, nullptr)();
}

void WorkQueue::cancel() {
    if (!isIdle() && items_.front().kind == Kind::Read)
        lane_.cancel();
    else
        lane_.interrupt();
}

void WorkQueue::whenIdle(std::function<void()> then) {
    if (isIdle())
        then();
    else
        whenIdle_ = std::move(then);
}

bool WorkQueue::holds(Kind kind) const {
    return std::ranges::find(items_, kind, &Item::kind) != items_.end();
}

} // namespace graft
