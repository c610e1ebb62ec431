// Works with what inference knows of small integer tensors. One whose elements are numbers becomes a constant, and one
// that holds the same dimensions as an earlier one gives way to that. A Reshape or an Expand gets a constant target
// where 0, -1 and 1 can say the same. A named dimension never becomes a number.

#include "model/passes/simplify/patterns.h"

namespace graft {
namespace {

bool isKnownNumber(const Dim& element) {
    return element.size.has_value();
}

void foldElements(Sweep& sweep, const Node& node, const Shape& elements) {
    const Type type = sweep.typeOf(node.output(0));
    const std::optional<Sizes> sizes = fixedSizes(type);
    // Floats are followed only as whole numbers, which says nothing of rounding or of the sign of 0.
    const bool castsIntegers = node.is("Cast") && !isFloat(sweep.typeOf(node.input(0)).element);
    if (!sizes || (isFloat(type.element) && !castsIntegers) ||
        std::ranges::any_of(elements, [](const Dim& element) { return !element.size && element.name.empty(); }))
        return;
    if (std::ranges::all_of(elements, isKnownNumber)) {
        Sizes numbers;
        std::ranges::transform(elements, std::back_inserter(numbers), &Dim::number);
        if (type.element == DataType::Int64)
            sweep.store({Tensor::fromArray({}, Array::ofIntegers(*sizes, numbers))});
        else if (!isFloat(type.element) || !sweep.constantOf(node.input(0)))
            sweep.store(
                {Tensor::fromArray({}, Array::ofNumbers(type.element, *sizes, {numbers.begin(), numbers.end()}))});
        return;
    }
    std::string key = 'E' + typeName(type.element);
    for (const int64_t size : *sizes)
        key += ' ' + std::to_string(size);
    for (const Dim& element : elements)
        key += '\0' + (element.size ? std::to_string(element.number()) : element.name);
    if (const std::optional<std::string> earlier = sweep.earlierWithKey(std::move(key), node.output(0)))
        sweep.forward({*earlier});
}

void foldExpandTarget(Sweep& sweep, const Node& node, const Shape& target) {
    const Shape from = sweep.typeOf(node.input(0)).dims();
    Sizes sizes(target.size(), 1);
    for (size_t back = 1; back <= target.size(); ++back) {
        const Dim& wanted = target[target.size() - back];
        if (wanted.isNumber())
            sizes[target.size() - back] = wanted.number();
        else if (back > from.size() || !isSameSize(wanted, from[from.size() - back]))
            return;
    }
    Node folded = node;
    folded.inputs[1] = sweep.addConstant(node.output(0) + "_shape", Array::ofIntegers({std::ssize(sizes)}, sizes));
    sweep.replace(std::move(folded));
}

void foldShapes(Sweep& sweep, const Node& node) {
    if (const Shape* elements =
            node.is("Constant") || node.outputs.size() > 1 ? nullptr : sweep.elementsOf(node.output(0))) {
        foldElements(sweep, node, *elements);
        return;
    }
    if ((!node.is("Reshape") && !node.is("Expand")) || node.input(1).empty() || sweep.constantOf(node.input(1)))
        return;
    if (node.is("Reshape"))
        replaceByReshape(sweep, node, node.input(0));
    else if (const Shape* target = sweep.elementsOf(node.input(1)))
        foldExpandTarget(sweep, node, *target);
}

} // namespace

Rule foldShapesRule() {
    return {"fold-shapes",
            Tr::tr("Fold shape arithmetic"),
            Tr::tr("Precomputes Shape, Gather, Concat and similar nodes, and keeps named dimensions dynamic."),
            Pass::Group::Fold,
            {},
            foldShapes};
}

} // namespace graft
