#include "model/passes/edit/forget_values.h"

namespace graft {

void forgetValues(Graph& graph, const ValueNameSet& values, bool dropsInputs) {
    std::erase_if(graph.initializers, [&](const TensorPtr& tensor) { return values.contains(tensor->name); });
    std::erase_if(graph.sparseInitializers, [&](const SparseTensor& tensor) { return values.contains(tensor.name()); });
    std::erase_if(graph.inputs, [&](const ValueInfo& input) { return dropsInputs && values.contains(input.name); });
    std::erase_if(graph.valueInfo, [&](const auto& declared) { return values.contains(declared->name); });
    std::erase_if(graph.annotations,
                  [&](const QuantizationAnnotation& annotation) { return values.contains(annotation.value); });
}

} // namespace graft
