// Makes a value an output. If inference does not know its rank, the model is run to find it.

#include "model/base/logging.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult addOutput(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    std::string name = options.text("value");
    editor.requireVisible(name);
    if (editor.graph.findOutput(name))
        return {model, {formatMessage(Tr::tr("'%1' is an output already."), toSingleLine(name))}};
    Type type = editor.isFunctionBody() ? Type() : editor.typeOf(name);
    if (editor.isMain() && (type.kind == Type::Kind::Unknown || (type.isTensor() && !type.hasRank()))) {
        try {
            type = context.typeByRunning(name);
        } catch (const Error& error) {
            qCWarning(lcPasses, "Cannot find the shape of a value: %s", error.what());
            editor.notes << Tr::tr("Its shape is not known yet.");
        }
    }
    // ONNX wants a subgraph or a function to compute its outputs itself.
    if (!editor.isMain() && !editor.index().producerOf(name)) {
        const std::string source = std::exchange(name, editor.freshName(name));
        editor.bindOutput(name, source);
    }
    editor.graph.outputs.push_back({name, type});
    std::erase_if(editor.graph.valueInfo, [&](const auto& declared) { return declared->name == name; });
    return editor.finish(formatMessage(Tr::tr("Add the output %1"), toSingleLine(name, 40)),
                         editor.isMain() ? GraphEditor::Declarations::Stay : GraphEditor::Declarations::Follow);
}

} // namespace

Pass addOutputPass() {
    return {"add-output",
            Tr::tr("Add an output"),
            Tr::tr("Exposes an intermediate value, with its type and shape."),
            Pass::Purpose::Edit,
            {graphOption(),
             requiredOption("value", OptionSpec::Kind::Value, Tr::tr("Value"), Tr::tr("The value to expose."))
                 .namingEach(OptionSpec::Target::Value)},
            addOutput};
}

} // namespace graft
