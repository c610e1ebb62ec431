#pragma once

#include "model/graph/run_value.h"

namespace graft {

/// One set of inputs, with what the original model makes of it.
struct Sample {
    enum class Kind {
        Users,
        Generated,
        OtherSizes,
        SizesOfOne,
        Empty,
        Long,
        Counts,
        PartlyMasked,
        OtherTruth,
        // From here on they are extreme.
        Large,
        Offset,
        Tiny,
        Whole,
        FullyMasked,
        ExtremeIntegers,
    };

    Kind kind = Kind::Generated;
    NamedValues inputs{};
    NamedValues outputs{};

    /// Whether its numbers lie where a model may overflow or lose its digits.
    bool isExtreme() const { return kind >= Kind::Large; }
};

} // namespace graft
