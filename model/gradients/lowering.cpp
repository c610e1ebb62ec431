#include "model/gradients/lowering.h"

#include "model/graph/traversal.h"

namespace graft {

Lowering loweringFor(const Node& node, const Model& model) {
    if (std::ranges::any_of(model.functions, [&](const Function& function) { return function.isCalledBy(node); }))
        return Lowering::InlineFunction;
    if (node.domain == mlDomain)
        return Lowering::LiftMlOperator;
    // ONNX defines only its own operators.
    if (!node.isStandard())
        return Lowering::None;
    // A gradient through the definition would reach only the scale, and miss the values.
    if (node.is("DynamicQuantizeLinear"))
        return Lowering::None;
    // An expansion does not carry a subgraph over.
    return hasSubgraphs(node) ? Lowering::None : Lowering::ExpandOperator;
}

} // namespace graft
