#include "model/passes/edit/transposes.h"

#include <numeric>

namespace graft {

Type checkedTranspose(GraphEditor& editor, const std::string& value, Type type, const std::vector<int64_t>& perm) {
    std::vector<int64_t> axes(type.hasRank() ? type.dims().size() : perm.size());
    std::iota(axes.begin(), axes.end(), 0);
    if (!std::ranges::is_permutation(perm, axes) || (!type.isTensor() && type.kind != Type::Kind::Unknown))
        throw Error(Tr::tr("%1 is not a permutation of the axes of '%2', which is %3."), bracketedShape(perm),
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

OptionSpec permutationOption() {
    return requiredOption("perm", OptionSpec::Kind::Integers, Tr::tr("Order of the axes"),
                          Tr::tr("0, 2, 3, 1 turns NCHW into NHWC, and 0, 3, 1, 2 back."));
}

} // namespace graft
