// Reductions, Softmax and normalizations. With noop_with_empty_axes and no axes, the other steps of a reduction still
// have their gradient.

#include "model/gradients/backward.h"

namespace graft {
namespace {

class Reduced {
public:
    explicit Reduced(Backward& d) : d_(d) {
        const Sizes listed = d.node().opType.starts_with("Global") ? axisRange(2, d.rankOf(d.x()))
                                                                   : d.node().attributeOr<Sizes>("axes", {});
        const std::optional<Array> constant = d.constantOf(d.x(1));
        axes_ = !listed.empty() ? d.integers(listed) : (constant && constant->size() == 0 ? Backward::Value() : d.x(1));
    }

    /// Something of the output's shape, so that it broadcasts against the input.
    Backward::Value aligned(const Backward::Value& result) const {
        return axes_.empty() || d_.node().attributeOr<int64_t>("keepdims", 1) != 0
                   ? result
                   : d_.b.op("Unsqueeze", {result, axes_});
    }

    /// Over the same axes, which it keeps.
    Backward::Value sum(const Backward::Value& x) const {
        return d_.b.op(
            "ReduceSum", axes_.empty() ? std::vector{x} : std::vector{x, axes_},
            {Attribute::of("noop_with_empty_axes", d_.node().attributeOr<int64_t>("noop_with_empty_axes", 0))});
    }

private:
    Backward& d_;
    Backward::Value axes_;
};

/// From the derivative of the output by each element.
GradientRule reducing(Backward::Value (*slope)(Backward&, const Reduced&)) {
    return [slope](Backward& d) {
        d.give(0, [&] {
            const Reduced reduced(d);
            return d.b.mul(reduced.aligned(d.g()), slope(d, reduced));
        });
    };
}

GradientRule spreading(bool averages) {
    return [averages](Backward& d) {
        d.give(0, [&] {
            Backward::Value gradient = Reduced(d).aligned(d.g());
            // In float32, since the count of elements can overflow float16.
            const DataType wide = d.type() == DataType::Float64 ? d.type() : DataType::Float32;
            const auto countOf = [&](const std::string& value) {
                return d.b.cast(d.b.op("Size", {value}), DataType::Int64, wide);
            };
            if (averages)
                gradient = d.b.mul(gradient, d.b.cast(d.b.div(countOf(d.y()), countOf(d.x())), wide, d.type()));
            return d.b.op("Expand", {gradient, d.shapeOf(d.x())});
        });
    };
}

Backward::Value extremumSlope(Backward& d, const Reduced& reduced) {
    const Backward::Value winners = d.mask("Equal", d.x(), reduced.aligned(d.y()));
    return d.b.div(winners, reduced.sum(winners));
}

/// The product of the others, also where an element is 0.
Backward::Value productSlope(Backward& d, const Reduced& reduced) {
    const Backward::Value isZero = d.mask("Equal", d.x(), d.number(0));
    std::vector<Backward::Value> inputs = d.node().inputs;
    inputs[0] = d.b.add(d.x(), isZero);
    const Backward::Value others =
        d.b.div(reduced.aligned(d.b.op("ReduceProd", inputs, d.node().attributes)), inputs[0]);
    return d.b.mul(others, d.mask("Equal", reduced.sum(isZero), isZero));
}

void softmaxRule(Backward& d) {
    d.give(0, [&] {
        const Sizes axes{d.node().attributeOr<int64_t>("axis", -1)};
        if (d.node().is("LogSoftmax"))
            return d.b.sub(d.g(), d.b.mul(d.b.op("Exp", {d.y()}), d.sum(d.g(), axes, true)));
        return d.b.mul(d.y(), d.b.sub(d.g(), d.sum(d.b.mul(d.g(), d.y()), axes, true)));
    });
}

/// x̂ = (x − mean) / deviation over some axes, and the way back through it.
struct Standardised {
    Standardised(Backward& d, const Backward::Value& x, Sizes over, bool isCentred)
        : d(d), axes(std::move(over)), isCentred(isCentred) {
        const Backward::Value centred = isCentred ? d.b.sub(x, mean(x)) : x;
        deviation = d.b.op(
            "Sqrt", {d.b.add(mean(d.b.mul(centred, centred)), d.number(d.node().attributeOr("epsilon", 1e-5F)))});
        value = d.b.div(centred, deviation);
    }

    Backward::Value mean(const Backward::Value& x) const { return d.b.reduce("ReduceMean", x, axes, true); }

    Backward::Value back(const Backward::Value& gradient) const {
        const Backward::Value level = isCentred ? d.b.sub(gradient, mean(gradient)) : gradient;
        return d.b.div(d.b.sub(level, d.b.mul(value, mean(d.b.mul(gradient, value)))), deviation);
    }

