// Gives a node another operator. Attributes, inputs and outputs that the new one lacks are dropped, each with a note.

#include "model/passes/edit/operator_choice.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult changeOperator(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    Node node = editor.node(options.value("node").toString());
    const QString title =
        formatMessage(Tr::tr("Change %1 to %2"), toSingleLine(node.opType), toSingleLine(options.text("op_type")));
    node.opType = options.text("op_type");
    node.domain = options.text("domain");
    node.overload.clear();
    const OperatorSchema* schema = requireKnownOperator(editor, node);
    if (schema) {
        std::erase_if(node.attributes, [&](const Attribute& attribute) {
            const OperatorSchema::AttributeSpec* spec = schema->attribute(attribute.name);
            const bool isKept = spec && spec->kind == attribute.kind;
            if (!isKept)
                editor.notes << formatMessage(Tr::tr("Dropped the attribute '%1'."), toSingleLine(attribute.name));
            return !isKept;
        });
        for (; !node.inputs.empty() && !schema->input(node.inputs.size() - 1); node.inputs.pop_back())
            editor.notes << formatMessage(Tr::tr("Dropped the input '%1'."), toSingleLine(node.inputs.back()));
        const bool takesAnyOutputs = schema->outputs.back().arity == OperatorSchema::Port::Arity::Variadic;
        for (; !takesAnyOutputs && node.outputs.size() > schema->outputs.size(); node.outputs.pop_back())
            editor.notes << formatMessage(Tr::tr("Dropped the output '%1'."), toSingleLine(node.outputs.back()));
    }
    completeNode(editor, node, schema);
    editor.importDomainOf(node);
    editor.replace(std::move(node));
    return editor.finish(title, GraphEditor::Declarations::FollowChangedNodes);
}

} // namespace

Pass changeOpPass() {
    return {"change-op",
            Tr::tr("Change the operator"),
            Tr::tr("Gives a node another operator, and keeps the inputs and attributes that still fit."),
            Pass::Purpose::Edit,
            {graphOption(), nodeOption(), opTypeOption(), domainOption()},
            changeOperator};
}

} // namespace graft
