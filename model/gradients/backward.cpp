#include "model/gradients/backward.h"

#include "model/gradients/obstacles.h"
#include "model/gradients/sequence_gradients.h"
#include "model/graph/stored_values.h"
#include "model/runtime/training_kernels.h"

namespace graft {

const GradientRules& gradientRules() {
    static const GradientRules rules = [] {
        GradientRules all;
        for (const auto part : {controlFlowRules, convolutionRules, elementwiseRules, fourierRules, gridSampleRules,
                                indexingRules, movementRules, normalizationRules, productRules, quantizationRules,
                                recurrentRules, reductionRules, resamplingRules, sequenceRules})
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
        throw MissingGradient(causeOfBlock(node).text);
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
        parts.front() = sumOfGradients(b, value, parts.front(), parts.back());
    return parts.front();
}

DataType Backward::typeInSequence(const std::string& value) const {
    return types_.certainTypeOf(value).inner.at(0).element;
}

Backward::Value Backward::zerosLike(const std::string& value) {
    return isSequence(value) ? sequenceOfZerosLike(b, value, typeInSequence(value))
                             : b.filled(shapeOf(value), 0, typeOf(value));
}

Backward::Value Backward::sumOfGradients(Builder& builder, const std::string& value, const Value& first,
                                         const Value& second) const {
    return isSequence(value) ? sumOfSequences(builder, first, second, typeInSequence(value))
                             : builder.add(first, second);
}

bool Backward::reaches(const Node& node) const {
    return std::ranges::any_of(node.outputs, [this](const std::string& name) { return hasGradient(name); });
}

Backward::Value Backward::requireOutput(size_t slot) {
    const auto known = extended_.find(node_->id);
    Node node = known == extended_.end() ? *node_ : *known->second;
    if (!node.output(slot).empty())
        return node.output(slot);
    node.outputs.resize(std::max(node.outputs.size(), slot + 1));
    node.outputs[slot] = b.names().fresh(node.label() + "_output_" + std::to_string(slot));
    return (extended_[node_->id] = share(std::move(node)))->output(slot);
}

Backward::Value Backward::kernel(const char* opType, std::vector<Value> inputs, Builder::Attributes attributes) {
    return b.opIn(training_kernels::domain, opType, std::move(inputs), std::move(attributes));
}

void Backward::computeForwardWith(const char* opType, Builder::Attributes attributes) {
    Node node = *node_;
    node.domain = training_kernels::domain;
    node.opType = opType;
    node.attributes = std::move(attributes);
    std::erase(node.inputs, std::string());
    extended_[node_->id] = share(std::move(node));
}

std::vector<NodePtr> Backward::forwardNodes() const {
    std::vector<NodePtr> nodes = index_.graph().nodes;
    for (NodePtr& node : nodes) {
        if (const auto found = extended_.find(node->id); found != extended_.end())
            node = found->second;
    }
    return nodes;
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
    if (outer_ && !(found && found->isDefined()))
        return outer_->constantOf(value);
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
