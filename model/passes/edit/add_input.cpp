// Adds an input to a graph and, if asked, connects it to a node.

#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/value_options.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult addInput(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::string name = options.text("name");
    editor.requireFreeName(name);
    editor.addInput(
        {name, editor.isFunctionBody() ? Type() : Type::tensor(elementTypeOf(options, "type"), givenShape(options))});
    return finishNewValue(editor, options, name, Tr::tr("Add the input %1"));
}

} // namespace

Pass addInputPass() {
    return {"add-input",
            Tr::tr("Add an input"),
            Tr::tr("Adds an input to the graph."),
            Pass::Purpose::Edit,
            {graphOption(), valueNameOption().naming(OptionSpec::Target::NewName), elementTypeOption("type", "float32"),
             shapeOption(), readerOption(), readerSlotOption()},
            addInput};
}

} // namespace graft
