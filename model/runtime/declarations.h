#pragma once

#include "model/runtime/analysis.h"

namespace graft {

enum class Refresh {
    /// Only declarations that inference contradicts.
    Conflicts,
    /// Every dimension that inference knows.
    Known,
    /// Also forgets the sizes that inference cannot confirm, for when the inputs' shapes have changed.
    All,
};

/// Infers the types as if no output or intermediate value were declared.
TypeTable inferAfresh(const Model& model, const Job& job);

/// Brings the declared types of outputs and intermediate values, in every graph, in line with inference. Graphs with
/// nothing to change are shared.
Model withRefreshedDeclarations(const Model& model, Refresh refresh, const Job& job);

/// The model in ONNX's text syntax. Tensors of more than a few elements are left without their values.
QString modelText(const Model& model, const Job& job);

} // namespace graft
