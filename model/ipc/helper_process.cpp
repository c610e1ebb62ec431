#include "model/ipc/helper_process.h"

#include "model/base/logging.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QScopedValueRollback>
#include <mutex>

namespace graft {
namespace {

constexpr int pollMilliseconds = 10;
/// A new process costs about this much, so a cancelled call waits that long for its answer.
constexpr std::chrono::milliseconds cancelGrace{80};

struct RuntimeChoice {
    std::mutex guard;
    QString path;
};

RuntimeChoice& runtimeChoice() {
    static RuntimeChoice choice;
    return choice;
}

} // namespace

void chooseRuntimeLibrary(const QString& path) {
    const std::lock_guard lock(runtimeChoice().guard);
    runtimeChoice().path = path;
}

QString chosenRuntimeLibrary() {
    const std::lock_guard lock(runtimeChoice().guard);
    return runtimeChoice().path;
}

HelperProcess::HelperProcess(QString program, QStringList arguments)
    : program_(std::move(program)), arguments_(std::move(arguments)) {}

HelperProcess::~HelperProcess() {
    stop("it is no longer needed");
}

void HelperProcess::warmUp() {
    if (process_ && process_->state() != QProcess::NotRunning) {
        process_->waitForFinished(0); // notices a death for which no event has been handled yet
        if (process_->state() != QProcess::NotRunning)
            return;
    }
    process_ = std::make_unique<QProcess>();

    QObject::connect(process_.get(), &QProcess::finished, process_.get(), [this] {
        logExit();
        if (!inCall_ && onExit_)
            onExit_(exitMessage());
    });
    process_->start(helperPath(program_), arguments_);
    if (process_->waitForStarted())
        qCInfo(lcHelpers, "Started %s as process %lld", qUtf8Printable(program_), process_->processId());
    else
        qCWarning(lcHelpers, "Cannot start %s: %s", qUtf8Printable(process_->program()),
                  qUtf8Printable(process_->errorString()));
}

QString helperPath(const QString& program) {
    const QDir beside(QCoreApplication::applicationDirPath());
    const QString installed = QDir::cleanPath(beside.filePath("../libexec/onnx-graft/" + program));
    return beside.exists(program) || !QFileInfo::exists(installed) ? beside.filePath(program) : installed;
}

int64_t HelperProcess::processId() const {
    return process_ ? process_->processId() : 0;
}

QString HelperProcess::exitMessage() const {
    if (process_->exitStatus() == QProcess::CrashExit)
        return formatMessage(
            Tr::tr("The helper program %1 crashed or was killed. It will be restarted when it is needed."), program_);
    return formatMessage(Tr::tr("The helper program %1 exited with status %2. It will be restarted when it is needed."),
                         program_, process_->exitCode());
}

void HelperProcess::logErrorOutput() {
    const QByteArray output = process_->isOpen() ? process_->readAllStandardError() : QByteArray();
    if (!output.trimmed().isEmpty())
        qCWarning(lcHelpers, "%s printed: %s", qUtf8Printable(program_), output.constData());
}

void HelperProcess::logExit() {
    logErrorOutput();
    // After a crash, Qt gives the signal's number as the exit code.
    const char* const ending =
        process_->exitStatus() == QProcess::CrashExit ? "crashed or was killed, with signal" : "ended with status";
    qCWarning(lcHelpers, "%s %s %d", qUtf8Printable(program_), ending, process_->exitCode());
}

void HelperProcess::stop(const char* reason) {
    if (!process_)
        return;
    if (process_->state() != QProcess::NotRunning)
        qCInfo(lcHelpers, "Killing %s, process %lld: %s", qUtf8Printable(program_), process_->processId(), reason);
    process_->disconnect();
    process_->kill();
    process_->waitForFinished();
    logErrorOutput();
    process_.reset();
}

std::string HelperProcess::exchange(const std::string& request, const Task& task, Timeout timeout) {
    task.throwIfCancelled();
    warmUp();
    if (process_->state() == QProcess::NotRunning)
        throw HelperError(Tr::tr("The helper program %1 cannot be started: %2."), process_->program(),
                          process_->errorString());

    const QScopedValueRollback calling(inCall_, true);
    const std::string head = ipc::pack(ipc::FrameLength{request.size()});
    process_->write(head.data(), static_cast<qint64>(head.size()));
    process_->write(request.data(), static_cast<qint64>(request.size()));

    QDeadlineTimer deadline = timeout ? QDeadlineTimer(*timeout) : QDeadlineTimer(QDeadlineTimer::Forever);
    const auto receive = [&](char* target, uint64_t count) {
        // Counted in waits and not by the clock, which also runs while the machine sleeps.
        std::chrono::milliseconds silence{0};
        while (count > 0) {
            const qint64 received = std::max<qint64>(process_->read(target, static_cast<qint64>(count)), 0);
            target += received;
            count -= static_cast<uint64_t>(received);
            if (received > 0 || count == 0)
                continue;
            if (process_->state() == QProcess::NotRunning)
                throw HelperError(exitMessage());
            if (task.isCancelled())
                deadline = std::min(deadline, QDeadlineTimer(cancelGrace));
            if (deadline.hasExpired()) {
                stop(task.isCancelled() ? "its job was canceled" : "it took too long");
                task.throwIfCancelled();
                throw HelperError(Tr::tr("The helper program %1 took too long, and was stopped."), program_);
            }
            const qint64 unsent = process_->bytesToWrite();
            const bool isAlive = process_->waitForReadyRead(pollMilliseconds) || process_->bytesToWrite() < unsent;
            logErrorOutput();
            silence = isAlive ? std::chrono::milliseconds(0) : silence + std::chrono::milliseconds(pollMilliseconds);
            if (silence > patience_) {
                stop("it no longer answers");
                throw HelperError(Tr::tr("The helper program %1 stopped responding, and was ended."), program_);
            }
        }
    };
    ipc::FrameLength length = 0;
    ipc::Status status = ipc::Status::Failed;
    while (length == 0)
        receive(reinterpret_cast<char*>(&length), sizeof length);
    receive(reinterpret_cast<char*>(&status), sizeof status);
    std::string reply(length - sizeof status, '\0');
    receive(reply.data(), reply.size());

    task.throwIfCancelled();
    if (status == ipc::Status::OutOfMemory) {
        stop("it ran out of memory");
        throw HelperError(Tr::tr("There is not enough memory."));
    }
    if (status == ipc::Status::Failed) {
        qCWarning(lcHelpers, "A request to %s failed: %s", qUtf8Printable(program_), reply.c_str());
        throw Error(toQString(reply));
    }
    return reply;
}

} // namespace graft
