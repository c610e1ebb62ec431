#pragma once

#include "model/document/job_lane.h"

#include <deque>

namespace graft {

/// Work that the user has asked for. It is done in order, one piece at a time, and none cancels another.
class WorkQueue : public QObject {
    Q_OBJECT

public:
    enum class Kind { Read, Save, Export };

    WorkQueue();

    /// `start` is called when the turn comes, which may be at once. It looks at how things are then, and calls run().
    void add(const QString& activity, Kind kind, std::function<void()> start);

    /// As JobLane::submit().
    template <class Work, class Done>
    void run(Work work, Done done, const JobLane::FailureHandler& failed) {
        lane_.submit(std::move(work), std::move(done), [this, failed](const QString& message) {
            whenIdle_ = nullptr;
            failed(message);
        });
    }

    /// The piece under way alone. A file that is complete by then is still reported as written.
    void cancel();
    /// Calls `then` once nothing is left, unless a piece fails first. It replaces the call that was waiting.
    void whenIdle(std::function<void()> then);

    bool isIdle() const { return pieces_.empty(); }
    bool holds(Kind kind) const;
    /// Empty when idle.
    QString activity() const { return isIdle() ? QString() : pieces_.front().activity; }
    void warmUp() { lane_.warmUp(&Helpers::runtime); }

signals:
    void changed();
    void progressed(double fraction);

private:
    struct Piece {
        QString activity;
        Kind kind;
        std::function<void()> start;
    };

    void advance();

    /// The first is under way.
    std::deque<Piece> pieces_;
    std::function<void()> whenIdle_;
    JobLane lane_;
};

} // namespace graft
