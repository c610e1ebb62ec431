#pragma once

#include "model/base/task.h"
#include "model/inputs/image_file.h"

namespace graft {

enum class Filter { Bilinear, Bicubic, Lanczos };

/// A picture is resized to `whole`, and `window` is the part of that which is wanted. It may reach beyond it.
struct Placement {
    QSize whole;
    QRect window;
};

/// The window's pixels, as Pillow's filters give them. Beyond the picture they are gray.
std::vector<float> resampled(const ImageFile& picture, int channels, const Placement& placement, Filter filter,
                             const Task& task);

} // namespace graft
