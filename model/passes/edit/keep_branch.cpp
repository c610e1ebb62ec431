// Replaces an If by one of its branches. What only the condition or the other branch needed goes too, inputs included.

#include "model/graph/inlining.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

/// What was unused before the edit stays: the user may still be building with it.
std::vector<std::string> unreadValuesOf(const GraphIndex& index) {
    std::vector<std::string> names;
    for (const GraphIndex::Value& value : index.values()) {
        if (value.isDefined() && value.readers.empty() && !value.isOutput)
            names.emplace_back(value.name);
    }
    return names;
}

/// Returns the names of the inputs that it has dropped. A subgraph's inputs are bound by position, and must stay.
std::vector<std::string> dropWhatIsNoLongerNeeded(GraphEditor& editor) {
    std::vector<std::string> roots = unreadValuesOf(editor.index());
    std::ranges::transform(editor.graph.outputs, std::back_inserter(roots), &ValueInfo::name);
    const Graph whole = editor.graph;
    const GraphIndex index(whole);
    std::erase_if(roots, [&](const std::string& name) { return !index.find(name); });
    const std::vector<bool> isNeeded = index.ancestorsOf({roots.begin(), roots.end()});

    std::unordered_set<std::string_view> kept(roots.begin(), roots.end());
    editor.graph.nodes.clear();
    for (int position = 0; position < index.nodeCount(); ++position) {
        if (!isNeeded[position])
            continue;
        editor.graph.nodes.push_back(whole.nodes[position]);
        kept.insert(index.node(position).outputs.begin(), index.node(position).outputs.end());
        for (const GraphIndex::Read& read : index.readsOf(position))
            kept.insert(index.value(read.value).name);
    }
    std::erase_if(editor.graph.initializers, [&](const TensorPtr& tensor) { return !kept.contains(tensor->name); });
    std::erase_if(editor.graph.valueInfo, [&](const auto& info) { return !kept.contains(info->name); });
    std::vector<std::string> dropped;
    for (const ValueInfo& input : whole.inputs) {
        if (editor.isMain() && !kept.contains(input.name))
            dropped.push_back(input.name);
    }
    std::erase_if(editor.graph.inputs,
                  [&](const ValueInfo& input) { return editor.isMain() && !kept.contains(input.name); });
    return dropped;
}

/// An output's declaration had to cover both branches, and may name sizes that only the other one had.
void declareOutputsAsIn(const Graph& branch, const Node& node, const TypeTable& types, GraphEditor& editor) {
    std::vector<std::string> empty;
    for (ValueInfo& output : editor.graph.outputs) {
        const auto slot = std::ranges::find(node.outputs, output.name);
        if (slot == node.outputs.end())
            continue;
        const Type& own = branch.outputs[slot - node.outputs.begin()].type;
        const Type& inferred = types.typeOf(branch.id, branch.outputs[slot - node.outputs.begin()].name);
        if (inferred.hasRank() || own.hasRank())
            output.type.shape = inferred.hasRank() ? inferred.shape : own.shape;
        if (std::ranges::count(output.type.dims(), 0, &Dim::number) > 0)
            empty.push_back(output.name);
    }
    if (!empty.empty())
        editor.notes << formatMessage(Tr::tr("This branch leaves these outputs empty: %1."), quotedList(empty, 3));
}

PassResult keepBranch(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const Node node = editor.node(options.value("node").toString());
    const std::string side = options.text("branch");
    const GraphPtr branch = node.is("If") ? node.attributeOr<GraphPtr>(side + "_branch", nullptr) : nullptr;
    if (!branch)
        throw Error(Tr::tr("The %1 node '%2' has no such branch."), toSingleLine(node.opType),
                    toSingleLine(node.label()));
    if (branch->outputs.size() != node.outputs.size())
        throw Error(Tr::tr("The branch has %1 outputs, and the If has %2."), branch->outputs.size(),
                    node.outputs.size());

    NamePool names(model);
    const Instance instance = instantiate(*branch, {.opType = node.opType, .outputs = node.outputs}, {}, names);
    declareOutputsAsIn(*branch, node, context.infer(), editor);
    editor.remove(node.id);
    for (const TensorPtr& weight : instance.weights)
        editor.addWeight(*weight);
    std::ranges::copy(instance.nodes, std::back_inserter(editor.graph.nodes));
    if (const std::vector<std::string> dropped = dropWhatIsNoLongerNeeded(editor); !dropped.empty())
        editor.notes << formatMessage(Tr::tr("Removed the inputs that are no longer read: %1."),
                                      quotedList(dropped, 3));
    return editor.finish(formatMessage(Tr::tr("Keep %1"), side + "_branch"), GraphEditor::Declarations::Follow);
}

} // namespace

Pass keepBranchPass() {
    OptionSpec branch =
        requiredOption("branch", OptionSpec::Kind::Choice, Tr::tr("Branch"), Tr::tr("The branch to keep."));
    branch.choices = {"then", "else"};
    return {"keep-branch",
            Tr::tr("Keep one branch"),
            Tr::tr("Replaces an If by one of its branches, and removes what only the other needed."),
            Pass::Purpose::Edit,
            {graphOption(), nodeOption(), branch},
            keepBranch};
}

} // namespace graft
