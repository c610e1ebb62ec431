#include "model/training/fake_quantization.h"

#include "model/graph/array_edit.h"
#include "model/graph/builder.h"

namespace graft {

Model withFakeQuantization(Model model, const std::vector<QuantizedWeight>& weights) {
    if (weights.empty())
        return model;
    NamePool names(model);
    Builder b(names, opsetVersion(model.opsets), "quantization/");
    Graph graph = *model.graph;
    for (const QuantizedWeight& weight : weights) {
        const Tensor& levels = *weight.status.tensor;
        const Node& old = *weight.dequantize;
        *std::ranges::find(graph.initializers, levels.name, &Tensor::name) =
            share(withTrainableChoice(Tensor::fromArray(levels.name, weight.realNumbers()), true));
        if (const auto listed = std::ranges::find(graph.inputs, levels.name, &ValueInfo::name);
            listed != graph.inputs.end())
            listed->type.element = DataType::Float32;
        std::erase_if(graph.valueInfo, [&](const auto& declared) { return declared->name == levels.name; });

        Builder::Value real = b.cast(levels.name, DataType::Float32, weight.scale->type);
        // QuantizeLinear gives no int32, and the steps of such a bias are too fine to matter.
        if (levels.type != DataType::Int32) {
            const Builder::Value zero =
                weight.zeroPoint ? old.input(2) : b.constant(zeros(levels.type, weight.scale->dims));
            const Builder::Value rounded = b.op("QuantizeLinear", {real, old.input(1), zero}, old.attributes);
            real = b.op("DequantizeLinear", {rounded, old.input(1), zero}, old.attributes);
        }
        b.bind(real, old.output(0));
        const std::vector<NodePtr> nodes = b.takeNodes();
        graph.nodes.insert(graph.nodes.erase(std::ranges::find(graph.nodes, old.id, &Node::id)), nodes.begin(),
                           nodes.end());
    }
    model.graph = share(std::move(graph));
    return model;
}

} // namespace graft
