#pragma once

#include "model/passes/graph_editor.h"

namespace graft {

// Shared by the passes that give a node its operator.

/// The options "op_type" and "domain".
OptionSpec opTypeOption();
OptionSpec domainOption();

/// The schema of the node's operator, or null for a custom operator without one. Throws if the node is in one of
/// ONNX's own domains and the model's opset has no such operator.
const OperatorSchema* requireKnownOperator(GraphEditor& editor, const Node& node);

/// Gives the node as many inputs and outputs as its operator needs, and an empty graph for each missing subgraph.
void completeNode(GraphEditor& editor, Node& node, const OperatorSchema* schema);

} // namespace graft
