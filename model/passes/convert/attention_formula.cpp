// softmax(mask(softcap(Q·Kᵀ × scale)))·V. A key that is ruled out gets the least finite score, as in ONNX Runtime, and
// not −∞ as in ONNX's body: a query that may see no key then gives the mean of the values, and not NaN.

#include "model/passes/convert/formulas.h"

#include <cmath>

namespace graft {
namespace {

class AttentionExpander {
public:
    explicit AttentionExpander(NodeRewrite& rewrite)
        : r_(rewrite), b_(rewrite.builder()), node_(rewrite.node()), type_(rewrite.elementTypeOf(node_.input(Query))),
          isFlat_(rewrite.typeOf(node_.input(Query)).hasRank() ? rewrite.rankOf(node_.input(Query)) == 3
                                                               : node_.attribute("q_num_heads") != nullptr) {}

    void expand() {
        const Value query = byHead(Query);
        const Value keys = withPast(byHead(Key), PastKey);
        const Value values = withPast(byHead(Values), PastValues);
        const Value scaled = b_.mul(query, scaleFor(query));
        const Value products = b_.op("MatMul", {scaled, b_.transpose(forEachQueryHead(keys, query), {0, 1, 3, 2})});
        const Value capped = softCapped(products);

        const auto asked = static_cast<DataType>(node_.attributeOr<int64_t>("softmax_precision", 0));
        const DataType wide = bitWidth(asked) > bitWidth(type_) ? asked : type_;
        const Value scores = masked(b_.cast(capped, type_, wide), wide, query, keys);
        const Value weights = b_.cast(b_.op("Softmax", {scores}, {Attribute::of("axis", int64_t{3})}), wide, type_);
        const DataType valueType = r_.elementTypeOf(node_.input(Values));
        const Value mixed = b_.op("MatMul", {b_.cast(weights, type_, valueType), forEachQueryHead(values, query)});

        b_.bind(withHeadsJoined(b_.cast(mixed, valueType, type_)), node_.output(0));
        give(keys, 1);
        give(values, 2);
        if (node_.output(3).empty())
            return;
        const int64_t stage = node_.attributeOr<int64_t>("qk_matmul_output_mode", 0);
        if (stage == 2)
            give(b_.cast(scores, wide, type_), 3);
        else if (stage == 3)
            give(weights, 3);
        else
            give(stage == 1 ? capped : products, 3);
    }

private:
    using Value = Builder::Value;
    enum Slot : uint8_t { Query, Key, Values, Mask, PastKey, PastValues, KeyCounts };

    void give(const Value& value, size_t slot) {
        if (!node_.output(slot).empty())
            b_.bind(value, node_.output(slot));
    }

    /// From the end; unknown if the input has no such axis.
    Dim dimOf(Slot slot, size_t back) const {
        const Shape& dims = r_.typeOf(node_.input(slot)).dims();
        return back <= dims.size() ? dims[dims.size() - back] : Dim();
    }

    /// -1 if it is not known.
    int64_t headCountOf(Slot slot) const {
        if (!isFlat_)
            return dimOf(slot, 3).number();
        const char* attribute = slot == Query ? "q_num_heads" : "kv_num_heads";
        if (node_.attributeOr<int64_t>(attribute, 0) < 1)
            throw SkipNode(Tr::tr("It does not say how many heads it has."));
        return node_.attributeOr<int64_t>(attribute, 0);
    }

    /// -1 if it is not known.
    int64_t headSizeOf(Slot slot) const {
        const Dim last = dimOf(slot, 1);
        return isFlat_ && last.isNumber() ? last.number() / headCountOf(slot) : last.number();
    }

    /// As [batch, heads, length, head size].
    Value byHead(Slot slot) {
        const Value& x = node_.input(slot);
        return isFlat_ ? b_.transpose(b_.reshape(x, {0, 0, headCountOf(slot), headSizeOf(slot)}), {0, 2, 1, 3}) : x;
    }

    Value withHeadsJoined(const Value& x) {
        if (!isFlat_)
            return x;
        const int64_t width = headSizeOf(Values) < 0 ? -1 : headCountOf(Query) * headSizeOf(Values);
        return b_.reshape(b_.transpose(x, {0, 2, 1, 3}), {0, 0, width});
    }

