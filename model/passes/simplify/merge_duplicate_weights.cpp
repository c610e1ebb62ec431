// Keeps one of several equal initializers. This rule visits no node: the sweep does the merging when it is chosen.

#include "model/passes/simplify/rule.h"

namespace graft {

Rule mergeDuplicateWeightsRule() {
    return {"merge-duplicate-weights",
            Tr::tr("Merge duplicate weights"),
            Tr::tr("Stores equal initializers once. Weights can then no longer be trained apart, so simplify merges "
                   "only constants."),
            Pass::Group::Clean,
            {},
            nullptr};
}

} // namespace graft