    Backward& d;
    Sizes axes;
    bool isCentred;
    Backward::Value deviation;
    Backward::Value value;
};

void layerNormRule(Backward& d) {
    if (d.hasGradient(d.node().output(1)) || d.hasGradient(d.node().output(2)))
        throw Error(Tr::tr("Graft has no gradient through its statistics."));
    const Standardised normal(d, d.x(), axisRange(d.axis(-1), d.rankOf(d.x())), d.node().is("LayerNormalization"));
    d.give(0, [&] { return normal.back(d.b.mul(d.g(), d.x(1))); });
    d.giveBroadcast(1, [&] { return d.b.mul(d.g(), normal.value); });
    d.giveBroadcast(2, [&] { return d.g(); });
}

/// Those with a scale and a bias for each channel. BatchNormalization's statistics are frozen.
void channelNormRule(Backward& d) {
    Builder& b = d.b;
    const Node& node = d.node();
    const int64_t rank = d.rankOf(d.x());
    const auto perChannel = [&](const Backward::Value& vector) { return b.unsqueeze(vector, axisRange(1, rank - 1)); };
    Backward::Value normal;
    Sizes others = axisRange(1, rank);
    others.at(0) = 0;
    if (node.is("BatchNormalization")) {
        if (node.outputs.size() > 1 || node.attributeOr<int64_t>("training_mode", 0) != 0)
            throw Error(Tr::tr("It may run in training mode."));
        const Backward::Value deviation = b.op("Sqrt", {b.add(d.x(4), d.number(node.attributeOr("epsilon", 1e-5F)))});
        if (d.wants(1) || d.wants(4))
            normal = b.div(b.sub(d.x(), perChannel(d.x(3))), perChannel(deviation));
        const Backward::Value gain = b.div(d.x(1), deviation);
        d.give(0, [&] { return b.mul(d.g(), perChannel(gain)); });
        d.give(3, [&] { return b.op("Neg", {b.mul(d.sum(d.g(), others, false), gain)}); });
        d.give(4, [&] {
            return b.mul(d.sum(b.mul(d.g(), normal), others, false), b.div(b.mul(gain, d.number(-0.5)), deviation));
        });
    } else {
        const auto grouped = [&](const Backward::Value& x) {
            return b.op("Reshape", {x, d.integers({0, node.attributeOr<int64_t>("num_groups", 0), -1})});
        };
        const Standardised groups(d, grouped(d.x()), {2}, true);
        normal = d.reshapedLike(groups.value, d.x());
        d.give(0, [&] { return d.reshapedLike(groups.back(grouped(b.mul(d.g(), perChannel(d.x(1))))), d.x()); });
    }
    d.give(1, [&] { return d.sum(b.mul(d.g(), normal), others, false); });
    d.give(2, [&] { return d.sum(d.g(), others, false); });
}

void cumulativeRule(Backward& d) {
    Node reversed = d.node();
    reversed.setAttribute("reverse", 1 - reversed.attributeOr<int64_t>("reverse", 0));
    d.give(0, [&] { return d.b.op("CumSum", {d.g(), d.x(1)}, reversed.attributes); });
}

} // namespace

GradientRules reductionRules() {
    using D = Backward&;
    using R = const Reduced&;
    return {
        {"ReduceSum", spreading(false)},
        {"ReduceMean", spreading(true)},
        {"GlobalAveragePool", spreading(true)},
        {"ReduceMax", reducing(extremumSlope)},
        {"ReduceMin", reducing(extremumSlope)},
        {"GlobalMaxPool", reducing(extremumSlope)},
        {"ReduceProd", reducing(productSlope)},
        {"ReduceSumSquare", reducing([](D d, R) { return d.b.add(d.x(), d.x()); })},
        {"ReduceL1", reducing([](D d, R) { return d.b.op("Sign", {d.x()}); })},
        {"ReduceL2", reducing([](D d, R r) {
             return d.b.div(d.x(), r.aligned(d.b.add(d.y(), d.mask("Equal", d.y(), d.number(0)))));
         })},
        {"ReduceLogSum",
         reducing([](D d, R r) { return d.b.op("Expand", {d.b.op("Reciprocal", {r.sum(d.x())}), d.shapeOf(d.x())}); })},
        {"ReduceLogSumExp", reducing([](D d, R r) { return d.b.op("Exp", {d.b.sub(d.x(), r.aligned(d.y()))}); })},
        {"CumSum", cumulativeRule},
        {"Softmax", softmaxRule},
        {"LogSoftmax", softmaxRule},
        {"LayerNormalization", layerNormRule},
        {"RMSNormalization", layerNormRule},
        {"BatchNormalization", channelNormRule},
        {"InstanceNormalization", channelNormRule},
        {"GroupNormalization", channelNormRule},
    };
}

} // namespace graft
