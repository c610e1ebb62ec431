// The normalizations. Their inputs may differ in type, and squares overflow 16 bits, so all is done in the wide type.

#include "model/gradients/backward.h"

namespace graft {
namespace {

Backward::Value epsilonOf(Backward& d) {
    return d.numberOf(d.node().attributeOr("epsilon", 1e-5F), d.wideType());
}

Backward::Value wideGradient(Backward& d, size_t output = 0) {
    return d.b.cast(d.g(output), d.typeOf(d.node().output(output)), d.wideType());
}

Backward::Value inTypeOfInput(Backward& d, size_t slot, const Backward::Value& wide) {
    return d.b.cast(wide, d.wideType(), d.typeOf(d.x(slot)));
}

/// x̂ = (x − mean) / deviation over some axes, and the way back through it.
struct Standardized {
    Standardized(Backward& d, const Backward::Value& x, Sizes over, bool isCentered)
        : d(d), axes(std::move(over)), isCentered(isCentered) {
        const Backward::Value centered = isCentered ? d.b.sub(x, mean(x)) : x;
        deviation = d.b.op("Sqrt", {d.b.add(mean(d.b.mul(centered, centered)), epsilonOf(d))});
        value = d.b.div(centered, deviation);
    }

    Backward::Value mean(const Backward::Value& x) const { return d.b.reduce("ReduceMean", x, axes, true); }

    Backward::Value back(const Backward::Value& gradient) const {
        const Backward::Value level = isCentered ? d.b.sub(gradient, mean(gradient)) : gradient;
        return d.b.div(d.b.sub(level, d.b.mul(value, mean(d.b.mul(gradient, value)))), deviation);
    }

    Backward& d;
    Sizes axes;
    bool isCentered;
    Backward::Value deviation;
    Backward::Value value;
};

void requireUnusedStatistics(Backward& d) {
    for (size_t output = 1; output < d.node().outputs.size(); ++output) {
        if (d.hasGradient(d.node().output(output)))
            throw MissingGradient(Tr::tr("Graft has no gradient through its statistics."));
    }
}

void layerNormRule(Backward& d) {
    requireUnusedStatistics(d);
    const auto axis = d.node().attributeOr<int64_t>("axis", -1);
    const Sizes axes = axis == -1 ? Sizes{axis} : axisRange(d.fromFront(axis), d.rankOf(d.x()));
    const Standardized normal(d, d.widened(d.x()), axes, d.node().is("LayerNormalization"));
    const Backward::Value g = wideGradient(d);
    d.give(0, [&] { return inTypeOfInput(d, 0, normal.back(d.b.mul(g, d.widened(d.x(1))))); });
    d.giveBroadcast(1, [&] { return inTypeOfInput(d, 1, d.b.mul(g, normal.value)); });
    d.giveBroadcast(2, [&] { return d.g(); });
}

/// The last step of the normalizations with a scale and a bias for each entry of axis 1.
class ChannelAffine {
public:
    using Value = Backward::Value;

    ChannelAffine(Backward& d, Value gradient, int64_t rank)
        : d_(d), gradient_(std::move(gradient)), rank_(rank), otherAxes_(axisRange(1, rank)) {
        otherAxes_.at(0) = 0;
    }

    const Sizes& otherAxes() const { return otherAxes_; }
    Value perChannel(const Value& vector) const { return d_.b.unsqueeze(vector, axisRange(1, rank_ - 1)); }
    Value gradientTimes(const Value& vector) const { return d_.b.mul(gradient_, perChannel(vector)); }
    Value gradientOfNormal() const { return gradientTimes(d_.widened(d_.x(1))); }
    Value gradientOfBias() const { return d_.sum(gradient_, otherAxes_, false); }
    Value gradientOfScale(const Value& normal) const { return d_.sum(d_.b.mul(gradient_, normal), otherAxes_, false); }

