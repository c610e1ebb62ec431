#pragma once

#include "model/passes/pass.h"

namespace graft {

class Sweep;

/// One clean-up, fold or fusion. It is a pass of its own, and a part of `simplify`.
struct Rule {
    const char* name;
    QString title;
    QString summary;
    Pass::Group group;
    /// The standard operators that it looks at; empty for all of them.
    std::vector<std::string_view> opTypes;
    /// Looks at a node and at those before it, and may have the sweep replace it. Null for a rule without nodes.
    void (*visit)(Sweep&, const Node&);
};

// Each is in the file of its name, and in the list in simplify.cpp.
Rule removeIdentityRule();
Rule removeNoOpsRule();
Rule liftConstantsRule();
Rule mergeDuplicateWeightsRule();
Rule mergeDuplicateNodesRule();
Rule foldIfRule();
Rule foldShapesRule();
Rule foldConstantsRule();
Rule fuseBatchNormRule();
Rule fuseMulAddRule();
Rule fuseMatMulAddRule();
Rule fusePadRule();
Rule fuseTransposesRule();
Rule fuseReshapesRule();
Rule fuseSlicesRule();
Rule fuseLayerNormRule();
Rule fuseGeluRule();

} // namespace graft
