#pragma once

#include "model/feed/picture_file.h"
#include "model/graph/task.h"

namespace graft {

/// The picture at another size, pixel by pixel, as Pillow's bilinear filter gives it. If it `crops`, it keeps the
/// proportions, and cuts off what stands out on both sides.
std::vector<float> resampled(const PictureFile& picture, int channels, QSize size, bool crops, const Task& task);

} // namespace graft
