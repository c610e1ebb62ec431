#include "model/runtime/engine/window_shapes.h"

#include <algorithm>

namespace graft::engine {
namespace {

/// One spatial axis of a convolution or a pooling.
struct Window {
    int64_t stride = 1;
    Expression reach;
    Expression padBefore;
    Expression padAfter;
    bool keepsSize = false;
};

/// `weights` is empty for a pooling, and where their shape is not known.
Window windowOf(const NodeFacts& facts, const Expressions& weights, size_t axis, size_t spatialRank) {
    const auto entry = [&](const char* name, size_t index, int64_t fallback) {
        const Expressions list = facts.listArgument(name, noInput);
        return list.empty() ? Expression(fallback) : list.at(index);
    };
    const onnx::AttributeProto* autoPad = facts.getAttribute("auto_pad");
    const Expression kernel =
        facts.getAttribute("kernel_shape") ? entry("kernel_shape", axis, 1) : weights.at(axis + 2);
    return {.stride = entry("strides", axis, 1).number(),
            .reach = (kernel - 1) * entry("dilations", axis, 1) + 1,
            .padBefore = entry("pads", axis, 0),
            .padAfter = entry("pads", axis + spatialRank, 0),
            .keepsSize = autoPad && autoPad->s().starts_with("SAME")};
}

Expression windowCount(const NodeFacts& facts, const Expression& size, const Window& window) {
    Symbols& symbols = facts.symbols;
    if (window.keepsSize)
        return symbols.ceilDivide(size, window.stride);
    const Expression overhang = window.padAfter - window.reach + window.stride;
    if (facts.integerAttribute("ceil_mode", 0) == 0)
        return symbols.floorDivide(size + window.padBefore + overhang, window.stride);
    // A window must start before the padding at the end.
    return symbols.ceilDivide(size + window.padBefore + symbols.min(overhang, 0), window.stride);
}

Expressions weightShape(const NodeFacts& facts) {
    return facts.inputs.at(1)->type.tensor_type().has_shape() ? facts.shapeOf(1) : Expressions();
}

Expressions withWindowCounts(const NodeFacts& facts, Expressions shape, const Expressions& weights) {
    for (size_t axis = 2; axis < shape.size(); ++axis)
        shape[axis] = windowCount(facts, shape[axis], windowOf(facts, weights, axis - 2, shape.size() - 2));
    return shape;
}

} // namespace

Expressions pooledShape(const NodeFacts& facts, Expressions input) {
    return withWindowCounts(facts, std::move(input), {});
}

Expressions convolvedShape(const NodeFacts& facts, Expressions input, const Expressions& weights) {
    Expressions shape = withWindowCounts(facts, std::move(input), weights);
    shape.at(1) = weights.empty() ? facts.symbols.unknownSize() : weights.front();
    return shape;
}

Expressions poolingShape(const NodeFacts& facts) {
    return pooledShape(facts, facts.shapeOf(0));
}

Expressions convolutionShape(const NodeFacts& facts) {
    return convolvedShape(facts, facts.shapeOf(0), weightShape(facts));
}

Expressions convTransposeShape(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    const Expressions weights = weightShape(facts);
    shape.at(1) = (weights.empty() ? facts.symbols.unknownSize() : weights.at(1)) * facts.integerAttribute("group", 1);
    const Expressions extra = facts.listArgument("output_padding", noInput);
    const Expressions given = facts.listArgument("output_shape", noInput);
    for (size_t axis = 2; axis < shape.size(); ++axis) {
        const Window window = windowOf(facts, weights, axis - 2, shape.size() - 2);
        const Expression lastWindow = window.reach + (extra.empty() ? Expression(0) : extra.at(axis - 2));
        const Expression beforeLast = (shape[axis] - 1) * window.stride;
        if (!given.empty())
            shape[axis] = given.at(given.size() + axis - shape.size());
        else if (window.keepsSize) // padding can only take away
            shape[axis] = beforeLast + facts.symbols.min(lastWindow, window.stride);
        else
            shape[axis] = beforeLast + lastWindow - window.padBefore - window.padAfter;
    }
    return shape;
}

bool recountPoolingWindows(NodeFacts& facts) {
    if (facts.integerAttribute("ceil_mode", 0) == 0 || std::ranges::count(poolingOperators, facts.node.op_type()) == 0)
        return false;
    const Expressions shape = poolingShape(facts);
    bool differs = false;
    for (Fact& output : facts.outputs) {
        const int rank = output.type.tensor_type().shape().dim_size();
        for (int axis = 2; axis < rank && rank == std::ssize(shape); ++axis) {
            auto& dim = *output.type.mutable_tensor_type()->mutable_shape()->mutable_dim(axis);
            if (dim.has_dim_value() && shape[axis].isNumber() && shape[axis] != dim.dim_value()) {
                dim.set_dim_value(shape[axis].number());
                differs = true;
            }
        }
    }
    return differs;
}

} // namespace graft::engine
