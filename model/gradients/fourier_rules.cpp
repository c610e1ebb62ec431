// DFT. The adjoint of a Fourier transform is the opposite transform, up to a factor.

#include "model/gradients/backward.h"

namespace graft {
namespace {

constexpr int64_t axisIsInputSince = 20;

int64_t axisOfTransform(Backward& d) {
    if (d.b.opset() < axisIsInputSince)
        return d.axis(1);
    const std::optional<Array> axis = d.x(2).empty() ? Array::ofIntegers({}, {-2}) : d.constantOf(d.x(2));
    if (!axis || axis->size() != 1)
        throw MissingGradient(Tr::tr("Graft has no gradient for its input %1, '%2'."), 2, toSingleLine(d.x(2)));
    return d.fromFront(axis->integerAt(0));
}

/// Cuts each axis at its end, or fills it with zeros there.
Backward::Value resizedTo(Backward& d, const Backward::Value& x, const Backward::Value& shape) {
    Builder& b = d.b;
    return b.op("Pad", {x, b.concat({d.integers(Sizes(d.rankOf(d.x()))), b.sub(shape, b.op("Shape", {x}))}, 0)});
}

/// 2 for the bins of a one-sided spectrum that also stand for their mirror images, and 1 for the rest.
Backward::Value multiplicityOfBins(Backward& d, const Backward::Value& length, int64_t axis) {
    Builder& b = d.b;
    const Backward::Value bins = d.countUpTo(b.add(b.div(length, d.integer(2)), d.integer(1)));
    const Backward::Value isMirrored =
        b.cast(b.op("Mod", {b.add(bins, bins), length}), DataType::Int64, DataType::Bool);
    const Backward::Value counts = b.add(b.cast(isMirrored, DataType::Bool, d.wideType()), d.numberOf(1, d.wideType()));
    return b.unsqueeze(counts, axisRange(1, d.rankOf(d.x()) - axis));
}

void transformRule(Backward& d) {
    d.give(0, [&] {
        Builder& b = d.b;
        const int64_t axis = axisOfTransform(d);
        const bool isInverse = d.node().attributeOr<int64_t>("inverse", 0) != 0;
        const bool isOneSided = d.node().attributeOr<int64_t>("onesided", 0) != 0;
        Backward::Value length = b.sizeAt(isInverse || !isOneSided ? d.y() : d.x(), axis);
        if (!d.x(1).empty())
            length = d.reshaped(b.cast(d.x(1), d.typeOf(d.x(1)), DataType::Int64), d.integers({}));
        Backward::Value g = b.cast(d.g(), d.type(), d.wideType());
        if (isOneSided && !isInverse) {
            const Backward::Value shape = d.shapeOf(d.y());
            g = resizedTo(
                d, g,
                b.concat({b.slice(shape, 0, 0, axis), d.flat(length), b.slice(shape, 0, axis + 1, INT64_MAX)}, 0));
        }
        Builder::Attributes attributes{Attribute::of("inverse", int64_t{!isInverse}),
                                       Attribute::of("onesided", int64_t{isInverse && isOneSided})};
        if (b.opset() < axisIsInputSince)
            attributes.push_back(Attribute::of("axis", axis));
        Backward::Value back = b.op(
            "DFT", b.opset() < axisIsInputSince ? std::vector{g} : std::vector<Backward::Value>{g, {}, d.integer(axis)},
            attributes);
        back = b.op(isInverse ? "Div" : "Mul", {back, b.cast(length, DataType::Int64, d.wideType())});
        if (isInverse && isOneSided)
            back = b.mul(back, multiplicityOfBins(d, length, axis));
        // This also drops the imaginary parts, for a real input.
        return b.cast(resizedTo(d, back, d.shapeOf(d.x())), d.wideType(), d.type());
    });
}

} // namespace

GradientRules fourierRules() {
    return {{"DFT", transformRule}};
}

} // namespace graft
