#pragma once

#include "model/graph/builder.h"
#include "model/graph/traversal.h"
#include "model/passes/pass.h"

namespace graft {

/// One node that a rule may replace. The rule builds the replacement and binds it to the node's own output names.
class NodeRewrite {
public:
    NodeRewrite(const Node& node, const GraphSite& site, Builder builder, PassContext& context, NamePool& names);

    const Node& node() const { return *node_; }
    const GraphSite& site() const { return *site_; }
    Builder& builder() { return builder_; }
    const Type& typeOf(const std::string& value);

    /// A new initializer; in a function's body, which can have none, a Constant node.
    Builder::Value weight(Tensor tensor);

    /// States that one of the node's outputs now has another type, so that its declarations follow.
    void retype(const std::string& value, Type type);

private:
    friend class GraphRewriter;

    const Node* node_;
    const GraphSite* site_;
    Builder builder_;
    PassContext* context_;
    NamePool* names_;
    std::vector<TensorPtr> weights_;
    std::vector<ValueInfo> retyped_;
};

/// Thrown by a rule to leave its node as it is. The message is the reason, for the report.
class LeaveAlone : public Error {
public:
    using Error::Error;
};

struct NodeRule {
    std::function<bool(const Node&)> matches;
    std::function<void(NodeRewrite&)> rewrite;
};

/// Applies the rule to every matching node, in subgraphs and functions too, and reports what it did.
PassResult rewriteNodes(const Model& model, PassContext& context, const NodeRule& rule);

} // namespace graft
