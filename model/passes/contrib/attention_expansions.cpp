// The attentions, as the runtime's CPU kernels compute them. Queries, keys and values are [batch, heads, length, head
// size] here, and a size of -1 is not known.

#include "model/passes/contrib/expansions.h"
#include "model/passes/contrib/quantized_values.h"
#include "model/passes/convert/formulas.h"

#include <cmath>

namespace graft {
namespace {

using Value = Builder::Value;

struct AttentionOperands {
    Value query;
    Value keys;
    Value values;
    int64_t headSize = -1;
    int64_t valueHeadSize = -1;
};

int64_t sizePerHead(int64_t width, int64_t heads) {
    return width < 0 ? -1 : width / heads;
}

Value splitHeads(Builder& b, const Value& x, int64_t heads, int64_t headSize) {
    return b.transpose(b.reshape(x, {0, 0, heads, headSize}), {0, 2, 1, 3});
}

Value joinHeads(Builder& b, const Value& x, int64_t heads, int64_t headSize) {
    return b.reshape(b.transpose(x, {0, 2, 1, 3}), {0, 0, heads < 0 || headSize < 0 ? -1 : heads * headSize});
}

Value scaledProducts(Lowering& l, const AttentionOperands& operands) {
    Builder& b = l.b;
    const DataType type = l.floatType();
    const float given = l.node.attributeOr("scale", 0.0F);
    Value query;
    if (given != 0 || operands.headSize > 0)
        query = b.scaled(operands.query, given != 0 ? given : 1 / std::sqrt(operands.headSize), type);
    else
        query = b.div(operands.query, b.op("Sqrt", {b.cast(b.sizeAt(operands.query, 3), DataType::Int64, type)}));
    return b.op("MatMul", {query, b.transpose(operands.keys, {0, 1, 3, 2})});
}

Value withKeysHidden(Lowering& l, const Value& scores, const Value& isHidden) {
    return l.b.op("Where", {isHidden, l.b.scalar(-maxFloatOf(l.floatType()), l.floatType()), scores});
}

Value softmaxOverKeys(Builder& b, const Value& scores) {
    return b.op("Softmax", {scores}, {Attribute::of("axis", int64_t{3})});
}

Value mixedValues(Lowering& l, const Value& weights, const AttentionOperands& operands) {
    return joinHeads(l.b, l.b.op("MatMul", {weights, operands.values}), l.positive("num_heads"),
                     operands.valueHeadSize);
}

/// The mask has a flag for each key, or for each query and key. Or it has each sample's end, and then perhaps each
/// sample's start.
Value isPadding(Lowering& l, size_t slot, const Value& keys) {
    Builder& b = l.b;
    const int64_t rank = l.rewrite.rankOf(l.input(slot));
    if (rank < 1 || rank > 3)
        l.refuseInput(slot);
    const Value mask = b.cast(l.input(slot), DataType::Int32, DataType::Int64);
    if (rank > 1)
        return b.unsqueeze(b.op("Less", {mask, b.integer(1)}), rank == 2 ? Sizes{1, 2} : Sizes{1});
    const Value batch = b.sizeAt(keys, 0);
    const Value samples = b.unsqueeze(l.countTo(batch), {1, 2, 3});
    const Value bounds = b.concat({mask, b.mul(mask, b.integer(0))}, 0);
    const Value columns = l.countTo(b.sizeAt(keys, 2));
    return b.op("Or", {b.op("Not", {b.op("Less", {columns, b.gather(bounds, samples)})}),
                       b.op("Less", {columns, b.gather(bounds, b.add(samples, batch))})});
}

struct AttentionExtras {
    size_t maskSlot;
    Value bias;
    Value pastKeys;
    Value pastValues;
};

/// Appends the keys and values to the past ones, in `operands` too.
Value multiHeadAttention(Lowering& l, AttentionOperands& operands, const AttentionExtras& extras) {
    constexpr float usualFilter = -10000;
    Builder& b = l.b;
    if (!extras.pastKeys.empty()) {
        operands.keys = b.concat({extras.pastKeys, operands.keys}, 2);
        operands.values = b.concat({extras.pastValues, operands.values}, 2);
    }
    const DataType type = l.floatType();
    Value scores = scaledProducts(l, operands);
    if (!extras.bias.empty())
        scores = b.add(scores, extras.bias);
    if (l.has(extras.maskSlot)) {
        const double filter = std::max<double>(l.node.attributeOr("mask_filter_value", usualFilter), -maxFloatOf(type));
        scores = b.add(scores, b.op("Where", {isPadding(l, extras.maskSlot, operands.keys), b.scalar(filter, type),
                                              b.scalar(0, type)}));
    }
    if (l.integer("unidirectional") == 1) {
        const Value length = b.sizeAt(operands.query, 2);
        const Value rows = b.unsqueeze(l.countTo(length), {1});
        const Value positions = extras.pastKeys.empty() ? rows : b.add(rows, b.sizeAt(extras.pastKeys, 2));
        const Value isLater = b.op("Less", {positions, l.countTo(b.sizeAt(operands.keys, 2))});
        // The last query sees every key, even where there are more new keys than queries.
        const Value isMasked = b.op("Less", {rows, b.sub(length, b.integer(1))});
        scores = withKeysHidden(l, scores, b.op("And", {isLater, isMasked}));
    }
    return mixedValues(l, softmaxOverKeys(b, scores), operands);
}

/// `projected` holds the queries, keys and values side by side, and `past` the keys and values on its first axis.
void finishPackedAttention(Lowering& l, const Value& projected, AttentionExtras extras, const Value& past) {
    Builder& b = l.b;
    l.requireDefault("do_rotary");
    l.requireDefault("past_present_share_buffer");
    const int64_t heads = l.positive("num_heads");
    const auto widths = l.node.attributeOr("qkv_hidden_sizes", Sizes(3, l.knownWidthOf(1) / 3));
    if (widths.size() != 3 || std::ranges::min(widths) < 1 || std::ranges::max(widths) > INT32_MAX)
        l.refuseAttribute("qkv_hidden_sizes");
    int64_t start = 0;
    const auto next = [&](int64_t width) {
        start += width;
        return splitHeads(b, b.slice(projected, 2, start - width, start), heads, width / heads);
    };
    AttentionOperands operands{next(widths[0]), next(widths[1]), next(widths[2]), widths[0] / heads, widths[2] / heads};
    if (!past.empty()) {
        extras.pastKeys = b.gather(past, b.integer(0));
        extras.pastValues = b.gather(past, b.integer(1));
    }
    std::vector outputs{multiHeadAttention(l, operands, extras)};
    if (!l.node.output(1).empty())
        outputs.push_back(b.concat({b.unsqueeze(operands.keys, {0}), b.unsqueeze(operands.values, {0})}, 0));
    l.finish(outputs);
}

struct Rotation {
    /// [batch or 1, 1, length, pairs].
    Value cosines;
    Value sines;
    int64_t pairs;
    bool isInterleaved;
};

/// `positions` is [batch or 1, length]. The table of sines is the input after that of the cosines.
Rotation rotationAt(Lowering& l, const Value& positions, size_t cosineSlot, bool isInterleaved) {
    if (!l.has(cosineSlot) || !l.has(cosineSlot + 1))
        l.refuseInput(cosineSlot);
    const Value indices = l.b.unsqueeze(positions, {1});
    return {l.b.gather(l.input(cosineSlot), indices), l.b.gather(l.input(cosineSlot + 1), indices),
            l.knownWidthOf(cosineSlot), isInterleaved};
}

Value rotated(Builder& b, const Value& x, const Rotation& rotation, int64_t headSize) {
    const int64_t width = 2 * rotation.pairs;
    const auto members = [&](int64_t which) {
        if (!rotation.isInterleaved)
            return b.slice(x, 3, which * rotation.pairs, (which + 1) * rotation.pairs);
        return b.op("Slice", {x, b.integers({which}), b.integers({width}), b.integers({3}), b.integers({2})});
    };
    const Value first = members(0);
    const Value second = members(1);
    std::vector parts{b.op("Sub", {b.mul(first, rotation.cosines), b.mul(second, rotation.sines)}),
                      b.op("Add", {b.mul(second, rotation.cosines), b.mul(first, rotation.sines)})};
    if (rotation.isInterleaved)
        parts = {b.reshape(b.concat({b.unsqueeze(parts[0], {4}), b.unsqueeze(parts[1], {4})}, 4), {0, 0, 0, width})};
    if (headSize != width)
        parts.push_back(b.slice(x, 3, width, INT64_MAX));
    return parts.size() == 1 ? parts.front() : b.concat(parts, 3);
}

/// Each sample has a length of its own. Its new keys follow its past ones without a gap, and zeros fill the rest of the
/// cache, which is never shorter than the past.
class GroupQueryExpander {
public:
    explicit GroupQueryExpander(Lowering& lowering)
        : l_(lowering), b_(lowering.b), heads_(lowering.positive("num_heads")),
          groups_(lowering.positive("kv_num_heads")) {}

