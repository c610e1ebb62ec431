// Exp sees no positive number here, so neither a result nor its gradient overflows.

#include "model/passes/convert/formulas.h"

namespace graft {
namespace {

/// max(x, 0) and min(x, 0).
struct SignedParts {
    Builder::Value positive;
    Builder::Value negative;
};

SignedParts signedPartsOfInput(NodeRewrite& rewrite) {
    Builder& b = rewrite.builder();
    const Builder::Value& x = rewrite.node().input(0);
    if (b.opset() < 9)
        return {b.op("Relu", {x}), b.op("Neg", {b.op("Relu", {b.op("Neg", {x})})})};
    // Unlike with Relu, the slopes of the two add up to 1 at 0 too.
    const Builder::Value zero = rewrite.numberLike(0, x);
    const Builder::Value isNegative = b.op("Less", {x, zero});
    return {b.op("Where", {isNegative, zero, x}), b.op("Where", {isNegative, x, zero})};
}

} // namespace

/// max(x, 0) + log(1 + exp(−|x|)).
void expandSoftplus(NodeRewrite& rewrite) {
    Builder& b = rewrite.builder();
    const auto [positive, negative] = signedPartsOfInput(rewrite);
    const Builder::Value one = rewrite.numberLike(1, rewrite.node().input(0));
    const Builder::Value small = b.op("Exp", {b.sub(negative, positive)});
    const Builder::Value sum = b.add(one, small);
    // What the sum has rounded away is all of the result for a very negative x.
    const Builder::Value lost = b.sub(small, b.sub(sum, one));
    const Builder::Value logarithm = b.op("Log", {sum});
    b.bind(b.add(positive, b.add(logarithm, b.div(lost, sum))), rewrite.node().output(0));
}

void expandExponentialUnit(NodeRewrite& rewrite) {
    constexpr float seluAlpha = 1.6732632F;
    constexpr float seluGamma = 1.050701F;
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const Builder::Value& x = node.input(0);
    const auto [positive, negative] = signedPartsOfInput(rewrite);
    const Builder::Value alpha = rewrite.numberLike(node.attributeOr("alpha", node.is("Selu") ? seluAlpha : 1.0F), x);
    const Builder::Value curve = b.op("Exp", {node.is("Celu") ? b.div(negative, alpha) : negative});
    Builder::Value result = b.add(positive, b.mul(alpha, b.sub(curve, rewrite.numberLike(1, x))));
    if (node.is("Selu"))
        result = b.mul(result, rewrite.numberLike(node.attributeOr("gamma", seluGamma), x));
    b.bind(result, node.output(0));
}

} // namespace graft
