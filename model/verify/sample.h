#pragma once

#include "model/graph/run_value.h"

namespace graft {

/// One set of inputs, with the original model's outputs for them.
struct Sample {
    /// The order matters: ordinary inputs come first, and extreme ones last.
    enum class Kind {
        /// The user's own data.
        Users,
        Generated,
        /// Generated, with other sizes for the dynamic dimensions.
        OtherSizes,

        /// Dynamic dimensions are 1, where broadcasting and Squeeze behave differently.
        SizesOfOne,
        /// Dynamic dimensions are 0.
        Empty,
        /// One dynamic dimension has thousands of elements.
        Long,
        /// Integer inputs hold small counts, not just 0 and 1.
        Counts,
        PartlyMasked,
        /// Truth values are flipped, so that an If takes its other branch.
        OtherTruth,

        /// Floats are scaled up, so that Exp overflows and Clip cuts off.
        Large,
        /// Floats lie far from 0, where a variance taken from squares loses its digits.
        Offset,
        Tiny,
        /// Floats are whole numbers and zeros, which hit the edges of comparisons.
        Whole,
        /// A whole row of a mask is closed.
        FullyMasked,
        /// Integers are negative or huge.
        ExtremeIntegers,
    };

    Kind kind = Kind::Generated;
    NamedValues inputs{};
    NamedValues outputs{};

    /// Whether it is like the inputs of everyday use, in sizes and in values.
    bool isOrdinary() const { return kind <= Kind::OtherSizes; }
    /// Whether its numbers lie where a model may overflow or lose its digits.
    bool isExtreme() const { return kind >= Kind::Large; }
};

} // namespace graft