    void expand() {
        l_.requireDefault("qk_output");
        l_.requireDefault("causal", 1);
        if (heads_ % groups_ != 0 || heads_ > UINT16_MAX)
            l_.refuseAttribute("num_heads");
        if (!l_.has(LastPositions) || !l_.has(TotalLength))
            l_.refuseInput(LastPositions);
        AttentionOperands operands = newOperands();
        measure();
        if (l_.integer("do_rotary") != 0) {
            const Rotation rotation = rotationAt(l_, l_.has(Positions) ? l_.input(Positions) : positions_, Cosines,
                                                 l_.integer("rotary_interleaved") != 0);
            operands.query = rotated(b_, operands.query, rotation, operands.headSize);
            operands.keys = rotated(b_, operands.keys, rotation, operands.headSize);
        }
        const auto [keys, values] = caches(operands);
        operands.keys = forEachHead(keys);
        operands.values = forEachHead(values);
        const Value isHidden = hiddenKeys();
        Value weights = weightsOf(withKeysHidden(l_, scoresOf(operands), isHidden));
        // The window of a padding token may hold no key at all.
        if (hasWindow())
            weights = b_.op("Where", {isHidden, b_.scalar(0, l_.floatType()), weights});
        l_.finish({mixedValues(l_, weights, operands), keys, values});
    }

private:
    enum Slot : uint8_t {
        Query,
        Key,
        Values,
        PastKey,
        PastValues,
        LastPositions,
        TotalLength,
        Cosines,
        Sines,
        Positions,
        Bias,
        Sinks
    };

