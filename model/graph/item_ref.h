#pragma once

#include "model/graph/node.h"

#include <set>

namespace graft {

/// Points at something that a user can select, in a way that survives edits.
struct ItemRef {
    enum class Kind { Node, Input, Output, Initializer, Value };

    Kind kind = Kind::Node;
    GraphId graph = GraphId::None;
    NodeId node = NodeId::None;
    /// The value's name, for all kinds but Node.
    std::string name{};

    static ItemRef ofNode(GraphId graph, NodeId node) { return {Kind::Node, graph, node}; }
    static ItemRef ofValue(Kind kind, GraphId graph, std::string_view name) {
        return {kind, graph, NodeId::None, std::string(name)};
    }

    auto operator<=>(const ItemRef&) const = default;
};

/// The most telling way to refer to the value: as an initializer, input or output if it is one.
ItemRef refToValue(const Graph& graph, std::string_view name);

struct Model;

/// Those of the items that the model has.
std::set<ItemRef> survivingItems(const Model& model, const std::set<ItemRef>& items);

/// For an item inside a subgraph of `graph`, or in a function that `graph` calls: the node that holds or calls it.
/// Any other item is returned as it is.
ItemRef itemWithin(const Model& model, GraphId graph, const ItemRef& item);

} // namespace graft
