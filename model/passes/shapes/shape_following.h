#pragma once

#include "model/passes/pass.h"
#include "model/passes/shapes/input_shapes.h"

namespace graft {

struct FollowedShapes {
    Model model;
    QStringList notes{};
    /// A node whose constants were written for the old size, and whose new values cannot be worked out. If this is set,
    /// `model` is unusable.
    std::optional<Problem> obstacle{};
    /// A node after which the new shapes are unknown, if that kept later constants from being examined.
    std::optional<Problem> blindSpot{};
    /// The first Reshape that merges a former axis of 1 with a neighbor, where it might belong to the other.
    std::optional<Problem> guess{};
};

/// Declares the new shapes, and updates the constants that had the old sizes baked in. A constant that other nodes read
/// too is copied first, so that they keep the old one.
FollowedShapes followShapes(const Model& model, const InputShapes& shapes, OtherSize otherSize,
                            const PassContext& context);

} // namespace graft
