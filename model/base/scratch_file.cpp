#include "model/base/scratch_file.h"

#include "model/base/error.h"

#include <QDir>

namespace graft {
namespace {

[[noreturn]] void throwScratchError(const QFile& file) {
    throw Error(Tr::tr("Cannot write to the temporary folder %1: %2."), QDir::tempPath(), file.errorString());
}

} // namespace

ScratchFile::ScratchFile() : shared_(std::make_shared<Shared>()) {
    shared_->file.setFileTemplate(QDir::temp().filePath(QStringLiteral("onnx-graft-XXXXXX")));
    if (!shared_->file.open())
        throwScratchError(shared_->file);
}

void ScratchFile::append(std::string_view bytes) const {
    if (shared_->file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !shared_->file.flush())
        throwScratchError(shared_->file);
}

Blob ScratchFile::bytesAt(uint64_t offset, uint64_t size) const {
    if (!shared_->reader)
        shared_->reader = SourceFile::open(path());
    return {{std::shared_ptr<const SourceFile>(shared_, shared_->reader.get()), offset}, size};
}

} // namespace graft
