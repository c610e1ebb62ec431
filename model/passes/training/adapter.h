#pragma once

#include "model/graph/graph_index.h"
#include "model/runtime/analysis.h"

namespace graft {

/// A node that multiplies its first input by a stored matrix, in real numbers. The matrix may be quantized.
struct MatrixLayer {
    DataType type = DataType::Float32;
    int64_t inputs = 0;
    int64_t outputs = 0;
};

std::optional<MatrixLayer> matrixLayerOf(const GraphIndex& index, const TypeTable& types, const Node& node);

/// A sum of layer(x), perhaps with a bias, and scale · x A B.
struct Adapter {
    const Node* sum = nullptr;
    /// The sum's input that comes from the layer.
    std::string base{};
    const Node* layer = nullptr;
    /// A and B. Each is an initializer, or its transpose.
    std::string down{};
    std::string up{};
    double scale = 1;
};

/// Goes by the structure, so it finds those that other tools have exported too.
std::vector<Adapter> findAdapters(const GraphIndex& index, const TypeTable& types);

} // namespace graft
