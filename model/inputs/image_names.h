#pragma once

#include "model/base/task.h"

#include <QMultiHash>
#include <QStringList>

namespace graft {

/// Finds pictures by the names that a table gives them: with or without folders and suffixes, in any letter case.
class ImageNames {
public:
    /// `paths` are pictures, and folders that are searched to any depth.
    ImageNames(const QStringList& paths, const Task& task);

    qsizetype size() const { return std::ssize(pictures_); }
    /// The paths of the pictures that fit the name best.
    QStringList find(const QString& name) const;

private:
    struct Entry {
        QString path;
        /// The folders from the root down, and the file's name.
        QStringList parts;
        /// How many of those lie inside the folder that was given.
        qsizetype ownParts;
    };

    void add(const QString& path, qsizetype ownParts);

    std::vector<Entry> pictures_;
    QMultiHash<QString, size_t> byKey_;
};

} // namespace graft
