#include "model/base/source_file.h"

#include "model/base/error.h"
#include "model/base/platform/files.h"

#include <QFileInfo>

namespace graft {

std::shared_ptr<const SourceFile> SourceFile::open(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(Tr::tr("The file %1 does not exist."), path);
    if (info.isDir())
        throw Error(Tr::tr("%1 is a folder, not a file."), path);
    if (!info.isFile())
        throw Error(Tr::tr("%1 is not a regular file."), path);
    std::error_code error;
    const platform::FileHandle descriptor = platform::openForReading(path, error);
    if (error)
        throw Error(Tr::tr("Cannot read %1: %2."), path, platform::errorText(error));
    return std::shared_ptr<const SourceFile>(new SourceFile(descriptor, info.canonicalFilePath()));
}

SourceFile::SourceFile(platform::FileHandle descriptor, QString path)
    : descriptor_(descriptor), path_(std::move(path)) {
    const AppendPause pause(descriptor_);
    version_ = FileVersion::of(descriptor_);
}

SourceFile::~SourceFile() {
    platform::closeFile(descriptor_);
}

void SourceFile::read(uint64_t offset, char* target, size_t count) const {
    while (count > 0) {
        std::error_code error;
        const size_t received = platform::readAt(descriptor_, offset, target, count, error);
        if (received == 0) {
            throwIfChanged();
            throw Error(Tr::tr("Cannot read %1 at byte %2: %3."), path_, offset,
                        error ? platform::errorText(error) : Tr::tr("the file ends there"));
        }
        target += received;
        offset += received;
        count -= received;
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
    return platform::leadsTo(path, descriptor_) && isIntact();
}

} // namespace graft
