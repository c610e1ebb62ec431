// Stores a weight in another element type. The nodes that read it are not changed.

#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/weight_edits.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult castTensor(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, homeOfTensor(model, options), context);
    const std::string name = options.text("name");
    const TensorPtr tensor = requireStored(editor, name);
    if (tensor->type == elementTypeOf(options, "to"))
        return {model};
    editor.setStored(name, converted(readWholeArray(*tensor), elementTypeOf(options, "to")));
    return editor.finish(formatMessage(Tr::tr("Cast %1 to %2"), toSingleLine(name, 40), options.text("to")),
                         GraphEditor::Declarations::Follow);
}

} // namespace

Pass castTensorPass() {
    return {"cast-tensor",
            Tr::tr("Cast a weight"),
            Tr::tr("Stores a weight in another type. Refuses values that do not fit."),
            Pass::Purpose::Edit,
            {graphOption(), weightNameOption(), elementTypeOption("to", "float32")},
            castTensor};
}

} // namespace graft
