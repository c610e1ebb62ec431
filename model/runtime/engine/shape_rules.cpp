#include "model/runtime/engine/shape_rules.h"

#include "model/graph/error.h"
#include "model/graph/operator_sets.h"

#include <algorithm>
#include <numeric>

namespace graft::engine {
namespace {

/// Gives the shape of the node's outputs, which is the same for all of them in every operator here.
using ShapeRule = Expressions (*)(const NodeFacts&);

constexpr size_t noInput = SIZE_MAX;

Expression ceilDivide(Symbols& symbols, const Expression& dividend, const Expression& divisor) {
    return symbols.floorDivide(dividend + divisor - 1, divisor);
}

Expressions broadcastShapes(Symbols& symbols, Expressions a, Expressions b) {
    if (a.size() < b.size())
        a.insert(a.begin(), b.size() - a.size(), 1);
    b.insert(b.begin(), a.size() - b.size(), 1);
    for (size_t axis = 0; axis < a.size(); ++axis)
        a[axis] = symbols.broadcast(a[axis], b[axis]);
    return a;
}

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
    const Expressions a = facts.shapeOf(0);
    const Expressions b = facts.shapeOf(1);
    if (a.size() < 2 || b.size() < 2)
        throw Undecidable();
    Expressions shape = broadcastShapes(facts.symbols, {a.begin(), a.end() - 2}, {b.begin(), b.end() - 2});
    shape.insert(shape.end(), {a[a.size() - 2], b.back()});
    return shape;
}

Expressions reshape(const NodeFacts& facts) {
    Expressions shape = sizesFrom(facts, 1);
    const bool knowsInput = facts.inputs[0] && facts.inputs[0]->type.tensor_type().has_shape();
    Expressions from = knowsInput ? facts.shapeOf(0) : Expressions();
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis] == 0 && facts.integerAttribute("allowzero", 0) == 0)
            shape[axis] = axis < from.size() ? from[axis] : facts.symbols.unknownSize();
    }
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
    return {ceilDivide(facts.symbols, span * direction, Expression(step) * direction)};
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
    const size_t count = pads.size() / 2;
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

/// One spatial axis of a convolution or a pooling.
struct Window {
    Expression reach;
    Expression stride;
    Expression padding;
    bool keepsSize;
};

Window windowOf(const NodeFacts& facts, size_t axis, size_t spatialRank) {
    const auto entry = [&](const char* name, size_t index, int64_t fallback) {
        const Expressions list = facts.listArgument(name, noInput);
        return list.empty() ? Expression(fallback) : list.at(index);
    };
    const onnx::AttributeProto* autoPad = facts.getAttribute("auto_pad");
    const Expression kernel =
        facts.getAttribute("kernel_shape") ? entry("kernel_shape", axis, 1) : facts.shapeOf(1).at(axis + 2);
    return {(kernel - 1) * entry("dilations", axis, 1) + 1, entry("strides", axis, 1),
            entry("pads", axis, 0) + entry("pads", axis + spatialRank, 0), autoPad && autoPad->s().starts_with("SAME")};
}

/// The channels are left as the input's: ONNX's inference has already put in the right ones.
Expressions slidingWindow(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    for (size_t axis = 2; axis < shape.size(); ++axis) {
        const Window window = windowOf(facts, axis - 2, shape.size() - 2);
        const Expression travel = shape[axis] + window.padding - window.reach;
        if (window.keepsSize)
            shape[axis] = ceilDivide(facts.symbols, shape[axis], window.stride);
        else if (facts.integerAttribute("ceil_mode", 0) == 0)
            shape[axis] = facts.symbols.floorDivide(travel + window.stride, window.stride);
        else if (window.padding == 0 && facts.symbols.isAtLeast(window.reach - window.stride, 0))
            shape[axis] = ceilDivide(facts.symbols, travel + window.stride, window.stride);
        else // the last window is dropped for some sizes only
            shape[axis] = facts.symbols.unknownSize();
    }
    return shape;
}

Expressions convTranspose(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    const Expressions extra = facts.listArgument("output_padding", noInput);
    for (size_t axis = 2; axis < shape.size(); ++axis) {
        const Window window = windowOf(facts, axis - 2, shape.size() - 2);
        shape[axis] = window.keepsSize ? shape[axis] * window.stride
                                       : (shape[axis] - 1) * window.stride + window.reach - window.padding +
                                             (extra.empty() ? Expression(0) : extra.at(axis - 2));
    }
    return shape;
}

const std::unordered_map<std::string_view, ShapeRule>& shapeRules() {
    static const auto rules = [] {
        std::unordered_map<std::string_view, ShapeRule> table = {{"MatMul", matMul},
                                                                 {"MatMulInteger", matMul},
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
                                                                 {"ConvTranspose", convTranspose}};
        for (const char* opType : {"Conv", "ConvInteger", "MaxPool", "AveragePool", "LpPool"})
            table[opType] = slidingWindow;
        for (const char* opType : broadcastingOperators)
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
        parts.assign(facts.outputs.size(), ceilDivide(facts.symbols, shape[axis], count));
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

/// Counts a negative bound of a Slice from the end, and clamps it to [lowest, highest].
Expression sliceBound(Symbols& symbols, const Expression& bound, const Expression& size, int64_t lowest,
                      const Expression& highest) {
    constexpr int64_t toTheEnd = INT32_MAX;
    if (bound.isNumber() && bound.number() >= toTheEnd)
        return highest;
    if (bound.isNumber() && bound.number() <= -toTheEnd)
        return lowest;
    if (symbols.isAtLeast(bound, 0))
        return symbols.min(bound, highest);
    if (symbols.isAtLeast(bound * -1, 1))
        return symbols.max(size + bound, lowest);
    return symbols.unknownSize();
}

} // namespace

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
        const Expression size = taken.length;
        taken.step = facts.isGiven(4) ? facts.numbersOf(4).at(i) : 1;
        const bool forward = taken.step > 0;
        const Expression highest = forward ? size : size - 1;
        taken.start = sliceBound(symbols, facts.listArgument("starts", 1).at(i), size, 0, highest);
        const Expression end =
            sliceBound(symbols, facts.listArgument("ends", 2).at(i), size, forward ? 0 : -1, highest);
        const int64_t direction = forward ? 1 : -1;
        const Expression span = (end - taken.start) * direction;
        taken.length = symbols.isAtLeast(span * -1, 0) ? Expression(0)
                                                       : ceilDivide(symbols, span, Expression(taken.step) * direction);
    }
    return ranges;
}

void completeShapes(NodeFacts& facts) {
    const std::string& opType = facts.node.op_type();
    if (std::ranges::any_of(facts.outputs, hasOpenShape)) {
        if (opType == "Split") {
            completeSplit(facts);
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
