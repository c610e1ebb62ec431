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
        const auto flat = [&](const Backward::Value& x) { return b.op("Reshape", {x, d.integers({-1})}); };
        const Backward::Value one = d.numberOf(1, DataType::Int64);
        const Backward::Value end = b.add(b.op("Size", {d.x()}), one);
        std::vector<Backward::Value> inputs = d.node().inputs;
        inputs[0] = d.reshapedLike(b.cast(b.op("Range", {one, end, one}), DataType::Int64, DataType::Float64), d.x());
        if (d.node().is("Pad") && inputs.size() > 2)
            inputs[2] = d.numberOf(0, DataType::Float64);
        const Backward::Value origins =
            b.cast(b.op(d.node().opType, inputs, d.node().attributes), DataType::Float64, DataType::Int64);
        return d.reshapedLike(b.slice(d.scattered(flat(end), flat(origins), flat(d.g()), 0), 0, 1, INT64_MAX), d.x());
    });
}

/// Forward steps of 1 along fixed axes need only a Pad.
void sliceRule(Backward& d) {
    const std::optional<Array> starts = d.constantOf(d.x(1));
    const int64_t count = starts ? static_cast<int64_t>(starts->size()) : 0;
    const auto listAt = [&](size_t slot, const Sizes& fallback) {
        return d.x(slot).empty() ? fallback : d.constantOf(d.x(slot)).value_or(Array()).integers();
    };
    const Sizes axes = listAt(3, axisRange(0, count));
    const int64_t rank = d.rankOf(d.x());
    Sizes pads(2 * rank);
    bool isPlain = starts && std::ssize(axes) == count && listAt(4, Sizes(count, 1)) == Sizes(count, 1);
    for (int64_t i = 0; isPlain && i < count; ++i) {
        const int64_t axis = (axes[i] + rank) % rank;
        const int64_t whole = d.dimsOf(d.x())[axis].number();
        const int64_t taken = d.dimsOf(d.y())[axis].number();
        isPlain = whole > 0 && taken > 0;
        pads[axis] =
            isPlain ? std::clamp<int64_t>(starts->integerAt(i) + (starts->integerAt(i) < 0 ? whole : 0), 0, whole) : 0;
        pads[rank + axis] = whole - taken - pads[axis];
    }
    if (isPlain)
        d.give(0, [&] { return d.b.op("Pad", {d.g(), d.integers(pads)}); });
    else
        tracingRule(d);
}

void padRule(Backward& d) {
    if (d.node().attributeOr<std::string>("mode", "constant") != "constant" || !d.x(3).empty())
        tracingRule(d);
    else
        d.give(0, [&] { return d.b.op("Pad", {d.g(), d.b.op("Neg", {d.x(1)})}); });
}

void transposeRule(Backward& d) {
    const Sizes perm = d.node().attributeOr<Sizes>("perm", {});
    Sizes inverse(perm.size());
    for (size_t axis = 0; axis < perm.size(); ++axis)
        inverse.at(perm[axis]) = static_cast<int64_t>(axis);
    d.give(0, [&] { return perm.empty() ? d.b.op("Transpose", {d.g()}) : d.b.transpose(d.g(), inverse); });
}

void concatRule(Backward& d) {
    const int64_t axis = d.axis(0);
    Sizes fixed;
    for (const std::string& input : d.node().inputs)
        fixed.push_back(d.dimsOf(input).at(axis).number());
    std::vector<Backward::Value> lengths;
    for (size_t slot = 0; slot < fixed.size() && std::ranges::min(fixed) < 0; ++slot)
        lengths.push_back(d.b.slice(d.shapeOf(d.x(slot)), 0, axis, axis + 1));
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
    d.give(0, [&] { return d.b.concat(parts, d.axis(0)); });
}

void gatherRule(Backward& d) {
    d.give(0, [&] {
        Builder& b = d.b;
        const int64_t axis = d.axis(0);
        const Backward::Value shape = d.shapeOf(d.x());
        const Backward::Value indices = b.op("Reshape", {d.x(1), d.integers({-1})});
        const Backward::Value rows =
            b.concat({b.slice(shape, 0, 0, axis), b.op("Shape", {indices}), b.slice(shape, 0, axis + 1, INT64_MAX)}, 0);
        const Backward::Value places =
            b.op("Expand", {b.unsqueeze(indices, axisRange(1, d.rankOf(d.x()) - axis)), rows});
        return d.scattered(shape, places, b.op("Reshape", {d.g(), rows}), axis);
    });
}

void scatterRule(Backward& d) {
    const auto reduction = d.node().attributeOr<std::string>("reduction", "none");
    if (reduction != "none" && reduction != "add")
        throw Error(Tr::tr("Graft has no gradient for its reduction."));
    d.give(0, [&] {
        return reduction == "add" ? d.g()
                                  : d.b.op(d.node().opType, {d.g(), d.x(1), d.zerosLike(d.x(2))}, d.node().attributes);
    });
    d.give(2, [&] {
        return d.node().is("ScatterND") ? d.b.op("GatherND", {d.g(), d.x(1)})
                                        : d.b.op("GatherElements", {d.g(), d.x(1)}, {Attribute::of("axis", d.axis(0))});
    });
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
        {"Gather", gatherRule},
        {"ScatterND", scatterRule},
        {"ScatterElements", scatterRule},
        {"Tile", tracingRule},
        {"GatherND", tracingRule},
        {"Trilu", tracingRule},
        {"Compress", tracingRule},
        {"DepthToSpace", tracingRule},
        {"SpaceToDepth", tracingRule},
        {"ReverseSequence", tracingRule},
        {"Expand", [](D d) { d.giveBroadcast(0, [&] { return d.g(); }); }},
        {"GatherElements",
         [](D d) { d.give(0, [&] { return d.scattered(d.shapeOf(d.x()), d.x(1), d.g(), d.axis(0)); }); }},
        {"TopK",
         [](D d) { d.give(0, [&] { return d.scattered(d.shapeOf(d.x()), d.node().output(1), d.g(), d.axis(-1)); }); }},
    };
}

} // namespace graft
