// Puts another model in the document's place, as one step that can be undone.

#include "model/passes/registry.h"

namespace graft {

namespace {

PassResult replaceModel(const Model& /*model*/, const Options& options, PassContext& /*context*/) {
    return {*options.attachment("file").model};
}

} // namespace

Pass replaceModelPass() {
    return {"replace-model",
            Tr::tr("Replace the model"),
            Tr::tr("Replaces the model by another one. Training does this if the weights were edited while it ran."),
            Pass::Purpose::Edit,
            {requiredOption("file", OptionSpec::Kind::ModelFile, Tr::tr("Model"), Tr::tr("An ONNX model."))},
            replaceModel};
}

} // namespace graft
