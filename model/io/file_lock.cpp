#include "model/io/file_lock.h"

#include "model/base/file_sharing.h"

#include <QFileInfo>
#include <QThread>

#include <fcntl.h>

namespace graft {

std::unique_ptr<FileLock> FileLock::tryToTake(const QString& path) {
    auto lock = std::make_unique<FileLock>();
    QFile& file = lock->file_;
    file.setFileName(path);
    while (QFileInfo(path).isFile() && file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
        if (!tryToClaim(file.handle(), FileClaim::Edit))
            return nullptr;
        // The last owner may have replaced the file in between.
        if (leadsTo(QFile::encodeName(path).constData(), file.handle()))
            break;
        file.close();
    }
    return lock;
}

std::unique_ptr<FileLock> FileLock::waitFor(const QString& path, const Task& task) {
    for (;; pauseBeforeRetry(task)) {
        if (std::unique_ptr<FileLock> lock = tryToTake(path))
            return lock;
    }
}

std::unique_ptr<FileLock> FileLock::ofNewFile(int descriptor) {
    auto lock = std::make_unique<FileLock>();
    if (const int own = ::fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
        own >= 0 && lock->file_.open(own, QIODevice::WriteOnly, QFileDevice::AutoCloseHandle))
        tryToClaim(own, FileClaim::Edit);
    return lock;
}

void pauseBeforeRetry(const Task& task) {
    task.throwIfCancelled();
    QThread::msleep(20);
}

} // namespace graft