    AttentionOperands newOperands() {
        const int64_t packed = l_.has(Key) ? heads_ : heads_ + 2 * groups_;
        const int64_t size = l_.widthOf(Query) < 0 ? l_.widthOf(PastKey) : l_.widthOf(Query) / packed;
        const Value all = splitHeads(b_, l_.input(Query), packed, size);
        if (l_.has(Key))
            return {all, splitHeads(b_, l_.input(Key), groups_, size), splitHeads(b_, l_.input(Values), groups_, size),
                    size, size};
        return {b_.slice(all, 1, 0, heads_), b_.slice(all, 1, heads_, heads_ + groups_),
                b_.slice(all, 1, heads_ + groups_, packed), size, size};
    }

    void measure() {
        const auto widened = [&](Slot slot) { return b_.cast(l_.input(slot), DataType::Int32, DataType::Int64); };
        length_ = b_.sizeAt(l_.input(Query), 1);
        pastLength_ = l_.has(PastKey) ? b_.sizeAt(l_.input(PastKey), 2) : b_.integer(0);
        const Value total = b_.reshape(widened(TotalLength), {});
        columns_ = l_.countTo(b_.op("Where", {b_.op("Less", {total, pastLength_}), pastLength_, total}));
        lasts_ = b_.reshape(widened(LastPositions), {-1, 1});
        // A first prompt is padded at its end, and so starts at 0 however short it is.
        const Value start = b_.sub(b_.add(lasts_, b_.integer(1)), length_);
        const Value isAtZero = b_.op("Or", {b_.op("Equal", {total, length_}), b_.op("Less", {start, b_.integer(0)})});
        starts_ = b_.op("Where", {isAtZero, b_.integer(0), start});
        positions_ = b_.add(starts_, l_.countTo(length_));
    }

