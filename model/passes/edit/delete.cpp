// Deletes nodes, inputs, initializers and outputs. A node that read a deleted value still names it, which shows where
// a connection is missing.

#include "model/passes/edit/forget_values.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

#include <set>

namespace graft {
namespace {

/// Also marks in `isGone` each node whose results only deleted nodes and outputs used. Returns the weights that are
/// left without a reader.
ValueNameSet markFeeders(const GraphIndex& index, std::vector<bool>& isGone, const ValueNameSet& formerOutputs) {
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
    ValueNameSet weights;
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

    ValueNameSet values;
    ValueNameSet outputs;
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
    QString what = Tr::tr("%n item(s)", nullptr, static_cast<int>(count));
    if (count == 1 && !nodes.empty())
        what = toSingleLine(nodes.front()->opType, 40);
    else if (count == 1)
        what = toSingleLine(values.empty() ? *outputs.begin() : *values.begin(), 40);
    const bool takesFeeders = options.flag("with_feeders");
    ValueNameSet forgotten = takesFeeders ? markFeeders(index, isGone, outputs) : ValueNameSet();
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
        formatMessage(takesFeeders ? Tr::tr("Delete %1 and its unused inputs") : Tr::tr("Delete %1"), what),
        GraphEditor::Declarations::Stay);
}

} // namespace

Pass deletePass() {
    using Kind = OptionSpec::Kind;
    return {"delete",
            Tr::tr("Delete"),
            Tr::tr("Deletes nodes, inputs, initializers and outputs."),
            Pass::Purpose::Edit,
            {graphOption(), nodesOption(),
             optionalOption("values", Kind::Names, Tr::tr("Values"), Tr::tr("Inputs and initializers."))
                 .naming(OptionSpec::Target::Input),
             optionalOption("outputs", Kind::Names, Tr::tr("Outputs"), Tr::tr("Values to remove from the outputs."))
                 .naming(OptionSpec::Target::Output),
             optionalOption("with_feeders", Kind::Flag, Tr::tr("With unused inputs"),
                            Tr::tr("Also deletes the nodes and weights that nothing else needs."), false)},
            deleteItems};
}

} // namespace graft
