// Adds, retypes and reorders a graph's inputs and outputs, and turns inputs into weights and back.

#include "model/base/logging.h"
#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/tensor_contents.h"
#include "model/passes/json_values.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

using Declarations = GraphEditor::Declarations;

std::optional<Shape> shapeOption(const Options& options) {
    return options.isGiven("shape") ? std::optional(shapeFromJson(options.value("shape").toArray())) : std::nullopt;
}

Sizes fixedShape(const Type& type, const std::string& name) {
    if (const std::optional<Sizes> sizes = fixedSizes(type))
        return *sizes;
    throw Error(Tr::tr("A weight needs a number for each dimension, and '%1' is %2."), toSingleLine(name),
                typeText(type));
}

PassResult finishNewValue(GraphEditor& editor, const Options& options, const std::string& name, const QString& title) {
    if (options.isGiven("node")) {
        Node node = editor.node(options.value("node").toString());
        connectInput(editor, node, slotOf(options, node.inputs.size() + maxSkippedInputs), name);
        editor.replace(std::move(node));
    }
    const bool isRead = options.isGiven("node") || editor.index().find(name);
    return editor.finish(formatMessage(title, toSingleLine(name, 40)),
                         isRead ? Declarations::Follow : Declarations::Stay);
}

PassResult addInput(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::string name = options.text("name");
    editor.requireFreeName(name);
    editor.addInput(
        {name, editor.isFunctionBody() ? Type() : Type::tensor(elementTypeOf(options, "type"), shapeOption(options))});
    return finishNewValue(editor, options, name, Tr::tr("Add the input %1"));
}

PassResult addWeight(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::string name = options.text("name");
    editor.requireFreeName(name);
    const Type type = Type::tensor(elementTypeOf(options, "type"), shapeOption(options));
    editor.addWeight(Tensor::fromArray(name, filledArray(options, type.element, fixedShape(type, name))));
    return finishNewValue(editor, options, name, Tr::tr("Add the weight %1"));
}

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
                         editor.isMain() ? Declarations::Stay : Declarations::Follow);
}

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
        type->shape = options.isGiven("shape") ? shapeOption(options) : type->shape;
    };
    change(*std::ranges::find(isInput ? editor.graph.inputs : editor.graph.outputs, name, &ValueInfo::name));
    return editor.finish(formatMessage(Tr::tr("Retype %1"), toSingleLine(name, 40)),
                         isInput ? Declarations::Follow : Declarations::Stay);
}

/// Those that are not named keep their order, after the others.
void putInOrder(std::vector<ValueInfo>& values, const std::vector<std::string>& order) {
    for (const std::string& name : order) {
        if (std::ranges::count(values, name, &ValueInfo::name) == 0)
            throw Error(Tr::tr("'%1' is not among the values to reorder."), toSingleLine(name));
    }
    std::ranges::stable_sort(
        values, {}, [&](const ValueInfo& value) { return std::ranges::find(order, value.name) - order.begin(); });
}

PassResult reorder(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    putInOrder(editor.graph.inputs, options.names("inputs"));
    putInOrder(editor.graph.outputs, options.names("outputs"));
    const Graph& before = editor.index().graph();
    if (std::ranges::equal(editor.graph.inputs, before.inputs, {}, &ValueInfo::name, &ValueInfo::name) &&
        std::ranges::equal(editor.graph.outputs, before.outputs, {}, &ValueInfo::name, &ValueInfo::name))
        return {model};
    return editor.finish({}, editor.isMain() ? Declarations::Stay : Declarations::Follow);
}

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
        type.shape = options.isGiven("shape") ? shapeOption(options) : type.shape;
        editor.addWeight(Tensor::fromArray(name, filledArray(options, type.element, fixedShape(type, name))));
    }
    return editor.finish(formatMessage(Tr::tr("Turn %1 into a weight"), toSingleLine(name, 40)), Declarations::Follow);
}

PassResult weightToInput(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::string name = options.text("name");
    const Type type = requireStored(editor, name)->valueType();
    if (const Node* constant = editor.index().producerOf(name))
        editor.remove(constant->id);
    else if (std::erase_if(editor.graph.initializers, [&](const TensorPtr& tensor) { return tensor->name == name; }) ==
             0)
        throw Error(Tr::tr("'%1' belongs to a graph around this one, and is edited there."), toSingleLine(name));
    std::erase_if(editor.graph.inputs, [&](const ValueInfo& other) { return other.name == name; });
    editor.addInput({name, editor.isFunctionBody() ? Type() : type});
    return editor.finish(formatMessage(Tr::tr("Turn %1 into an input"), toSingleLine(name, 40)), Declarations::Stay);
}

} // namespace

std::vector<Pass> interfacePasses() {
    using Kind = OptionSpec::Kind;
    constexpr auto edit = Pass::Purpose::Edit;
    const OptionSpec name = requiredOption("name", Kind::Text, Tr::tr("Name"), Tr::tr("The value's name."));
    const OptionSpec shape =
        optionalOption("shape", Kind::Shape, Tr::tr("Shape"), Tr::tr("A number or a name for each dimension."));
    const OptionSpec sizes =
        requiredOption("shape", Kind::Shape, Tr::tr("Shape"), Tr::tr("A number for each dimension."));
    const OptionSpec reader = optionalOption("node", Kind::Text, Tr::tr("Node"), Tr::tr("A node that is to read it."));
    const OptionSpec slot =
        optionalOption("slot", Kind::Integer, Tr::tr("Slot"), Tr::tr("The position of that node's input."), 0);
    const auto withFill = [](std::vector<OptionSpec> specs) {
        std::ranges::copy(fillOptions(false), std::back_inserter(specs));
        return specs;
    };
    return {
        {"add-input",
         Tr::tr("Add an input"),
         Tr::tr("Adds an input to the graph."),
         edit,
         {graphOption(), name, elementTypeOption("type", "float32"), shape, reader, slot},
         addInput},
        {"add-weight", Tr::tr("Add a weight"), Tr::tr("Adds an initializer."), edit,
         withFill({graphOption(), name, elementTypeOption("type", "float32"), sizes, reader, slot}), addWeight},
        {"add-output",
         Tr::tr("Add an output"),
         Tr::tr("Exposes an intermediate value, with its type and shape."),
         edit,
         {graphOption(), requiredOption("value", Kind::Value, Tr::tr("Value"), Tr::tr("The value to expose."))},
         addOutput},
        {"retype",
         Tr::tr("Change the type"),
         Tr::tr("Declares another type or shape for an input or an output. It changes no constants; set-shape does."),
         edit,
         {graphOption(), name, elementTypeOption("type", {}), shape},
         retype},
        {"reorder",
         Tr::tr("Reorder inputs and outputs"),
         Tr::tr("Puts the inputs and the outputs in another order."),
         edit,
         {graphOption(), optionalOption("inputs", Kind::Order, Tr::tr("Inputs"), Tr::tr("In their new order.")),
          optionalOption("outputs", Kind::Order, Tr::tr("Outputs"), Tr::tr("In their new order."))},
         reorder},
        {"input-to-weight", Tr::tr("Turn an input into a weight"), Tr::tr("Replaces an input by an initializer."), edit,
         withFill({graphOption(), name, shape}), inputToWeight},
        {"weight-to-input",
         Tr::tr("Turn a weight into an input"),
         Tr::tr("Replaces an initializer or a Constant by an input."),
         edit,
         {graphOption(), name},
         weightToInput}};
}

} // namespace graft
