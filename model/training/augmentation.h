#pragma once

#include "model/base/random.h"
#include "model/training/train_settings.h"

namespace graft {

/// The input whose pictures are flipped and cropped. Throws an Error if there is none, or if the labels are pictures
/// too, which would no longer fit.
std::string inputToAugment(const Model& model);

/// Changes each picture of a batch in NCHW or NHWC. Half are mirrored, and a crop shows 60 to 100 % of the area.
void augment(Array& pictures, bool channelsLast, const Augmentation& augmentation, Random& random);

} // namespace graft
