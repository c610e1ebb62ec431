#pragma once

#include "model/base/file_sharing.h"

#include <QString>

#include <cstdint>
#include <memory>

namespace graft {

/// An open file that tensors point into. It stays readable after a save has replaced or removed its path, and it
/// notices when another program writes into it; what a save appends does not count. Any thread may use it.
class SourceFile {
public:
    /// Throws an Error that names the cause.
    static std::shared_ptr<const SourceFile> open(const QString& path);

    ~SourceFile();
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;

    /// The path at the time of opening, with links resolved.
    const QString& path() const { return path_; }
    uint64_t size() const { return static_cast<uint64_t>(version_.size); }

    /// Throws rather than return bytes of a file that has changed since it was opened.
    void read(uint64_t offset, char* target, size_t count) const;
    void throwIfChanged() const;

    /// Whether opening `path` now would give this very file, unchanged.
    bool isAt(const QString& path) const;

private:
    SourceFile(platform::FileHandle descriptor, QString path);
    bool isIntact() const;

    platform::FileHandle descriptor_;
    QString path_;
    FileVersion version_;
};

} // namespace graft
