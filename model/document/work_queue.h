#pragma once

#include "model/document/job_lane.h"

#include <deque>

namespace graft {

/// A queue for work that the user has asked for. Items run in order, one at a time, and none cancels another.
class WorkQueue : public QObject {
    Q_OBJECT

public:
    enum class Kind { Read, Save, Export };

    WorkQueue();

    /// `start` is called when the item's turn comes, which may be at once. It must call run(), with the state at that
    /// time.
    void add(const QString& activity, Kind kind, std::function<void()> start);

    /// As JobLane::submit().
    template <class Work, class Done>
    void run(Work work, Done done, const JobLane::FailureHandler& failed) {
        lane_.submit(std::move(work), std::move(done), [this, failed](const QString& message) {
            whenIdle_ = nullptr;
            failed(message);
        });
    }

    /// Cancels only the running item. A file that is complete by then is still reported as written.
    void cancel();
    /// Calls `then` once the queue is empty, unless an item fails first. It replaces any callback set earlier.
    void whenIdle(std::function<void()> then);

    bool isIdle() const { return items_.empty(); }
    bool holds(Kind kind) const;
    /// Empty when idle.
    QString activity() const { return isIdle() ? QString() : items_.front().activity; }
    void warmUp() { lane_.warmUp(&Helpers::runtime); }

signals:
    void changed();
    void progressed(double fraction);

private:
    struct Item {
        QString activity;
        Kind kind;
        std::function<void()> start;
    };

    void advance();

    /// The first item is running.
    std::deque<Item> items_;
    std::function<void()> whenIdle_;
    JobLane lane_;
};

} // namespace graft
