// Adds a weight to a graph and, if asked, connects it to a node.

#include "model/graph/array_edit.h"
#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/tensor_contents.h"
#include "model/passes/edit/value_options.h"
#include "model/passes/graph_editor.h"
#include "model/passes/json_values.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

/// They keep the shape in which they are written, unless the type has one for as many.
Array listedElements(const Options& options, const Type& type, const std::string& name) {
    Array elements = converted(arrayFromJson(options.value("values")), type.element);
    const Sizes sizes = type.hasRank() ? requireFixedSizes(type, name) : elements.dims;
    // A form starts with the shape [1], which says nothing about a longer list.
    if (elementCount(sizes) == std::ssize(elements))
        elements.dims = sizes;
    else if (sizes != Sizes{1})
        throw Error(Tr::tr("There are %1 values for the shape %2."), elements.size(), bracketedShape(sizes));
    return elements;
}

PassResult addWeight(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::string name = options.text("name");
    editor.requireFreeName(name);
    const Type type = Type::tensor(elementTypeOf(options, "type"), givenShape(options));
    if (!options.isGiven("values") && !type.hasRank())
        throw Error(Tr::tr("Give the weight a shape, or a list of values."));
    editor.addWeight(Tensor::fromArray(name, options.isGiven("values")
                                                 ? listedElements(options, type, name)
                                                 : filledArray(options, type.element, requireFixedSizes(type, name))));
    return finishNewValue(editor, options, name, Tr::tr("Add the weight %1"));
}

} // namespace

Pass addWeightPass() {
    const OptionSpec sizes =
        optionalOption("shape", OptionSpec::Kind::Shape, Tr::tr("Shape"), Tr::tr("A number for each dimension."));
    std::vector<OptionSpec> options{
        graphOption(),
        valueNameOption().naming(OptionSpec::Target::NewName),
        elementTypeOption("type", "float32"),
        sizes,
        optionalOption("values", OptionSpec::Kind::Any, Tr::tr("List of values"),
                       Tr::tr("Such as 1, -1, 4. It takes the place of the filling, and sets the length.")),
        readerOption(),
        readerSlotOption()};
    std::ranges::copy(fillOptions(false), std::back_inserter(options));
    return {"add-weight", Tr::tr("Add a weight"), Tr::tr("Adds an initializer."), Pass::Purpose::Edit, options,
            addWeight};
}

} // namespace graft
