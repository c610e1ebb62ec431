#include "model/runtime/engine/shape_rules.h"

#include "model/base/error.h"
#include "model/ops/operators.h"
#include "model/runtime/engine/attention_shapes.h"
#include "model/runtime/engine/rule_names.h"
#include "model/runtime/engine/window_shapes.h"

#include <algorithm>
#include <numeric>

namespace graft::engine {
namespace {

/// Gives the shape of the node's outputs, which is the same for all of them in every operator here.
using ShapeRule = Expressions (*)(const NodeFacts&);

/// The elements of an input that is a list of sizes.
Expressions sizesFrom(const NodeFacts& facts, size_t input) {
    Expressions sizes = facts.elementsOf(input);
    for (Expression& size : sizes) {
        // A number that only a run can tell may be 0 or -1, which mean something else than a size.
        if (facts.symbols.involvesUnknown(size) && !facts.symbols.isAtLeast(size, 0))
            size = facts.symbols.unknownSize();
    }
    return sizes;
}

Expressions broadcast(const NodeFacts& facts) {
    if (facts.opset < 7)
        throw Undecidable();
    Expressions shape = facts.shapeOf(0);
    for (size_t input = 1; input < facts.inputs.size(); ++input)
        shape = broadcastShapes(facts.symbols, shape, facts.shapeOf(input));
    return shape;
}

Expressions matMul(const NodeFacts& facts) {
    return productShape(facts.symbols, facts.shapeOf(0), facts.shapeOf(1));
}

Expressions quantizedMatMul(const NodeFacts& facts) {
    return productShape(facts.symbols, facts.shapeOf(0), facts.shapeOf(3));
}

Expressions quantizedConv(const NodeFacts& facts) {
    return convolvedShape(facts, facts.shapeOf(0), facts.shapeOf(3));
}

Expressions shortTimeTransform(const NodeFacts& facts) {
    const Expressions signal = facts.shapeOf(0);
    const Expression length = facts.isGiven(3) ? facts.elementsOf(3).at(0) : facts.shapeOf(2).at(0);
    const Expression frames = facts.symbols.floorDivide(signal.at(1) - length, facts.elementsOf(1).at(0)) + 1;
    const bool isOneSided = facts.integerAttribute("onesided", 1) != 0;
    return {signal.at(0), frames, isOneSided ? facts.symbols.floorDivide(length, 2) + 1 : length, 2};
}

/// A computed entry of a Reshape's target is the output's size only if it is not a 0 or a -1 that means another size.
void forgetAmbiguousEntries(const NodeFacts& facts, const Expressions& from, Expressions& target) {
    Symbols& symbols = facts.symbols;
    // If the target accounts for all elements as it stands, another meaning ends the run.
    if (facts.inputs[0]->type.tensor_type().has_shape() && product(from) != 0 && product(target) == product(from))
        return;
    const bool allowsZero = facts.integerAttribute("allowzero", 0) != 0;
    for (size_t axis = 0; axis < target.size(); ++axis) {
        Expression& size = target[axis];
        if (size.isNumber() || symbols.isAtLeast(size, 1))
            continue;
        const bool isNeverNegative = symbols.isAtLeast(size, 0) || std::ranges::count(from, size) > 0;
        const bool zeroStaysZero = allowsZero || (axis < from.size() && from[axis].dividedExactly(size));
        if (!isNeverNegative || !zeroStaysZero)
            size = symbols.unknownSize();
    }
}

Expressions reshape(const NodeFacts& facts) {
    Expressions shape = sizesFrom(facts, 1);
    const bool knowsInput = facts.inputs[0] && facts.inputs[0]->type.tensor_type().has_shape();
    Expressions from = knowsInput ? facts.shapeOf(0) : Expressions();
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis] == 0 && facts.integerAttribute("allowzero", 0) == 0)
            shape[axis] = axis < from.size() ? from[axis] : facts.symbols.unknownSize();
    }
    if (facts.symbols.isStrict())
        forgetAmbiguousEntries(facts, from, shape);
    const auto open = std::ranges::find(shape, Expression(-1));
    if (open == shape.end())
        return shape;
    // Equal factors are cancelled first, which also works for those that are no polynomials.
    Expressions others;
    for (const Expression& size : shape) {
        if (const auto same = std::ranges::find(from, size); same != from.end())
            from.erase(same);
        else if (&size != &*open)
            others.push_back(size);
    }
    *open = knowsInput ? facts.symbols.floorDivide(product(from), product(others)) : facts.symbols.unknownSize();
    return shape;
}

