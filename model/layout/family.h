#pragma once

#include "model/graph/node.h"

namespace graft {

/// What a card is colored by.
enum class Family : uint8_t {
    Layer,
    Activation,
    Normalization,
    Pooling,
    Arithmetic,
    Shape,
    Data,
    Control,
    Quantization,
    Custom,
    Input,
    Output,
    Loss,
    Penalty,
    Gradient,
    Block,
};

Family familyOf(const Node& node);

/// The short name that ONNX gives the input of a common operator; its position for the others.
QString inputSlotName(const Node& node, int slot);

} // namespace graft
