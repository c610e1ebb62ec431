#include "model/base/log_file.h"

#include "model/base/file_sharing.h"
#include "model/base/platform/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <filesystem>

namespace graft {
namespace {

/// Without a buffer an entry is one write, which the system puts at the end as a whole.
bool openLogFile(QFile& file) {
    return file.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner);
}

/// False if it cannot be moved. True also if another writer does it.
bool moveFullLogAside(const QFile& file) {
    // Of the writers that find it full, only one may move it, or the next would move the new file over the old.
    if (!tryToClaim(file.handle(), FileClaim::Edit) || !platform::leadsTo(file.fileName(), file.handle()))
        return true;
    const std::string path = QFile::encodeName(file.fileName()).toStdString();
    std::error_code error;
    std::filesystem::rename(path, path + ".old", error);
    return !error;
}

} // namespace

void appendToLogFile(const QString& path, const QByteArray& entry) {
    QFile file(path);
    if (!openLogFile(file) && !(QDir().mkpath(QFileInfo(path).path()) && openLogFile(file)))
        return;
    if (file.size() >= maxLogFileBytes) {
        if (!moveFullLogAside(file))
            return;
        file.close();
        if (!openLogFile(file))
            return;
    }
    file.write(entry);
}

} // namespace graft
