// Changes the declared element type or shape of an input or output. For a sequence, a map or an optional, the change
// applies to the tensors inside it.

#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/value_options.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult retype(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::string name = options.text("name");
    const bool isInput = editor.graph.findInput(name) != nullptr;
    if (editor.isFunctionBody() || (!isInput && !editor.graph.findOutput(name)))
        throw Error(Tr::tr("The graph has no input or output '%1' with a declared type."), toSingleLine(name));
    const auto change = [&](ValueInfo& info) {
        Type* type = &info.type;
        while (!type->inner.empty())
            type = &type->inner.front();
        if (type->kind == Type::Kind::Unknown)
            type->kind = Type::Kind::Tensor;
        type->element = options.isGiven("type") ? elementTypeOf(options, "type") : type->element;
        type->shape = options.isGiven("shape") ? givenShape(options) : type->shape;
    };
    change(*std::ranges::find(isInput ? editor.graph.inputs : editor.graph.outputs, name, &ValueInfo::name));
    return editor.finish(formatMessage(Tr::tr("Retype %1"), toSingleLine(name, 40)),
                         isInput ? GraphEditor::Declarations::Follow : GraphEditor::Declarations::Stay);
}

} // namespace

Pass retypePass() {
    return {"retype",
            Tr::tr("Change the type"),
            Tr::tr("Declares another type or shape for an input or an output. To update constants too, use set-shape."),
            Pass::Purpose::Edit,
            {graphOption(), valueNameOption().naming(OptionSpec::Target::Value), elementTypeOption("type", {}),
             shapeOption()},
            retype};
}

} // namespace graft