Expressions flatten(const NodeFacts& facts) {
    const Expressions shape = facts.shapeOf(0);
    const int64_t axis = facts.integerAttribute("axis", 1);
    const auto split = shape.begin() +
                       static_cast<ptrdiff_t>(axis == std::ssize(shape) ? shape.size() : axisIndex(axis, shape.size()));
    return {product({shape.begin(), split}), product({split, shape.end()})};
}

Expressions concat(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    const size_t axis = axisIndex(facts.integerAttribute("axis", 1), shape.size());
    for (size_t input = 1; input < facts.inputs.size(); ++input)
        shape[axis] = shape[axis] + facts.shapeOf(input).at(axis);
    return shape;
}

Expressions expand(const NodeFacts& facts) {
    return broadcastShapes(facts.symbols, facts.shapeOf(0), sizesFrom(facts, 1));
}

Expressions constantOfShape(const NodeFacts& facts) {
    return sizesFrom(facts, 0);
}

Expressions tile(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    const Expressions repeats = sizesFrom(facts, 1);
    for (size_t axis = 0; axis < shape.size(); ++axis)
        shape[axis] = shape[axis] * repeats.at(axis);
    return shape;
}

Expressions range(const NodeFacts& facts) {
    const Expression span = facts.elementsOf(1).at(0) - facts.elementsOf(0).at(0);
    const int64_t step = facts.elementsOf(2).at(0).number();
    const int64_t direction = step < 0 ? -1 : 1;
    return {facts.symbols.atLeastZero(facts.symbols.ceilDivide(span * direction, Expression(step) * direction))};
}

Expressions slice(const NodeFacts& facts) {
    Expressions shape;
    for (const SliceRange& taken : sliceRanges(facts))
        shape.push_back(taken.length);
    return shape;
}

Expressions pad(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    const Expressions pads = facts.listArgument("pads", 1);
    const Sizes axes = facts.isGiven(3) ? facts.numbersOf(3) : Sizes();
    const size_t count = axes.empty() ? shape.size() : axes.size();
    if (pads.size() != 2 * count)
        throw Undecidable();
    for (size_t i = 0; i < count; ++i) {
        Expression& size = shape.at(axes.empty() ? i : axisIndex(axes.at(i), shape.size()));
        size = size + pads[i] + pads[i + count];
    }
    return shape;
}

Expressions resize(const NodeFacts& facts) {
    if (facts.getAttribute("axes") || facts.getAttribute("keep_aspect_ratio_policy"))
        throw Undecidable();
    if (facts.isGiven(3))
        return sizesFrom(facts, 3);
    Expressions shape = facts.shapeOf(0);
    const Expressions& scales = facts.elementsOf(facts.inputs.size() == 2 ? 1 : 2);
    for (size_t axis = 0; axis < shape.size(); ++axis)
        shape[axis] = shape[axis] * scales.at(axis);
    return shape;
}

Expressions topK(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    shape[axisIndex(facts.integerAttribute("axis", -1), shape.size())] = sizesFrom(facts, 1).at(0);
    return shape;
}

Expressions oneHot(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    const size_t axis = axisIndex(facts.integerAttribute("axis", -1), shape.size() + 1);
    shape.insert(shape.begin() + static_cast<ptrdiff_t>(axis), sizesFrom(facts, 1).at(0));
    return shape;
}

const std::unordered_map<std::string_view, ShapeRule>& shapeRules() {
    static const auto rules = [] {
        std::unordered_map<std::string_view, ShapeRule> table = {{"MatMul", matMul},
                                                                 {"MatMulInteger", matMul},
                                                                 {"QLinearMatMul", quantizedMatMul},
                                                                 {"QLinearConv", quantizedConv},
                                                                 {"STFT", shortTimeTransform},
                                                                 {"Reshape", reshape},
                                                                 {"Flatten", flatten},
                                                                 {"Concat", concat},
                                                                 {"Expand", expand},
                                                                 {"ConstantOfShape", constantOfShape},
                                                                 {"Tile", tile},
                                                                 {"Range", range},
                                                                 {"Slice", slice},
                                                                 {"Pad", pad},
                                                                 {"Resize", resize},
                                                                 {"Upsample", resize},
                                                                 {"TopK", topK},
                                                                 {"OneHot", oneHot},
                                                                 {"Conv", convolutionShape},
                                                                 {"ConvInteger", convolutionShape},
                                                                 {"ConvTranspose", convTransposeShape}};
        for (const char* opType : poolingOperators)
            table[opType] = poolingShape;
        for (const char* opType : standardOperatorsWith(OperatorFlag::Broadcasts))
            table[opType] = broadcast;
        return table;
    }();
    return rules;
}

