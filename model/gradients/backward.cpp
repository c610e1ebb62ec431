#include "model/gradients/backward.h"

#include "model/graph/stored_values.h"

namespace graft {

const GradientRules& gradientRules() {
    static const GradientRules rules = [] {
        GradientRules all;
        for (const auto part : {convolutionRules, elementwiseRules, indexingRules, movementRules, normalizationRules,
                                productRules, reductionRules, resamplingRules})
            all.merge(part());
        return all;
    }();
    return rules;
}

const GradientRule* gradientRuleFor(const Node& node) {
    const auto found = gradientRules().find(node.opType);
    return node.isStandard() && found != gradientRules().end() ? &found->second : nullptr;
}

void assumeValid(bool condition) {
    if (!condition)
        throw std::invalid_argument("not a valid node");
}

void Backward::differentiate(const Node& node) {
    const GradientRule* rule = gradientRuleFor(node);
    if (!rule)
        throw MissingGradient(Tr::tr("Graft has no gradient for it."));
    node_ = &node;
    answered_.clear();
    (*rule)(*this);
    for (size_t slot = 0; slot < node.inputs.size(); ++slot) {
        if (wants(slot) && !answered_.contains(slot))
            throw MissingGradient(Tr::tr("Graft has no gradient for its input %1, '%2'."), slot, toSingleLine(x(slot)));
    }
}

Backward::Value Backward::gradientOf(const std::string& value) {
    const auto found = parts_.find(value);
    if (found == parts_.end())
        return zerosLike(value);
    std::vector<Value>& parts = found->second;
    for (; parts.size() > 1; parts.pop_back())
        parts.front() = b.add(parts.front(), parts.back());
    return parts.front();
}

void Backward::give(size_t slot, const std::function<Value()>& make) {
    answered_.insert(slot);
    if (wants(slot))
        accumulate(x(slot), make());
}

void Backward::giveBroadcast(size_t slot, const std::function<Value()>& make) {
    give(slot, [&] {
        const Value gradient = make();
        if (types_.certainTypeOf(x(slot)).hasRank() && types_.certainTypeOf(y()).hasRank())
            return unbroadcast(gradient, dimsOf(y()), x(slot));
        const Value addedAxes = b.sub(b.op("Shape", {shapeOf(y())}), b.op("Shape", {shapeOf(x(slot))}));
        const Value sizes = b.concat({b.filled(addedAxes, 1, DataType::Int64), shapeOf(x(slot))}, 0);
        return sumWhereSizeIsOne(gradient, sizes, x(slot));
    });
}

Backward::Value Backward::unbroadcast(Value gradient, const Shape& from, const std::string& input) {
    const Shape& to = dimsOf(input);
    const int64_t added = std::ssize(from) - std::ssize(to);
    Sizes stretched;
    bool onlyARunCanTell = false;
    for (int64_t axis = 0; axis < std::ssize(to); ++axis) {
        const Dim& own = to[axis];
        const Dim& wide = from.at(axis + added);
        if (own.number() == 1 && wide.number() != 1)
            stretched.push_back(axis);
        if (!own.isNumber() && (own.isUnknown() || own.name != wide.name))
            onlyARunCanTell = true;
    }
    gradient = sum(gradient, axisRange(0, added), false);
    return onlyARunCanTell ? sumWhereSizeIsOne(gradient, shapeOf(input), input) : sum(gradient, stretched, true);
}

Backward::Value Backward::sumWhereSizeIsOne(const Value& gradient, const Value& sizes, const std::string& input) {
    const Value axes =
        remembered("ones " + sizes, [&] { return flat(b.op("NonZero", {b.op("Equal", {sizes, integers({1})})})); });
    return reshapedLike(b.op("ReduceSum", {gradient, axes}, {Attribute::of("noop_with_empty_axes", int64_t{1})}),
                        input);
}

int64_t Backward::fromFront(int64_t axis) const {
    const int64_t rank = rankOf(x());
    assumeValid(axis >= -rank && axis < rank);
    return axis < 0 ? axis + rank : axis;
}

std::optional<Array> Backward::constantOf(const std::string& value) const {
    if (value.empty() || path_.isActive(value))
        return std::nullopt;
    const GraphIndex::Value* found = index_.find(value);
    if (found && found->initializer && found->input == GraphIndex::none)
        return readWholeArray(*found->initializer);
    if (const TensorPtr tensor = index_.producerOf(value) ? constantTensor(*index_.producerOf(value)) : nullptr)
        return readWholeArray(*tensor);
    const Shape* elements = types_.elementsOf(value);
    if (!elements || !isInteger(typeOf(value)) ||
        !std::ranges::all_of(*elements, [](const Dim& element) { return element.size.has_value(); }))
        return std::nullopt;
    Sizes numbers;
    std::ranges::transform(*elements, std::back_inserter(numbers), &Dim::number);
    return Array::ofIntegers({std::ssize(numbers)}, numbers);
}

Backward::Value Backward::remembered(const std::string& key, const std::function<Value()>& make) {
    if (const auto found = remembered_.find(key); found != remembered_.end())
        return found->second;
    Value made = make();
    return remembered_[key] = std::move(made);
}

Backward::Value Backward::numberOf(double number, DataType type) {
    return remembered(typeName(type) + ' ' + std::to_string(std::bit_cast<uint64_t>(number)),
                      [&] { return b.scalar(number, type); });
}

Backward::Value Backward::integers(const Sizes& numbers) {
    return remembered(bracketedShape(numbers).toStdString(), [&] { return b.integers(numbers); });
}

Backward::Value Backward::shapeOf(const std::string& value) {
    const std::optional<Sizes> sizes = fixedSizes(types_.certainTypeOf(value));
    return sizes ? integers(*sizes) : remembered("shape " + value, [&] { return b.op("Shape", {value}); });
}

Backward::Value Backward::reshaped(const Value& value, const Value& shape) {
    // Otherwise the 0 of an empty tensor would copy a size.
    return b.op("Reshape", {value, shape}, {Attribute::of("allowzero", int64_t{1})});
}

Backward::Value Backward::scattered(const Value& shape, const Value& indices, const Value& updates, int64_t axis) {
    // ONNX Runtime does not add 16-bit floats here, and its ScatterND adds repeated indices in parallel.
    const DataType wide = wideType();
    return b.cast(b.op("ScatterElements", {b.filled(shape, 0, wide), indices, b.cast(updates, type(), wide)},
                       {Attribute::of("axis", axis), Attribute::of("reduction", std::string("add"))}),
                  wide, type());
}

} // namespace graft
