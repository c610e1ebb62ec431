// Replaces an initializer or a Constant node by an input of the same name and type.

#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/value_options.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult weightToInput(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::string name = options.text("name");
    const Type type = requireStored(editor, name)->valueType();
    if (const Node* constant = editor.index().producerOf(name))
        editor.remove(constant->id);
    else if (std::erase_if(editor.graph.initializers, [&](const TensorPtr& tensor) { return tensor->name == name; }) ==
             0)
        throw Error(Tr::tr("'%1' belongs to an enclosing graph. Edit it there."), toSingleLine(name));
    std::erase_if(editor.graph.inputs, [&](const ValueInfo& other) { return other.name == name; });
    editor.addInput({name, editor.isFunctionBody() ? Type() : type});
    return editor.finish(formatMessage(Tr::tr("Turn %1 into an input"), toSingleLine(name, 40)),
                         GraphEditor::Declarations::Stay);
}

} // namespace

Pass weightToInputPass() {
    return {"weight-to-input",
            Tr::tr("Turn a weight into an input"),
            Tr::tr("Replaces an initializer or a Constant by an input."),
            Pass::Purpose::Edit,
            {graphOption(), valueNameOption().namingEach(OptionSpec::Target::Weight)},
            weightToInput};
}

} // namespace graft
