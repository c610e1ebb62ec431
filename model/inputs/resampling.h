#pragma once

#include "model/base/task.h"
#include "model/inputs/image_file.h"

namespace graft {

/// The picture at another size, pixel by pixel, as Pillow's bilinear filter gives it. If it `crops`, it keeps the
/// proportions, and cuts off what stands out on both sides.
std::vector<float> resampled(const ImageFile& picture, int channels, QSize size, bool crops, const Task& task);

} // namespace graft
