#pragma once

#include "model/passes/pass.h"
#include "model/passes/shapes/input_shapes.h"

namespace graft {

struct FollowedShapes {
    Model model;
    QStringList notes{};
    /// The node whose constants were written for the old size, and do not tell what they are to be. With it, `model` is
    /// of no use.
    std::optional<Problem> obstacle{};
    /// The node past which the new shapes are unknown, if constants further down could therefore not be looked at.
    std::optional<Problem> blindSpot{};
    /// The first Reshape that merges a former axis of 1 with a neighbor, where it might belong to the other.
    std::optional<Problem> guess{};
};

/// The model with those shapes declared, and with the constants that had the old sizes baked in changed to follow them.
/// A constant that other nodes read too is left to those.
FollowedShapes followShapes(const Model& model, const InputShapes& shapes, OtherSize otherSize,
                            const PassContext& context);

} // namespace graft
