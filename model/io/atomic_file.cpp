#include "model/io/atomic_file.h"

#include "model/base/error.h"
#include "model/base/logging.h"
#include "model/base/platform/files.h"
#include "model/base/source_file.h"
#include "model/io/paths.h"

#include <QDir>
#include <QFileInfo>

namespace graft {

AtomicFile::AtomicFile(const QString& path) : file_(path) {
    const QFileInfo target(path);
    const QDir folder = target.absoluteDir();
    if (!folder.exists())
        throw Error(Tr::tr("Cannot write %1: the folder %2 does not exist."), path, folder.path());
    if (target.isDir())
        throw Error(Tr::tr("Cannot write %1: it is a folder."), path);
    // The rename would put a plain file in the place of a device or a pipe.
    if (target.exists() && !target.isFile())
        throw Error(Tr::tr("%1 is not a regular file."), path);
    // On its way the file has a longer name, and QSaveFile would find that out only at the end.
    if (platform::isTooLongForAFileName(target.fileName() + ".XXXXXX"))
        throw Error(Tr::tr("Cannot write %1: %2."), path,
                    platform::errorText(std::make_error_code(std::errc::filename_too_long)));
    if (isInModelCache(path))
        throw Error(Tr::tr("Cannot write %1: it belongs to a Hugging Face cache. Save it under another name."), path);
    // QSaveFile::commit() overlooks a failure to write its last buffer, so it gets none.
    if (!file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail();
}

void AtomicFile::write(std::string_view bytes) {
    constexpr size_t writeBackBytes = size_t{32} << 20;
    writeAll(file_, bytes);
    bytesSinceWriteBack_ += bytes.size();
    if (bytesSinceWriteBack_ >= writeBackBytes) {
        platform::startWriteBack(file_.handle());
        bytesSinceWriteBack_ = 0;
    }
}

void writeAll(QFileDevice& file, std::string_view bytes) {
    // A write that gets only partly through gives no cause. The next one does.
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), std::ssize(bytes));
        if (written <= 0)
            throw Error(Tr::tr("Cannot write %1: %2."), file.fileName(), file.errorString());
        bytes.remove_prefix(static_cast<size_t>(written));
    }
}

void AtomicFile::commit() {
    if (!file_.commit())
        fail();
    qCInfo(lcFiles, "Saved %s", qUtf8Printable(file_.fileName()));
}

void AtomicFile::fail() const {
    throw Error(Tr::tr("Cannot write %1: %2."), file_.fileName(), file_.errorString());
}

void removeFileOrLog(const QString& path) {
    if (QFile file(path); !file.remove() && file.exists())
        qCWarning(lcFiles, "Cannot remove %s: %s", qUtf8Printable(path), qUtf8Printable(file.errorString()));
}

void requireWritable(const QString& path) {
    const AtomicFile trial(path);
}

void writeFileAtomically(const QString& path, const QByteArray& bytes) {
    AtomicFile file(path);
    file.write({bytes.constData(), static_cast<size_t>(bytes.size())});
    file.commit();
}

std::string readFileBytes(const QString& path) {
    if (QFile bundled(path); path.startsWith(u':') && bundled.open(QIODevice::ReadOnly))
        return bundled.readAll().toStdString();
    const auto file = SourceFile::open(path);
    std::string bytes(file->size(), '\0');
    file->read(0, bytes.data(), bytes.size());
    return bytes;
}

QByteArray readWholeFile(const QString& path) {
    return QByteArray::fromStdString(readFileBytes(path));
}

} // namespace graft