bool isOpen(const onnx::TensorShapeProto::Dimension& dim) {
    return !dim.has_dim_value() && dim.dim_param().empty();
}

bool hasOpenShape(const Fact& fact) {
    const auto& tensor = fact.type.tensor_type();
    return fact.type.has_tensor_type() && (!tensor.has_shape() || std::ranges::any_of(tensor.shape().dim(), isOpen));
}

void fillShape(Fact& fact, const Expressions& shape, Symbols& symbols) {
    if (!fact.type.has_tensor_type())
        return;
    const bool hadRank = fact.type.tensor_type().has_shape();
    onnx::TensorShapeProto& target = *fact.type.mutable_tensor_type()->mutable_shape();
    for (size_t axis = 0; !hadRank && axis < shape.size(); ++axis)
        target.add_dim();
    if (target.dim_size() != std::ssize(shape))
        return;
    for (int axis = 0; axis < target.dim_size(); ++axis) {
        if (!isOpen(target.dim(axis)))
            continue;
        if (!shape[axis].isNumber())
            target.mutable_dim(axis)->set_dim_param(symbols.text(shape[axis]));
        else if (shape[axis].number() >= 0)
            target.mutable_dim(axis)->set_dim_value(shape[axis].number());
    }
}

void completeSplit(NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    const size_t axis = axisIndex(facts.integerAttribute("axis", 0), shape.size());
    Expressions parts = facts.listArgument("split", 1);
    if (parts.empty()) {
        const int64_t count = std::ssize(facts.outputs);
        parts.assign(facts.outputs.size(), facts.symbols.ceilDivide(shape[axis], count));
        parts.back() = shape[axis] - parts.front() * (count - 1);
    }
    for (size_t output = 0; output < facts.outputs.size(); ++output) {
        shape[axis] = parts.at(output);
        fillShape(facts.outputs[output], shape, facts.symbols);
    }
}

/// ONNX's inference takes a Reshape's target on trust.
void checkReshapeCount(const NodeFacts& facts) {
    if (!facts.inputs.at(0))
        return;
    const auto from = fixedSizes(toType(facts.inputs[0]->type));
    const auto to = fixedSizes(toType(facts.outputs.at(0).type));
    if (from && to && elementCount(*from) != elementCount(*to))
        throw Error(Tr::tr("The input of shape %1 cannot be reshaped to %2: the numbers of elements differ."),
                    shapeText(*from), shapeText(*to));
}

/// Exporters write the largest int32 or int64 for "to the end".
bool isPastTheEnd(const Expression& bound) {
    return bound.isNumber() && bound.number() >= INT32_MAX;
}

/// Counts a negative bound of a Slice from the end, and clamps it to [lowest, highest] on the side that it can pass.
std::optional<Expression> sliceBound(Symbols& symbols, const Expression& bound, const Expression& size, int64_t lowest,
                                     const Expression& highest) {
    if (isPastTheEnd(bound))
        return highest;
    if (bound.isNumber() && bound.number() <= -INT32_MAX)
        return lowest;
    if (symbols.isAtLeast(bound, 0))
        return symbols.min(bound, highest);
    if (symbols.isAtLeast(bound * -1, 1))
        return symbols.max(size + bound, lowest);
    return std::nullopt;
}

/// How far a forward Slice goes, in the plainest form: T - 10 rather than max(T - 5, 0) - min(T, 5).
Expression forwardSpan(Symbols& symbols, const Expression& start, const Expression& end, const Expression& size,
                       const Expression& first, const Expression& last) {
    const auto isFromEnd = [&](const Expression& bound) {
        return symbols.isAtLeast(bound * -1, 1) && bound.constant() > -INT32_MAX;
    };
    if (first == 0)
        return last;
    if (isFromEnd(start) && last == size)
        return symbols.min(size, start * -1);
    const Expression from = symbols.isAtLeast(start, 0) && !isPastTheEnd(start) ? start : first;
    return symbols.atLeastZero((isFromEnd(end) ? size + end : last) - from);
}

