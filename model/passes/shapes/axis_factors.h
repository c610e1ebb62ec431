#pragma once

#include "model/graph/type.h"
#include "model/passes/shapes/probed_size.h"

namespace graft {

/// How to compute a size at run time: a dimension of a value, times a fraction.
struct SizeSource {
    std::string value{};
    int64_t axis = 0;
    int64_t multiplier = 1;
    int64_t divisor = 1;

    auto operator<=>(const SizeSource&) const = default;
};

/// One of the sizes that Reshapes have merged into an axis.
struct AxisFactor {
    /// What had to be assumed, where the old sizes allow several readings.
    enum class Guess : uint8_t {
        None,
        /// An axis was split into blocks, and the number of blocks is taken to change, not their size.
        CountsBlocks,
        /// The factor was 1, so it could belong to either of two neighboring axes. It is taken to stay with its own.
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

/// Distributes the factors of a Reshape's input, in order, over the axes of its result. Throws CannotFollow if the old
/// sizes do not tell which axis changes.
FactoredShape regrouped(const FactoredShape& input, const std::vector<TargetAxis>& target);

} // namespace graft
