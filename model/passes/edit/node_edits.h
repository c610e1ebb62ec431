#pragma once

#include "model/graph/item_ref.h"
#include "model/passes/graph_editor.h"

namespace graft {

// What several edits have in common.

/// How far past a node's last input a new one may be.
inline constexpr size_t maxSkippedInputs = 64;

/// Sets the attribute, or removes it if the value is null. Its kind comes from the first of these that tells:
/// `kindName`, the schema, the present attribute, the value.
void setAttribute(Node& node, const OperatorSchema* schema, const std::string& name, const QJsonValue& value,
                  const QString& kindName = {});

/// An empty value disconnects. Refuses a cycle, and notes a type that does not suit the input.
void connectInput(GraphEditor& editor, Node& node, size_t slot, const std::string& value);

/// Whether the node would come to depend on its own output by reading the value.
bool wouldMakeCycle(const GraphIndex& index, NodeId node, std::string_view value);

/// The tensor of an initializer or a Constant node. Throws if the value is neither.
TensorPtr requireStored(const GraphEditor& editor, const std::string& value);

/// The option "slot", checked against `limit`.
size_t slotOf(const Options& options, size_t limit);

OptionSpec elementTypeOption(const QString& name, const QJsonValue& fallback);
DataType elementTypeOf(const Options& options, const QString& name);

} // namespace graft
