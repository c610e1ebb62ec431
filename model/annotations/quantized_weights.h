#pragma once

#include "model/annotations/trainable.h"

namespace graft {

/// An initializer of 8 bits or more that one DequantizeLinear turns into a layer's weight or bias. It is trained
/// through that node, and stays quantized.
struct QuantizedWeight {
    TensorStatus status;
    NodePtr dequantize;
    TensorPtr scale;
    /// Null for 0.
    TensorPtr zeroPoint;

    /// The real numbers that it stands for, in float32.
    Array realNumbers() const;
    /// The nearest levels, in its own type.
    Array levelsOf(const Array& real) const;
};

std::vector<QuantizedWeight> findQuantizedWeights(const Graph& graph);

/// The trainable float initializers, and the trainable quantized ones.
TensorNames trainedTensors(const Graph& graph);

/// The names, with that of each quantized weight replaced by that of its real numbers, which have the gradient.
std::vector<std::string> asFloatValues(const Graph& graph, std::vector<std::string> names);

/// All that a training might change: float initializers, weights in Constant nodes, and quantized weights.
std::vector<TensorStatus> trainingCandidates(const Model& model);

} // namespace graft
