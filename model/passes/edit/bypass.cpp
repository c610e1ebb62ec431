// Removes nodes, and connects each one's readers to its first computed input. Refuses a node whose other outputs are
// used.

#include "model/graph/stored_values.h"
#include "model/passes/edit/forget_values.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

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
    forgetValues(editor.graph, ValueNameSet(node->outputs.begin(), node->outputs.end()), false);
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

Pass bypassPass() {
    return {"bypass",
            Tr::tr("Bypass"),
            Tr::tr("Removes nodes, and passes each one's first computed input on to its readers."),
            Pass::Purpose::Edit,
            {graphOption(), nodesOption()},
            bypass};
}

} // namespace graft
