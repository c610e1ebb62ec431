#pragma once

#include "model/feed/input_settings.h"
#include "model/graph/array.h"
#include "model/graph/model.h"

namespace graft {

/// Whether the path is a picture by its suffix, or a folder.
bool isImagePath(const QString& path);
/// "*.png *.jpg…"
QString imagePatterns();

/// One batch of the pictures, in the input's type. They get its size if it or `dims` fix one, and else the first one's.
Array readImages(const QStringList& paths, const ImageOptions& options, const ValueInfo& input,
                 const std::map<std::string, int64_t>& dims, QStringList& notes, const Task& task);

} // namespace graft
