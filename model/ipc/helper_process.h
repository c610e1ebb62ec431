#pragma once

#include "model/base/task.h"
#include "model/ipc/message.h"

#include <QScopedValueRollback>

#include <chrono>
#include <memory>

class QProcess;

namespace graft {

/// A helper program could not start, died, or ran out of time. The next request starts a new one.
class HelperError : public Error {
public:
    using Error::Error;
};

/// For work that takes seconds on the largest models. Running one may rightly take any time.
inline constexpr std::chrono::minutes checkTimeout{2};

/// One instance of a helper program, started when it is first needed. Calls block, so it belongs to a worker thread
/// or to the command line, and must be used from that thread only.
class HelperProcess {
public:
    using Timeout = std::optional<std::chrono::milliseconds>;

    /// `program` lies beside the running executable or, once installed, in ../libexec/onnx-graft.
    explicit HelperProcess(QString program, QStringList arguments = {});
    ~HelperProcess();
    HelperProcess(const HelperProcess&) = delete;
    HelperProcess& operator=(const HelperProcess&) = delete;

    /// Cancelling the task ends the process, unless the answer is about to arrive anyway.
    template <class Request>
    typename Request::Reply call(const Request& request, const Task& task, Timeout timeout = {}) {
        const std::string reply = exchange(ipc::pack(Request::kind, request), task, timeout ? timeout : callLimit_);
        std::string_view rest = reply;
        return ipc::read<typename Request::Reply>(rest);
    }

    /// Starts the program ahead of its first call. A failure is left for that call to report.
    void warmUp();

    /// How long the program may give no sign of life during a call.
    void setPatience(std::chrono::milliseconds patience) { patience_ = patience; }

    /// Bounds the calls that have no timeout of their own, for as long as the returned guard lives.
    [[nodiscard]] QScopedValueRollback<Timeout> limitCalls(std::chrono::milliseconds limit) {
        return QScopedValueRollback<Timeout>(callLimit_, limit);
    }

    /// 0 while it is not running.
    int64_t processId() const;

    /// Called when the program ends between two calls, if the thread has an event loop.
    void setExitHandler(std::function<void(const QString& message)> handler) { onExit_ = std::move(handler); }

private:
    std::string exchange(const std::string& request, const Task& task, Timeout timeout);
    QString exitMessage() const;
    /// Moves what the program has printed so far into the log.
    void logErrorOutput();
    void logExit();
    /// `reason` is for the log.
    void stop(const char* reason);

    QString program_;
    QStringList arguments_;
    std::unique_ptr<QProcess> process_;
    std::function<void(const QString&)> onExit_;
    bool inCall_ = false;
    Timeout callLimit_;
    std::chrono::milliseconds patience_{20'000};
};

/// The ONNX Runtime library for all Helpers that are created from now on; empty for Graft's own. Any thread may ask.
void chooseRuntimeLibrary(const QString& path);
QString chosenRuntimeLibrary();

/// The helper programs that one thread works with.
struct Helpers {
    HelperProcess runtime{QStringLiteral("onnx-graft-runtime"), {chosenRuntimeLibrary()}};
    HelperProcess layout{QStringLiteral("onnx-graft-layout")};
};

/// What a piece of work off the GUI thread has at hand.
struct Job {
    Helpers& helpers;
    const Task& task;
};

/// Beside this program or, once installed, in libexec.
QString helperPath(const QString& program);

} // namespace graft
