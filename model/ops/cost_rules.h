#pragma once

#include "model/graph/node.h"
#include "model/graph/sized_types.h"

#include <functional>

namespace graft {

/// A node with the types of the values that it reads and gives, and the sizes of their named dimensions.
struct TypedNode {
    const Node& node;
    std::function<const Type&(const std::string&)> typeOf;
    const DimSizes& sizes;

    const Type& input(size_t slot) const { return typeOf(node.input(slot)); }
    const Type& output(size_t slot) const { return typeOf(node.output(slot)); }
    bool has(size_t slot) const { return !node.input(slot).empty(); }

    Estimate length(size_t slot, int64_t axis) const { return axisLengthAt(input(slot), axis, sizes); }
    Estimate elements(size_t slot, size_t firstAxis = 0) const { return elementCountAt(input(slot), sizes, firstAxis); }
    Estimate resultElements() const { return elementCountAt(output(0), sizes); }
};

// Each gives a node's multiply-adds. Biases are free, and attention counts every pair of a query and a key, masked or
// not, as PyTorch's counter does.

/// For a layer that has no convolution or matrix product in it.
Estimate noProducts(const TypedNode& typed);

Estimate convCost(const TypedNode& typed);
Estimate convTransposeCost(const TypedNode& typed);
Estimate matMulCost(const TypedNode& typed);
/// For a matrix whose size is in the attributes K and N.
Estimate packedMatMulCost(const TypedNode& typed);
Estimate gemmCost(const TypedNode& typed);
Estimate linearModelCost(const TypedNode& typed);
Estimate recurrentCost(const TypedNode& typed);
Estimate einsumCost(const TypedNode& typed);

/// ONNX's own Attention.
Estimate attentionCost(const TypedNode& typed);
/// ONNX Runtime's Attention and QAttention, which also project the input to queries, keys and values.
Estimate projectingAttentionCost(const TypedNode& typed);
Estimate multiHeadAttentionCost(const TypedNode& typed);
Estimate groupQueryAttentionCost(const TypedNode& typed);

/// The elements of all query heads of a GroupQueryAttention, for one token.
Estimate groupQueryWidth(const TypedNode& typed);

} // namespace graft
