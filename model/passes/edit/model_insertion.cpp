#include "model/passes/edit/model_insertion.h"

#include "model/graph/traversal.h"

#include <set>

namespace graft {
namespace {

/// A function that has the name of a different one is renamed, together with its calls.
Model withOwnFunctionNames(Model other, GraphEditor& editor) {
    std::vector<Function>& ours = editor.model().functions;
    for (size_t i = 0; i < other.functions.size(); ++i) {
        const Function theirs = other.functions[i];
        const auto namesake = [&](const std::string& name) {
            return std::ranges::find_if(ours, [&](const Function& f) {
                return f.name == name && f.domain == theirs.domain && f.overload == theirs.overload;
            });
        };
        std::string name = theirs.name;
        for (int number = 1; namesake(name) != ours.end() && namesake(name)->body->id != theirs.body->id; ++number)
            name = theirs.name + '_' + std::to_string(number);
        other.functions[i].name = name;
        other = name == theirs.name
                    ? other
                    : mapNodes(other, [&](Node& node) { node.opType = theirs.isCalledBy(node) ? name : node.opType; });
    }
    for (const Function& function : other.functions) {
        if (std::ranges::count(ours, function.body->id, [](const Function& f) { return f.body->id; }) == 0)
            ours.push_back(function);
    }
    return other;
}

GraphPtr withNewIdentities(const GraphPtr& original, GraphEditor& editor) {
    Graph graph = *original;
    graph.id = newGraphId();
    for (NodePtr& node : graph.nodes) {
        Node copy = *mapSubgraphs(
            node, [&](const GraphPtr& inner, const Attribute&) { return withNewIdentities(inner, editor); });
        copy.id = newNodeId();
        copy.name = copy.name.empty() ? copy.name : editor.freshName(copy.name);
        node = share(std::move(copy));
    }
    return share(std::move(graph));
}

} // namespace

GraphPtr insertModel(GraphEditor& editor, const Model& newcomer, const InputBindings& bindings) {
    const Model other = withOwnFunctionNames(newcomer, editor);
    for (const Function& function : other.functions) {
        for (const OpsetImport& opset : function.opsets)
            editor.importDomainOf({.domain = opset.domain}, opset.version);
    }
    if (!editor.model().listsInitializersAsInputs() || editor.model().functions.size() + other.functions.size() > 0)
        editor.model().irVersion = std::max(editor.model().irVersion, other.irVersion);

    InputBindings names = bindings;
    const GraphPtr renamed = mapValueNames(other.graph, [&](const std::string& name) {
        const auto [entry, isNew] = names.try_emplace(name);
        entry->second = isNew ? editor.freshName(name) : entry->second;
        return std::optional(entry->second);
    });
    GraphPtr joined = withNewIdentities(renamed, editor);
    std::set<std::string> bound;
    for (const auto& [input, value] : bindings)
        bound.insert(value);
    for (const TensorPtr& tensor : joined->initializers) {
        if (!bound.contains(tensor->name))
            editor.addWeight(*tensor);
    }
    std::ranges::copy(joined->sparseInitializers, std::back_inserter(editor.graph.sparseInitializers));
    std::ranges::copy(joined->annotations, std::back_inserter(editor.graph.annotations));
    std::ranges::copy_if(joined->valueInfo, std::back_inserter(editor.graph.valueInfo),
                         [&](const auto& declared) { return !bound.contains(declared->name); });
    for (const NodePtr& node : joined->nodes)
        editor.add(*node, opsetVersion(other.opsets, node->domain));
    forEachNode(other, [&](const Node& node) { editor.importDomainOf(node, opsetVersion(other.opsets, node.domain)); });
    for (const ValueInfo& input : joined->inputs) {
        const bool onlyListsAWeight = other.listsInitializersAsInputs() && joined->findInitializer(input.name);
        if (editor.isMain() && !bound.contains(input.name) && !onlyListsAWeight && !editor.graph.findInput(input.name))
            editor.addInput(input);
    }
    return joined;
}

PassResult pasteInto(GraphEditor& editor, const Model& fragment, const QString& title) {
    InputBindings bindings;
    for (const ValueInfo& input : fragment.graph->requiredInputs()) {
        if (editor.isVisible(input.name))
            bindings[input.name] = input.name;
    }
    insertModel(editor, fragment, bindings);
    return editor.finish(title, GraphEditor::Declarations::FollowChangedNodes);
}

OptionSpec otherModelOption() {
    return requiredOption("file", OptionSpec::Kind::ModelFile, Tr::tr("Model"), Tr::tr("The other model."));
}

} // namespace graft
