#pragma once

#include "model/passes/node_rewriter.h"

namespace graft {

/// What becomes of a stored tensor that is quantized.
enum class WeightForm { Quantized, Float };

/// The values that a pass has made, by their graph and the values that they come from, so that readers share them.
using SharedValues = std::map<std::pair<GraphId, std::vector<std::string>>, Builder::Value>;

/// One node on its way to standard operators. What it cannot tell or do, it refuses with SkipNode.
class Lowering {
public:
    using Value = Builder::Value;

    Lowering(NodeRewrite& nodeRewrite, WeightForm form, SharedValues& shared)
        : rewrite(nodeRewrite), node(nodeRewrite.node()), b(nodeRewrite.builder()), weightForm(form), shared_(shared) {}

    NodeRewrite& rewrite;
    const Node& node;
    Builder& b;
    const WeightForm weightForm;
    /// What the report says was replaced.
    std::string reportedOperator = node.opType;
    /// For the report, which has each text once.
    QStringList notes;

    const Value& input(size_t slot) const { return node.input(slot); }
    bool has(size_t slot) const { return !node.input(slot).empty(); }
    int64_t integer(std::string_view attribute, int64_t fallback = 0) const {
        return node.attributeOr(attribute, fallback);
    }
    int64_t positive(std::string_view attribute) const;
    /// Those of the node's attributes that have one of the names.
    Builder::Attributes attributes(std::initializer_list<std::string_view> names) const;

    /// The first float type that is known among the node's inputs and outputs.
    DataType floatType() const;
    /// Of an input's last axis; -1 if it is not known.
    int64_t widthOf(size_t slot) const;
    int64_t knownWidthOf(size_t slot) const;
    /// The tensor behind a value, unless it is computed or a caller can override it.
    TensorPtr stored(const Value& value) const;
    /// In the node's graph or one around it.
    NodePtr producerOf(const Value& value) const;

    [[noreturn]] void refuseAttribute(std::string_view attribute) const;
    [[noreturn]] void refuseInput(size_t slot) const;
    void refuseInputs(std::initializer_list<size_t> refused) const;
    void refuseOutputs(std::initializer_list<size_t> refused) const;
    void requireDefault(std::string_view attribute, int64_t fallback = 0) const;

    /// `x` itself if the node has no such input.
    Value plusInput(const Value& x, size_t slot) { return has(slot) ? b.add(x, input(slot)) : x; }
    /// 0, 1… end − 1.
    Value countTo(const Value& end) { return b.op("Range", {b.integer(0), end, b.integer(1)}); }
    Value clipped(const Value& x, double low, double high, DataType type);
    /// Makes the value once for each graph.
    Value shared(std::vector<std::string> sources, const std::function<Value()>& make);

    /// Makes the values the node's outputs, in order.
    void finish(const std::vector<Value>& outputs);

private:
    SharedValues& shared_;
    SharedValues made_;
};

/// Applies `lower` to the nodes, and again to those that it has refused as long as others succeed, since a type may
/// be known only once the nodes before it are standard.
PassResult lowerNodes(const Model& model, PassContext& context, WeightForm form,
                      const std::function<bool(const Node&)>& matches, const std::function<void(Lowering&)>& lower);

} // namespace graft
