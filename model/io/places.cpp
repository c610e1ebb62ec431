#include "model/io/places.h"

#include <QDir>
#include <QFileInfo>

namespace graft {
namespace {

QString resolvedPath(const QString& path) {
    QFileInfo existing(QFileInfo(path).absoluteFilePath());
    QString rest;
    for (; !existing.exists() && !existing.isRoot(); existing.setFile(existing.path()))
        rest.prepend(u'/' + existing.fileName());
    return QDir::cleanPath(existing.canonicalFilePath() + rest);
}

} // namespace

bool liesWithin(const QString& path, const QString& folder) {
    const QString top = resolvedPath(folder);
    return resolvedPath(path).startsWith(top.endsWith(u'/') ? top : top + u'/');
}

QString cacheBlobsOf(const QString& path) {
    const QFileInfo folder(QFileInfo(path).canonicalPath());
    return folder.fileName() == u"blobs" && folder.dir().exists("snapshots") ? folder.filePath() : QString();
}

bool isInModelCache(const QString& path) {
    // Where links are not to be had, the cache keeps the files themselves in its snapshots.
    const QStringList parts = QFileInfo(path).canonicalFilePath().split(u'/');
    const qsizetype snapshots = parts.indexOf(u"snapshots");
    return !cacheBlobsOf(path).isEmpty() || (snapshots > 0 && parts[snapshots - 1].startsWith(u"models--"));
}

} // namespace graft
