#pragma once

#include "model/base/task.h"

#include <QStringList>

namespace graft {

enum class Medium { Images, Sounds, Texts };

/// By its suffix.
std::optional<Medium> mediumOf(const QString& path);

/// A folder of samples, with a subfolder for each class or without any.
struct ClassFolders {
    Medium medium = Medium::Images;
    QStringList files{};
    /// The subfolders' names, in alphabetical order. Empty if there are none.
    QStringList classes{};
    /// For each file: its position in `classes`.
    std::vector<qsizetype> classOfFile{};
    /// They name the files that are left out, and the empty classes.
    QStringList notes{};
};

/// Takes the kind of file that there are most of. Throws an Error if there are none.
ClassFolders readClassFolders(const QString& path, const Task& task);

} // namespace graft
