// Turns an export in training mode into one for inference: Dropout goes, and BatchNormalization uses its running
// statistics. A Dropout whose mask is read stays, and drops nothing.

#include "model/annotations/training_mode.h"
#include "model/base/pass_names.h"
#include "model/graph/prune.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult switchToInference(const Model& model, const Options& /*options*/, PassContext& context) {
    const auto training = nodesInTrainingMode(model);
    if (training.empty())
        return {model, {Tr::tr("No node runs in training mode.")}};
    std::vector<std::string> dropouts;
    for (const auto& [graph, node] : training) {
        if (node->is("Dropout"))
            dropouts.push_back(node->firstOutput());
    }
    Model switched = inInferenceMode(model);
    if (!dropouts.empty()) {
        PassContext stage = context.on(switched);
        stage.limitTo(dropouts);
        const Pass& removal = passNamed("remove-identity");
        switched = removal.apply(switched, {removal.options, {}}, stage).model;
    }
    return {withoutNewlyUnused(model, switched),
            {Tr::tr("Switched %n node(s) to inference mode.", nullptr, static_cast<int>(training.size()))}};
}

} // namespace

Pass inferenceModePass() {
    return {pass_names::inferenceMode,
            Tr::tr("Switch to inference mode"),
            Tr::tr("Removes Dropout, and makes BatchNormalization use its running statistics."),
            Pass::Purpose::Edit,
            {},
            switchToInference};
}

} // namespace graft
