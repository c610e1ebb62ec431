#include "model/training/finished_model.h"

#include "model/base/pass_names.h"
#include "model/inputs/self_contained.h"
#include "model/passes/apply.h"

namespace graft {

PassResult finishedModel(const Model& trained, const std::string& lossToRemove, const InputSettings& inputs,
                         const Job& job) {
    const Model model = selfContained(trained, inferTypes(trained, job), inputs);
    if (!model.graph->findOutput(lossToRemove))
        return {model};
    const AppliedStep bare =
        applyStep(model, {pass_names::removeLoss, {{"loss", toQString(lossToRemove)}}}, Verification::Off, job);
    return {*bare.model, bare.notes};
}

} // namespace graft
