#pragma once

#include "model/graph/node.h"

namespace graft {

/// Balanced rounds a few weights the other way, so that their errors cancel in a product.
enum class Rounding { Nearest, Balanced };

/// A weight as int8, with a symmetric scale for each position along one axis.
struct ChannelLevels {
    Array levels;
    /// As the weight's own type holds them.
    std::vector<double> scales;
    double largestError = 0;
};

/// The levels run from −`highestLevel` to `highestLevel`. No scale is below its entry of `leastScales`, which may be
/// empty. Nothing if the weight holds NaN or infinity.
std::optional<ChannelLevels> quantizeByChannel(const Array& real, int64_t axis, int highestLevel,
                                               const std::vector<double>& leastScales = {},
                                               Rounding rounding = Rounding::Nearest);

/// The axis of the node's weight that gets the scales, negative from the end; nothing for another input.
std::optional<int64_t> scaleAxisOf(const Node& node, size_t slot);

} // namespace graft
