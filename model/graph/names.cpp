#include "model/graph/names.h"

#include "model/graph/traversal.h"

#include <algorithm>
#include <bit>

namespace graft {
namespace {

void forEachMention(const Graph& graph, const std::function<void(std::string_view)>& visit) {
    forEachDefinition(graph, visit);
    for (const ValueInfo& output : graph.outputs)
        visit(output.name);
    for (const auto& declared : graph.valueInfo)
        visit(declared->name);
    for (const NodePtr& node : graph.nodes) {
        for (const std::string& input : node->inputs)
            visit(input);
    }
}

struct Renamer {
    const std::string& from;
    const std::string& to;

    void rename(std::string& name) const {
        if (name == from)
            name = to;
    }

    template <class Named>
    void rename(std::shared_ptr<const Named>& item) const {
        if (item && item->name == from) {
            Named copy = *item;
            copy.name = to;
            item = share(std::move(copy));
        }
    }

    NodePtr renamed(const NodePtr& original) const {
        NodePtr node =
            hasSubgraphs(*original)
                ? mapSubgraphs(original, [this](const GraphPtr& graph, const Attribute&) { return renamed(graph); })
                : original;
        if (std::ranges::count(node->inputs, from) + std::ranges::count(node->outputs, from) == 0)
            return node;
        Node copy = *node;
        std::ranges::replace(copy.inputs, from, to);
        std::ranges::replace(copy.outputs, from, to);
        return share(std::move(copy));
    }

    GraphPtr renamed(const GraphPtr& original) const {
        if (!original)
            return original;
        Graph graph = *original;
        for (NodePtr& node : graph.nodes)
            node = renamed(node);
        for (TensorPtr& tensor : graph.initializers)
            rename(tensor);
        for (SparseTensor& tensor : graph.sparseInitializers)
            rename(tensor.values);
        for (ValueInfo& input : graph.inputs)
            rename(input.name);
        for (ValueInfo& output : graph.outputs)
            rename(output.name);
        for (auto& declared : graph.valueInfo)
            rename(declared);
        for (QuantizationAnnotation& annotation : graph.annotations) {
            rename(annotation.value);
            for (KeyValue& parameter : annotation.parameters)
                rename(parameter.value);
        }
        return share(std::move(graph));
    }
};

} // namespace

NamePool::NamePool(const Model& model) : main_(model.graph), mainIndex_(sharedIndex(main_)) {
    taken_.resize(std::bit_ceil(2 * model.graph->nodes.size() + taken_.size()));
    const auto note = [this](std::string_view name) { take(name); };
    forEachGraph(model, [&](const GraphSite& site) {
        if (!site.isMain())
            forEachMention(*site.graph, note);
        for (const auto& declared : site.graph->valueInfo)
            take(declared->name);
        for (const NodePtr& node : site.graph->nodes)
            reserve(node->name);
    });
    for (const TrainingInfo& training : model.training) {
        if (training.algorithm)
            forEachMention(*training.algorithm, note);
    }
}

size_t& NamePool::slotOf(size_t hash) {
    size_t slot = (hash >> 1) & (taken_.size() - 1);
    while (taken_[slot] != 0 && taken_[slot] != hash)
        slot = (slot + 1) & (taken_.size() - 1);
    return taken_[slot];
}

bool NamePool::take(std::string_view name) {
    if (2 * takenCount_ > taken_.size()) {
        for (const size_t hash : std::exchange(taken_, std::vector<size_t>(2 * taken_.size()))) {
            if (hash != 0)
                slotOf(hash) = hash;
        }
    }
    const size_t hash = std::hash<std::string_view>()(name) | 1;
    const bool isNew = std::exchange(slotOf(hash), hash) == 0;
    takenCount_ += isNew ? 1 : 0;
    return isNew;
}

std::string NamePool::fresh(const std::string& hint) {
    std::string name = hint;
    while (name.empty() || mainIndex_->find(name) || !take(name))
        name = hint + '_' + std::to_string(++lastSuffix_[hint]);
    return name;
}

bool usesValueName(const Model& model, std::string_view name) {
    bool used =
        sharedIndex(model.graph)->find(name) ||
        std::ranges::any_of(model.graph->valueInfo, [&](const auto& declared) { return declared->name == name; });
    forEachGraph(model, [&](const GraphSite& site) {
        if (!site.function && !site.isMain())
            forEachMention(*site.graph, [&](std::string_view mentioned) { used = used || mentioned == name; });
    });
    return used;
}

Model renameValue(const Model& model, const std::string& from, const std::string& to) {
    const Renamer renamer{from, to};
    Model result = model;
    result.graph = renamer.renamed(model.graph);
    for (TrainingInfo& training : result.training) {
        training.algorithm = renamer.renamed(training.algorithm);
        for (KeyValue& binding : training.initializationBindings)
            renamer.rename(binding.key);
        for (KeyValue& binding : training.updateBindings) {
            renamer.rename(binding.key);
            renamer.rename(binding.value);
        }
    }
    return result;
}

} // namespace graft
