#pragma once

#include "model/passes/simplify/sweep.h"

namespace graft {

// Moves a scale and a shift for each channel into the weights of the Conv, ConvTranspose or Gemm before them. The
// layer gets weights of its own, so other users of the old ones see no change. Leaves alone a layer whose result has
// another use, or whose weights are computed, and what would change how a weight is trained.

/// A layer with constant weights.
struct ConstantLayer {
    const Node* node;
    TensorPtr weight;
    TensorPtr bias;
    int64_t channels;

    size_t rank() const { return weight->dims.size(); }

    /// The output channel that an element of the weight serves.
    int64_t channelOf(int64_t index) const {
        const int64_t perRow = weight->count() / weight->dims[0];
        if (node->is("Conv") || node->attributeOr<int64_t>("transB", 0) != 0)
            return index / perRow;
        const int64_t rowsPerGroup = weight->dims[0] / node->attributeOr<int64_t>("group", 1);
        return index / perRow / rowsPerGroup * weight->dims[1] + index % perRow / (perRow / weight->dims[1]);
    }
};

/// x × scale + shift, for each channel.
struct Affine {
    std::vector<double> scale;
    std::vector<double> shift;
    /// The stored values that they come from; empty if there is nothing to scale or to shift by.
    std::string gain{};
    std::string offset{};
};

/// The layer that gives the value, if it can take a fusion. With `explains`, the sweep is told why it cannot.
std::optional<ConstantLayer> layerBefore(Sweep& sweep, const std::string& value, bool explains);

/// Replaces `node`, which applies `affine` to the layer's result, by the layer with new weights.
void fuseAffine(Sweep& sweep, const Node& node, const ConstantLayer& layer, const Affine& affine);

} // namespace graft
