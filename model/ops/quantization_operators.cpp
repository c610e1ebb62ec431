// Operators that make or read quantized values.

#include "model/ops/cost_rules.h"
#include "model/ops/operator_table.h"

namespace graft::ops {

std::vector<OperatorInput> dequantizeLinearInputs() {
    return {data().quantized({.scale = 1, .zeroPoint = 2}).channels(axisOrSecond), setting(), setting()};
}

std::vector<OperatorInput> qLinearConvInputs() {
    const Input x = data().quantized({.scale = 1, .zeroPoint = 2}).channels(firstAxis);
    const Input w = quantizedWeight().quantized({.scale = 4, .zeroPoint = 5}).channels(firstAxis);
    const Input b = quantizedWeight().quantized({.scale = 4, .secondScale = 1}).channels(firstAxis);
    return {x, setting(), setting(), w, setting(), setting(), setting(), setting(), b};
}

Table quantizationOperators() {
    using enum OperatorFlag;
    // clang-format off
    return {standardDomain, {
        {"QuantizeLinear", Family::Quantization, {data(), setting(), setting()}, Adjusts | KeepsAxes},
        {"DequantizeLinear", Family::Quantization, dequantizeLinearInputs(), Adjusts | KeepsAxes},
        {"DynamicQuantizeLinear", Family::Quantization, {data()}, Unscaled},
        {"QLinearConv", Family::Quantization, qLinearConvInputs(), Quantized | NoWeights | SlidesKernel, convCost},
        {"QLinearMatMul", Family::Quantization,
         {data().quantized({.scale = 1, .zeroPoint = 2}).channels(firstAxis), setting(), setting(),
          quantizedWeight().quantized({.scale = 4, .zeroPoint = 5}).channels(lastAxis), setting(), setting(),
          setting(), setting()},
         Quantized | NoWeights, matMulCost},
        {"ConvInteger", Family::Layer,
         {data(), quantizedWeight().quantized({.zeroPoint = 3}).channels(firstAxis), setting(), setting()},
         Product | Unscaled | SlidesKernel, convCost},
        {"MatMulInteger", Family::Layer,
         {data(), quantizedWeight().quantized({.zeroPoint = 3}).channels(lastAxis), setting(), setting()},
         Product | Unscaled, matMulCost},
    }};
    // clang-format on
}

} // namespace graft::ops
