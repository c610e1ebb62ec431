#pragma once

#include "model/runtime/engine/node_facts.h"

namespace graft::engine {

/// Evaluates shape arithmetic: works out the elements of the node's output if it is small and they follow from what
/// is known of the inputs. The output's shape must have been inferred.
void computeElements(NodeFacts& facts);

} // namespace graft::engine
