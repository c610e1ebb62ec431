// Puts a Transpose before an input of a node, or after one of its outputs.

#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/transposes.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult insertTranspose(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const Node node = editor.node(options.value("node").toString());
    const bool isBefore = options.text("side") == "before";
    const size_t slot = slotOf(options, (isBefore ? node.inputs : node.outputs).size());
    if (isBefore)
        transposeBefore(editor, node, slot, options.integers("perm"));
    else
        transposeAfter(editor, node.outputs[slot], options.integers("perm"));
    return editor.finish(formatMessage(isBefore ? Tr::tr("Transpose before %1") : Tr::tr("Transpose after %1"),
                                       toSingleLine(node.opType)),
                         GraphEditor::Declarations::Follow);
}

} // namespace

Pass insertTransposePass() {
    using Kind = OptionSpec::Kind;
    OptionSpec side = optionalOption("side", Kind::Choice, Tr::tr("Side"),
                                     Tr::tr("Before one of its inputs, or after one of its outputs."), "after");
    side.choices = {"before", "after"};
    return {"insert-transpose",
            Tr::tr("Insert a Transpose"),
            Tr::tr("Puts a Transpose before or after a node."),
            Pass::Purpose::Edit,
            {graphOption(), nodeOption(), side,
             optionalOption("slot", Kind::Integer, Tr::tr("Slot"), Tr::tr("The position of that input or output."), 0),
             permutationOption()},
            insertTranspose};
}

} // namespace graft
