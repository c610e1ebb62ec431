#pragma once

#include "model/passes/pass.h"

namespace graft {

inline constexpr double greatestFloat16 = 65504;

struct PrecisionPlan {
    DataType target = DataType::Float16;
    /// The main graph's inputs and outputs keep their types.
    bool keepsInterface = true;
    /// Nodes that go on computing in the type that they had.
    std::unordered_set<NodeId> kept{};
};

/// Gives every float of the model the target type, with Casts wherever a node cannot take it or is kept.
Model withPrecision(const Model& model, const TypeTable& types, const SchemaTable& schemas, const PrecisionPlan& plan);

/// A finite number too large for float16 becomes its greatest, and a lone one too small its least, so that a mask
/// stays finite and an epsilon positive.
Array inPrecision(const Array& array, DataType target);

} // namespace graft
