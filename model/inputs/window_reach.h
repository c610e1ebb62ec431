#pragma once

#include "model/inputs/value_scope.h"

namespace graft {

/// What the convolutions, pools and transforms behind an input ask of its length, or of a picture's sides.
struct WindowReach {
    /// The elements that one result of the last window needs.
    int64_t span = 1;
    /// How many more the next result needs.
    int64_t stride = 1;
    /// What the length must be a multiple of, since it is cut into frames, or scaled down and up again.
    int64_t multiple = 1;
};

/// By the name of each input of the main graph.
std::map<std::string, WindowReach> findWindowReach(const ValueScope& main);

} // namespace graft
