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

TensorPtr ConstantBatch::inputOf(GraphId graph, const Request& request, const std::string& value) const {
    if (const auto stored = request.inputs.find(value); stored != request.inputs.end()) {
        Tensor named = *stored->second;
        named.name = value;
        return share(std::move(named));
    }
    const Array* result = resultOf(graph, value);
    return result ? share(Tensor::fromArray(value, *result)) : nullptr;
}

bool ConstantBatch::compute(GraphId graph, const Request& request, std::span<const NodePtr> nodes, const Job& job) {
    Graph batch{.name = "constants"};
    std::set<std::string> defined{std::string()};
    std::vector<std::string> wanted;
    const auto define = [&](const std::string& input) {
        if (const TensorPtr tensor = defined.contains(input) ? nullptr : inputOf(graph, request, input)) {
            batch.initializers.push_back(tensor);
            defined.insert(input);
        }
        return defined.contains(input);
    };
    for (const NodePtr& node : nodes) {
        // It waits for one that has failed.
        if (!std::ranges::all_of(node->inputs, define))
            continue;
        batch.nodes.push_back(node);
        defined.insert(node->outputs.begin(), node->outputs.end());
        std::ranges::remove_copy(node->outputs, std::back_inserter(wanted), std::string());
    }
    if (wanted.empty())
        return true;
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
    // The runtime's time to load a model grows with the square of its outputs.
    constexpr size_t maxNodes = 500;
    for (const auto& [graph, request] : std::exchange(requests_, {})) {
        for (size_t first = 0; first < request.nodes.size(); first += maxNodes) {
            const auto nodes =
                std::span(request.nodes).subspan(first, std::min(maxNodes, request.nodes.size() - first));
            if (compute(graph, request, nodes, job))
                continue;
            // One node has spoilt it for all.
            for (const NodePtr& node : nodes) {
                if (!compute(graph, request, {&node, 1}, job))
                    failed_.insert({graph, node->output(0)});
            }
        }
    }
}

} // namespace graft
