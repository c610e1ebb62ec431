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

/// Names are made from names, so without a bound they would grow with each rewrite. The end says the most.
std::string shortenedHint(const std::string& hint) {
    constexpr size_t maxBytes = 1024;
    if (hint.size() <= maxBytes)
        return hint;
    size_t start = hint.size() - maxBytes / 2;
    const auto continuesCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; };
    while (start < hint.size() && continuesCharacter(hint[start]))
        ++start;
    return hint.substr(start);
}

struct Renamer {
    const NameMap& map;

    std::optional<std::string> newName(const std::string& name) const {
        return name.empty() ? std::nullopt : map(name);
    }

    void rename(std::string& name) const {
        if (std::optional<std::string> to = newName(name))
            name = std::move(*to);
    }

    template <class Named>
    void rename(std::shared_ptr<const Named>& item) const {
        if (std::optional<std::string> to = item ? newName(item->name) : std::nullopt) {
            Named copy = *item;
            copy.name = std::move(*to);
            item = share(std::move(copy));
        }
    }

    NodePtr renamed(const NodePtr& original) const {
        NodePtr node =
            hasSubgraphs(*original)
                ? mapSubgraphs(original, [this](const GraphPtr& graph, const Attribute&) { return renamed(graph); })
                : original;
        const auto changes = [this](const std::string& name) { return newName(name).has_value(); };
        if (std::ranges::none_of(node->inputs, changes) && std::ranges::none_of(node->outputs, changes))
            return node;
        Node copy = *node;
        for (std::vector<std::string>* names : {&copy.inputs, &copy.outputs}) {
            for (std::string& name : *names)
                rename(name);
        }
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
    if (released_.erase(hint) > 0)
        return hint;
    const std::string stem = shortenedHint(hint);
    std::string name = stem;
    while (name.empty() || mainIndex_->find(name) || !take(name))
        name = stem + '_' + std::to_string(++lastSuffix_[stem]);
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

bool subgraphsDefine(const Graph& graph, std::string_view name) {
    bool found = false;
    forEachNode(graph, [&](const Node& node) {
        for (size_t i = 0; hasSubgraphs(node) && i < node.attributes.size(); ++i) {
            for (const GraphPtr& inner : node.attributes[i].graphs())
                forEachDefinition(*inner, [&](std::string_view defined) { found = found || defined == name; });
        }
    });
    return found;
}

NameMap renaming(std::string from, std::string to) {
    return [from = std::move(from), to = std::move(to)](const std::string& name) {
        return name == from ? std::optional(to) : std::nullopt;
    };
}

GraphPtr mapValueNames(const GraphPtr& graph, const NameMap& map) {
    return Renamer{map}.renamed(graph);
}

std::vector<TrainingInfo> mapValueNames(std::vector<TrainingInfo> training, const NameMap& map) {
    const Renamer renamer{map};
    for (TrainingInfo& info : training) {
        info.algorithm = renamer.renamed(info.algorithm);
        for (KeyValue& binding : info.initializationBindings)
            renamer.rename(binding.key);
        for (KeyValue& binding : info.updateBindings) {
            renamer.rename(binding.key);
            renamer.rename(binding.value);
        }
    }
    return training;
}

Model renameValue(const Model& model, const std::string& from, const std::string& to) {
    Model result = model;
    result.graph = mapValueNames(model.graph, renaming(from, to));
    result.training = mapValueNames(model.training, renaming(from, to));
    return result;
}

} // namespace graft
