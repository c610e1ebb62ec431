#include "model/runtime/engine/attention_shapes.h"

#include "model/base/error.h"

namespace graft::engine {
namespace {

int64_t headCount(const NodeFacts& facts, const char* attribute) {
    if (!facts.getAttribute(attribute))
        throw Undecidable(); // the checker reports it
    const int64_t count = facts.integerAttribute(attribute, 0);
    if (count < 1 || count > INT32_MAX)
        throw Error(Tr::tr("The attribute '%1' must be positive."), attribute);
    return count;
}

Expression sizeOfHead(const NodeFacts& facts, const Expression& features, int64_t heads) {
    if (features.isNumber() && features.number() % heads != 0)
        throw Error(Tr::tr("%1 features cannot be divided among %2 heads."), features.number(), heads);
    return facts.symbols.floorDivide(features, heads);
}

/// As [batch, heads, length, head size], which an input of rank 4 is already.
Expressions splitIntoHeads(const NodeFacts& facts, size_t input, const char* headsAttribute) {
    Expressions shape = facts.shapeOf(input);
    if (shape.size() != 3)
        return shape;
    const int64_t heads = headCount(facts, headsAttribute);
    return {shape[0], heads, shape[1], sizeOfHead(facts, shape[2], heads)};
}

/// Without a key, the query input holds the keys and values too.
Expression groupedHeadSize(const NodeFacts& facts) {
    const Expressions query = facts.shapeOf(0);
    const int64_t packedHeads = facts.isGiven(1) ? 0 : 2 * headCount(facts, "kv_num_heads");
    return sizeOfHead(facts, query.at(query.size() - 1), headCount(facts, "num_heads") + packedHeads);
}

Expression presentLengthOfGroups(const NodeFacts& facts, const Expression& past, const Expression& added) {
    constexpr size_t totalLengthSlot = 6;
    Symbols& symbols = facts.symbols;
    if (facts.integerAttribute("sliding_window_cache", 0) != 0)
        return past;
    if (!facts.inputs.at(totalLengthSlot)->elements)
        return symbols.isStrict() ? symbols.unknownSize() : past + added;
    // A past that is longer than the total is a buffer of fixed size, which the present shares.
    const Expression& total = facts.elementsOf(totalLengthSlot).at(0);
    return symbols.isStrict() || (past.isNumber() && total.isNumber()) ? symbols.max(past, total) : total;
}

} // namespace

OutputShapes standardAttentionShapes(const NodeFacts& facts) {
    const Expressions query = splitIntoHeads(facts, 0, "q_num_heads");
    Expressions key = splitIntoHeads(facts, 1, "kv_num_heads");
    Expressions value = splitIntoHeads(facts, 2, "kv_num_heads");
    const Expression total = key.at(2) + (facts.isGiven(4) ? facts.shapeOf(4).at(2) : Expression(0));
    key.at(2) = value.at(2) = total;
    const Expressions output = facts.shapeOf(0).size() == 3
                                   ? Expressions{query.at(0), query.at(2), query.at(1) * value.at(3)}
                                   : Expressions{query.at(0), query.at(1), query.at(2), value.at(3)};
    return {output, key, value, {query.at(0), query.at(1), query.at(2), total}};
}

OutputShapes projectingAttentionShapes(const NodeFacts& facts) {
    const size_t pastSlot = facts.node.op_type() == "QAttention" ? 8 : 4;
    const Expressions sizes = facts.listArgument("qkv_hidden_sizes", noInput);
    const Expression hidden = sizes.empty() ? facts.symbols.floorDivide(facts.shapeOf(1).at(1), 3) : sizes.at(2);
    const int64_t heads = headCount(facts, "num_heads");
    const Expression headSize = sizeOfHead(facts, hidden, heads);
    Expressions output = facts.shapeOf(0);
    output.at(output.size() - 1) = hidden;
    if (facts.outputs.size() == 1)
        return {output};
    if (facts.integerAttribute("past_present_share_buffer", 0) != 0)
        return {output, facts.shapeOf(pastSlot)};
    const Expression past = facts.isGiven(pastSlot) ? facts.shapeOf(pastSlot).at(3) : Expression(0);
    return {output, {2, output.at(0), heads, past + output.at(1), headSize}};
}

OutputShapes multiHeadAttentionShapes(const NodeFacts& facts) {
    const size_t pastSlot = facts.node.op_type() == "MultiHeadAttention" ? 6 : 5;
    const int64_t heads = headCount(facts, "num_heads");
    const Expressions query = facts.shapeOf(0);
    const Expression& batch = query.at(0);
    // Without a value, the last input that is given holds the remaining ones too.
    const Expression headSize =
        query.size() == 5 ? query[4] : sizeOfHead(facts, query.at(2), facts.isGiven(1) ? heads : 3 * heads);
    Expressions value = facts.isGiven(2)
                            ? splitIntoHeads(facts, 2, "num_heads")
                            : Expressions{batch, heads, facts.shapeOf(facts.isGiven(1) ? 1 : 0).at(1), headSize};
    if (facts.isGiven(pastSlot)) {
        const bool sharesBuffer =
            facts.isGiven(pastSlot + 2) || facts.integerAttribute("past_present_share_buffer", 0) != 0;
        value.at(2) = facts.shapeOf(pastSlot).at(2) + (sharesBuffer ? Expression(0) : value.at(2));
    }
    const Expression total = value.at(2);
    return {{batch, query.at(1), value.at(3) * heads},
            {batch, heads, total, headSize},
            {batch, heads, total, value.at(3)},
            {batch, heads, query.at(1), facts.isGiven(pastSlot + 2) ? facts.symbols.unknownSize() : total}};
}

OutputShapes packedMultiHeadAttentionShapes(const NodeFacts& facts) {
    const Expressions query = facts.shapeOf(0);
    return {{query.at(0), query.size() == 4 ? query[1] * query[3] : facts.shapeOf(2).at(1)}};
}

OutputShapes groupQueryAttentionShapes(const NodeFacts& facts) {
    const Expressions query = facts.shapeOf(0);
    const int64_t heads = headCount(facts, "num_heads");
    const Expression headSize = groupedHeadSize(facts);
    const bool knowsPast = facts.isGiven(3) && facts.inputs[3]->type.tensor_type().has_shape();
    const Expression unknownPast = facts.isGiven(3) ? facts.symbols.unknownSize() : Expression(0);
    const Expression total =
        presentLengthOfGroups(facts, knowsPast ? facts.shapeOf(3).at(2) : unknownPast, query.at(1));
    const bool isPacked = facts.integerAttribute("kv_cache_bit_width", 0) == 4;
    const Expressions present{query.at(0), headCount(facts, "kv_num_heads"), total,
                              isPacked ? facts.symbols.ceilDivide(headSize, 2) : headSize};
    return {{query.at(0), query.at(1), headSize * heads}, present, present, {query.at(0), heads, query.at(1), total}};
}

OutputShapes inPlaceAttentionShapes(const NodeFacts& facts) {
    const int64_t valueHeadSize = facts.integerAttribute("v_head_size", 0);
    Expressions output = facts.shapeOf(0);
    output.at(output.size() - 1) =
        (valueHeadSize > 0 ? Expression(valueHeadSize) : groupedHeadSize(facts)) * headCount(facts, "num_heads");
    return {output, facts.shapeOf(3), facts.shapeOf(facts.isGiven(4) ? 4 : 3)};
}

OutputShapes linearAttentionShapes(const NodeFacts& facts) {
    const Expressions query = splitIntoHeads(facts, 0, "q_num_heads");
    const Expressions value = splitIntoHeads(facts, 2, "kv_num_heads");
    OutputShapes shapes{{query.at(0), query.at(2), facts.symbols.max(query.at(1), value.at(1)) * value.at(3)}};
    if (facts.integerAttribute("state_window", 0) == 0)
        shapes.push_back({query.at(0), value.at(1), query.at(3), value.at(3)});
    return shapes;
}

} // namespace graft::engine
