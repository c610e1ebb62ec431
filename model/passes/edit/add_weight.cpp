// Adds a weight to a graph and, if asked, connects it to a node.

#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/tensor_contents.h"
#include "model/passes/edit/value_options.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult addWeight(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::string name = options.text("name");
    editor.requireFreeName(name);
    const Type type = Type::tensor(elementTypeOf(options, "type"), givenShape(options));
    editor.addWeight(Tensor::fromArray(name, filledArray(options, type.element, requireFixedSizes(type, name))));
    return finishNewValue(editor, options, name, Tr::tr("Add the weight %1"));
}

} // namespace

Pass addWeightPass() {
    const OptionSpec sizes =
        requiredOption("shape", OptionSpec::Kind::Shape, Tr::tr("Shape"), Tr::tr("A number for each dimension."));
    std::vector<OptionSpec> options{graphOption(), valueNameOption(), elementTypeOption("type", "float32"),
                                    sizes,         readerOption(),    readerSlotOption()};
    std::ranges::copy(fillOptions(false), std::back_inserter(options));
    return {"add-weight", Tr::tr("Add a weight"), Tr::tr("Adds an initializer."), Pass::Purpose::Edit, options,
            addWeight};
}

} // namespace graft
