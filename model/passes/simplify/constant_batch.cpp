#include "model/passes/simplify/constant_batch.h"

#include "model/runtime/run.h"

namespace graft {

void ConstantBatch::request(GraphId graph, const Opsets& opsets, const Node& node,
                            const std::vector<TensorPtr>& inputs) {
    Request& request = requests_[graph];
    request.opsets = {{"", opsetVersion(opsets)}};
    Node nameless = node;
    nameless.name.clear();
    request.nodes.push_back(share(std::move(nameless)));
    request.outputs.insert(node.outputs.begin(), node.outputs.end());
    for (size_t slot = 0; slot < inputs.size(); ++slot) {
        if (inputs[slot])
            request.inputs.try_emplace(node.input(slot), inputs[slot]);
    }
}

bool ConstantBatch::isAwaited(GraphId graph, const std::string& value) const {
    const auto request = requests_.find(graph);
    return request != requests_.end() && request->second.outputs.contains(value);
}

size_t ConstantBatch::awaitedNodes() const {
    size_t count = 0;
    for (const auto& [graph, request] : requests_)
        count += request.nodes.size();
    return count;
}

const Array* ConstantBatch::resultOf(GraphId graph, const std::string& value) const {
    const auto found = results_.find({graph, value});
    return found == results_.end() ? nullptr : &found->second;
}

bool ConstantBatch::compute(GraphId graph, const Request& request, std::span<const NodePtr> nodes, const Job& job) {
    Graph batch{.name = "constants", .nodes = {nodes.begin(), nodes.end()}};
    std::set<std::string> read;
    std::vector<std::string> wanted;
    for (const NodePtr& node : nodes) {
        std::ranges::remove_copy(node->outputs, std::back_inserter(wanted), std::string());
        for (const std::string& input : node->inputs) {
            if (const auto stored = request.inputs.find(input);
                stored != request.inputs.end() && read.insert(input).second) {
                Tensor named = *stored->second;
                named.name = input;
                batch.initializers.push_back(share(std::move(named)));
            }
        }
    }
    constexpr int64_t irVersion = 10;
    RunResult result =
        runModel({.irVersion = irVersion, .opsets = request.opsets, .graph = share(std::move(batch))}, {}, wanted, job);
    for (auto& [name, value] : result.values) {
        if (value.kind == RunValue::Kind::Tensor)
            results_[{graph, name}] = std::move(value.array);
        else
            failed_.insert({graph, name});
    }
    return !result.failure;
}

void ConstantBatch::evaluate(const Job& job) {
    for (const auto& [graph, request] : std::exchange(requests_, {})) {
        if (compute(graph, request, request.nodes, job))
            continue;
        // One node has spoilt it for all. Those that wait for others get their turn after the next sweep.
        for (const NodePtr& node : request.nodes) {
            const bool isReady = std::ranges::all_of(node->inputs, [&inputs = request.inputs](const std::string& name) {
                return name.empty() || inputs.contains(name);
            });
            if (isReady && !compute(graph, request, {&node, 1}, job))
                failed_.insert({graph, node->output(0)});
        }
    }
}

} // namespace graft
