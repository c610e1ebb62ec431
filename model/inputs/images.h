#pragma once

#include "model/graph/array.h"
#include "model/graph/model.h"
#include "model/inputs/input_settings.h"

namespace graft {

/// Whether the path is a picture by its suffix, or a folder.
bool isImagePath(const QString& path);
/// "*.png *.jpg…"
QString imagePatterns();

/// The files, and in each folder's place its pictures, with 2.png before 10.png.
QStringList imageFiles(const QStringList& paths);

/// One batch of the pictures, in the input's type. They get its size if it or `dims` fix one, and else the first one's.
Array readImages(const QStringList& files, const ImageOptions& options, const ValueInfo& input,
                 const std::map<std::string, int64_t>& dims, QStringList& notes, const Task& task);
/// How many pictures readImages() has put into the array.
int64_t imagesIn(const Array& array, const ValueInfo& input, const ImageOptions& options);
QString unusedImagesNote(int64_t count);

} // namespace graft
