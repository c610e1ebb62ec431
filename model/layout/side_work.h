#pragma once

#include "model/layout/diagram.h"

namespace graft {

/// What a card works on.
enum class Work : uint8_t {
    Data,
    /// Nothing but weights and constants.
    Weights,
    /// Masks, positions and shapes.
    Masks,
};

/// One for each of the diagram's cards.
std::vector<Work> classifyWork(const Diagram& diagram);

} // namespace graft
