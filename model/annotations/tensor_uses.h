#pragma once

#include "model/graph/graph_index.h"

#include <QFlags>

namespace graft {

/// What the graph does with a stored tensor, seen through the nodes that only prepare it, such as a Transpose.
enum class TensorUse : uint16_t {
    /// A kernel, a matrix, or the bias or scale that a layer or a norm takes as an input of its own.
    Layer = 1 << 0,
    /// Added to a layer's result.
    Bias = 1 << 1,
    /// Rows are looked up in it.
    Table = 1 << 2,
    /// Meets the data in any other way in which a weight may.
    Elementwise = 1 << 3,
    /// Applied to an input, before the first layer.
    InputScaling = 1 << 4,
    /// Subtracted, divided by or reduced, as weights hardly ever are.
    Formula = 1 << 5,
    /// A bound, an exponent, a statistic, a quantization scale.
    Setting = 1 << 6,
    /// Beside any of these: it goes on into a sine or a cosine.
    Angle = 1 << 7,
    /// Beside Layer: the scale or bias of the InstanceNormalization by which PyTorch spells a group norm.
    GroupNorm = 1 << 8,
    /// Beside Bias: the layer has one output, so that a single number is a whole bias.
    SingleOutput = 1 << 9,
    /// Beside any of these: it keeps a root, a logarithm or a divisor away from 0.
    Epsilon = 1 << 10,
    /// Beside Setting: a quantized operator takes it as a weight, a bias or an operand.
    Quantized = 1 << 11,
};
Q_DECLARE_FLAGS(TensorUses, TensorUse)
Q_DECLARE_OPERATORS_FOR_FLAGS(TensorUses)

struct GraphUses {
    /// By the values' numbers. Reads in subgraphs count, and those of backward nodes do not.
    std::vector<TensorUses> byValue;
    /// Whether any layer has stored weights, be they quantized.
    bool hasLayers = false;
    GraphId graph = GraphId::None;
    /// Of the subgraphs that the graph's own nodes hold.
    std::vector<GraphUses> inner{};
};

/// Takes linear time.
GraphUses findTensorUses(const GraphIndex& index);

} // namespace graft
