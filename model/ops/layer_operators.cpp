// Convolutions, matrix products, recurrent layers, attention, normalizations, transforms and losses.

#include "model/ops/cost_rules.h"
#include "model/ops/operator_table.h"

namespace graft::ops {

Table layerOperators() {
    using enum OperatorFlag;
    // clang-format off
    return {standardDomain, {
        {"Conv", Family::Layer,
         {data("X"), weight("W").channels(firstAxis), bias("B")}, Product | SlidesKernel | Inexact, convCost},
        {"ConvTranspose", Family::Layer,
         {data("X"), weight("W").channels(secondAxis), bias("B")}, Product | Upsamples | Inexact, convTransposeCost},
        {"DeformConv", Family::Layer, {data(), weight(), data(), bias(), data()}, {}, convCost},
        {"CausalConvWithState", Family::Layer, {data(), weight(), bias(), data()}},
        {"MatMul", Family::Layer, {operand("A"), weight("B").channels(lastAxis)}, Product | Inexact, matMulCost},
        {"Gemm", Family::Layer,
         {operand("A"), weight("B").channels(outputAxisOfB), bias("C")}, Product | Inexact, gemmCost},
        {"Einsum", Family::Layer, {operand().variadic()}, Product | Inexact, einsumCost},
        {"Det", Family::Arithmetic, {data()}},

        {"GRU RNN", Family::Layer,
         {data(), weight(), weight(), bias(), setting().means(InputRole::Lengths), data().means(InputRole::State)},
         Saturates, recurrentCost},
        {"LSTM", Family::Layer,
         {data(), weight(), weight(), bias(), setting().means(InputRole::Lengths), data().means(InputRole::State),
          data().means(InputRole::State), weight()},
         Saturates, recurrentCost},
        {"Attention", Family::Layer,
         {data(), data(), data(), setting().means(InputRole::Mask), setting().means(InputRole::Cache),
          setting().means(InputRole::Cache), setting().means(InputRole::Lengths)},
         Inexact, attentionCost},
        {"LinearAttention", Family::Layer, {data(), data(), data(), data(), data(), data()}},
        {"RotaryEmbedding", Family::Layer,
         {data(), setting(), setting(), indices().means(InputRole::Positions)}, {}, noProducts},

        {"BatchNormalization", Family::Normalization,
         {data(), weight(), bias(), setting(), setting()}, KeepsAxes | Inexact},
        {"GroupNormalization InstanceNormalization", Family::Normalization, {data(), weight(), bias()}, Inexact},
        {"LayerNormalization", Family::Normalization, {data(), weight(), bias()}, BroadcastsToFirst | Inexact},
        {"RMSNormalization", Family::Normalization, {data(), weight()}, BroadcastsToFirst | Inexact},
        // ONNX Runtime defines this one, but in the standard domain.
        {"SimplifiedLayerNormalization", Family::Normalization, {data(), weight()}},
        {"LpNormalization LRN MeanVarianceNormalization", Family::Normalization, {data()}},
        {"Dropout", Family::Normalization, {data(), setting(), setting()}, Adjusts | KeepsAxes | KeepsClasses},

        {"DFT", Family::Layer, {data(), shape(), setting()}, GrowsWithValues | Inexact},
        {"STFT", Family::Layer, {data(), setting(), setting(), shape()}, GrowsWithValues | Inexact},

        {"NegativeLogLikelihoodLoss SoftmaxCrossEntropyLoss", Family::Loss,
         {data(), indices().into(0, secondAxis), setting()}},
    }};
    // clang-format on
}

} // namespace graft::ops
