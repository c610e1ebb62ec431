#include "model/measure/value_pairs.h"

#include "model/diff/matching.h"
#include "model/diff/quantization_folding.h"
#include "model/graph/names.h"

namespace graft {
namespace {

using Counterparts = std::map<std::string, std::string, std::less<>>;

/// ONNX Runtime's operators on integers give NAME_quantized, with the parameters NAME_scale and NAME_zero_point.
Model withIntegersRestored(Model model) {
    constexpr std::string_view suffix = "_quantized";
    const auto index = sharedIndex(model.graph);
    Graph graph = *model.graph;
    for (const GraphIndex::Value& value : index->values()) {
        if (!value.name.ends_with(suffix) || value.producer == GraphIndex::none)
            continue;
        const std::string name(value.name.substr(0, value.name.size() - suffix.size()));
        if (!index->find(name) && index->find(name + "_scale") && index->find(name + "_zero_point"))
            graph.nodes.push_back(share(Node{.opType = "DequantizeLinear",
                                             .inputs = {std::string(value.name), name + "_scale", name + "_zero_point"},
                                             .outputs = {name}}));
    }
    model.graph = share(std::move(graph));
    return model;
}

/// For a value that only goes on as integers. Its quantizer may also do the work of a Relu. Returns the name of the
/// value after that, for which it adds a node to `restoring`.
std::string restoredIfQuantized(const GraphIndex& index, const std::string& value, NamePool& names,
                                std::vector<NodePtr>& restoring) {
    const GraphIndex::Value* found = index.find(value);
    if (!found || found->isOutput || found->readers.size() != 1 ||
        !index.node(found->readers.front()).is("QuantizeLinear"))
        return value;
    const Node& quantizer = index.node(found->readers.front());

    Node node{.opType = "DequantizeLinear", .inputs = quantizer.inputs, .outputs = {names.fresh(value + "_restored")}};
    node.inputs[0] = quantizer.output(0);
    if (const Attribute* axis = quantizer.attribute("axis"))
        node.attributes = {*axis};
    return restoring.emplace_back(share(std::move(node)))->output(0);
}

/// A node's inputs say more than its outputs: after a fusion, a layer gives the value that a later node gave.
Counterparts byStructure(const GraphIndex& first, const GraphIndex& second, const Task& task) {
    Fingerprints fingerprints(task);
    const Matching matching = matchGraphs(first, second, {}, fingerprints);
    Counterparts byReaders;
    std::set<std::string_view> taken;
    for (int position = 0; position < first.nodeCount(); ++position) {
        if (matching.nodes[position] == GraphIndex::none)
            continue;
        const Node& old = first.node(position);
        const Node& now = second.node(matching.nodes[position]);
        for (size_t slot = 0; old.opType == now.opType && slot < std::min(old.inputs.size(), now.inputs.size());
             ++slot) {
            if (!byReaders.contains(old.inputs[slot]) && taken.insert(now.inputs[slot]).second)
                byReaders[old.inputs[slot]] = now.inputs[slot];
        }
    }
    for (size_t number = 0; number < matching.values.size(); ++number) {
        if (matching.values[number] != GraphIndex::none && !taken.contains(second.value(matching.values[number]).name))
            byReaders.try_emplace(std::string(first.values()[number].name), second.value(matching.values[number]).name);
    }
    return byReaders;
}

/// Exporters that number their values give the same names to different ones.
bool areNamesTelling(const Counterparts& structure, const GraphIndex& second) {
    int agreeing = 0;
    int contradicting = 0;
    for (const auto& [name, counterpart] : structure)
        (name == counterpart ? agreeing : contradicting) += second.producerOf(name) ? 1 : 0;
    return agreeing >= contradicting;
}

Counterparts counterpartsOf(const GraphIndex& first, const GraphIndex& second, const Task& task) {
    Counterparts counterparts = byStructure(first, second, task);
    const bool trustsNames = areNamesTelling(counterparts, second);
    const auto isShared = [&](std::string_view name) {
        const GraphIndex::Value* old = first.find(name);
        const GraphIndex::Value* now = second.find(name);
        return old && now && (trustsNames || (old->isOutput && now->isOutput) || (old->input >= 0 && now->input >= 0));
    };
    std::erase_if(counterparts, [&](const auto& pair) { return isShared(pair.second); });
    for (const GraphIndex::Value& value : first.values()) {
        if (isShared(value.name))
            counterparts[std::string(value.name)] = value.name;
    }
    return counterparts;
}

} // namespace

PairedModels pairValues(const Model& first, const TypeTable& types, const Model& second, const Task& task) {
    PairedModels paired{withIntegersRestored(second)};
    const FoldedQuantization old = foldQuantization(first);
    const FoldedQuantization now = foldQuantization(paired.second);
    const GraphIndex oldIndex(*old.model.graph);
    const GraphIndex newIndex(*now.model.graph);
    const Counterparts counterparts = counterpartsOf(oldIndex, newIndex, task);
    const auto rounded = [](const FoldedQuantization& side, const std::string& name) {
        return side.rounded.contains(name) ? side.rounded.at(name) : name;
    };
    const auto unfolded = sharedIndex(paired.second.graph);
    NamePool names(paired.second);
    Graph restoring = *paired.second.graph;
    std::set<std::string_view> followsFromInputs;
    const auto add = [&](const std::string& name) {
        followsFromInputs.insert(name);
        const auto counterpart = counterparts.find(name);
        const Type& type = types.typeOf(first.graph->id, name);
        const bool mayBeFloat = type.kind == Type::Kind::Unknown || (type.isTensor() && isFloat(type.element));
        if (counterpart == counterparts.end() || counterpart->second.empty() || !mayBeFloat)
            return;
        const std::string other =
            restoredIfQuantized(*unfolded, rounded(now, counterpart->second), names, restoring.nodes);
        if (newIndex.producerOf(counterpart->second) || other != counterpart->second)
            paired.values.push_back({rounded(old, name), other});
    };
    for (const ValueInfo& input : old.model.graph->inputs) {
        if (oldIndex.find(input.name)->isStored())
            continue;
        add(input.name);
        if (const auto counterpart = counterparts.find(input.name);
            counterpart != counterparts.end() && second.graph->findInput(counterpart->second))
            paired.inputs[input.name] = counterpart->second;
    }
    for (const int position : executionOrder(oldIndex).nodes) {
        const Node& node = oldIndex.node(position);
        const auto readsData = [&](const GraphIndex::Read& read) {
            return followsFromInputs.contains(oldIndex.value(read.value).name);
        };
        if (!node.is("Shape") && !node.is("Size") && std::ranges::any_of(oldIndex.readsOf(position), readsData))
            std::ranges::for_each(node.outputs, add);
    }
    paired.second.graph = share(std::move(restoring));
    return paired;
}

} // namespace graft
