#pragma once

#include "model/graph/model.h"

#include <map>

namespace graft {

/// A main graph as it was before it was quantized, as far as its structure tells. It is for matching and drawing only,
/// since its layers read integer weights.
struct FoldedQuantization {
    Model model;
    /// For a value that is rounded for all its readers: its name after the rounding, in the quantized model.
    std::map<std::string, std::string> rounded{};
    int foldedNodes = 0;
};

/// Leaves out pairs of QuantizeLinear and DequantizeLinear, a weight's DequantizeLinear, and what surrounds a dynamic
/// MatMulInteger or the Gather from an integer table.
FoldedQuantization foldQuantization(const Model& model);

/// Whether the main graph rounds computed values, and not just its weights.
bool quantizesValues(const Model& model);

} // namespace graft
