#include "model/ops/cost_rules.h"

#include "model/base/text.h"
#include "model/ops/operators.h"

#include <QStringList>

#include <algorithm>
#include <map>

namespace graft {
namespace {

bool isFlagSet(const Node& node, std::string_view attribute) {
    return node.attributeOr<int64_t>(attribute, 0) != 0;
}

double countAttribute(const Node& node, std::string_view attribute) {
    return static_cast<double>(std::max<int64_t>(node.attributeOr<int64_t>(attribute, 0), 0));
}

/// Of a first input whose axes begin with the batch and the sequence.
Estimate tokensOf(const TypedNode& typed) {
    return typed.length(0, 0) * typed.length(0, 1);
}

/// The earlier tokens in the cache at `slot`.
Estimate pastTokens(const TypedNode& typed, size_t slot) {
    if (!typed.has(slot))
        return {};
    // Such a buffer has room for the longest sequence, and only a run tells how much of it is in use.
    return isFlagSet(typed.node, "past_present_share_buffer") ? Estimate::atLeast(0) : typed.length(slot, -2);
}

/// The size to which two axes broadcast.
Estimate longerOf(const Estimate& a, const Estimate& b) {
    const Estimate& longer = b.value > a.value ? b : a;
    return {longer.value, longer.isComplete && (longer.value > 1 || (a.isComplete && b.isComplete))};
}

} // namespace

Estimate noProducts(const TypedNode& /*typed*/) {
    return {};
}

Estimate convCost(const TypedNode& typed) {
    return typed.resultElements() * typed.elements(operatorOf(typed.node).weightSlot(), 1);
}

Estimate convTransposeCost(const TypedNode& typed) {
    return typed.elements(0) * typed.elements(1, 1);
}

Estimate matMulCost(const TypedNode& typed) {
    const size_t second = operatorOf(typed.node).weightSlot();
    if (typed.input(second).dims().size() == 2)
        return typed.elements(0) * typed.length(second, isFlagSet(typed.node, "transB") ? 0 : 1);
    const int64_t rowAxis = isFlagSet(typed.node, "transBatchA") ? 0 : -2;
    return typed.resultElements() * typed.length(0, isFlagSet(typed.node, "transA") ? rowAxis : -1);
}

Estimate packedMatMulCost(const TypedNode& typed) {
    return typed.elements(0) * countAttribute(typed.node, "N");
}

Estimate gemmCost(const TypedNode& typed) {
    return typed.elements(0) *
           typed.length(operatorOf(typed.node).weightSlot(), isFlagSet(typed.node, "transB") ? 0 : 1);
}

Estimate linearModelCost(const TypedNode& typed) {
    const Estimate rows = typed.input(0).dims().size() == 1 ? Estimate{1} : typed.length(0, 0);
    return rows * static_cast<double>(typed.node.attributeOr<std::vector<float>>("coefficients", {}).size());
}

Estimate recurrentCost(const TypedNode& typed) {
    return tokensOf(typed) * (typed.elements(1) + typed.elements(2));
}

Estimate einsumCost(const TypedNode& typed) {
    const QStringList terms =
        toQString(typed.node.attributeOr<std::string>("equation", {})).remove(u' ').section("->", 0, 0).split(u',');
    // With more than two factors, the cost depends on the order in which the runtime multiplies them.
    if (terms.size() != 2)
        return {0, terms.size() < 2};
    // The axes behind an ellipsis are told apart by their distance from its end.
    std::map<std::pair<QChar, qsizetype>, Estimate> lengths;
    for (qsizetype slot = 0; slot < terms.size(); ++slot) {
        if (!typed.input(slot).hasRank())
            return Estimate::atLeast(0);
        const qsizetype hidden = std::ssize(typed.input(slot).dims()) - (terms[slot].size() - 3);
        const QString letters = QString(terms[slot]).replace("...", QString(std::max<qsizetype>(hidden, 0), u'.'));
        for (qsizetype axis = 0; axis < letters.size(); ++axis) {
            const qsizetype distance = letters[axis] == u'.' ? letters.lastIndexOf(u'.') - axis : 0;
            const Estimate length = typed.length(slot, axis);
            Estimate& known = lengths.try_emplace({letters[axis], distance}, length).first->second;
            known = longerOf(known, length);
        }
    }
    Estimate product{1};
    for (const auto& [axis, length] : lengths)
        product = product * length;
    return product;
}

Estimate attentionCost(const TypedNode& typed) {
    return (typed.length(1, -2) + pastTokens(typed, 4)) * (typed.elements(0) + typed.resultElements());
}

Estimate projectingAttentionCost(const TypedNode& typed) {
    const Sizes widths = typed.node.attributeOr<Sizes>("qkv_hidden_sizes", {});
    const Estimate queryAndValue = widths.size() == 3
                                       ? Estimate{static_cast<double>(widths[0]) + static_cast<double>(widths[2])}
                                       : typed.length(1, 1) * 2 * (1.0 / 3);
    const Estimate keys = typed.length(0, 1) + pastTokens(typed, typed.node.opType == "QAttention" ? 8 : 4);
    return tokensOf(typed) * (typed.elements(1) + keys * queryAndValue);
}

Estimate multiHeadAttentionCost(const TypedNode& typed) {
    // Five axes mean that queries, keys and values are packed, and four that the heads come before the sequence.
    const bool isPacked = typed.input(0).dims().size() == 5;
    const Estimate queryWidth = isPacked ? typed.length(0, 2) * typed.length(0, 4) : typed.length(0, 2);
    const bool hasHeadsFirst = typed.input(1).dims().size() == 4;
    Estimate valueWidth = queryWidth;
    if (typed.has(2))
        valueWidth = hasHeadsFirst ? typed.length(2, 1) * typed.length(2, 3) : typed.length(2, 2);
    const Estimate newKeys = typed.has(1) ? typed.length(1, hasHeadsFirst ? 2 : 1) : typed.length(0, 1);
    return tokensOf(typed) * (newKeys + pastTokens(typed, 6)) * (queryWidth + valueWidth);
}

Estimate groupQueryWidth(const TypedNode& typed) {
    Estimate width = typed.length(0, 2);
    // Without a key, the first input holds the heads of keys and values too.
    if (const double heads = countAttribute(typed.node, "num_heads"); !typed.has(1) && heads > 0)
        width.value = width.value * heads / (heads + 2 * countAttribute(typed.node, "kv_num_heads"));
    return width;
}

Estimate groupQueryAttentionCost(const TypedNode& typed) {
    const Estimate keys = typed.length(typed.has(1) ? 1 : 0, 1) + pastTokens(typed, 3);
    return tokensOf(typed) * keys * groupQueryWidth(typed) * 2;
}

} // namespace graft
