// Replaces an input by a weight. An input that has a default keeps those values; any other is filled as the options
// say.

#include "model/passes/edit/tensor_contents.h"
#include "model/passes/edit/value_options.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult inputToWeight(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::string name = options.text("name");
    const ValueInfo* input = editor.index().graph().findInput(name);
    if (!input)
        throw Error(Tr::tr("The graph has no input '%1'."), toSingleLine(name));
    const bool hasDefault = editor.graph.findInitializer(name) != nullptr;
    if (hasDefault && model.listsInitializersAsInputs())
        return {model, {formatMessage(Tr::tr("'%1' is a weight already."), toSingleLine(name))}};
    std::erase_if(editor.graph.inputs, [&](const ValueInfo& other) { return other.name == name; });
    if (!hasDefault) {
        Type type = input->type.isTensor() ? input->type : editor.typeOf(name);
        type.shape = options.isGiven("shape") ? givenShape(options) : type.shape;
        editor.addWeight(Tensor::fromArray(name, filledArray(options, type.element, requireFixedSizes(type, name))));
    }
    return editor.finish(formatMessage(Tr::tr("Turn %1 into a weight"), toSingleLine(name, 40)),
                         GraphEditor::Declarations::Follow);
}

} // namespace

Pass inputToWeightPass() {
    std::vector<OptionSpec> options{graphOption(), valueNameOption().naming(OptionSpec::Target::Input), shapeOption()};
    std::ranges::copy(fillOptions(false), std::back_inserter(options));
    return {"input-to-weight",
            Tr::tr("Turn an input into a weight"),
            Tr::tr("Replaces an input by an initializer."),
            Pass::Purpose::Edit,
            options,
            inputToWeight};
}

} // namespace graft
