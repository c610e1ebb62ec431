#pragma once

#include "model/graph/graph_index.h"

namespace graft {

/// The initializer that a value is, or that it only converts: through a Transpose, a Cast or a DequantizeLinear, say.
/// Null for any other value.
const Tensor* initializerBehind(const GraphIndex& index, std::string_view value);

/// The initializers behind those inputs of the node that are no settings.
std::vector<const Tensor*> operandsStoredFor(const GraphIndex& index, const Node& node);

/// The positions of the nodes that compute with an initializer, behind those that only convert it.
std::vector<int> usersOf(const GraphIndex& index, std::string_view initializer);

/// Whether the node is a convolution, a matrix product or a recurrent layer whose weight is stored.
bool isWeightedLayer(const GraphIndex& index, const Node& node);

/// An embedding, and the copy of it that a language model's last layer multiplies by.
struct TiedWeights {
    const Tensor* table = nullptr;
    const Tensor* copy = nullptr;

    /// Otherwise one of them is quantized.
    bool areAlike() const { return table->type == copy->type && isFloat(table->type); }
    bool isTransposed() const { return table->dims != copy->dims; }
};

/// Compares only samples of the tensors.
std::vector<TiedWeights> findTiedWeights(const GraphIndex& index);

} // namespace graft
