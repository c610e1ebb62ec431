#pragma once

#include <cstdint>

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

} // namespace graft
