#pragma once

#include "model/layout/graph_layout.h"
#include "model/runtime/schema.h"

namespace graft {

struct OutputPort {
    std::string value;
    /// In scene coordinates.
    QPointF place;
};

/// Where wires leave the item, or could.
std::vector<OutputPort> outputPortsOf(const GraphLayout& graphLayout, int item);

struct InputPort {
    QString name;
    bool isConnected = false;
    bool isRequired = false;
};

/// One for each slot that the node has or could have next.
std::vector<InputPort> inputPortsOf(const Node& node, const OperatorSchema* schema);

} // namespace graft
