// Puts a Transpose before or after a node, or at an input or an output, which keeps its name.

#include "model/passes/edit/node_edits.h"
#include "model/passes/registry.h"

#include <numeric>

namespace graft {
namespace {

/// Returns the type that results, and notes it.
Type checkedTranspose(GraphEditor& editor, const std::string& value, Type type, const std::vector<int64_t>& perm) {
    std::vector<int64_t> axes(type.hasRank() ? type.dims().size() : perm.size());
    std::iota(axes.begin(), axes.end(), 0);
    if (!std::ranges::is_permutation(perm, axes) || (!type.isTensor() && type.kind != Type::Kind::Unknown))
        throw Error(Tr::tr("%1 is no order of the axes of '%2', which is %3."), bracketedShape(perm),
                    toSingleLine(value), typeText(type));
    if (const Shape before = type.dims(); type.shape) {
        std::ranges::transform(perm, type.shape->begin(), [&](int64_t axis) { return before[axis]; });
        editor.notes << formatMessage(Tr::tr("The shape of '%1' goes from [%2] to [%3]."), toSingleLine(value),
                                      shapeText(before), shapeText(type.dims()));
    }
    return type;
}

void addTranspose(GraphEditor& editor, const std::string& from, const std::string& to,
                  const std::vector<int64_t>& perm) {
    editor.add({.opType = "Transpose",
                .name = editor.freshName("Transpose"),
                .inputs = {from},
                .outputs = {to},
                .attributes = {Attribute::of("perm", perm)}});
}

PassResult transposeIo(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::string name = options.text("name");
    const std::vector<int64_t> perm = options.integers("perm");
    const auto input = std::ranges::find(editor.graph.inputs, name, &ValueInfo::name);
    const auto output = std::ranges::find(editor.graph.outputs, name, &ValueInfo::name);
    const bool isInput = input != editor.graph.inputs.end();
    if (isInput == (output != editor.graph.outputs.end()) || editor.graph.findInitializer(name))
        throw Error(Tr::tr("'%1' must be either an input without an initializer, or a computed output."),
                    toSingleLine(name));

    ValueInfo& declared = isInput ? *input : *output;
    const Type transposed =
        checkedTranspose(editor, name, declared.type.hasRank() ? declared.type : editor.typeOf(name), perm);
    declared.type = editor.isFunctionBody() ? Type() : transposed;
    std::erase_if(editor.graph.valueInfo, [&](const auto& info) { return info->name == name; });
    // The nodes go on reading what they read before.
    const std::string inner = isInput ? editor.freshName(name) : editor.detach(name);
    editor.redirect(name, inner);
    editor.recordRename(name, inner);
    std::vector<int64_t> inverse(perm.size());
    for (size_t axis = 0; axis < perm.size(); ++axis)
        inverse[perm[axis]] = static_cast<int64_t>(axis);
    addTranspose(editor, isInput ? name : inner, isInput ? inner : name, isInput ? inverse : perm);
    return editor.finish(formatMessage(Tr::tr("Transpose %1"), toSingleLine(name, 40)),
                         GraphEditor::Declarations::FollowChangedNodes);
}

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

void transposeBefore(GraphEditor& editor, Node node, size_t slot, const std::vector<int64_t>& perm) {
    const std::string value = node.inputs[slot];
    editor.requireVisible(value);
    checkedTranspose(editor, value, editor.typeOf(value), perm);
    node.inputs[slot] = editor.freshName(value + "_transposed");
    addTranspose(editor, value, node.inputs[slot], perm);
    editor.replace(std::move(node));
}

void transposeAfter(GraphEditor& editor, const std::string& value, const std::vector<int64_t>& perm) {
    editor.requireVisible(value);
    checkedTranspose(editor, value, editor.typeOf(value), perm);
    addTranspose(editor, editor.detach(value), value, perm);
}

std::vector<Pass> transposePasses() {
    using Kind = OptionSpec::Kind;
    const OptionSpec perm = requiredOption("perm", Kind::Integers, Tr::tr("Order of the axes"),
                                           Tr::tr("0, 2, 3, 1 turns NCHW into NHWC, and 0, 3, 1, 2 back."));
    OptionSpec side = optionalOption("side", Kind::Choice, Tr::tr("Side"),
                                     Tr::tr("Before one of its inputs, or after one of its outputs."), "after");
    side.choices = {"before", "after"};
    return {{"transpose-io",
             Tr::tr("Transpose an input or output"),
             Tr::tr("An output becomes the old one transposed; an input is then fed as the old one transposed. The "
                    "name stays."),
             Pass::Purpose::Edit,
             {graphOption(), requiredOption("name", Kind::Value, Tr::tr("Input or output"), Tr::tr("Its name.")), perm},
             transposeIo},
            {"insert-transpose",
             Tr::tr("Insert a Transpose"),
             Tr::tr("Puts a Transpose before or after a node."),
             Pass::Purpose::Edit,
             {graphOption(), nodeOption(), side,
              optionalOption("slot", Kind::Integer, Tr::tr("Slot"), Tr::tr("The position of that input or output."), 0),
              perm},
             insertTranspose}};
}

} // namespace graft
