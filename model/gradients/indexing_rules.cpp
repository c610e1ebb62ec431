// Operators that read or write at indices. An index may come up more than once.

#include "model/gradients/backward.h"
#include "model/runtime/training_kernels.h"

namespace graft {
namespace {

void gatherRule(Backward& d) {
    d.give(0, [&] {
        Builder& b = d.b;
        const int64_t axis = d.axis(0);
        const Backward::Value shape = d.shapeOf(d.x());
        if (d.mayUseKernels())
            return d.kernel(training_kernels::gatherGradient,
                            {d.g(), b.cast(d.x(1), d.typeOf(d.x(1)), DataType::Int64), shape, b.integer(axis)});
        const Backward::Value indices = d.flat(d.x(1));
        const Backward::Value rows =
            b.concat({b.slice(shape, 0, 0, axis), b.op("Shape", {indices}), b.slice(shape, 0, axis + 1, INT64_MAX)}, 0);
        const Backward::Value places =
            b.op("Expand", {b.unsqueeze(indices, axisRange(1, d.rankOf(d.x()) - axis)), rows});
        return d.scattered(shape, places, d.reshaped(d.g(), rows), axis);
    });
}

void passBackToIndices(Backward& d, const Backward::Value& indices, int64_t defaultAxis) {
    const int64_t axis = d.node().attributeOr("axis", defaultAxis);
    d.give(0, [&] { return d.scattered(d.shapeOf(d.x()), indices, d.g(), axis); });
}

/// ScatterND or ScatterElements with all tensors flat, so that each update has one position in the data as its target.
class FlatScatter {
public:
    explicit FlatScatter(Backward& d)
        : d_(d), b_(d.b), size_(b_.op("Size", {d.x()})), gradient_(d.flat(d.g())), targets_(findTargets()) {}

    /// Of several updates for one target, the last one stays.
    void backThroughReplacement() {
        const Value order = d_.countUpTo(b_.op("Size", {targets_}));
        const Value last = b_.op("ScatterElements", {b_.filled(d_.flat(size_), -1, DataType::Int64), targets_, order});
        give(dataSlot, [&] { return d_.onlyWhere(equal(last, d_.integer(-1)), gradient_); });
        give(updatesSlot, [&] { return d_.onlyWhere(equal(atTargets(last), order), atTargets(gradient_)); });
    }

    void backThroughSum() {
        give(dataSlot, [&] { return gradient_; });
        give(updatesSlot, [&] { return atTargets(gradient_); });
    }

    /// Each factor gets the product of the others, also where it is 0.
    void backThroughProduct() {
        const Value updates = d_.flat(d_.x(updatesSlot));
        const auto multiplied = [&](const Value& data, const Value& factors) {
            return b_.op("ScatterElements", {data, targets_, factors},
                         {Attribute::of("reduction", std::string("mul"))});
        };
        give(dataSlot, [&] { return multiplied(gradient_, updates); });
        give(updatesSlot, [&] {
            const Value isZero = d_.mask("Equal", updates, d_.number(0));
            const Value nonZero = b_.add(updates, isZero);
            const Value product = multiplied(b_.mul(gradient_, d_.flat(d_.x())), nonZero);
            const Value hasNoOtherZero = equal(atTargets(sumByTarget(isZero)), isZero);
            return d_.onlyWhere(hasNoOtherZero, b_.div(atTargets(product), nonZero));
        });
    }

    /// Equal candidates share the gradient.
    void backThroughExtremum() {
        const Value result = d_.flat(d_.y());
        const Value dataWins = equal(d_.flat(d_.x()), result);
        const Value updateWins = equal(d_.flat(d_.x(updatesSlot)), atTargets(result));
        const Value winningUpdates = sumByTarget(b_.cast(updateWins, DataType::Bool, d_.type()));
        const Value portion = b_.div(gradient_, b_.add(b_.cast(dataWins, DataType::Bool, d_.type()), winningUpdates));
        give(dataSlot, [&] { return d_.onlyWhere(dataWins, portion); });
        give(updatesSlot, [&] { return d_.onlyWhere(updateWins, atTargets(portion)); });
    }

private:
    using Value = Backward::Value;
    static constexpr size_t dataSlot = 0;
    static constexpr size_t updatesSlot = 2;

    Value findTargets() {
        const Value positions = d_.reshapedLike(d_.countUpTo(size_), d_.x());
        if (d_.node().is("ScatterND"))
            return d_.flat(b_.op("GatherND", {positions, d_.x(1)}));
        const Attribute axis = Attribute::of("axis", d_.node().attributeOr<int64_t>("axis", 0));
        return d_.flat(b_.op("GatherElements", {positions, d_.x(1)}, {axis}));
    }

    void give(size_t slot, const std::function<Value()>& make) {
        d_.give(slot, [&] { return d_.reshapedLike(make(), d_.x(slot)); });
    }

    Value equal(const Value& left, const Value& right) { return b_.op("Equal", {left, right}); }
    Value atTargets(const Value& data) { return b_.gather(data, targets_); }
    Value sumByTarget(const Value& updates) { return d_.scattered(d_.flat(size_), targets_, updates, 0); }

    Backward& d_;
    Builder& b_;
    Value size_;
    Value gradient_;
    Value targets_;
};

void scatterRule(Backward& d) {
    const auto reduction = d.node().attributeOr<std::string>("reduction", "none");
    FlatScatter scatter(d);
    if (reduction == "none") {
        scatter.backThroughReplacement();
    } else if (reduction == "add") {
        scatter.backThroughSum();
    } else if (reduction == "mul") {
        scatter.backThroughProduct();
    } else {
        assumeValid(reduction == "max" || reduction == "min");
        scatter.backThroughExtremum();
    }
}

} // namespace

GradientRules indexingRules() {
    return {
        {"Gather", gatherRule},
        {"GatherElements", [](Backward& d) { passBackToIndices(d, d.x(1), 0); }},
        {"TopK", [](Backward& d) { passBackToIndices(d, d.node().output(1), -1); }},
        {"ScatterND", scatterRule},
        {"ScatterElements", scatterRule},
    };
}

} // namespace graft
