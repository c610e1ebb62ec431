// Lists of tensors, as in `torch.stack(outputs)` or `x.unbind()`. The gradient of a sequence is a sequence.

#include "model/gradients/backward.h"
#include "model/graph/subgraph_builder.h"

namespace graft {
namespace {

/// The size of each of the sequence's tensors along the axis.
Backward::Value lengthsInSequence(Backward& d, int64_t axis) {
    SubgraphBuilder body(d.b);
    const auto [iteration, condition] = body.addLoopInputs();
    const Backward::Value shape = body.b.op("Shape", {body.b.op("SequenceAt", {d.x(), iteration})});
    return d.b.op("Loop", {d.b.op("SequenceLength", {d.x()}), {}},
                  {Attribute::of("body", body.finish({condition, body.b.gather(shape, d.integer(axis))}))});
}

void joinRule(Backward& d) {
    d.give(0, [&] {
        const auto axis = d.node().attributeOr<int64_t>("axis", 0);
        if (d.node().attributeOr<int64_t>("new_axis", 0) != 0)
            return d.b.op("SplitToSequence", {d.g()},
                          {Attribute::of("axis", axis), Attribute::of("keepdims", int64_t{0})});
        return d.b.op("SplitToSequence", {d.g(), lengthsInSequence(d, axis)}, {Attribute::of("axis", axis)});
    });
}

/// Counted from the front of the node's first input.
Backward::Value positionInSequence(Backward& d, size_t slot) {
    Builder& b = d.b;
    const Backward::Value given = b.cast(d.x(slot), d.typeOf(d.x(slot)), DataType::Int64);
    const Backward::Value isFromEnd = b.cast(b.op("Less", {given, d.integer(0)}), DataType::Bool, DataType::Int64);
    return b.add(given, b.mul(isFromEnd, b.op("SequenceLength", {d.x()})));
}

void insertRule(Backward& d) {
    const Backward::Value position = d.x(2).empty() ? d.integer(-1) : positionInSequence(d, 2);
    d.give(0, [&] { return d.b.op("SequenceErase", {d.g(), position}); });
    d.give(1, [&] { return d.b.op("SequenceAt", {d.g(), position}); });
}

void elementRule(Backward& d) {
    d.give(0, [&] {
        const Backward::Value position = positionInSequence(d, 1);
        return d.b.op("SequenceInsert", {d.b.op("SequenceErase", {d.zerosLike(d.x()), position}), d.g(), position});
    });
}

void splitToSequenceRule(Backward& d) {
    const bool dropsAxis = d.x(1).empty() && d.node().attributeOr<int64_t>("keepdims", 1) == 0;
    d.give(0, [&] {
        return d.b.op("ConcatFromSequence", {d.g()},
                      {Attribute::of("axis", d.node().attributeOr<int64_t>("axis", 0)),
                       Attribute::of("new_axis", int64_t{dropsAxis})});
    });
}

void constructRule(Backward& d) {
    for (size_t slot = 0; slot < d.node().inputs.size(); ++slot)
        d.give(slot, [&] { return d.b.op("SequenceAt", {d.g(), d.integer(static_cast<int64_t>(slot))}); });
}

} // namespace

GradientRules sequenceRules() {
    return {{"ConcatFromSequence", joinRule},
            {"SequenceInsert", insertRule},
            {"SequenceConstruct", constructRule},
            {"SequenceAt", elementRule},
            {"SplitToSequence", splitToSequenceRule}};
}

} // namespace graft
