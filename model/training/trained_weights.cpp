#include "model/training/trained_weights.h"

#include "model/base/pass_names.h"
#include "model/graph/fragment.h"
#include "model/passes/apply.h"

namespace graft {

namespace {

Step stepSetting(std::vector<TensorPtr> tensors, const DataRecord& record) {
    return {pass_names::setTensors,
            {{"model", "trained.onnx"}, {"trained_on", toJson(record)}},
            {{"model", {.model = share(modelHolding(std::move(tensors)))}}}};
}

/// The tensor of `graph` that stands for the one of that name in `earlier`. A renamed one keeps its position.
TensorPtr counterpartIn(const Graph& graph, const Graph& earlier, const std::string& name) {
    if (TensorPtr named = graph.findInitializer(name))
        return named;
    const size_t position = std::ranges::find(earlier.initializers, name, &Tensor::name) - earlier.initializers.begin();
    return position < graph.initializers.size() ? graph.initializers[position] : nullptr;
}

/// The name that the weight has in `edited`, if it is there as the training has last left it.
std::optional<std::string> nameIfUntouched(const std::string& name, const Model& edited,
                                           const std::vector<ModelPtr>& versions) {
    const Graph& start = *versions.front()->graph;
    const TensorPtr now = counterpartIn(*edited.graph, start, name);
    if (!now || (now->name != name && start.findInitializer(now->name)))
        return std::nullopt;
    std::vector<TensorPtr> known;
    known.reserve(versions.size());
    for (const ModelPtr& version : versions)
        known.push_back(counterpartIn(*version->graph, start, name));
    const auto holdsTheSame = [&](const TensorPtr& tensor) {
        return tensor && tensor->fingerprint() == now->fingerprint();
    };
    const bool isUntouched = std::ranges::count(known, now) > 0 || std::ranges::any_of(known, holdsTheSame);
    return isUntouched ? std::optional(now->name) : std::nullopt;
}

} // namespace

Step TrainedWeights::step() const {
    return stepSetting(tensors, record);
}

Step TrainedWeights::stepFor(const Model& edited, const std::vector<ModelPtr>& versions, const Job& job) const {
    const Model& start = *versions.front();
    if (edited.graph == start.graph)
        return step();

    std::vector<TensorPtr> renamed;
    for (const TensorPtr& weight : tensors) {
        const std::optional<std::string> name = nameIfUntouched(weight->name, edited, versions);
        if (!name) {
            const ModelPtr trained = applyStep(start, step(), Verification::Off, job).model;
            return {pass_names::replaceModel, {{"file", "trained.onnx"}}, {{"file", {.model = trained}}}};
        }
        Tensor tensor = *weight;
        tensor.name = *name;
        renamed.push_back(share(std::move(tensor)));
    }
    const Model followed = reconcileDataRecord(withDataRecord(start, record), withDataRecord(edited, record));
    return stepSetting(renamed, readDataRecord(followed));
}

} // namespace graft