    /// Picks the rows of the past and the new keys, or values, from one table for all samples and groups.
    std::pair<Value, Value> caches(const AttentionOperands& operands) {
        const Value offsets = b_.sub(columns_, starts_);
        const Value isFilled = b_.op("Less", {offsets, length_});
        const Value source =
            b_.op("Where", {b_.op("Less", {columns_, starts_}), columns_, b_.add(offsets, pastLength_)});
        const Value inRange = b_.unsqueeze(b_.op("Where", {isFilled, source, b_.integer(0)}), {1});
        const Value sequences = l_.countTo(b_.mul(b_.sizeAt(l_.input(Query), 0), b_.integer(groups_)));
        const Value firstRows = b_.reshape(b_.mul(sequences, b_.add(pastLength_, length_)), {-1, groups_, 1});
        const Value rows = b_.add(firstRows, inRange);
        const Value isKept = b_.unsqueeze(isFilled, {1, 3});
        const Value zero = b_.scalar(0, l_.floatType());
        const auto cache = [&](Slot past, const Value& added) {
            const Value all = l_.has(past) ? b_.concat({l_.input(past), added}, 2) : added;
            return b_.op("Where", {isKept, b_.gather(b_.flatten(all, 3), rows), zero});
        };
        return {cache(PastKey, operands.keys), cache(PastValues, operands.values)};
    }

    Value forEachHead(const Value& x) {
        if (heads_ == groups_)
            return x;
        Sizes sources = axisRange(0, heads_);
        for (int64_t& head : sources)
            head /= heads_ / groups_;
        return b_.gather(x, b_.integers(sources), 1);
    }

    Value scoresOf(const AttentionOperands& operands) {
        Value scores = scaledProducts(l_, operands);
        if (const float softcap = l_.node.attributeOr("softcap", 0.0F); softcap > 0) {
            const Value cap = b_.scalar(softcap, l_.floatType());
            scores = b_.mul(b_.op("Tanh", {b_.div(scores, cap)}), cap);
        }
        if (l_.has(Bias)) {
            // The cache may be longer than the bias, but only by keys that are hidden.
            const Value isCovered = b_.op("Less", {columns_, b_.sizeAt(l_.input(Bias), 3)});
            scores = b_.add(scores, b_.gather(l_.input(Bias), b_.op("Where", {isCovered, columns_, b_.integer(0)}), 3));
        }
        return scores;
    }

    Value hiddenKeys() {
        const Value age = b_.sub(b_.unsqueeze(positions_, {1, 3}), columns_);
        const Value isBeyondEnd = b_.op("Less", {b_.unsqueeze(lasts_, {1, 3}), columns_});
        Value isHidden = b_.op("Or", {b_.op("Less", {age, b_.integer(0)}), isBeyondEnd});
        if (!hasWindow())
            return isHidden;
        return b_.op("Or", {isHidden, b_.op("Less", {b_.integer(l_.positive("local_window_size") - 1), age})});
    }

    bool hasWindow() const { return l_.integer("local_window_size", -1) >= 0; }

    /// A sink is the score of one more key, which has no value. A smooth softmax has a sink of 0.
    Value weightsOf(const Value& scores) {
        if (!l_.has(Sinks) && l_.integer("smooth_softmax") != 1)
            return softmaxOverKeys(b_, scores);
        const Value sinks = l_.has(Sinks) ? b_.reshape(l_.input(Sinks), {heads_, 1, 1}) : b_.scalar(0, l_.floatType());
        const Value column = b_.op("Expand", {sinks, b_.op("Shape", {b_.slice(scores, 3, 0, 1)})});
        return b_.slice(softmaxOverKeys(b_, b_.concat({column, scores}, 3)), 3, 1, INT64_MAX);
    }

