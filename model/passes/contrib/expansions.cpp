#include "model/passes/contrib/expansions.h"

#include "model/ops/operators.h"

namespace graft {
namespace {

struct ContribExpansion {
    void (*lower)(Lowering&);
    int64_t oldestOpset;
    size_t requiredInputs;
    /// A later release of the runtime may add inputs and attributes that change the result.
    size_t knownInputs;
    /// With spaces between them.
    QString knownAttributes{};
};

const std::map<std::string_view, ContribExpansion>& contribExpansions() {
    static const QString window = "auto_pad kernel_shape pads strides ";
    static const QString heads = "num_heads scale mask_filter_value unidirectional ";
    // clang-format off
    static const std::map<std::string_view, ContribExpansion> table{
        {"Attention", {lowerAttention, 11, 2, 6,
                       heads + "qkv_hidden_sizes do_rotary rotary_embedding_dim past_present_share_buffer"}},
        {"QAttention", {lowerQAttention, 11, 5, 9, heads + "do_rotary past_present_share_buffer"}},
        {"MultiHeadAttention", {lowerMultiHeadAttention, 11, 1, 8, heads}},
        {"GroupQueryAttention", {lowerGroupQueryAttention, 11, 1, 12,
                                 "num_heads kv_num_heads scale softcap local_window_size do_rotary rotary_interleaved "
                                 "smooth_softmax qk_output causal"}},
        {"RotaryEmbedding", {lowerRotaryEmbedding, 11, 4, 4,
                             "num_heads rotary_embedding_dim interleaved is_packed_batching scale"}},

        {"MatMulNBits", {lowerMatMulNBits, 7, 3, 6, "K N bits block_size accuracy_level weight_prepacked"}},
        {"GatherBlockQuantized", {lowerGatherBlockQuantized, 11, 3, 4, "bits block_size gather_axis quantize_axis"}},

        {"Gelu", {lowerGelu, 9, 1, 1}},
        {"BiasGelu", {lowerGelu, 9, 2, 2}},
        {"FastGelu", {lowerGelu, 7, 1, 2}},
        {"QuickGelu", {lowerQuickGelu, 7, 1, 1, "alpha"}},
        {"FusedMatMul", {lowerFusedMatMul, 7, 2, 2, "alpha transA transB transBatchA transBatchB"}},
        {"TransposeMatMul", {lowerFusedMatMul, 7, 2, 2, "alpha transA transB"}},
        {"FusedGemm", {lowerFusedGemm, 7, 2, 3,
                       "alpha beta transA transB activation activation_alpha activation_beta activation_gamma"}},
        {"FusedConv", {lowerFusedConv, 7, 2, 4, window + "dilations group activation activation_params"}},

        {"LayerNormalization", {lowerLayerNormalization, 7, 2, 3, "axis epsilon stash_type"}},
        {"SimplifiedLayerNormalization", {lowerLayerNormalization, 7, 2, 2, "axis epsilon stash_type"}},
        {"SkipLayerNormalization", {lowerSkipLayerNormalization, 7, 3, 5, "epsilon"}},
        {"SkipSimplifiedLayerNormalization", {lowerSkipLayerNormalization, 7, 3, 4, "epsilon"}},
        {"EmbedLayerNormalization", {lowerEmbedLayerNormalization, 11, 1, 9, "epsilon mask_index_type"}},
        {"QEmbedLayerNormalization", {lowerEmbedLayerNormalization, 11, 1, 18, "epsilon"}},

        {"QuantizeLinear", {lowerLinearQuantization, 10, 2, 3, "axis"}},
        {"DequantizeLinear", {lowerLinearQuantization, 10, 2, 3, "axis"}},
        {"DynamicQuantizeMatMul", {lowerDynamicQuantizeMatMul, 11, 3, 5}},
        {"MatMulIntegerToFloat", {lowerMatMulIntegerToFloat, 10, 4, 7}},
        {"QGemm", {lowerQGemm, 10, 6, 9, "alpha transA transB"}},
        {"QLinearConv", {lowerQLinearConv, 10, 8, 9, window + "dilations group channels_last"}},
        {"QLinearAdd", {lowerQLinearBinary, 10, 2, 8}},
        {"QLinearMul", {lowerQLinearBinary, 10, 2, 8}},
        {"QLinearSigmoid", {lowerQLinearActivation, 10, 2, 5}},
        {"QLinearLeakyRelu", {lowerQLinearActivation, 10, 2, 5, "alpha"}},
        {"QLinearSoftmax", {lowerQLinearSoftmax, 11, 2, 5, "axis opset"}},
        {"QLinearAveragePool", {lowerQLinearPool, 10, 2, 5, window + "ceil_mode count_include_pad channels_last"}},
        {"QLinearGlobalAveragePool", {lowerQLinearPool, 10, 5, 5, "channels_last"}},
        {"QLinearConcat", {lowerQLinearConcat, 11, 5, SIZE_MAX, "axis"}},
        {"QLinearWhere", {lowerQLinearWhere, 10, 9, 9}},
    };
    // clang-format on
    return table;
}

} // namespace

void expandContribOperator(Lowering& l) {
    const auto found = contribExpansions().find(l.node.opType);
    if (found == contribExpansions().end() || !(l.node.isStandard() || l.node.domain == microsoftDomain))
        throw SkipNode(Tr::tr("Graft has no standard form of this operator."));
    const ContribExpansion& expansion = found->second;
    if (l.b.opset() < expansion.oldestOpset)
        throw SkipNode(formatMessage(Tr::tr("Its standard form needs opset %1 or later."), expansion.oldestOpset));
    const QStringList known = expansion.knownAttributes.split(u' ');
    for (const Attribute& attribute : l.node.attributes) {
        if (!known.contains(toQString(attribute.name)))
            l.refuseAttribute(attribute.name);
    }
    for (size_t slot = 0; slot < std::max(expansion.requiredInputs, l.node.inputs.size()); ++slot) {
        if (l.has(slot) ? slot >= expansion.knownInputs : slot < expansion.requiredInputs)
            l.refuseInput(slot);
    }
    expansion.lower(l);
}

} // namespace graft
