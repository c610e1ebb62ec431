#pragma once

#include "model/graph/type.h"
#include "model/passes/shapes/probed_size.h"

namespace graft {

/// Where a run can read a size: a value's dimension, times a fraction.
struct SizeSource {
    std::string value{};
    int64_t axis = 0;
    int64_t multiplier = 1;
    int64_t divisor = 1;

    auto operator<=>(const SizeSource&) const = default;
};

/// One of the sizes that Reshapes have merged into an axis.
struct AxisFactor {
    /// What had to be assumed about a factor that the old sizes leave open.
    enum class Guess : uint8_t {
        None,
        /// An axis was cut in two, and it is the number of blocks that changes, not their size.
        CountsBlocks,
        /// It was 1, and belongs with the factors of its axis rather than with those of the next.
        JoinsAxis,
    };

    ProbedSize size{};
    /// Only for a size that is not constant.
    SizeSource source{};
    /// The axis of the model's input that it stems from, if it is just one.
    std::optional<int64_t> inputAxis{};
    Guess guess = Guess::None;
    /// For a number of blocks: their size.
    int64_t blockSize = 0;
};

/// Outermost first.
using FactoredAxis = std::vector<AxisFactor>;
using FactoredShape = std::vector<FactoredAxis>;

ProbedSize sizeOfAxis(const FactoredAxis& axis);
ProbedShape sizesOfAxes(const FactoredShape& shape);

/// An axis of a Reshape's result.
struct TargetAxis {
    int64_t oldSize = 0;
    /// The model computes its size, or leaves it to the runtime.
    bool isOpen = false;
};

/// Deals the factors of a Reshape's input out to the axes of its result, in their order. Throws CannotFollow if the old
/// sizes do not tell which axis changes.
FactoredShape regrouped(const FactoredShape& input, const std::vector<TargetAxis>& target);

} // namespace graft
