// Reductions and Softmax. With noop_with_empty_axes and no axes, the other steps of a reduction still have their
// gradient.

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

    /// Another reduction over the same axes, which it keeps.
    Backward::Value reduce(const std::string& opType, const Backward::Value& x) const {
        std::vector<Backward::Value> inputs = d_.node().inputs;
        inputs[0] = x;
        Node keeping = d_.node();
        keeping.removeAttribute("keepdims");
        return d_.b.op(opType, inputs, keeping.attributes);
    }

    /// The same for ReduceSum, whose axes became an input earlier than those of the others.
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
            Builder& b = d.b;
            Backward::Value gradient = Reduced(d).aligned(d.g());
            if (averages) {
                const DataType wide = d.wideType();
                const Backward::Value outputs = b.cast(b.op("Size", {d.y()}), DataType::Int64, wide);
                const Backward::Value inputs = b.cast(b.op("Size", {d.x()}), DataType::Int64, wide);
                gradient = b.cast(b.mul(b.cast(gradient, d.type(), wide), b.div(outputs, inputs)), wide, d.type());
            }
            return b.op("Expand", {gradient, d.shapeOf(d.x())});
        });
    };
}

/// Equal elements share the gradient.
void reduceExtremumRule(Backward& d) {
    d.give(0, [&] {
        Builder& b = d.b;
        const Reduced reduced(d);
        // A runtime may round 16-bit floats at some nodes and not at others, and then none would equal the output.
        const Backward::Value x = d.widened(d.x());
        const Backward::Value extremum = x == d.x() ? reduced.aligned(d.y()) : reduced.reduce(d.node().opType, x);
        const Backward::Value wins = b.op("Equal", {x, extremum});
        return d.onlyWhere(wins, b.div(reduced.aligned(d.g()), reduced.sum(b.cast(wins, DataType::Bool, d.type()))));
    });
}

/// Of equal elements the first gets the gradient, as in MaxPool.
void globalMaxPoolRule(Backward& d) {
    d.give(0, [&] {
        Builder& b = d.b;
        const Backward::Value rows = b.flatten(d.x(), 2);
        const Backward::Value firsts = b.op("ArgMax", {rows}, {Attribute::of("axis", int64_t{1})});
        return d.reshapedLike(d.scattered(b.op("Shape", {rows}), firsts, b.flatten(d.g(), 2), 1), d.x());
    });
}

/// The input over the norm; 0 where all elements are.
Backward::Value relativeToNorm(Backward& d, const Reduced& reduced) {
    return d.b.div(d.x(), reduced.aligned(d.b.add(d.y(), d.mask("Equal", d.y(), d.number(0)))));
}

Backward::Value globalLpPoolSlope(Backward& d, const Reduced& reduced) {
    Builder& b = d.b;
    const auto power = static_cast<double>(d.node().attributeOr<int64_t>("p", 2));
    const Backward::Value ratio = b.op("Abs", {relativeToNorm(d, reduced)});
    return b.mul(b.op("Sign", {d.x()}), b.op("Pow", {ratio, d.number(power - 1)}));
}

Backward::Value logSumExpSlope(Backward& d, const Reduced& reduced) {
    // The shares add up to 1 already, but for the rounding of the output, which is coarse when that is large.
    const Backward::Value shares = d.b.op("Exp", {d.b.sub(d.x(), reduced.aligned(d.y()))});
    return d.b.div(shares, reduced.sum(shares));
}

/// The product of the others, also where an element is 0.
Backward::Value productSlope(Backward& d, const Reduced& reduced) {
    const Backward::Value isZero = d.mask("Equal", d.x(), d.number(0));
    const Backward::Value nonZero = d.b.add(d.x(), isZero);
    const Backward::Value others = d.b.div(reduced.reduce("ReduceProd", nonZero), nonZero);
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

void cumulativeRule(Backward& d) {
    Node reversed = d.node();
    reversed.setAttribute("reverse", int64_t{reversed.attributeOr<int64_t>("reverse", 0) == 0});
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
        {"ReduceMax", reduceExtremumRule},
        {"ReduceMin", reduceExtremumRule},
        {"GlobalMaxPool", globalMaxPoolRule},
        {"GlobalLpPool", reducing(globalLpPoolSlope)},
        {"ReduceProd", reducing(productSlope)},
        {"ReduceSumSquare", reducing([](D d, R) { return d.b.add(d.x(), d.x()); })},
        {"ReduceL1", reducing([](D d, R) { return d.b.op("Sign", {d.x()}); })},
        {"ReduceL2", reducing(relativeToNorm)},
        {"ReduceLogSum",
         reducing([](D d, R r) { return d.b.op("Expand", {d.b.op("Reciprocal", {r.sum(d.x())}), d.shapeOf(d.x())}); })},
        {"ReduceLogSumExp", reducing(logSumExpSlope)},
        {"CumSum", cumulativeRule},
        {"Softmax", softmaxRule},
        {"LogSoftmax", softmaxRule},
    };
}

} // namespace graft
