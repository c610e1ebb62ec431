#pragma once

#include <QSaveFile>

#include <string_view>

namespace graft {

/// A file that replaces its path only on commit, and leaves no trace otherwise. Failures are thrown as Errors.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);

    void write(std::string_view bytes);
    void commit();
    /// Valid until the commit.
    int descriptor() const { return file_.handle(); }

private:
    [[noreturn]] void fail() const;

    QSaveFile file_;
    size_t bytesSinceWriteBack_ = 0;
};

/// For an unbuffered file. Throws an Error that names the cause.
void writeAll(QFileDevice& file, std::string_view bytes);

/// Throws what writing the file would throw at its start, and leaves no trace.
void requireWritable(const QString& path);

void writeFileAtomically(const QString& path, const QByteArray& bytes);

/// Throws an Error that names the cause.
QByteArray readWholeFile(const QString& path);
/// The same, without a second copy of a large file.
std::string readFileBytes(const QString& path);

/// For clearing up, where a file that stays behind does no harm.
void removeFileOrLog(const QString& path);

} // namespace graft
