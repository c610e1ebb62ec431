// Makes a graph output give another value. The output keeps its name, and nodes that read its old value still do.

#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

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

Pass connectOutputPass() {
    using Kind = OptionSpec::Kind;
    return {"connect-output",
            Tr::tr("Connect an output"),
            Tr::tr("Connects a graph output to another value. The output keeps its name."),
            Pass::Purpose::Edit,
            {graphOption(), requiredOption("output", Kind::Text, Tr::tr("Output"), Tr::tr("The output's name.")),
             requiredOption("value", Kind::Value, Tr::tr("Value"), Tr::tr("The value to connect it to."))},
            connectOutput};
}

} // namespace graft
