#include "model/passes/convert/opset_gaps.h"

namespace graft {
namespace {

/// The elements of a Reshape's target, as far as they are known; empty if not even their number is.
Shape knownTargetOf(NodeRewrite& rewrite) {
    const std::string& target = rewrite.node().input(1);
    Shape elements;
    if (const std::optional<Array> constant = rewrite.constantOf(target))
        std::ranges::transform(constant->integers(), std::back_inserter(elements), Dim::of);
    else if (const Shape* followed = rewrite.facts().elementsOf(rewrite.site().graph->id, target))
        elements = *followed;
    return elements;
}

bool haveOneShape(NodeRewrite& rewrite, const std::vector<std::string>& values) {
    const auto typeOf = [&](const std::string& value) -> const Type& {
        return rewrite.facts().typeOf(rewrite.site().graph->id, value);
    };
    const Type& first = typeOf(values.front());
    return first.hasRank() && std::ranges::none_of(first.dims(), &Dim::isUnknown) &&
           std::ranges::all_of(values, [&](const std::string& value) { return typeOf(value).shape == first.shape; });
}

} // namespace

Builder::Value reshapedLiterally(Builder& b, const Builder::Value& x, const Builder::Value& target) {
    if (b.opset() >= 14)
        return b.op("Reshape", {x, target}, {Attribute::of("allowzero", int64_t{1})});
    if (b.opset() < 8)
        throw SkipNode(formatMessage(Tr::tr("At opset %1 it has no attribute %2 = %3."), b.opset(), "allowzero", 1));
    // The elements get the size 0 wherever the target has it, so that copying it does no harm, and 1 elsewhere.
    const Builder::Value zerosAndOnes =
        b.cast(b.cast(target, DataType::Int64, DataType::Bool), DataType::Bool, DataType::Int64);
    return b.op("Reshape", {b.op("Expand", {b.reshape(x, {-1}), zerosAndOnes}), target});
}

Builder::Value reshapeWithoutAllowZero(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const Builder::Value& x = node.input(0);
    const Shape target = knownTargetOf(rewrite);
    const auto isCopiedAt = [&](size_t axis) {
        const Shape& from = rewrite.facts().typeOf(rewrite.site().graph->id, x).dims();
        return axis < from.size() && !from[axis].isUnknown() && from[axis].size == target[axis].size &&
               from[axis].name == target[axis].name;
    };
    bool isHarmless = true;
    Sizes sizes;
    for (const Dim& element : target) {
        isHarmless = isHarmless && (element.size.value_or(0) != 0 || isCopiedAt(sizes.size()));
        sizes.push_back(element.number() > 0 ? element.number() : -1);
    }
    // Beside a -1, ONNX allows no 0.
    const bool worksOutASize = std::ranges::count(target, Dim::of(-1)) > 0;
    if ((isHarmless && !target.empty()) || worksOutASize)
        return b.op("Reshape", node.inputs);
    if (std::ranges::count(sizes, -1) == 1)
        return b.reshape(x, sizes);
    return reshapedLiterally(b, x, node.input(1));
}

Builder::Value variadicWithoutBroadcasting(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    if (haveOneShape(rewrite, node.inputs))
        return b.op(node.opType, node.inputs);
    const DataType type = rewrite.elementTypeOf(node.input(0));
    // Nothing is less than itself, not even NaN or infinity, which a product with 0 would spread.
    const auto onesLike = [&](const Builder::Value& x) {
        return b.cast(b.op("Not", {b.op("Less", {x, x})}), DataType::Bool, type);
    };
    Builder::Value result = node.input(0);
    for (size_t slot = 1; slot < node.inputs.size(); ++slot) {
        const Builder::Value& next = node.inputs[slot];
        result = node.is("Sum") || node.is("Mean")
                     ? b.add(result, next)
                     : b.op(node.opType, {b.mul(result, onesLike(next)), b.mul(next, onesLike(result))});
    }
    return node.is("Mean") ? b.div(result, b.scalar(static_cast<double>(node.inputs.size()), type)) : result;
}

Builder::Value nearestResizeOfOpset10(NodeRewrite& rewrite) {
    constexpr DataType real = DataType::Float32;
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const auto resized = [&](const Builder::Value& x, const Builder::Value& scales, const char* rounding) {
        const Builder::Value region = b.opset() < 13 ? b.constant(Array::ofFloats({0}, {})) : Builder::Value();
        return b.op("Resize", {x, region, scales},
                    {Attribute::of("mode", std::string("nearest")),
                     Attribute::of("coordinate_transformation_mode", std::string("asymmetric")),
                     Attribute::of("nearest_mode", std::string(rounding))});
    };
    const Builder::Value& scales = node.input(1);
    if (const std::optional<Array> constant = rewrite.constantOf(scales)) {
        const std::vector<double> numbers = constant->numbers();
        if (std::ranges::all_of(numbers, [](double scale) { return scale >= 1; }))
            return resized(node.input(0), scales, "floor");
        if (std::ranges::all_of(numbers, [](double scale) { return scale <= 1; }))
            return resized(node.input(0), scales, "ceil");
    }
    const Builder::Value one = b.scalar(1, real);
    const Builder::Value shrunk = resized(node.input(0), b.min(scales, one, real), "ceil");
    return resized(shrunk, b.max(scales, one, real), "floor");
}

} // namespace graft
