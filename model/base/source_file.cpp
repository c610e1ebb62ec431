#include "model/base/source_file.h"

#include "model/base/error.h"

#include <QFile>
#include <QFileInfo>

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace graft {

std::shared_ptr<const SourceFile> SourceFile::open(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(Tr::tr("The file %1 does not exist."), path);
    if (info.isDir())
        throw Error(Tr::tr("%1 is a folder, not a file."), path);
    if (!info.isFile())
        throw Error(Tr::tr("%1 is not a regular file."), path);
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        throw Error(Tr::tr("Cannot read %1: %2."), path, qt_error_string(errno));
    return std::shared_ptr<const SourceFile>(new SourceFile(descriptor, info.canonicalFilePath()));
}

SourceFile::SourceFile(int descriptor, QString path) : descriptor_(descriptor), path_(std::move(path)) {
    const AppendPause pause(descriptor_);
    version_ = FileVersion::of(descriptor_);
}

SourceFile::~SourceFile() {
    ::close(descriptor_);
}

void SourceFile::read(uint64_t offset, char* target, size_t count) const {
    while (count > 0) {
        const ssize_t received = ::pread(descriptor_, target, count, static_cast<off_t>(offset));
        const int cause = errno;
        if (received < 0 && cause == EINTR)
            continue;
        if (received <= 0) {
            throwIfChanged();
            throw Error(Tr::tr("Cannot read %1 at byte %2: %3."), path_, offset,
                        received < 0 ? qt_error_string(cause) : Tr::tr("the file ends there"));
        }
        target += received;
        offset += static_cast<uint64_t>(received);
        count -= static_cast<size_t>(received);
    }
    throwIfChanged();
}

bool SourceFile::isIntact() const {
    // An append may end, and the next begin, between the two questions.
    for (int attempt = 0; attempt < 3; ++attempt) {
        if (FileVersion::of(descriptor_).continues(version_) || isBeingContinued(descriptor_, version_))
            return true;
    }
    return false;
}

void SourceFile::throwIfChanged() const {
    if (!isIntact()) {
        throw Error(Tr::tr("Another program changed %1 after it was opened, so its weights can no longer be read. "
                           "Reload it."),
                    path_);
    }
}

bool SourceFile::isAt(const QString& path) const {
    return leadsTo(QFile::encodeName(path).constData(), descriptor_) && isIntact();
}

void prepareForFileLimits() {
    std::signal(SIGXFSZ, SIG_IGN);
    constexpr rlim_t enough = 65536;
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < enough) {
        limit.rlim_cur = std::min(limit.rlim_max, enough);
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

} // namespace graft
