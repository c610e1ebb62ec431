// Deletes or bypasses nodes. What read a deleted value keeps its name, and so shows where a wire is missing.

#include "model/graph/stored_values.h"
#include "model/passes/edit/node_edits.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

using NameSet = std::set<std::string, std::less<>>;

void forgetValues(Graph& graph, const NameSet& values, bool dropsInputs) {
    std::erase_if(graph.initializers, [&](const TensorPtr& tensor) { return values.contains(tensor->name); });
    std::erase_if(graph.sparseInitializers, [&](const SparseTensor& tensor) { return values.contains(tensor.name()); });
    std::erase_if(graph.inputs, [&](const ValueInfo& input) { return dropsInputs && values.contains(input.name); });
    std::erase_if(graph.valueInfo, [&](const auto& declared) { return values.contains(declared->name); });
    std::erase_if(graph.annotations,
                  [&](const QuantizationAnnotation& annotation) { return values.contains(annotation.value); });
}

/// Extends `isGone` to the nodes that only what is gone has read, and returns the weights that are left without a
/// reader.
NameSet markFeeders(const GraphIndex& index, std::vector<bool>& isGone, const NameSet& formerOutputs) {
    const auto isOrphan = [&](const GraphIndex::Value& value) {
        return (!value.isOutput || formerOutputs.contains(value.name)) &&
               std::ranges::all_of(value.readers, [&](int reader) { return isGone[reader]; });
    };
    std::vector<int> pending;
    const auto noteReads = [&](int position) {
        for (const GraphIndex::Read& read : index.readsOf(position))
            pending.push_back(read.value);
    };
    for (int position = 0; position < index.nodeCount(); ++position) {
        if (isGone[position])
            noteReads(position);
    }
    for (const std::string& output : formerOutputs)
        pending.push_back(index.numberOf(output));
    NameSet weights;
    while (!pending.empty()) {
        const GraphIndex::Value& value = index.value(pending.back());
        pending.pop_back();
        if (value.isStored() && isOrphan(value))
            weights.emplace(value.name);
        if (value.producer == GraphIndex::none || isGone[value.producer])
            continue;
        isGone[value.producer] =
            std::ranges::all_of(index.node(value.producer).outputs, [&](const std::string& output) {
                return output.empty() || isOrphan(*index.find(output));
            });
        if (isGone[value.producer])
            noteReads(value.producer);
    }
    return weights;
}

PassResult deleteItems(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const GraphIndex& index = editor.index();
    const std::vector<NodePtr> nodes = editor.nodes(options.names("nodes"));
    const std::set<NodePtr> chosen(nodes.begin(), nodes.end());
    std::vector<bool> isGone;
    for (const NodePtr& node : index.graph().nodes)
        isGone.push_back(chosen.contains(node));

    NameSet values;
    NameSet outputs;
    for (const std::string& name : options.names("values")) {
        const GraphIndex::Value* value = index.find(name);
        if (!value || (value->input == GraphIndex::none && !value->isStored()))
            throw Error(Tr::tr("The graph has no input or initializer '%1'."), toSingleLine(name));
        values.insert(name);
    }
    for (const std::string& name : options.names("outputs")) {
        if (std::erase_if(editor.graph.outputs, [&](const ValueInfo& output) { return output.name == name; }) == 0)
            throw Error(Tr::tr("The graph has no output '%1'."), toSingleLine(name));
        outputs.insert(name);
    }
    const size_t count = chosen.size() + values.size() + outputs.size();
    if (count == 0)
        return {model};
    const QString what =
        count > 1
            ? Tr::tr("%n item(s)", nullptr, static_cast<int>(count))
            : toSingleLine(nodes.empty() ? *(values.empty() ? outputs : values).begin() : nodes.front()->opType, 40);
    const bool takesFeeders = options.flag("with_feeders");
    NameSet forgotten = takesFeeders ? markFeeders(index, isGone, outputs) : NameSet();
    editor.graph.nodes.clear();
    for (int position = 0; position < index.nodeCount(); ++position) {
        if (isGone[position])
            forgotten.insert(index.node(position).outputs.begin(), index.node(position).outputs.end());
        else
            editor.graph.nodes.push_back(index.graph().nodes[position]);
    }
    // A subgraph's inputs are bound by position, and go only when they are named.
    forgetValues(editor.graph, forgotten, editor.isMain());
    forgetValues(editor.graph, values, true);
    return editor.finish(
        formatMessage(takesFeeders ? Tr::tr("Delete %1 and what feeds it") : Tr::tr("Delete %1"), what),
        GraphEditor::Declarations::Stay);
}

void bypassNode(GraphEditor& editor, NodeId id) {
    const NodePtr node = editor.graph.findNode(id);
    const auto isData = [&](const std::string& input) {
        return !input.empty() && !storedTensor(editor.scopes(), input);
    };
    const auto data = std::ranges::find_if(node->inputs, isData);
    const std::string source = data == node->inputs.end() ? node->input(0) : *data;
    const std::string& result = node->firstOutput();
    if (source.empty() || source == result)
        throw Error(Tr::tr("The %1 node '%2' has no input to pass on."), toSingleLine(node->opType),
                    toSingleLine(node->label()));
    for (const std::string& output : node->outputs) {
        const GraphIndex::Value* value = output.empty() || output == result ? nullptr : editor.index().find(output);
        if (value && (value->isOutput || !value->readers.empty()))
            throw Error(Tr::tr("The %1 node '%2' cannot be bypassed, since its output '%3' is used too."),
                        toSingleLine(node->opType), toSingleLine(node->label()), toSingleLine(output));
    }
    editor.remove(id);
    forgetValues(editor.graph, NameSet(node->outputs.begin(), node->outputs.end()), false);
    if (editor.graph.findOutput(result))
        editor.bindOutput(result, source);
    else if (!result.empty())
        editor.redirect(result, source);
}

PassResult bypass(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::vector<NodePtr> nodes = editor.nodes(options.names("nodes"));
    if (nodes.empty())
        return {model};
    for (const NodePtr& node : nodes) {
        if (editor.graph.findNode(node->id))
            bypassNode(editor, node->id);
    }
    const QString what = nodes.size() == 1 ? toSingleLine(nodes.front()->opType)
                                           : Tr::tr("%n node(s)", nullptr, static_cast<int>(nodes.size()));
    return editor.finish(formatMessage(Tr::tr("Bypass %1"), what), GraphEditor::Declarations::FollowChangedNodes);
}

} // namespace

std::vector<Pass> removalPasses() {
    using Kind = OptionSpec::Kind;
    return {
        {"delete",
         Tr::tr("Delete"),
         Tr::tr("Deletes nodes, inputs, initializers and outputs."),
         Pass::Purpose::Edit,
         {graphOption(), nodesOption(),
          optionalOption("values", Kind::Names, Tr::tr("Values"), Tr::tr("Inputs and initializers.")),
          optionalOption("outputs", Kind::Names, Tr::tr("Outputs"), Tr::tr("Values that are no longer to be outputs.")),
          optionalOption("with_feeders", Kind::Flag, Tr::tr("With what feeds them"),
                         Tr::tr("Also the nodes and weights that nothing else needs."), false)},
         deleteItems},
        {"bypass",
         Tr::tr("Bypass"),
         Tr::tr("Removes nodes, and passes each one's first computed input on to its readers."),
         Pass::Purpose::Edit,
         {graphOption(), nodesOption()},
         bypass}};
}

} // namespace graft
