// Operators that only move elements. Each element's gradient goes back to where the element came from.

#include "model/gradients/backward.h"

namespace graft {
namespace {

void reshapingRule(Backward& d) {
    d.give(0, [&] { return d.reshapedLike(d.g(), d.x()); });
}

/// For any such operator: the node itself tells where the elements go, when it is given their positions. Position 0
/// takes in the gradient of whatever it fills in.
void tracingRule(Backward& d) {
    d.give(0, [&] {
        Builder& b = d.b;
        const Backward::Value end = b.add(b.op("Size", {d.x()}), d.integer(1));
        const Backward::Value positions = b.op("Range", {d.integer(1), end, d.integer(1)});
        std::vector<Backward::Value> inputs = d.node().inputs;
        inputs[0] = d.reshapedLike(b.cast(positions, DataType::Int64, DataType::Float64), d.x());
        if (d.node().is("Pad") && inputs.size() > 2)
            inputs[2] = d.numberOf(0, DataType::Float64);
        const Backward::Value origins =
            b.cast(b.op(d.node().opType, inputs, d.node().attributes), DataType::Float64, DataType::Int64);
        const Backward::Value sums = d.scattered(d.flat(end), d.flat(origins), d.flat(d.g()), 0);
        return d.reshapedLike(b.slice(sums, 0, 1, INT64_MAX), d.x());
    });
}

/// How much a Slice cuts off each end, as Pad lists it. Nothing unless it takes steps of 1 along axes of fixed size.
std::optional<Sizes> marginsOfSlice(Backward& d) {
    const std::optional<Array> starts = d.constantOf(d.x(1));
    if (!starts)
        return std::nullopt;
    const auto count = static_cast<int64_t>(starts->size());
    const auto listAt = [&](size_t slot, const Sizes& fallback) {
        return d.x(slot).empty() ? fallback : d.constantOf(d.x(slot)).value_or(Array()).integers();
    };
    const Sizes axes = listAt(3, axisRange(0, count));
    if (std::ssize(axes) != count || listAt(4, Sizes(count, 1)) != Sizes(count, 1))
        return std::nullopt;
    const int64_t rank = d.rankOf(d.x());
    Sizes margins(2 * rank);
    for (int64_t i = 0; i < count; ++i) {
        const int64_t axis = d.fromFront(axes[i]);
        const int64_t whole = d.dimsOf(d.x()).at(axis).number();
        const int64_t taken = d.dimsOf(d.y()).at(axis).number();
        if (whole <= 0 || taken <= 0)
            return std::nullopt;
        const int64_t start = starts->integerAt(i);
        margins[axis] = std::clamp<int64_t>(start < 0 ? start + whole : start, 0, whole);
        margins[rank + axis] = whole - taken - margins[axis];
    }
    return margins;
}

void sliceRule(Backward& d) {
    if (const std::optional<Sizes> margins = marginsOfSlice(d))
        d.give(0, [&] { return d.b.op("Pad", {d.g(), d.integers(*margins)}); });
    else
        tracingRule(d);
}

void padRule(Backward& d) {
    Builder& b = d.b;
    if (d.node().attributeOr<std::string>("mode", "constant") != "constant") {
        tracingRule(d);
        d.giveZero(2);
        return;
    }
    const auto padded = [&](const Backward::Value& x, const Backward::Value& pads, const Backward::Value& filler) {
        return b.op("Pad", d.x(3).empty() ? std::vector{x, pads, filler} : std::vector{x, pads, filler, d.x(3)});
    };
    d.give(0, [&] { return padded(d.g(), b.op("Neg", {d.x(1)}), d.number(0)); });
    d.give(2, [&] {
        const Backward::Value margin = padded(d.zerosLike(d.x()), d.x(1), d.number(1));
        return d.reshapedLike(b.op("ReduceSum", {b.mul(d.g(), margin)}), d.x(2));
    });
}

void triangleRule(Backward& d) {
    std::vector<Backward::Value> inputs = d.node().inputs;
    inputs[0] = d.g();
    d.give(0, [&] { return d.b.op("Trilu", inputs, d.node().attributes); });
}

void transposeRule(Backward& d) {
    const Sizes perm = d.node().attributeOr<Sizes>("perm", {});
    const Sizes inverse = inversePermutation(perm);
    d.give(0, [&] { return perm.empty() ? d.b.op("Transpose", {d.g()}) : d.b.transpose(d.g(), inverse); });
}

void concatRule(Backward& d) {
    const int64_t axis = d.axis(0);
    Sizes fixed;
    for (const std::string& input : d.node().inputs)
        fixed.push_back(d.dimsOf(input).at(axis).number());
    std::vector<Backward::Value> lengths;
    for (size_t slot = 0; slot < fixed.size() && std::ranges::min(fixed) < 0; ++slot)
        lengths.push_back(d.lengthOf(d.x(slot), axis));
    const std::vector<Backward::Value> parts =
        d.b.multiOp("Split", fixed.size(), {d.g(), lengths.empty() ? d.integers(fixed) : d.b.concat(lengths, 0)},
                    {Attribute::of("axis", axis)});
    for (size_t slot = 0; slot < parts.size(); ++slot)
        d.give(slot, [&] { return parts[slot]; });
}

void splitRule(Backward& d) {
    std::vector<Backward::Value> parts(d.node().outputs.size());
    for (size_t output = 0; output < parts.size(); ++output)
        parts[output] = d.g(output);
    d.give(0, [&] { return d.b.concat(parts, d.node().attributeOr<int64_t>("axis", 0)); });
}

} // namespace

GradientRules movementRules() {
    using D = Backward&;
    return {
        {"Reshape", reshapingRule},
        {"Flatten", reshapingRule},
        {"Squeeze", reshapingRule},
        {"Unsqueeze", reshapingRule},
        {"Transpose", transposeRule},
        {"Concat", concatRule},
        {"Split", splitRule},
        {"Slice", sliceRule},
        {"Pad", padRule},
        {"Tile", tracingRule},
        {"GatherND", tracingRule},
        {"Trilu", triangleRule},
        {"Compress", tracingRule},
        {"DepthToSpace", tracingRule},
        {"SpaceToDepth", tracingRule},
        {"ReverseSequence", tracingRule},
        {"Expand", [](D d) { d.giveBroadcast(0, [&] { return d.g(); }); }},
    };
}

} // namespace graft
