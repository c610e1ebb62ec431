#include "model/io/paths.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace graft {
namespace {

/// For a path that need not exist.
QString canonicalFolder(const QString& path) {
    std::error_code ignored;
    const std::filesystem::path absolute = std::filesystem::absolute(QFile::encodeName(path).toStdString(), ignored);
    return QDir::cleanPath(QFile::decodeName(std::filesystem::weakly_canonical(absolute, ignored).c_str()));
}

QString withCanonicalFolder(const QString& path) {
    const QFileInfo file(path);
    return QDir::cleanPath(QDir(canonicalFolder(file.path())).filePath(file.fileName()));
}

/// The folder CACHE/models--NAME, if the path is in its snapshots. Where links are not to be had, those hold the files.
QString snapshotOwnerOf(const QString& path) {
    static const QRegularExpression snapshot("^(.*/models--[^/]+)/snapshots/");
    return snapshot.match(path).captured(1);
}

} // namespace

QStringList linkChain(const QString& path) {
    constexpr qsizetype maxLinks = 40;
    QStringList chain{withCanonicalFolder(path)};
    while (chain.size() <= maxLinks) {
        std::error_code isNoLink;
        const std::filesystem::path target =
            std::filesystem::read_symlink(QFile::encodeName(chain.back()).toStdString(), isNoLink);
        if (isNoLink)
            break;
        chain << withCanonicalFolder(QFileInfo(chain.back()).dir().filePath(QFile::decodeName(target.c_str())));
    }
    return chain;
}

bool liesWithin(const QString& path, const QString& folder) {
    const QString top = canonicalFolder(folder);
    return linkChain(path).back().startsWith(top.endsWith(u'/') ? top : top + u'/');
}

bool isSameFile(const QString& a, const QString& b) {
    std::error_code ignored;
    if (QFileInfo::exists(a) || QFileInfo::exists(b))
        return std::filesystem::equivalent(QFile::encodeName(a).toStdString(), QFile::encodeName(b).toStdString(),
                                           ignored);
    return linkChain(a).back() == linkChain(b).back();
}

bool isInModelCache(const QString& path) {
    if (!QFileInfo::exists(path))
        return false;
    const QStringList chain = linkChain(path);
    QDir folder = QFileInfo(chain.back()).dir();
    const bool isOwnBlob = folder.dirName() == u"blobs" && folder.exists("../snapshots");
    // The store that all models share is CACHE/blobs/xx/.
    const bool isSharedBlob = folder.cdUp() && folder.dirName() == u"blobs" && folder.cdUp() &&
                              !folder.entryList({"models--*"}, QDir::Dirs).isEmpty();
    return isOwnBlob || isSharedBlob ||
           std::ranges::any_of(chain, [](const QString& link) { return !snapshotOwnerOf(link).isEmpty(); });
}

bool isBlobOfSameCache(const QString& file, const QString& model) {
    const QString blob = linkChain(file).back();
    return std::ranges::any_of(linkChain(model), [&](const QString& link) {
        const QString owner = snapshotOwnerOf(link);
        return !owner.isEmpty() &&
               (blob.startsWith(owner + "/blobs/") || blob.startsWith(QFileInfo(owner).path() + "/blobs/"));
    });
}

} // namespace graft
