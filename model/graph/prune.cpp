#include "model/graph/prune.h"

#include "model/graph/graph_index.h"
#include "model/graph/traversal.h"

#include <unordered_set>

#include <set>

namespace graft {
namespace {

using NameSet = std::unordered_set<std::string_view>;

NameSet liveValues(const Graph& kept, const std::vector<std::string_view>& roots) {
    NameSet live(roots.begin(), roots.end());
    for (const NodePtr& node : kept.nodes) {
        forEachRead(*node, [&](std::string_view name) { live.insert(name); });
        live.insert(node->outputs.begin(), node->outputs.end());
    }
    return live;
}

GraphPtr pruneGraph(const GraphPtr& original, std::vector<std::string_view> roots, bool mayDropInputs, Pruned& counts) {
    const GraphIndex index(*original);
    for (const ValueInfo& output : original->outputs)
        roots.emplace_back(output.name);
    const std::vector<bool> needed = index.ancestorsOf(roots);

    Graph graph = *original;
    graph.nodes.clear();
    for (size_t i = 0; i < needed.size(); ++i) {
        if (needed[i])
            graph.nodes.push_back(original->nodes[i]);
    }
    NameSet live = liveValues(graph, roots);
    for (const QuantizationAnnotation& annotation : original->annotations) {
        for (const KeyValue& parameter : annotation.parameters) {
            if (live.contains(annotation.value))
                live.insert(parameter.value);
        }
    }
    const auto isDropped = [&](std::string_view name) {
        const GraphIndex::Value* value = index.find(name);
        if (!value || !value->isDefined() || live.contains(name))
            return false;
        return value->input == GraphIndex::none || (value->isStored() && mayDropInputs);
    };
    const size_t nodes = original->nodes.size() - graph.nodes.size();
    const size_t initializers =
        std::erase_if(graph.initializers, [&](const TensorPtr& tensor) { return isDropped(tensor->name); }) +
        std::erase_if(graph.sparseInitializers, [&](const SparseTensor& tensor) { return isDropped(tensor.name()); });
    if (nodes + initializers == 0)
        return original;
    std::erase_if(graph.inputs, [&](const ValueInfo& input) { return isDropped(input.name); });
    std::erase_if(graph.valueInfo, [&](const auto& declared) { return isDropped(declared->name); });
    std::erase_if(graph.annotations, [&](const auto& annotation) { return isDropped(annotation.value); });
    counts.nodes += static_cast<int>(nodes);
    counts.initializers += static_cast<int>(initializers);
    return share(std::move(graph));
}

} // namespace

std::vector<std::string_view> isNeededByTraining(const Model& model) {
    std::vector<std::string_view> needed;
    for (const TrainingInfo& training : model.training) {
        if (training.algorithm)
            std::ranges::copy(outerValues(*training.algorithm), std::back_inserter(needed));
        for (const Metadata* bindings : {&training.initializationBindings, &training.updateBindings}) {
            for (const KeyValue& binding : *bindings)
                needed.emplace_back(binding.key);
        }
    }
    return needed;
}

Graph withoutOrphans(const Graph& before, Graph after, bool listsInitializersAsInputs) {
    const GraphIndex old(before);
    std::set<std::string, std::less<>> orphans;
    for (const GraphIndex now(after); const GraphIndex::Value& value : now.values()) {
        const GraphIndex::Value* was = old.find(value.name);
        const bool isConstant =
            value.producer == GraphIndex::none
                ? value.initializer && (value.input == GraphIndex::none || listsInitializersAsInputs)
                : now.node(value.producer).is("Constant");
        if (isConstant && value.readers.empty() && !value.isOutput && was && !was->readers.empty())
            orphans.emplace(value.name);
    }
    std::erase_if(after.nodes, [&](const NodePtr& node) { return orphans.contains(node->output(0)); });
    std::erase_if(after.initializers, [&](const TensorPtr& tensor) { return orphans.contains(tensor->name); });
    std::erase_if(after.inputs, [&](const ValueInfo& input) { return orphans.contains(input.name); });
    std::erase_if(after.valueInfo, [&](const auto& declared) { return orphans.contains(declared->name); });
    return after;
}

std::vector<Function> calledFunctions(const Model& model) {
    std::unordered_multimap<std::string_view, size_t> byName;
    for (size_t i = 0; i < model.functions.size(); ++i)
        byName.emplace(model.functions[i].name, i);
    std::vector<bool> called(model.functions.size());
    std::vector<GraphPtr> pending{model.graph};
    for (const TrainingInfo& training : model.training)
        pending.insert(pending.end(), {training.initialization, training.algorithm});
    const auto noteCall = [&](const Node& node) {
        for (auto [match, end] = byName.equal_range(node.opType); match != end; ++match) {
            const Function& function = model.functions[match->second];
            if (called[match->second] || !function.isCalledBy(node))
                continue;
            called[match->second] = true;
            pending.push_back(function.body);
            for (const Attribute& attribute : function.attributeDefaults)
                std::ranges::copy(attribute.graphs(), std::back_inserter(pending));
        }
    };
    while (!pending.empty()) {
        const GraphPtr graph = std::move(pending.back());
        pending.pop_back();
        if (graph)
            forEachNode(*graph, noteCall);
    }
    std::vector<Function> functions;
    for (size_t i = 0; i < called.size(); ++i) {
        if (called[i])
            functions.push_back(model.functions[i]);
    }
    return functions;
}

Pruned removeUnused(const Model& model) {
    Pruned result;
    result.model = mapGraphs(model, [&](const GraphPtr& graph, const GraphSite& site) {
        // A subgraph's inputs are bound by position, so they must all stay.
        return pruneGraph(graph, site.isMain() ? isNeededByTraining(model) : std::vector<std::string_view>(),
                          site.isMain(), result);
    });
    result.model.functions = calledFunctions(result.model);
    result.functions = static_cast<int>(model.functions.size() - result.model.functions.size());
    return result;
}

Model withoutNewlyUnused(const Model& before, const Model& after) {
    const GraphIndex old(*before.graph);
    std::vector<std::string_view> outputs = isNeededByTraining(before);
    for (const ValueInfo& output : before.graph->outputs)
        outputs.emplace_back(output.name);
    const std::vector<bool> wasNeeded = old.ancestorsOf(outputs);
    std::unordered_set<NodeId> idleNodes;
    for (int position = 0; position < old.nodeCount(); ++position) {
        if (!wasNeeded[position])
            idleNodes.insert(old.node(position).id);
    }
    const auto wasUnread = [&](const std::string& name) { return old.find(name) && old.find(name)->readers.empty(); };

    // What is to stay becomes an output for a moment.
    Graph graph = *after.graph;
    for (const NodePtr& node : graph.nodes) {
        if (idleNodes.contains(node->id))
            graph.outputs.push_back({node->firstOutput()});
    }
    for (const TensorPtr& tensor : graph.initializers) {
        if (wasUnread(tensor->name))
            graph.outputs.push_back({tensor->name});
    }
    Model model = after;
    model.graph = share(std::move(graph));
    model = removeUnused(model).model;
    graph = *model.graph;
    graph.outputs = after.graph->outputs;
    const GraphIndex now(*model.graph);
    std::erase_if(graph.inputs, [&](const ValueInfo& input) {
        return now.find(input.name)->readers.empty() && !now.find(input.name)->isOutput && !wasUnread(input.name);
    });
    model.graph = share(std::move(graph));
    return model;
}

Model givingOnly(Model model, std::vector<ValueInfo> outputs) {
    Graph graph = *model.graph;
    graph.outputs = std::move(outputs);
    model.graph = share(std::move(graph));
    model.training.clear();
    model = removeUnused(model).model;
    const auto index = sharedIndex(model.graph);
    graph = *model.graph;
    std::erase_if(graph.inputs, [&](const ValueInfo& input) {
        const GraphIndex::Value& value = *index->find(input.name);
        return value.readers.empty() && !value.isOutput;
    });
    model.graph = share(std::move(graph));
    return model;
}

Model givingOnly(Model model, const std::vector<std::string>& values) {
    std::vector<ValueInfo> outputs;
    for (const std::string& value : values) {
        if (std::ranges::count(outputs, value, &ValueInfo::name) == 0)
            outputs.push_back({value});
    }
    return givingOnly(std::move(model), std::move(outputs));
}

} // namespace graft
