#pragma once

#include "model/base/file_sharing.h"

#include <QDateTime>
#include <QFileInfo>

#include <vector>

namespace graft {

/// Tells one version of a file from the next.
struct FileStamp {
    QString path;
    /// -1 if there is no such file.
    qint64 size = -1;
    /// Milliseconds since 1970.
    qint64 time = 0;
    /// See FileVersion; -1 if it is not known.
    qint64 lineage = -1;

    static FileStamp of(const QString& path) {
        const QFileInfo file(path);
        // Files inside the program change only with it.
        if (!file.exists() || path.startsWith(u':'))
            return {path};
        return {path, file.size(), file.lastModified().toMSecsSinceEpoch(), FileVersion::at(path).lineage()};
    }

    /// Also if a save has appended to the file since.
    bool isCurrent() const {
        const FileStamp now = of(path);
        return now.size == size ? now.time == time : now.size > size && now.lineage == lineage;
    }
    bool operator==(const FileStamp&) const = default;
};

/// A model file's stamp, and then those of its data files.
using FileStamps = std::vector<FileStamp>;

} // namespace graft
