#pragma once

#include "model/graph/node.h"

#include <span>

namespace graft {

/// The name scopes of some nodes, such as /model/layers.3/mlp/, from their names or their exporter's metadata.
/// Numbered siblings get one more scope around them.
class Scopes {
public:
    struct Scope {
        std::string_view name;
        int parent = -1;
        bool isStack = false;
        /// For a scope in a stack.
        int number = 0;
        /// Of the module, if the exporter names it. A stack has the class that its scopes share.
        std::string_view className{};
        /// The scopes from the outermost down to this one, without the root.
        std::vector<int> path{};
    };

    /// A null node is in the root scope. The nodes must outlive this.
    explicit Scopes(const std::vector<const Node*>& nodes);

    size_t count() const { return scopes_.size(); }
    const Scope& scope(int number) const { return scopes_[number]; }
    std::span<const int> pathOf(int node) const { return scopes_[scopeOfNode_[node]].path; }
    /// The class, or else the name. A stack's title lacks its numbers.
    QString title(int number) const;

private:
    void stackNumberedSiblings();

    std::vector<Scope> scopes_;
    std::vector<int> scopeOfNode_;
};

/// The node's name or, where an exporter has only numbered it, the path of its module: "layer4/1/conv2".
QString layerNameOf(const Node& node);
/// The same after its operator, for lists.
QString layerTitle(const Node& node);

} // namespace graft
