#pragma once

#include "model/passes/pass.h"

namespace graft {

inline constexpr double maxFloat16 = 65504;

struct PrecisionPlan {
    DataType target = DataType::Float16;
    /// The main graph's inputs and outputs keep their types.
    bool keepsInterface = true;
    /// Nodes that go on computing in the type that they had.
    std::unordered_set<NodeId> kept{};
    /// The constants that are limited to the range of float16.
    std::unordered_set<TensorPtr> limited{};
};

/// Gives every float of the model the target type, with Casts wherever a node cannot take it or is kept.
Model withPrecision(const Model& model, const TypeTable& types, const SchemaTable& schemas, const PrecisionPlan& plan,
                    const Task& task);

/// Shows the elements a stretch at a time, so that a large tensor is never in memory whole.
void forEachStretch(const Tensor& tensor, const Task& task, const std::function<void(const Array&)>& visit);

/// A finite number too large for float16 becomes its greatest, and a lone one too small its least, so that a mask
/// stays finite and an epsilon positive.
Array inPrecision(const Array& array, DataType target);

} // namespace graft
