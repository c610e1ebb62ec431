// Random nodes of the operators that move elements.

#include "model/graph/builder.h"
#include "tests/model/gradient_case_makers.h"

namespace graft::test::gradient_cases {
namespace {

void reshape(Case& c) {
    c.chooseOpset(7);
    const Sizes sizes = c.anyShape(0, 4);
    Sizes target;
    std::ranges::transform(c.permutation(std::ssize(sizes)), std::back_inserter(target),
                           [&](int64_t axis) { return sizes[axis]; });
    if (std::ranges::count(sizes, 0) > 0)
        c.set("allowzero", int64_t{1});
    else if (!sizes.empty())
        target = c.oneOf<Sizes>({target, {-1}, {0, -1}, {-1, 1, sizes.back()}});
    c.finish({c.variable(sizes), c.integers(target)});
}

void flatten(Case& c) {
    c.chooseOpset(7);
    const Sizes sizes = c.anyShape(1, 4);
    c.maybeSet("axis", c.between(c.opset() >= 11 ? -std::ssize(sizes) : 0, std::ssize(sizes)));
    c.finish({c.variable(sizes)});
}

void squeeze(Case& c) {
    c.chooseOpset(7);
    Sizes sizes = c.anyShape(1, 4);
    const int64_t rank = std::ssize(sizes);
    const Sizes axes = c.someAxes(rank);
    const bool removes = c.opType() == "Squeeze";
    if (removes) {
        for (const int64_t axis : axes)
            sizes[axis] = 1;
    } else {
        sizes.resize(sizes.size() - axes.size());
    }
    const bool namesAxes = !removes || c.chance(0.6);
    c.finish({c.variable(sizes), namesAxes ? c.integersSince(13, "axes", c.spelled(axes, rank)) : Value()});
}

void transpose(Case& c) {
    c.chooseOpset(7);
    const Sizes sizes = c.anyShape(1, 4);
    if (c.chance(0.8))
        c.set("perm", c.permutation(std::ssize(sizes)));
    c.finish({c.variable(sizes)});
}

void concat(Case& c) {
    c.chooseOpset(7);
    Sizes sizes = c.shape(1, 3);
    const int64_t axis = c.between(0, std::ssize(sizes) - 1);
    c.set("axis", c.spelled(axis, std::ssize(sizes)));
    std::vector<Value> inputs(c.between(1, 3));
    for (size_t slot = 0; slot < inputs.size(); ++slot) {
        sizes[axis] = c.between(slot == 0 ? 1 : 0, 3);
        inputs[slot] = slot > 0 && c.chance(0.2) ? inputs[0] : c.variable(sizes);
    }
    c.finish(inputs);
}

void split(Case& c) {
    c.chooseOpset(7);
    Sizes sizes = c.shape(1, 3);
    const int64_t axis = c.between(0, std::ssize(sizes) - 1);
    c.set("axis", c.spelled(axis, std::ssize(sizes)));
    const Sizes parts = c.list(c.between(1, 3), 1, 3);
    Value lengths;
    if (c.chance()) {
        sizes[axis] = std::reduce(parts.begin(), parts.end());
        lengths = c.integersSince(13, "split", parts);
    } else {
        sizes[axis] = 2 * std::ssize(parts);
        if (c.opset() >= 18) {
            c.set("num_outputs", std::ssize(parts));
            sizes[axis] -= c.between(0, 1);
        }
    }
    c.ignoreOutputsFrom(c.between(1, 3));
    c.finish({c.variable(sizes), lengths}, parts.size());
}

void slice(Case& c) {
    c.chooseOpset(7);
    const Sizes sizes = c.list(c.between(1, 3), 1, 5);
    const int64_t rank = std::ssize(sizes);
    const bool namesAxes = c.chance(0.8);
    const Sizes axes = namesAxes ? c.someAxes(rank) : axisRange(0, rank);
    const bool hasSteps = c.opset() >= 10 && c.chance();
    Sizes starts(axes.size());
    Sizes ends(axes.size());
    Sizes steps(axes.size());
    for (size_t i = 0; i < axes.size(); ++i) {
        steps[i] = hasSteps ? c.oneOf<int64_t>({1, 1, 2, -1, -2}) : 1;
        starts[i] = c.oneOf<int64_t>({0, 1, -3, -9});
        ends[i] = c.oneOf<int64_t>({2, 4, -1, 9, INT64_MAX - 1});
        if (steps[i] < 0)
            std::swap(starts[i], ends[i]);
    }
    c.finish({c.variable(sizes), c.integersSince(10, "starts", starts), c.integersSince(10, "ends", ends),
              namesAxes ? c.integersSince(10, "axes", c.spelled(axes, rank)) : Value(),
              hasSteps ? c.integers(steps) : Value()});
}

void pad(Case& c) {
    c.chooseOpset(7);
    const Sizes sizes = c.list(c.between(1, 3), 1, 5);
    const int64_t rank = std::ssize(sizes);
    const std::string mode = c.word({"constant", "reflect", "edge", c.opset() >= 19 ? "wrap" : "constant"});
    c.set("mode", mode);
    const bool namesAxes = c.opset() >= 18 && c.chance();
    const Sizes axes = namesAxes ? c.someAxes(rank) : axisRange(0, rank);
    Sizes pads = joined(axes, axes);
    for (int64_t& entry : pads) {
        const int64_t size = sizes[entry];
        entry = size > 3 && c.chance(0.3) ? -1 : c.between(0, mode == "reflect" ? std::min<int64_t>(size - 1, 2) : 3);
    }
    c.finish({c.variable(sizes), c.integersSince(11, "pads", pads),
              c.opset() >= 11 && c.chance() ? c.variable({}) : Value(),
              namesAxes ? c.integers(c.spelled(axes, rank)) : Value()});
}

void expand(Case& c) {
    c.chooseOpset(8);
    const Sizes whole = c.anyShape(1, 4);
    c.finish({c.variable(c.narrowed(whole)), c.integers(c.chance() ? whole : c.narrowed(whole))});
}

void tile(Case& c) {
    c.chooseOpset(7);
    const Sizes sizes = c.anyShape(1, 3);
    c.finish({c.variable(sizes), c.integers(c.list(std::ssize(sizes), 1, 3))});
}

void triangle(Case& c) {
    c.chooseOpset(14);
    c.maybeSet("upper", int64_t{0});
    c.finish({c.variable(c.anyShape(2, 3)), c.chance() ? c.given(Array::ofIntegers({}, {c.between(-2, 2)})) : Value()});
}

void compress(Case& c) {
    c.chooseOpset(9);
    const Sizes sizes = c.shape(1, 3);
    const int64_t axis = c.between(0, std::ssize(sizes) - 1);
    c.maybeSet("axis", c.spelled(axis, std::ssize(sizes)));
    c.finish({c.variable(sizes), c.truths({sizes[axis]})});
}

void blocks(Case& c) {
    c.chooseOpset(7);
    const int64_t block = c.between(1, 3);
    c.set("blocksize", block);
    Sizes sizes = c.list(4, 1, 2);
    if (c.opType() == "DepthToSpace") {
        c.maybeSet("mode", std::string("CRD"), 11);
        sizes[1] *= block * block;
    } else {
        sizes[2] *= block;
        sizes[3] *= block;
    }
    c.finish({c.variable(sizes)});
}

void reverseSequence(Case& c) {
    c.chooseOpset(10);
    const Sizes sizes = c.shape(2, 3);
    const int64_t batch = c.between(0, 1);
    c.set("batch_axis", batch);
    c.set("time_axis", 1 - batch);
    c.finish({c.variable(sizes), c.integers(c.list(sizes[batch], 1, sizes[1 - batch]))});
}

// Indices.

void gather(Case& c) {
    c.chooseOpset(7);
    const Sizes sizes = c.shape(1, 3);
    const int64_t axis = c.between(0, std::ssize(sizes) - 1);
    c.set("axis", c.spelled(axis, std::ssize(sizes)));
    c.finish({c.variable(sizes), c.indices(c.anyShape(0, 2), sizes[axis])});
}

void drawScatterReduction(Case& c) {
    c.maybeSet("reduction", c.opset() >= 18 ? c.word({"add", "mul", "max", "min"}) : c.word({"add", "mul"}), 16);
}

/// GatherElements, ScatterElements and Scatter.
void byElements(Case& c) {
    if (c.opType() == "Scatter")
        c.chooseOpset(9, 10);
    else
        c.chooseOpset(11);
    const Sizes sizes = c.shape(1, 3);
    const int64_t axis = c.between(0, std::ssize(sizes) - 1);
    c.set("axis", c.spelled(axis, std::ssize(sizes)));
    Sizes picked = sizes;
    for (int64_t& size : picked)
        size = c.between(1, size);
    picked[axis] = c.between(1, 4);
    const bool writes = c.opType() != "GatherElements";
    if (writes)
        drawScatterReduction(c);
    c.finish({c.variable(sizes), c.indices(picked, sizes[axis]), writes ? c.variable(picked) : Value()});
}

/// GatherND and ScatterND.
void byCoordinates(Case& c) {
    c.chooseOpset(11);
    const bool writes = c.opType() == "ScatterND";
    const Sizes sizes = c.shape(1, 3);
    const int64_t batch = !writes && sizes.size() > 1 && c.maybeSet("batch_dims", int64_t{1}, 12) ? 1 : 0;
    const int64_t depth = c.between(1, std::ssize(sizes) - batch);
    const Sizes places = joined({sizes.begin(), sizes.begin() + batch}, c.shape(0, 2));
    Sizes coordinates(elementCount(places).value_or(0) * depth);
    for (int64_t i = 0; i < std::ssize(coordinates); ++i)
        coordinates[i] = c.between(-sizes[batch + i % depth], sizes[batch + i % depth] - 1);
    if (writes)
        drawScatterReduction(c);
    c.finish({c.variable(sizes), c.given(Array::ofIntegers(joined(places, {depth}), coordinates)),
              writes ? c.variable(joined(places, {sizes.begin() + depth, sizes.end()}), -1.25, 1.25) : Value()});
}

void topK(Case& c) {
    c.chooseOpset(7);
    const Sizes sizes = c.shape(1, 3);
    const int64_t rank = std::ssize(sizes);
    int64_t axis = c.between(0, rank - 1);
    axis = c.maybeSet("axis", c.spelled(axis, rank)) ? axis : rank - 1;
    c.maybeSet("largest", int64_t{0}, 11);
    const int64_t count = c.between(1, sizes[axis]);
    if (c.opset() < 10)
        c.set("k", count);
    c.finish({c.variable(sizes), c.opset() < 10 ? Value() : c.integers({count})}, 2);
}

} // namespace

Makers movement() {
    return {{"Reshape", {reshape}},
            {"Flatten", {flatten}},
            {"Squeeze", {squeeze, several}},
            {"Unsqueeze", {squeeze}},
            {"Transpose", {transpose}},
            {"Concat", {concat, 3}},
            {"Split", {split, 3}},
            {"Slice", {slice, several}},
            {"Pad", {pad, several}},
            {"Expand", {expand}},
            {"Tile", {tile}},
            {"Trilu", {triangle}},
            {"Compress", {compress}},
            {"DepthToSpace", {blocks}},
            {"SpaceToDepth", {blocks}},
            {"ReverseSequence", {reverseSequence}},
            {"Gather", {gather, 3}},
            {"GatherElements", {byElements}},
            {"ScatterElements", {byElements, many}},
            {"Scatter", {byElements}},
            {"GatherND", {byCoordinates}},
            {"ScatterND", {byCoordinates, several}},
            {"TopK", {topK}}};
}

} // namespace graft::test::gradient_cases
