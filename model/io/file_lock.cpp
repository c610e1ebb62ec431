#include "model/io/file_lock.h"

#include "model/base/file_sharing.h"
#include "model/base/logging.h"
#include "model/base/platform/files.h"

#include <QFileInfo>
#include <QThread>

namespace graft {

std::unique_ptr<FileLock> FileLock::tryToTake(const QString& path) {
    auto lock = std::make_unique<FileLock>();
    QFile& file = lock->file_;
    file.setFileName(path);
    while (QFileInfo(path).isFile() && file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
        if (!tryToClaim(file.handle(), FileClaim::Edit))
            return nullptr;
        // The last owner may have replaced the file in between.
        if (platform::leadsTo(path, file.handle()))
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
    std::error_code error;
    const platform::FileHandle own = platform::duplicate(descriptor, error);
    if (error)
        qCWarning(lcFiles, "Cannot lock a new file: %s", error.message().c_str());
    else if (lock->file_.open(own, QIODevice::WriteOnly, QFileDevice::AutoCloseHandle))
        tryToClaim(own, FileClaim::Edit);
    return lock;
}

void pauseBeforeRetry(const Task& task) {
    task.throwIfCancelled();
    QThread::msleep(20);
}

} // namespace graft
