#pragma once

#include "model/base/random.h"
#include "model/graph/type.h"

namespace graft {

Sizes shuffledRows(Sizes rows, Random& random);

/// Shuffled so that each batch holds texts of like length, which need little padding. `lengths` may be empty.
Sizes shuffledBatches(Sizes rows, const Sizes& lengths, int64_t batchSize, Random& random);

/// The shortest first; unchanged if `lengths` is empty.
Sizes sortedByLength(Sizes rows, const Sizes& lengths);

} // namespace graft
