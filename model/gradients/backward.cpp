#include "model/gradients/backward.h"

#include "model/graph/stored_values.h"

namespace graft {

const GradientRule* gradientRuleFor(const Node& node) {
    static const GradientRules rules = [] {
        GradientRules all;
        for (const auto part : {elementwiseRules, productRules, windowRules, reductionRules, movementRules})
            all.merge(part());
        return all;
    }();
    const auto found = node.isStandard() ? rules.find(node.opType) : rules.end();
    return found == rules.end() ? nullptr : &found->second;
}

void Backward::differentiate(const Node& node, const std::function<void(Backward&)>& rule) {
    node_ = &node;
    answered_.clear();
    rule(*this);
    for (size_t slot = 0; slot < node.inputs.size(); ++slot) {
        if (wants(slot) && !answered_.contains(slot))
            throw Error(Tr::tr("Graft has no gradient for its input %1, '%2'."), slot, oneLine(x(slot)));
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

bool Backward::wants(size_t slot) const {
    return !x(slot).empty() && active_[index_.numberOf(x(slot))];
}

void Backward::give(size_t slot, const std::function<Value()>& make) {
    answered_.insert(slot);
    if (wants(slot))
        accumulate(x(slot), make());
}

void Backward::giveBroadcast(size_t slot, const std::function<Value()>& make) {
    give(slot, [&] { return unbroadcast(make(), dimsOf(y()), x(slot)); });
}

Backward::Value Backward::unbroadcast(Value gradient, const Shape& from, const std::string& input) {
    const Shape& to = dimsOf(input);
    const int64_t added = std::ssize(from) - std::ssize(to);
    Sizes stretched;
    bool isInDoubt = false;
    for (int64_t axis = 0; axis < std::ssize(to); ++axis) {
        const Dim& wide = from.at(axis + added);
        if (to[axis].number() == 1 && wide.number() != 1)
            stretched.push_back(axis);
        isInDoubt = isInDoubt || (!to[axis].isNumber() && (to[axis].isUnknown() || to[axis].name != wide.name));
    }
    gradient = sum(gradient, axisRange(0, added), false);
    if (!isInDoubt)
        return sum(gradient, stretched, true);
    // Only a run can tell which of its sizes are 1.
    const Value axes = remembered("ones " + input, [&] {
        return b.op("Reshape", {b.op("NonZero", {b.op("Equal", {shapeOf(input), integers({1})})}), integers({-1})});
    });
    return reshapedLike(b.op("ReduceSum", {gradient, axes}, {Attribute::of("noop_with_empty_axes", int64_t{1})}),
                        input);
}

const Shape& Backward::dimsOf(const std::string& value) const {
    const Type& type = types_.typeOf(index_.graph().id, value);
    if (!type.hasRank())
        throw Error(Tr::tr("The rank of '%1' is not known. simplify, or a shape for each input, may help."),
                    oneLine(value));
    return type.dims();
}

int64_t Backward::axis(int64_t fallback) const {
    const int64_t given = node_->attributeOr("axis", fallback);
    return given < 0 ? given + rankOf(x()) : given;
}

std::optional<Array> Backward::constantOf(const std::string& value) const {
    const GraphIndex::Value* found = index_.find(value);
    if (found && found->initializer && found->input == GraphIndex::none)
        return wholeArray(*found->initializer);
    if (const TensorPtr tensor = index_.producerOf(value) ? constantTensor(*index_.producerOf(value)) : nullptr)
        return wholeArray(*tensor);
    const Shape* elements = types_.elementsOf(index_.graph().id, value);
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
    const std::optional<Sizes> sizes = fixedSizes(types_.typeOf(index_.graph().id, value));
    return sizes ? integers(*sizes) : remembered("shape " + value, [&] { return b.op("Shape", {value}); });
}

Backward::Value Backward::scattered(const Value& shape, const Value& indices, const Value& updates, int64_t axis) {
    // ONNX Runtime does not add 16-bit floats here, and its ScatterND adds repeated indices in parallel.
    const DataType wide = type() == DataType::Float64 ? type() : DataType::Float32;
    return b.cast(b.op("ScatterElements", {b.filled(shape, 0, wide), indices, b.cast(updates, type(), wide)},
                       {Attribute::of("axis", axis), Attribute::of("reduction", std::string("add"))}),
                  wide, type());
}

} // namespace graft
