#include "model/training/step_model.h"

#include "model/base/pass_names.h"
#include "model/graph/builder.h"
#include "model/passes/apply.h"
#include "model/passes/training/differentiate.h"

namespace graft {
namespace {

/// Adds them to the step, and returns the values that hold their next values. The nodes compute those themselves.
std::vector<std::string> addRunningStatistics(StepModel& step, const Graph& graph, const TensorNames& frozen) {
    const GraphIndex index(graph);
    std::vector<std::string> next;
    for (const NodePtr& node : graph.nodes) {
        for (size_t output = 1; node->is("BatchNormalization") && output < node->outputs.size(); ++output) {
            const TensorPtr stored = graph.findInitializer(node->input(output + 2));
            if (!stored || frozen.contains(stored->name) ||
                std::ranges::count(step.tensors, stored->name, &Tensor::name) > 0 ||
                index.find(stored->name)->readers.size() != 1)
                continue;
            step.tensors.push_back(stored);
            step.state.push_back({stored->name, stored->type, stored->dims});
            next.push_back(node->output(output));
        }
    }
    return next;
}

} // namespace

StepModel buildStepModel(const Model& objective, const std::string& value, const TrainedSet& trained,
                         GradientOperators operators, PassContext& context) {
    std::vector<std::string> variables;
    std::ranges::transform(trained.weights, std::back_inserter(variables), &Tensor::name);
    PassContext stage = context.on(objective);
    const Differentiated derived = differentiate(objective, value, variables, stage, operators);
    StepModel step{derived.model, trained.weights, trained.weights.size(), {}, derived.notes};

    NamePool names(step.model);
    Builder b(names, opsetVersion(step.model.opsets), "step/");
    Graph graph = *step.model.graph;
    const auto expose = [&](const std::string& result, const std::string& hint, const protocol::StateTensor& state) {
        graph.outputs.push_back({names.fresh(hint), Type::tensorOfSizes(state.type, state.dims)});
        b.bind(b.op("Identity", {result}), graph.outputs.back().name);
    };
    for (size_t i = 0; i < trained.weights.size(); ++i) {
        const Tensor& weight = *trained.weights[i];
        const bool isNarrow = bitWidth(weight.type) == 16;
        step.state.push_back({isNarrow ? names.fresh(weight.name + "_float32") : weight.name,
                              isNarrow ? DataType::Float32 : weight.type, weight.dims});
        if (isNarrow)
            b.bind(b.cast(step.state[i].name, DataType::Float32, weight.type), weight.name);
        expose(b.cast(derived.gradients[i], weight.type, step.state[i].type), weight.name + "_grad", step.state[i]);
    }
    const std::vector<std::string> next = addRunningStatistics(step, *derived.model.graph, trained.frozen);
    for (size_t i = 0; i < next.size(); ++i)
        expose(next[i], step.statistics()[i]->name + "_next", step.state[step.weightCount + i]);

    TensorNames replaced;
    std::ranges::transform(step.tensors, std::inserter(replaced, replaced.end()), &Tensor::name);
    std::erase_if(graph.initializers, [&](const TensorPtr& tensor) { return replaced.contains(tensor->name); });
    std::erase_if(graph.inputs, [&](const ValueInfo& input) { return replaced.contains(input.name); });
    for (const protocol::StateTensor& state : step.state)
        graph.inputs.push_back({state.name, Type::tensorOfSizes(state.type, state.dims)});
    graph.valueInfo.clear();
    std::ranges::move(b.takeNodes(), std::back_inserter(graph.nodes));
    step.model.graph = share(std::move(graph));
    step.model.training.clear();
    step.model.metadata.clear();
    step.model = *applyStep(step.model, {pass_names::simplify}, Verification::Off, context.job()).model;
    return step;
}

} // namespace graft
