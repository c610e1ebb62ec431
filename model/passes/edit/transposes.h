#pragma once

#include "model/passes/graph_editor.h"

namespace graft {

/// The option "perm".
OptionSpec permutationOption();

/// The type of `value` after the transposition, whose shape is also noted for the user. Throws unless `perm` is a
/// permutation of all the value's axes.
Type checkedTranspose(GraphEditor& editor, const std::string& value, Type type, const std::vector<int64_t>& perm);

/// Adds a Transpose node that reads `from` and writes `to`.
void addTranspose(GraphEditor& editor, const std::string& from, const std::string& to,
                  const std::vector<int64_t>& perm);

/// Transposes one input of the node. Other readers of that value see no change.
void transposeBefore(GraphEditor& editor, Node node, size_t slot, const std::vector<int64_t>& perm);

/// Transposes the value for all of its readers, and for a graph output, under the same name.
void transposeAfter(GraphEditor& editor, const std::string& value, const std::vector<int64_t>& perm);

} // namespace graft
