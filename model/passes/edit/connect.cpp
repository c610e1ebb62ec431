// Connects or disconnects one input of a node. A wrong type only gets a note, since the next edit may fix it.

#include "model/passes/edit/node_edits.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult connectValue(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    Node node = editor.node(options.value("node").toString());
    const std::string value = options.text("value");
    if (!value.empty())
        editor.requireVisible(value);
    const size_t slot = slotOf(options, node.inputs.size() + (value.empty() ? 0 : maxSkippedInputs));
    if (node.input(slot) == value)
        return {model};
    const QString title =
        formatMessage(value.empty() ? Tr::tr("Disconnect %1 from %2") : Tr::tr("Connect %1 to %2"),
                      toSingleLine(value.empty() ? node.input(slot) : value, 40), toSingleLine(node.opType));
    connectInput(editor, node, slot, value);
    editor.replace(std::move(node));
    return editor.finish(title, GraphEditor::Declarations::FollowChangedNodes);
}

} // namespace

Pass connectPass() {
    using Kind = OptionSpec::Kind;
    return {"connect",
            Tr::tr("Connect"),
            Tr::tr("Connects a node's input to a value, or disconnects it. A cycle is refused."),
            Pass::Purpose::Edit,
            {graphOption(), nodeOption(),
             optionalOption("slot", Kind::Integer, Tr::tr("Slot"), Tr::tr("The input's position."), 0),
             optionalOption("value", Kind::Value, Tr::tr("Value"),
                            Tr::tr("The value to read. Leave it empty to disconnect the input."))},
            connectValue};
}

} // namespace graft
