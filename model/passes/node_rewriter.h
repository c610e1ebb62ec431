#pragma once

#include "model/graph/builder.h"
#include "model/graph/traversal.h"
#include "model/passes/pass.h"

namespace graft {

class GraphRewriter;

/// One node that a rule may replace. The rule builds the replacement and binds it to the node's own output names.
class NodeRewrite {
public:
    NodeRewrite(const Node& node, const GraphSite& site, Builder builder, GraphRewriter& owner);

    const Node& node() const { return *node_; }
    const GraphSite& site() const { return *site_; }
    Builder& builder() { return builder_; }
    PassContext& context() const { return *context_; }
    NamePool& names() const { return *names_; }
    /// The value's type. It is unknown in a function that is called more than once, since each call may pass another.
    const Type& typeOf(const std::string& value);
    /// Throws SkipNode if it is not known.
    DataType elementTypeOf(const std::string& value);
    int64_t rankOf(const std::string& value);
    /// The types that hold in every run, as inferFacts() gives them; empty inside a function.
    const TypeTable& facts();
    /// The elements of an initializer or a Constant that nobody can override, and that is not trained.
    std::optional<Array> constantOf(const std::string& value) const;
    /// A scalar of the value's element type. Throws SkipNode if that is not known, and the opset has no CastLike.
    Builder::Value numberLike(double number, const std::string& value);
    /// Puts the graph's nodes and weights in the node's place, with inputs and outputs bound by position.
    void replaceBy(const Graph& graph, const std::vector<Attribute>& attributes = {});

    /// A new initializer; in a function's body, which can have none, a Constant node.
    Builder::Value weight(Tensor tensor);

    /// States that one of the node's outputs now has another type, so that its declarations follow.
    void retype(const std::string& value, Type type);

private:
    friend class GraphRewriter;

    const Node* node_;
    const GraphSite* site_;
    Builder builder_;
    GraphRewriter* owner_;
    PassContext* context_;
    NamePool* names_;
    std::vector<TensorPtr> weights_;
    std::vector<ValueInfo> retyped_;
};

/// Thrown by a rule to leave its node as it is. The message is the reason, for the report.
class SkipNode : public Error {
public:
    using Error::Error;
};

struct NodeRule {
    std::function<bool(const Node&)> matches;
    std::function<void(NodeRewrite&)> rewrite;
    /// The standard opset to build for, if not that of the node's graph.
    std::optional<int64_t> opset{};
    /// Whether the rule can handle a node in a function whose attributes refer to the caller's.
    bool takesReferences = false;
};

/// Applies the rule to every matching node, in subgraphs and functions too, and reports what it did. It does not change
/// which tensors are trainable.
PassResult rewriteNodes(const Model& model, PassContext& context, const NodeRule& rule);

} // namespace graft