    Value withPast(const Value& x, Slot past) {
        return node_.input(past).empty() ? x : b_.concat({node_.input(past), x}, 2);
    }

    Value countTo(const Value& end) { return b_.op("Range", {b_.integer(0), end, b_.integer(1)}); }

    /// Neighboring heads of the query share one head of the keys and values.
    Value forEachQueryHead(const Value& x, const Value& query) {
        const int64_t heads = headCountOf(Query);
        const int64_t shared = headCountOf(Key);
        if (heads < 1 || shared < 1) {
            const Value count = b_.sizeAt(query, 1);
            const Value perGroup = b_.div(count, b_.sizeAt(x, 1));
            return b_.gather(x, b_.div(countTo(count), perGroup), 1);
        }
        if (heads == shared)
            return x;
        Sizes sources = axisRange(0, heads);
        for (int64_t& head : sources)
            head = head * shared / heads;
        return b_.gather(x, b_.integers(sources), 1);
    }

    Value scaleFor(const Value& query) {
        if (node_.attribute("scale"))
            return b_.scalar(node_.attributeOr("scale", 1.0F), type_);
        if (const int64_t size = headSizeOf(Query); size > 0)
            return b_.scalar(1 / std::sqrt(static_cast<double>(size)), type_);
        const Value root = b_.op("Sqrt", {b_.cast(b_.sizeAt(query, 3), DataType::Int64, type_)});
        return b_.div(b_.scalar(1, type_), root);
    }

    Value softCapped(const Value& products) {
        if (node_.attributeOr("softcap", 0.0F) <= 0)
            return products;
        const Value cap = b_.scalar(node_.attributeOr("softcap", 0.0F), type_);
        return b_.mul(b_.op("Tanh", {b_.div(products, cap)}), cap);
    }

    /// From opset 24 on, a mask may end before the keys do.
    bool mayMaskBeShort() const {
        const Dim length = dimOf(Key, 2);
        return b_.opset() >= 24 && (!node_.input(PastKey).empty() || length.isUnknown() || length != dimOf(Mask, 1));
    }

    Value masked(Value scores, DataType type, const Value& query, const Value& keys) {
        Value positions;
        const auto keyPositions = [&] {
            if (positions.empty())
                positions = countTo(b_.sizeAt(keys, 2));
            return positions;
        };
        Value isSeen;
        const auto require = [&](const Value& condition) {
            isSeen = isSeen.empty() ? condition : b_.op("And", {isSeen, condition});
        };
        if (Value mask = node_.input(Mask); !mask.empty()) {
            const DataType maskType = r_.elementTypeOf(mask);
            if (mayMaskBeShort()) {
                const int64_t last = r_.rankOf(mask) - 1;
                const Value columns = keyPositions();
                const Value isCovered = b_.op("Less", {columns, b_.sizeAt(mask, last)});
                mask = b_.gather(mask, b_.op("Where", {isCovered, columns, b_.integer(0)}), last);
                require(isCovered);
            }
            if (maskType == DataType::Bool)
                require(mask);
            else
                scores = b_.add(scores, b_.cast(mask, maskType, type));
        }
        if (node_.attributeOr<int64_t>("is_causal", 0) != 0) {
            Value rows = b_.unsqueeze(countTo(b_.sizeAt(query, 2)), {1});
            if (!node_.input(PastKey).empty())
                rows = b_.add(rows, b_.sizeAt(node_.input(PastKey), 2));
            require(b_.op("Not", {b_.op("Less", {rows, keyPositions()})}));
        }
        if (!node_.input(KeyCounts).empty()) {
            const Value counts = b_.unsqueeze(node_.input(KeyCounts), {1, 2, 3});
            require(b_.op("Less", {keyPositions(), counts}));
        }
        return isSeen.empty() ? scores : b_.op("Where", {isSeen, scores, b_.scalar(-maxFloatOf(type), type)});
    }

    NodeRewrite& r_;
    Builder& b_;
    const Node& node_;
    DataType type_;
    /// The inputs are [batch, length, heads × head size].
    bool isFlat_;
};

} // namespace

void expandAttention(NodeRewrite& rewrite) {
    AttentionExpander(rewrite).expand();
}

} // namespace graft
