#pragma once

#include "model/base/blob.h"

#include <QTemporaryFile>

namespace graft {

/// A temporary file that another process can write by its path. It is removed with its last user, which may be a blob.
class ScratchFile {
public:
    /// Throws an Error that names the folder.
    ScratchFile();

    QString path() const { return shared_->file.fileName(); }
    /// Throws an Error if the disk is full.
    void append(std::string_view bytes) const;
    /// For a file that will not be written again.
    Blob bytesAt(uint64_t offset, uint64_t size) const;

private:
    struct Shared {
        QTemporaryFile file;
        std::shared_ptr<const SourceFile> reader;
    };

    std::shared_ptr<Shared> shared_;
};

} // namespace graft
