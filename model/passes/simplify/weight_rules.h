#pragma once

#include "model/passes/simplify/sweep.h"

namespace graft {

// When a rule may compute with a trainable tensor. Training the result has to be training the same weights: none is
// lost, tied to another or untied, and nothing that was fixed can move.

/// Whether the node, all of whose inputs are stored or awaited, can give way to trainable tensors.
bool canFoldTrainable(const Sweep& sweep, const Node& node);

/// A stored value that a fusion computes with. Without a name, it is one that is not there.
struct FusedPart {
    std::string name{};
    /// The channels that it serves. If it has fewer numbers, they share one.
    int64_t channels = 1;
};

/// Whether `part` can be multiplied or added into `target`, which then is a new tensor with a number for each channel.
bool canAbsorb(const Sweep& sweep, const FusedPart& target, const FusedPart& part);

} // namespace graft
