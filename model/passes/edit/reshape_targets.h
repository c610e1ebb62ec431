#pragma once

#include "model/graph/type.h"

namespace graft {

/// One dimension of the model's input that changes, as two sizes to compare.
struct ChangedDim {
    int64_t before = 0;
    int64_t after = 0;
};

/// What a Reshape from `inputBefore` to `outputBefore` should give now that its input is `inputAfter`. The axes are
/// matched in runs of equal product, and each run's growth goes to the axes whose old sizes are those of the changed
/// dimensions. Nothing if the sizes do not divide.
std::optional<Sizes> reshapeTarget(const Sizes& inputBefore, const Sizes& inputAfter, const Sizes& outputBefore,
                                   const std::vector<ChangedDim>& changes);

} // namespace graft
