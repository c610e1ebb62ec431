#pragma once

#include <QStringList>

// Where a path leads once its links are followed.

namespace graft {

/// The path, and then what it links to, link by link. All are absolute, and their folders have no links.
QStringList linkChain(const QString& path);

/// Whether `path`, which need not exist yet, lies in `folder` or below it.
bool liesWithin(const QString& path, const QString& folder);

/// Through links, hard links and other spellings. Neither need exist yet.
bool isSameFile(const QString& a, const QString& b);

/// A file of a Hugging Face cache. Its name promises a certain content, and other revisions and models may share it.
bool isInModelCache(const QString& path);

/// Whether `model` is in a snapshot of such a cache, and `file` is one of the same cache's blobs.
bool isBlobOfSameCache(const QString& file, const QString& model);

} // namespace graft
