#pragma once

#include "model/graph/names.h"
#include "model/passes/simplify/constant_batch.h"
#include "model/passes/simplify/rule.h"

namespace graft {

/// What all sweeps of one pass share.
struct SimplifyState {
    using Names = std::set<std::string, std::less<>>;

    PassContext& context;
    std::vector<const Rule*> rules;
    NamePool names;
    bool listsInitializersAsInputs = false;
    /// What folding may add to the model's size, for each node.
    uint64_t maxGrowth = 0;

    /// Values of the main graph that must keep their names, since the loss record or an annotation has them.
    Names pinned{};
    /// Initializers of the main graph that a loss is to train, which no rule sees into.
    Names variables{};
    /// The trainable initializers of the main graph, and what has been or will be folded or fused from them.
    Names trainable{};
    /// The outputs of the nodes of losses, which stay as they are.
    Names protectedNodes{};

    /// Empty until the first inference. A value keeps its meaning under every rule, so what is known stays true.
    TypeTable facts{};
    ConstantBatch constants{};
    /// The rule that merges equal tensors, if it is among the rules.
    const Rule* merging = nullptr;
    /// That rule was asked for by name, and so merges weights too.
    bool tiesWeights = false;

    std::map<const Rule*, int> matches{};
    /// Of the last sweep.
    SkippedNodes skipped{};
};

} // namespace graft
