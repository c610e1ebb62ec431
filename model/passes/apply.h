#pragma once

#include "model/passes/pass.h"
#include "model/verify/verdict.h"

namespace graft {

/// The top-level difference that a step made, for previews and highlights.
struct Change {
    /// With their graphs. A node whose inputs or name were edited is in neither list.
    std::vector<std::pair<GraphId, NodePtr>> addedNodes;
    std::vector<NodePtr> removedNodes;
    std::vector<ValueInfo> addedInputs;
    std::vector<ValueInfo> addedOutputs;
    std::vector<TensorPtr> addedInitializers;
    std::vector<TensorPtr> removedInitializers;
    /// False if the step left the model exactly as it was.
    bool changesModel = false;
};

struct AppliedStep {
    Step step;
    QString title;
    ModelPtr model;
    QStringList notes;
    Verdict verdict;
    Change change;
};

/// Runs one step. A verdict of Different is returned, not thrown, so that a preview can show it.
AppliedStep applyStep(const Model& model, const Step& step, Verification verification, const Job& job,
                      const PassEnvironment& environment = {});
/// Keeps a step whose verdict is Different, in a form that a recipe and the recovery log can replay.
AppliedStep acceptedAnyway(AppliedStep applied);
Change changeBetween(const Model& before, const Model& after);

/// Runs the steps in order. Throws an Error that names the step if one fails or changes results that it should keep.
std::vector<AppliedStep> applySteps(const Model& model, const std::vector<Step>& steps, Verification verification,
                                    const Job& job, PassEnvironment environment = {});

} // namespace graft