    void giveScaleAndBias(const Value& normal) const {
        d_.give(1, [&] { return inTypeOfInput(d_, 1, gradientOfScale(normal)); });
        d_.give(2, [&] { return inTypeOfInput(d_, 2, gradientOfBias()); });
    }

private:
    Backward& d_;
    Value gradient_;
    int64_t rank_;
    Sizes otherAxes_;
};

void backThroughOwnStatistics(Backward& d, const ChannelAffine& affine, const Sizes& axes) {
    const Standardized normal(d, d.widened(d.x()), axes, true);
    d.give(0, [&] { return inTypeOfInput(d, 0, normal.back(affine.gradientOfNormal())); });
    affine.giveScaleAndBias(normal.value);
}

void backThroughStoredStatistics(Backward& d, const ChannelAffine& affine) {
    constexpr size_t meanSlot = 3;
    constexpr size_t varianceSlot = 4;
    Builder& b = d.b;
    const Backward::Value deviation = b.op("Sqrt", {b.add(d.widened(d.x(varianceSlot)), epsilonOf(d))});
    const Backward::Value gain = b.div(d.widened(d.x(1)), deviation);
    Backward::Value normal;
    if (d.wants(1) || d.wants(varianceSlot)) {
        const Backward::Value mean = affine.perChannel(d.widened(d.x(meanSlot)));
        const Backward::Value centered = b.sub(d.widened(d.x()), mean);
        normal = b.div(centered, affine.perChannel(deviation));
    }
    d.give(0, [&] { return inTypeOfInput(d, 0, affine.gradientTimes(gain)); });
    affine.giveScaleAndBias(normal);
    d.give(meanSlot, [&] { return inTypeOfInput(d, meanSlot, b.op("Neg", {b.mul(affine.gradientOfBias(), gain)})); });
    d.give(varianceSlot, [&] {
        const Backward::Value slope = b.div(b.mul(gain, d.numberOf(-0.5, d.wideType())), deviation);
        return inTypeOfInput(d, varianceSlot, b.mul(affine.gradientOfScale(normal), slope));
    });
}

void batchNormRule(Backward& d) {
    const ChannelAffine affine(d, wideGradient(d), d.rankOf(d.x()));
    if (d.node().attributeOr<int64_t>("training_mode", 0) == 0) {
        assumeValid(d.node().output(1).empty());
        backThroughStoredStatistics(d, affine);
        return;
    }
    requireUnusedStatistics(d);
    backThroughOwnStatistics(d, affine, affine.otherAxes());
    // The stored mean and variance only go into their own updates.
    d.giveZero(3);
    d.giveZero(4);
}

void instanceNormRule(Backward& d) {
    const int64_t rank = d.rankOf(d.x());
    backThroughOwnStatistics(d, ChannelAffine(d, wideGradient(d), rank), axisRange(2, rank));
}

void groupNormRule(Backward& d) {
    const auto grouped = [&](const Backward::Value& x) {
        return d.b.op("Reshape", {x, d.integers({0, d.node().attributeOr<int64_t>("num_groups", 1), -1})});
    };
    const Standardized normal(d, grouped(d.widened(d.x())), {2}, true);
    // Before opset 21 a scale and a bias belong to a group, and since then to a channel.
    const bool isPerGroup = d.b.opset() < 21;
    const ChannelAffine affine =
        isPerGroup ? ChannelAffine(d, grouped(wideGradient(d)), 3) : ChannelAffine(d, wideGradient(d), d.rankOf(d.x()));
    d.give(0,
           [&] { return inTypeOfInput(d, 0, d.reshapedLike(normal.back(grouped(affine.gradientOfNormal())), d.x())); });
    affine.giveScaleAndBias(isPerGroup || !d.wants(1) ? normal.value : d.reshapedLike(normal.value, d.x()));
}

void lpNormRule(Backward& d) {
    d.give(0, [&] {
        Builder& b = d.b;
        const Sizes axes{d.axis(-1)};
        const bool isEuclidean = d.node().attributeOr<int64_t>("p", 2) == 2;
        const Backward::Value x = d.widened(d.x());
        const Backward::Value y = d.widened(d.y());
        const Backward::Value g = wideGradient(d);
        const Backward::Value norm =
            isEuclidean ? b.op("Sqrt", {d.sum(b.mul(x, x), axes, true)}) : d.sum(b.op("Abs", {x}), axes, true);
        const Backward::Value along = b.mul(isEuclidean ? y : b.op("Sign", {x}), d.sum(b.mul(g, y), axes, true));
        // A vector of zeros stays one.
        const Backward::Value zero = d.numberOf(0, d.wideType());
        return inTypeOfInput(d, 0, b.op("Where", {b.op("Greater", {norm, zero}), b.div(b.sub(g, along), norm), zero}));
    });
}

} // namespace

GradientRules normalizationRules() {
    return {{"LpNormalization", lpNormRule},
            {"LayerNormalization", layerNormRule},
            {"RMSNormalization", layerNormRule},
            {"BatchNormalization", batchNormRule},
            {"InstanceNormalization", instanceNormRule},
            {"GroupNormalization", groupNormRule}};
}

} // namespace graft
