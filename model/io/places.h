#pragma once

#include <QString>

// Where a path leads once its links are followed.

namespace graft {

/// Whether `path`, which need not exist yet, lies in `folder` or below it.
bool liesWithin(const QString& path, const QString& folder);

/// The "blobs" folder of the Hugging Face cache that the file is a link into, or lies in; otherwise empty.
QString cacheBlobsOf(const QString& path);

/// A file of such a cache. Its name promises a certain content, and other revisions may share it.
bool isInModelCache(const QString& path);

} // namespace graft
