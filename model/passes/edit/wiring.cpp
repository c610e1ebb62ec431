// Moves one wire. A type that does not suit is explained and allowed, since the next edit may mend it.

#include "model/passes/edit/node_edits.h"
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

PassResult connectOutput(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::string output = options.text("output");
    const std::string value = options.text("value");
    editor.requireVisible(value);
    if (!editor.graph.findOutput(output))
        throw Error(Tr::tr("The graph has no output '%1'."), toSingleLine(output));
    if (value == output)
        return {model};
    if (editor.isVisible(output))
        editor.redirect(output, editor.detach(output));
    editor.bindOutput(output, value);
    if (!executionOrder(GraphIndex(editor.graph)).cycleNodes.empty())
        throw Error(Tr::tr("That would make a cycle: '%1' depends on '%2'."), toSingleLine(value),
                    toSingleLine(output));
    return editor.finish(
        formatMessage(Tr::tr("Connect %1 to the output %2"), toSingleLine(value, 40), toSingleLine(output, 40)),
        GraphEditor::Declarations::Follow);
}

} // namespace

std::vector<Pass> wiringPasses() {
    using Kind = OptionSpec::Kind;
    return {{"connect",
             Tr::tr("Connect"),
             Tr::tr("Makes a node's input read a value, or nothing. Refuses a cycle."),
             Pass::Purpose::Edit,
             {graphOption(), nodeOption(),
              optionalOption("slot", Kind::Integer, Tr::tr("Slot"), Tr::tr("The input's position."), 0),
              optionalOption("value", Kind::Value, Tr::tr("Value"),
                             Tr::tr("What it is to read; nothing to disconnect it."))},
             connectValue},
            {"connect-output",
             Tr::tr("Connect an output"),
             Tr::tr("Makes an output of the graph give another value, under its own name."),
             Pass::Purpose::Edit,
             {graphOption(), requiredOption("output", Kind::Text, Tr::tr("Output"), Tr::tr("The output's name.")),
              requiredOption("value", Kind::Value, Tr::tr("Value"), Tr::tr("What it is to give."))},
             connectOutput}};
}

} // namespace graft
