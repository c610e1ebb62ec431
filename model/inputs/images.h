#pragma once

#include <QStringList>

namespace graft {

/// Whether the path is a picture by its suffix, or a folder.
bool isImagePath(const QString& path);
/// "*.png *.jpg…"
QString imagePatterns();

/// A folder's own pictures, or else its sounds, with 2.png before 10.png. `notes` names the other files.
QStringList mediaFilesIn(const QString& folder, QStringList& notes);

} // namespace graft
