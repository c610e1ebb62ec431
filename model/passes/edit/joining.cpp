// Brings another model's graph into this one: merge, paste and duplicate. Names that clash are changed in the
// newcomer. Where the opsets differ, one of the two is converted first.

#include "model/graph/address.h"
#include "model/graph/fragment.h"
#include "model/graph/traversal.h"
#include "model/passes/edit/common_opsets.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

using Bindings = std::map<std::string, std::string>;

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

/// Adds the other model's nodes and weights. Its inputs that are in `bindings` read those values. Returns its graph
/// under the new names.
GraphPtr join(GraphEditor& editor, const Model& newcomer, const Bindings& bindings) {
    const Model other = withOwnFunctionNames(newcomer, editor);
    for (const Function& function : other.functions) {
        for (const OpsetImport& opset : function.opsets)
            editor.importDomainOf({.domain = opset.domain}, opset.version);
    }
    if (!editor.model().listsInitializersAsInputs() || editor.model().functions.size() + other.functions.size() > 0)
        editor.model().irVersion = std::max(editor.model().irVersion, other.irVersion);

    Bindings names = bindings;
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

void requireFittingTypes(const std::string& output, const Type& given, const ValueInfo& input) {
    const Type& wanted = input.type;
    const auto agree = [](const Dim& a, const Dim& b) {
        return !a.isNumber() || !b.isNumber() || a.number() == b.number();
    };
    const bool typesAgree = given.kind == Type::Kind::Unknown || wanted.kind == Type::Kind::Unknown ||
                            (given.kind == wanted.kind && given.element == wanted.element);
    if (!typesAgree || (given.hasRank() && wanted.hasRank() && !std::ranges::equal(given.dims(), wanted.dims(), agree)))
        throw Error(Tr::tr("'%1' is %2, and the other model's input '%3' takes %4."), toSingleLine(output),
                    typeText(given), toSingleLine(input.name), typeText(wanted));
}

PassResult merge(const Model& model, const Options& options, PassContext& context) {
    const CommonOpsets common = withCommonOpsets(model, model.graph->id, *options.attachment("file").model, context);
    PassContext stage = context.on(common.ours);
    GraphEditor editor(common.ours, common.ours.graph->id, stage);
    editor.notes = common.notes;
    const Model& other = common.theirs;
    Bindings bindings;
    const QJsonObject pairs = options.value("connect").toObject();
    for (auto pair = pairs.begin(); pair != pairs.end(); ++pair) {
        const std::string output = toStdString(pair.key());
        editor.requireVisible(output);
        for (const QString& name : pair.value().toVariant().toStringList()) {
            const ValueInfo* input = other.graph->findInput(toStdString(name));
            std::vector<std::string> known;
            std::ranges::transform(other.graph->requiredInputs(), std::back_inserter(known), &ValueInfo::name);
            if (!input)
                throw Error(Tr::tr("The other model has no input '%1'. It has %2."), name, quotedList(known));
            requireFittingTypes(output, editor.typeOf(output), *input);
            if (!bindings.emplace(input->name, output).second)
                throw Error(Tr::tr("Two values are connected to the input '%1'."), name);
        }
        std::erase_if(editor.graph.outputs, [&](const ValueInfo& info) { return info.name == output; });
    }
    // What is no longer an output gives its name up, if the other model's interface wants it.
    for (auto& [input, output] : bindings) {
        if ((other.graph->findOutput(output) || (other.graph->findInput(output) && !bindings.contains(output))) &&
            editor.graph.findProducer(output)) {
            const std::string old = output;
            const std::string moved = editor.freshName(old);
            editor.rename(old, moved);
            editor.releaseName(old);
            for (auto& binding : bindings)
                binding.second = binding.second == old ? moved : binding.second;
        }
    }
    const GraphPtr joined = join(editor, other, bindings);
    for (const auto& [before, after] :
         {std::pair(&other.graph->inputs, &joined->inputs), std::pair(&other.graph->outputs, &joined->outputs)}) {
        for (size_t i = 0; i < before->size(); ++i) {
            if ((*before)[i].name != (*after)[i].name && !bindings.contains((*before)[i].name))
                editor.notes << formatMessage(Tr::tr("The other model's '%1' is now '%2', since the name was taken."),
                                              toSingleLine((*before)[i].name), toSingleLine((*after)[i].name));
        }
    }
    std::ranges::copy(joined->outputs, std::back_inserter(editor.graph.outputs));
    return editor.finish({}, GraphEditor::Declarations::Follow);
}

/// Its inputs read the values of the same names, where there are any.
PassResult pasteInto(GraphEditor& editor, const Model& fragment, const QString& title) {
    Bindings bindings;
    for (const ValueInfo& input : fragment.graph->requiredInputs()) {
        if (editor.isVisible(input.name))
            bindings[input.name] = input.name;
    }
    join(editor, fragment, bindings);
    return editor.finish(title, GraphEditor::Declarations::FollowChangedNodes);
}

PassResult paste(const Model& model, const Options& options, PassContext& context) {
    const Model& fragment = *options.attachment("file").model;
    const GraphId graph = graphAt(model, options.value("graph").toVariant().toStringList());
    const CommonOpsets common = withCommonOpsets(model, graph, fragment, context);
    PassContext stage = context.on(common.ours);
    GraphEditor editor(common.ours, graph, stage);
    editor.notes = common.notes;
    return pasteInto(editor, common.theirs,
                     Tr::tr("Paste %n node(s)", nullptr, static_cast<int>(fragment.graph->nodes.size())));
}

PassResult duplicate(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    std::set<ItemRef> items;
    for (const NodePtr& node : editor.nodes(options.names("nodes")))
        items.insert(ItemRef::ofNode(editor.graph.id, node->id));
    if (items.empty())
        return {model};
    return pasteInto(
        editor,
        fragmentOf(model, editor.graph.id, items, [&](const std::string& value) { return editor.typeOf(value); }),
        Tr::tr("Duplicate %n node(s)", nullptr, static_cast<int>(items.size())));
}

} // namespace

std::vector<Pass> joiningPasses() {
    using Kind = OptionSpec::Kind;
    const OptionSpec file = requiredOption("file", Kind::ModelFile, Tr::tr("Model"), Tr::tr("The other model."));
    return {{"merge",
             Tr::tr("Merge a model"),
             Tr::tr("Joins another model to this one. The outputs that feed it are no longer outputs."),
             Pass::Purpose::Edit,
             {file, optionalOption("connect", Kind::Object, Tr::tr("Connect"),
                                   Tr::tr("For each output of this model, the input of the other that it feeds."))},
             merge},
            {"paste",
             Tr::tr("Paste"),
             Tr::tr("Adds another model's nodes and weights. Its inputs read the values of the same names."),
             Pass::Purpose::Edit,
             {graphOption(), file},
             paste},
            {"duplicate",
             Tr::tr("Duplicate"),
             Tr::tr("Adds copies of nodes, with copies of their weights."),
             Pass::Purpose::Edit,
             {graphOption(), nodesOption()},
             duplicate}};
}

} // namespace graft