    Lowering& l_;
    Builder& b_;
    int64_t heads_;
    int64_t groups_;
    /// Scalars: the number of new tokens, and the room in the past cache.
    Value length_;
    Value pastLength_;
    /// The positions in the new cache.
    Value columns_;
    /// [batch, 1]: the positions of each sample's first new token, and of its last one.
    Value starts_;
    Value lasts_;
    /// [batch, length]: those of the new tokens.
    Value positions_;
};

} // namespace

void lowerAttention(Lowering& l) {
    enum Slot : uint8_t { Input, Weights, Bias, Mask, Past, ScoreBias };
    const Value projected = l.plusInput(l.b.op("MatMul", {l.input(Input), l.input(Weights)}), Bias);
    finishPackedAttention(l, projected, {Mask, l.input(ScoreBias), {}, {}}, l.input(Past));
}

void lowerQAttention(Lowering& l) {
    enum Slot : uint8_t { Input, Weights, Bias, InputScale, WeightScale, Mask, InputZero, WeightZero, Past };
    const Value product = integerProduct(l, quantizedInput(l, Input, InputScale, InputZero),
                                         quantizedInput(l, Weights, WeightScale, WeightZero));
    finishPackedAttention(l, l.plusInput(product, Bias), {Mask, {}, {}, {}}, l.input(Past));
}

void lowerMultiHeadAttention(Lowering& l) {
    enum Slot : uint8_t { Query, Key, Values, Bias, Mask, ScoreBias, PastKey, PastValues };
    Builder& b = l.b;
    if (!l.has(Key) || !l.has(Values))
        l.refuseInput(Key);
    const int64_t heads = l.positive("num_heads");
    // Keys and values that come split by head have their bias already.
    const bool isSplit = l.rewrite.rankOf(l.input(Key)) == 4;
    if (isSplit)
        l.refuseInputs({PastKey, PastValues});
    const auto sizeOf = [&](Slot slot) {
        return isSplit && slot != Query ? l.widthOf(slot) : sizePerHead(l.widthOf(slot), heads);
    };
    const auto byHead = [&](Slot slot) {
        Value x = l.input(slot);
        if (isSplit && slot != Query)
            return x;
        if (l.has(Bias)) {
            const int64_t width = l.knownWidthOf(Query);
            x = b.add(x, b.slice(l.input(Bias), 0, slot * width, slot == Values ? INT64_MAX : (slot + 1) * width));
        }
        return splitHeads(b, x, heads, sizeOf(slot));
    };
    AttentionOperands operands{byHead(Query), byHead(Key), byHead(Values), sizeOf(Query), sizeOf(Values)};
    const Value result =
        multiHeadAttention(l, operands, {Mask, l.input(ScoreBias), l.input(PastKey), l.input(PastValues)});
    l.finish({result, operands.keys, operands.values});
}

void lowerGroupQueryAttention(Lowering& l) {
    GroupQueryExpander(l).expand();
}

void lowerRotaryEmbedding(Lowering& l) {
    enum Slot : uint8_t { Input, Positions, Cosines };
    Builder& b = l.b;
    l.requireDefault("is_packed_batching");
    if (l.node.attributeOr("scale", 1.0F) != 1)
        l.refuseAttribute("scale");
    const int64_t width = 2 * l.knownWidthOf(Cosines);
    const bool isPartial = l.integer("rotary_embedding_dim") != 0;
    if (isPartial)
        l.requireDefault("rotary_embedding_dim", width);
    const bool isFlat = l.rewrite.rankOf(l.input(Input)) == 3;
    const int64_t heads = isPartial ? l.positive("num_heads") : sizePerHead(l.widthOf(Input), width);
    int64_t headSize = l.widthOf(Input);
    if (isFlat)
        headSize = isPartial ? sizePerHead(headSize, heads) : width;
    const Value x = isFlat ? splitHeads(b, l.input(Input), heads, headSize) : l.input(Input);
    Value positions = l.input(Positions);
    // A single number is the first token's position.
    if (l.rewrite.rankOf(positions) < 2)
        positions = b.add(b.reshape(positions, {1, 1}), l.countTo(b.sizeAt(x, 2)));
    const Value result = rotated(b, x, rotationAt(l, positions, Cosines, l.integer("interleaved") != 0), headSize);
    l.finish({isFlat ? joinHeads(b, result, heads, headSize) : result});
}

} // namespace graft
