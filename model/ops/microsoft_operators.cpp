// ONNX Runtime's contrib operators, which its optimizer and its quantizer write.

#include "model/ops/cost_rules.h"
#include "model/ops/operator_table.h"
#include "model/ops/operators.h"

namespace graft::ops {

// NOLINTNEXTLINE(readability-function-size): one table, without logic
Table microsoftOperators() {
    using enum OperatorFlag;
    // clang-format off
    return {microsoftDomain, {
        {"FusedConv", Family::Layer, {data(), weight(), bias(), data()}, SlidesKernel, convCost},
        {"FusedGemm", Family::Layer, {operand(), weight(), bias()}, {}, gemmCost},
        {"FusedMatMul", Family::Layer, {operand(), weight()}, Product, matMulCost},
        {"Gelu QuickGelu", Family::Activation, {data()}, Elementwise | Saturates},
        {"BiasGelu FastGelu", Family::Activation, {data(), bias()}, Elementwise | Saturates},
        {"SkipLayerNormalization", Family::Normalization, {data(), data(), weight(), bias(), bias()}},
        {"SkipSimplifiedLayerNormalization", Family::Normalization, {data(), data(), weight(), bias()}},
        {"EmbedLayerNormalization", Family::Normalization,
         {indices().into(2, firstAxis), indices().into(4, firstAxis).means(InputRole::TokenTypes), weight(), weight(),
          weight(), weight(), bias(), setting().means(InputRole::Mask), indices().means(InputRole::Positions)}},

        {"Attention", Family::Layer,
         {data(), weight(), bias(), setting().means(InputRole::Mask), setting().means(InputRole::Cache), setting(),
          setting()},
         Inexact, projectingAttentionCost},
        {"MultiHeadAttention", Family::Layer,
         {data(), data(), data(), bias(), setting().means(InputRole::Mask), setting(),
          setting().means(InputRole::Cache), setting().means(InputRole::Cache), setting(), indices()},
         {}, multiHeadAttentionCost},
        {"GroupQueryAttention", Family::Layer,
         {data(), data(), data(), setting().means(InputRole::Cache), setting().means(InputRole::Cache),
          setting().means(InputRole::LastPosition), setting().means(InputRole::TotalLength), setting(), setting(),
          indices().means(InputRole::Positions), setting(), setting(), setting(), setting(), setting(), setting(),
          setting()},
         NoWeights, groupQueryAttentionCost},
        {"RotaryEmbedding", Family::Layer,
         {data(), indices().means(InputRole::Positions), setting(), setting()}, {}, noProducts},

        {"QuantizeLinear", Family::Quantization, {data(), setting(), setting()}, Adjusts | KeepsAxes},
        {"DequantizeLinear", Family::Quantization, dequantizeLinearInputs(), Adjusts | KeepsAxes},
        {"QLinearConv", Family::Quantization, qLinearConvInputs(), Quantized | NoWeights | SlidesKernel, convCost},
        {"QGemm", Family::Quantization,
         {data().quantized({.scale = 1, .zeroPoint = 2}).channels(firstAxis), setting(), setting(),
          quantizedWeight().quantized({.scale = 4, .zeroPoint = 5}).channels(outputAxisOfB), setting(), setting(),
          quantizedWeight().quantized({.scale = 4, .secondScale = 1}).channels(firstAxis), setting(), setting()},
         Quantized | NoWeights, gemmCost},
        {"QLinearAdd QLinearMul", Family::Quantization,
         {data().quantized({.scale = 1, .zeroPoint = 2}).channels(firstAxis), setting(), setting(),
          data().quantized({.scale = 4, .zeroPoint = 5}).channels(lastAxis), setting(), setting(), setting(),
          setting()},
         Quantized | NoWeights},
        {"QLinearAveragePool QLinearGlobalAveragePool QLinearLeakyRelu QLinearReduceMean QLinearSigmoid "
         "QLinearSoftmax", Family::Quantization,
         {data().quantized({.scale = 1, .zeroPoint = 2}).channels(firstAxis), setting(), setting(), setting(),
          setting()},
         Quantized | NoWeights},
        {"QLinearConcat", Family::Quantization, {setting(), setting(), data().variadic()}, Quantized | NoWeights},
        {"QLinearWhere", Family::Quantization,
         {setting(), data(), setting(), setting(), data(), setting(), setting(), setting(), setting()},
         Quantized | NoWeights},
        {"DynamicQuantizeMatMul", Family::Layer,
         {data(), quantizedWeight().quantized({.scale = 2, .zeroPoint = 3}).channels(lastAxis), setting(), setting(),
          bias()},
         {}, matMulCost},
        {"MatMulIntegerToFloat", Family::Layer,
         {data(), quantizedWeight().quantized({.scale = 3, .zeroPoint = 5}).channels(lastAxis), setting(), setting(),
          setting(), setting(), bias()},
         Product, matMulCost},
        {"MatMulNBits", Family::Layer,
         {data(), quantizedWeight(), setting(), setting(), indices(), bias()}, Product, packedMatMulCost},
        {"DynamicQuantizeLSTM", Family::Layer,
         {data(), quantizedWeight(), quantizedWeight(), bias(), setting().means(InputRole::Lengths),
          data().means(InputRole::State), data().means(InputRole::State), weight(), setting(), setting(), setting(),
          setting()},
         Saturates, recurrentCost},
        {"QAttention", Family::Layer,
         {data(), quantizedWeight(), bias(), setting(), setting(), setting(), setting(), setting(), setting()},
         {}, projectingAttentionCost},
        // Its inputs end with a scale and a zero point for each of the five weights.
        {"QEmbedLayerNormalization", Family::Normalization,
         {indices().into(2, firstAxis), indices().into(4, firstAxis), quantizedWeight(), quantizedWeight(),
          quantizedWeight(), quantizedWeight(), quantizedWeight(), setting().variadic()}},
        {"GatherBlockQuantized", Family::Data,
         {quantizedWeight(), indices().into(0, gatherAxis), setting(), setting()}, NoWeights},

        {"TransposeMatMul", Family::Layer, {operand(), weight()}, Product},
        {"GemmFastGelu", Family::Layer, {operand(), weight(), bias()}, Saturates},
        {"NhwcConv", Family::Layer, {data(), weight(), bias()}, Inexact},
        {"NhwcFusedConv", Family::Layer, {data(), weight(), bias(), data()}, Inexact},
        {"NhwcMaxPool", Family::Pooling, {data()}},
        {"CausalConvWithState", Family::Layer, {data(), weight(), bias(), data().means(InputRole::State)}},
        {"BiasAdd", Family::Arithmetic, {data(), bias(), data()}, Elementwise},
        {"BiasSoftmax", Family::Activation, {data(), data()}, Inexact},
        {"BiasSplitGelu", Family::Activation, {data(), bias()}, Saturates},
        {"GroupNorm", Family::Normalization, {data(), weight(), bias()}, Inexact},
        {"SkipGroupNorm", Family::Normalization, {data(), weight(), bias(), data(), bias()}, Inexact},
        {"MoE", Family::Layer, {data(), data(), weight(), bias(), weight(), bias(), weight(), bias()}, Inexact},
        // Its inputs end with the zero points, the router's weights and further scales.
        {"QMoE", Family::Layer,
         {data(), data(), quantizedWeight(), setting(), bias(), quantizedWeight(), setting(), bias(), quantizedWeight(),
          setting(), bias(), setting().variadic()},
         Inexact},
        {"MatMulBnb4", Family::Layer, {data(), quantizedWeight(), setting()}, Product},

        {"PagedAttention", Family::Layer,
         {data(), data(), data(), setting().means(InputRole::Cache), setting().means(InputRole::Cache),
          setting().variadic()},
         NoWeights},
        {"SparseAttention", Family::Layer,
         {data(), data(), data(), setting().means(InputRole::Cache), setting().means(InputRole::Cache), setting(),
          setting(), setting().means(InputRole::TotalLength), setting(), setting(), setting()},
         NoWeights},
        {"PackedAttention", Family::Layer, {data(), weight(), bias(), setting(), setting(), setting()}},
        {"PackedMultiHeadAttention", Family::Layer, {data(), data(), data(), bias(), setting(), setting(), setting()}},
        {"DecoderMaskedMultiHeadAttention", Family::Layer,
         {data(), data(), data(), setting().means(InputRole::Mask), setting(), setting().means(InputRole::Cache),
          setting().means(InputRole::Cache), setting(), setting(), indices(), bias()}},
        {"LongformerAttention", Family::Layer, {data(), weight(), bias(), setting(), weight(), bias(), setting()}},
        {"LinearAttention", Family::Layer, {data(), data(), data(), data().means(InputRole::State), data(), data()}},
        {"GemmaRotaryEmbedding", Family::Arithmetic, {setting(), data(), data(), data(), data()}},
        {"RelativePositionBias", Family::Data, {table(), shape(), shape()}, GrowsWithValues},
        {"GatedRelativePositionBias", Family::Layer, {data(), bias(), data(), weight(), bias(), weight(), setting()}},
        {"RemovePadding RestorePadding", Family::Shape, {data(), setting()}},

        {"QOrderedAttention", Family::Layer,
         {data(), setting(), setting(), setting(), setting(), quantizedWeight(), quantizedWeight(), quantizedWeight(),
          setting(), setting(), setting(), bias(), bias(), bias(), setting().variadic()}},
        {"QOrderedMatMul", Family::Layer,
         {data(), setting(), quantizedWeight(), setting(), setting(), bias(), data(), setting()}},
        {"QOrderedGelu", Family::Activation, {data(), setting(), setting()}},
        {"QOrderedLayerNormalization", Family::Normalization, {data(), setting(), weight(), bias(), setting()}},

        {"Tokenizer", Family::Data, {data()}, Picks},
        // ONNX has since taken these over.
        {"GridSample", Family::Pooling, {data(), setting()}},
        {"Pad", Family::Shape, {data(), shape(), setting()}, Adjusts | KeepsAxes | GrowsWithValues},
        {"Range", Family::Data, {setting(), setting(), setting().positive()}, GrowsWithValues | IgnoresLength},
        {"Trilu", Family::Data, {data(), setting()}, NoWeights},
    }};
    // clang-format on
}

/// The optimizer's forms for channels that are stored in blocks.
Table nchwcOperators() {
    using enum OperatorFlag;
    // clang-format off
    return {"com.microsoft.nchwc", {
        {"Conv", Family::Layer, {data(), weight(), bias(), data()}, Product | SlidesKernel | Inexact, convCost},
        {"AveragePool", Family::Pooling, {data()}, SlidesKernel | KeepsAxes | Inexact},
        {"MaxPool", Family::Pooling, {data()}, SlidesKernel},
        {"GlobalAveragePool", Family::Pooling, {data()}, IgnoresLength | KeepsAxes | Inexact},
        {"GlobalMaxPool", Family::Pooling, {data()}, IgnoresLength},
        {"Upsample", Family::Pooling, {data()}, Adjusts | Upsamples | KeepsAxes},
        {"ReorderInput ReorderOutput", Family::Shape, {data()}},
    }};
    // clang-format on
}

} // namespace graft::ops
