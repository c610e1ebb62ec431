// The activations, and the products and convolutions into which the optimizer has fused their neighbors.

#include "model/passes/contrib/expansions.h"

#include <numbers>

namespace graft {
namespace {

Builder::Value geluOf(Lowering& l, const Builder::Value& x, bool usesTanh) {
    constexpr double cubicFactor = 0.044715;
    Builder& b = l.b;
    if (b.opset() >= 20)
        return b.op("Gelu", {x}, {Attribute::of("approximate", std::string(usesTanh ? "tanh" : "none"))});
    const DataType type = l.floatType();
    Builder::Value curve;
    if (usesTanh) {
        const Builder::Value cubic = b.scaled(b.mul(b.mul(x, x), x), cubicFactor, type);
        curve = b.op("Tanh", {b.scaled(b.add(x, cubic), std::numbers::sqrt2 * std::numbers::inv_sqrtpi, type)});
    } else {
        curve = b.op("Erf", {b.div(x, b.scalar(std::numbers::sqrt2, type))});
    }
    return b.scaled(b.mul(x, b.add(curve, b.scalar(1, type))), 0.5, type);
}

Builder::Value fusedMatMulOperand(Lowering& l, size_t slot, const std::string& letter) {
    const bool movesBatch = l.integer("transBatch" + letter) != 0;
    const bool swaps = l.integer("trans" + letter) != 0;
    if (!movesBatch && !swaps)
        return l.input(slot);
    std::vector<int64_t> perm = axisRange(0, l.rewrite.rankOf(l.input(slot)));
    if (perm.size() < 2)
        return l.input(slot);
    if (movesBatch)
        std::rotate(perm.begin(), perm.begin() + 1, perm.end() - 1);
    if (swaps)
        std::swap(perm[perm.size() - 2], perm.back());
    return l.b.transpose(l.input(slot), perm);
}

Builder::Value fusedActivation(Lowering& l, const Builder::Value& x, Builder::Attributes attributes) {
    static const std::map<std::string_view, int64_t> oldestOpsets{
        {"Elu", 7},      {"HardSigmoid", 7}, {"HardSwish", 14},      {"LeakyRelu", 7},
        {"Relu", 7},     {"Selu", 7},        {"Sigmoid", 7},         {"Softplus", 7},
        {"Softsign", 7}, {"Tanh", 7},        {"ThresholdedRelu", 10}};
    const auto activation = l.node.attributeOr<std::string>("activation", {});
    if (activation.empty())
        return x;
    if (!oldestOpsets.contains(activation) || oldestOpsets.at(activation) > l.b.opset())
        l.refuseAttribute("activation");
    return l.b.op(activation, {x}, std::move(attributes));
}

} // namespace

void lowerGelu(Lowering& l) {
    l.finish({geluOf(l, l.plusInput(l.input(0), 1), l.node.opType == "FastGelu")});
}

void lowerQuickGelu(Lowering& l) {
    constexpr float usualAlpha = 1.702F;
    const Builder::Value scaled = l.b.scaled(l.input(0), l.node.attributeOr("alpha", usualAlpha), l.floatType());
    l.finish({l.b.mul(l.input(0), l.b.op("Sigmoid", {scaled}))});
}

void lowerFusedMatMul(Lowering& l) {
    const Builder::Value product = l.b.op("MatMul", {fusedMatMulOperand(l, 0, "A"), fusedMatMulOperand(l, 1, "B")});
    l.finish({l.b.scaled(product, l.node.attributeOr("alpha", 1.0F), l.floatType())});
}

void lowerFusedGemm(Lowering& l) {
    std::vector inputs{l.input(0), l.input(1)};
    if (l.has(2) || l.b.opset() < 11)
        inputs.push_back(l.has(2) ? l.input(2) : l.b.scalar(0, l.floatType()));
    const Builder::Value product = l.b.op("Gemm", inputs, l.attributes({"alpha", "beta", "transA", "transB"}));
    Builder::Attributes parameters = l.attributes({"activation_alpha", "activation_beta", "activation_gamma"});
    for (Attribute& parameter : parameters)
        parameter.name.erase(0, std::string_view("activation_").size());
    l.finish({fusedActivation(l, product, std::move(parameters))});
}

void lowerFusedConv(Lowering& l) {
    std::vector inputs{l.input(0), l.input(1)};
    if (l.has(2))
        inputs.push_back(l.input(2));
    const Builder::Value sum = l.plusInput(
        l.b.op("Conv", inputs, l.attributes({"auto_pad", "dilations", "group", "kernel_shape", "pads", "strides"})), 3);
    const auto activation = l.node.attributeOr<std::string>("activation", {});
    const auto numbers = l.node.attributeOr<std::vector<float>>("activation_params", {});
    const size_t needed = activation == "Clip" || activation == "HardSigmoid" ? 2 : size_t{activation == "LeakyRelu"};
    if (numbers.size() < needed)
        l.refuseAttribute("activation_params");
    Builder::Attributes parameters;
    for (size_t i = 0; i < needed; ++i)
        parameters.push_back(Attribute::of(i == 0 ? "alpha" : "beta", numbers[i]));
    l.finish({activation == "Clip" ? l.clipped(sum, numbers[0], numbers[1], l.floatType())
                                   : fusedActivation(l, sum, std::move(parameters))});
}

} // namespace graft