SliceRange sliceRange(Symbols& symbols, const Expression& start, const Expression& end, int64_t step,
                      const Expression& size) {
    const bool isForward = step > 0;
    const Expression highest = isForward ? size : size - 1;
    const std::optional<Expression> first = sliceBound(symbols, start, size, 0, highest);
    const std::optional<Expression> last = sliceBound(symbols, end, size, isForward ? 0 : -1, highest);
    // Going backward to the largest number, ONNX takes nothing and ONNX Runtime all.
    if (!first || !last || (!isForward && isPastTheEnd(end)))
        return {symbols.unknownSize(), symbols.unknownSize()};
    const Expression span = isForward ? forwardSpan(symbols, start, end, size, *first, *last)
                                      : symbols.atLeastZero(symbols.min(*first, highest) - *last);
    return {*first, symbols.ceilDivide(span, Expression(step) * (isForward ? 1 : -1)), step};
}

} // namespace

Expressions broadcastShapes(Symbols& symbols, Expressions a, Expressions b) {
    if (a.size() < b.size())
        a.insert(a.begin(), b.size() - a.size(), 1);
    b.insert(b.begin(), a.size() - b.size(), 1);
    for (size_t axis = 0; axis < a.size(); ++axis)
        a[axis] = symbols.broadcast(a[axis], b[axis]);
    return a;
}

Expressions productShape(Symbols& symbols, const Expressions& a, const Expressions& b) {
    if (a.empty() || b.empty())
        throw Undecidable();
    const auto batchOf = [](const Expressions& factor) {
        return Expressions(factor.begin(), factor.end() - std::min<ptrdiff_t>(2, std::ssize(factor)));
    };
    Expressions shape = broadcastShapes(symbols, batchOf(a), batchOf(b));
    if (a.size() > 1)
        shape.push_back(a[a.size() - 2]);
    if (b.size() > 1)
        shape.push_back(b.back());
    return shape;
}

Expressions shapeByStandardRule(std::string_view opType, const NodeFacts& facts) {
    return shapeRules().at(opType)(facts);
}

void fillShapes(NodeFacts& facts, const OutputShapes& shapes) {
    for (size_t output = 0; output < std::min(shapes.size(), facts.outputs.size()); ++output)
        fillShape(facts.outputs[output], shapes[output], facts.symbols);
}

std::vector<SliceRange> sliceRanges(const NodeFacts& facts) {
    Symbols& symbols = facts.symbols;
    std::vector<SliceRange> ranges;
    for (const Expression& size : facts.shapeOf(0))
        ranges.push_back({0, size});
    Sizes axes = toNumbers(facts.listArgument("axes", 3));
    if (axes.empty()) {
        axes.resize(facts.isGiven(1) ? facts.shapeOf(1).at(0).number() : facts.listArgument("starts", noInput).size());
        std::iota(axes.begin(), axes.end(), 0);
    }
    const auto isKnown = [&](size_t input) {
        return !facts.isGiven(input) || (facts.inputs[input] && facts.inputs[input]->elements);
    };
    for (size_t i = 0; i < axes.size(); ++i) {
        SliceRange& taken = ranges[axisIndex(axes[i], ranges.size())];
        if (!isKnown(1) || !isKnown(2) || !isKnown(4)) {
            taken = {symbols.unknownSize(), symbols.unknownSize()};
            continue;
        }
        taken = sliceRange(symbols, facts.listArgument("starts", 1).at(i), facts.listArgument("ends", 2).at(i),
                           facts.isGiven(4) ? facts.numbersOf(4).at(i) : 1, taken.length);
    }
    return ranges;
}

std::set<std::string> operatorsWithShapeRules() {
    std::set<std::string> names{"Attention", "Split"};
    for (const auto& [name, rule] : shapeRules())
        names.emplace(name);
    return names;
}

void completeShapes(NodeFacts& facts) {
    const std::string& opType = facts.node.op_type();
    if (std::ranges::any_of(facts.outputs, hasOpenShape)) {
        if (opType == "Split") {
            completeSplit(facts);
        } else if (opType == "Attention") {
            fillShapes(facts, standardAttentionShapes(facts));
        } else if (const auto rule = shapeRules().find(opType); rule != shapeRules().end()) {
            const Expressions shape = rule->second(facts);
            for (Fact& output : facts.outputs)
                fillShape(output, shape, facts.symbols);
        }
    }
    if (opType == "Reshape")
        checkReshapeCount(facts);
}

} // namespace graft::engine
