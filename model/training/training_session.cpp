#include "model/training/training_session.h"

#include "model/annotations/training_mode.h"
#include "model/graph/prune.h"
#include "model/runtime/run.h"
#include "model/runtime/skeleton.h"

namespace graft {

namespace {

protocol::SessionSetup sessionFor(const Model& model, RuntimeOptions options, const Task& task) {
    RunnableSkeleton skeleton = skeletonForRunning(model, task);
    options.purpose = RuntimeOptions::Purpose::Repeat;
    return {std::move(skeleton.bytes), std::move(skeleton.dataFolder), outputNames(*model.graph),
            std::move(options),        std::ssize(model.graph->nodes), 0};
}

/// For measuring, so without dropout and with the running statistics.
Model forwardPartOf(const Model& step) {
    Graph graph = *step.graph;
    graph.outputs.resize(1);
    Model forward = step;
    forward.graph = share(std::move(graph));
    return removeUnused(inInferenceMode(forward)).model;
}

} // namespace

TrainingSession::TrainingSession(Objective objective, StepModel step, NamedValues meanWeights, Dataset data,
                                 const TrainSettings& settings, const Job& job)
    : objective_(std::move(objective)), step_(std::move(step)), meanWeights_(std::move(meanWeights)),
      batchSize_(settings.batchSize) {
    if (data.stream) {
        data_ = data;
        data_->shared.clear();
        data.samples = data_->batch(consecutive(0, 1), job);
    }
    data.shared.insert(data.shared.end(), meanWeights_.begin(), meanWeights_.end());
    protocol::TrainSetup setup{sessionFor(step_.model, settings.runtime, job.task),
                               sessionFor(forwardPartOf(step_.model), settings.runtime, job.task),
                               std::move(step_.state),
                               std::move(data.samples),
                               std::move(data.shared),
                               step_.learningRateInput};
    // The optimizer's variables are not needed here again, and are twice as large as the weights.
    step_.state.assign(setup.state.begin(),
                       setup.state.begin() + std::ssize(step_.weights) + std::ssize(step_.statistics));
    job.helpers.runtime.call(protocol::TrainRequest{std::move(setup)}, job.task);
}

Model TrainingSession::exportableStep() const {
    Graph graph = *step_.model.graph;
    for (const NamedValue& constant : meanWeights_) {
        std::erase_if(graph.inputs, [&](const ValueInfo& input) { return input.name == constant.name; });
        graph.nodes.insert(graph.nodes.begin(),
                           constantNode(constant.name, Tensor::fromArray({}, constant.value.array)));
    }
    Model model = step_.model;
    model.graph = share(std::move(graph));
    return model;
}

protocol::TrainReply TrainingSession::send(protocol::TrainRequest request, const Job& job) const {
    if (!data_)
        return job.helpers.runtime.call(request, job.task);
    const Sizes rows = std::move(request.rows);
    protocol::TrainReply whole;
    BatchNotes repeated;
    data_->forEachBatch(rows, batchSize_, job, repeated, [&](NamedValues batch) {
        request.rows = consecutive(0, batch.front().value.array.dims.at(0));
        request.samples = std::move(batch);
        protocol::TrainReply reply = job.helpers.runtime.call(request, job.task);
        reply.rows += whole.rows;
        reply.metrics.resize(std::max(reply.metrics.size(), whole.metrics.size()));
        std::ranges::transform(whole.metrics, reply.metrics, reply.metrics.begin(), std::plus());
        whole = std::move(reply);
        return whole.fatalInputs.empty();
    });
    return whole;
}

protocol::TrainReply TrainingSession::train(std::span<const int64_t> rows, double learningRate, const Job& job) const {
    return send({.rows = {rows.begin(), rows.end()},
                 .batchSize = batchSize_,
                 .learningRate = learningRate,
                 .replacements = meanWeights_},
                job);
}

Metrics TrainingSession::evaluate(std::span<const int64_t> rows, const Job& job, const NamedValues& meanWeights) const {
    const protocol::TrainReply reply = send({.rows = {rows.begin(), rows.end()},
                                             .batchSize = batchSize_,
                                             .replacements = meanWeights.empty() ? meanWeights_ : meanWeights},
                                            job);
    return objective_.metricsOf(reply.metrics, reply.rows);
}

double TrainingSession::lossAtStart(std::span<const int64_t> rows, const Job& job) const {
    NamedValues present;
    for (const NamedValue& weight : step_.state)
        present.push_back({weight.name, stateAt(present.size(), job)});
    job.helpers.runtime.call(protocol::TrainRequest{.replacements = step_.state}, job.task);
    const double loss = evaluate(rows, job).loss;
    job.helpers.runtime.call(protocol::TrainRequest{.replacements = std::move(present)}, job.task);
    return loss;
}

RunValue TrainingSession::stateAt(size_t position, const Job& job, int64_t maxElements) const {
    const protocol::TrainRequest request{.weights = {static_cast<int64_t>(position)}, .maxElements = maxElements};
    return std::move(job.helpers.runtime.call(request, job.task).weights.at(0));
}

std::vector<NamedArray> TrainingSession::weights(const Job& job) const {
    std::vector<NamedArray> arrays;
    for (const std::vector<TensorPtr>* tensors : {&step_.weights, &step_.statistics}) {
        for (const TensorPtr& tensor : *tensors) {
            Array array = stateAt(arrays.size(), job).array;
            const auto quantized = std::ranges::find(step_.quantized, tensor->name, [](const QuantizedWeight& weight) {
                return weight.status.tensor->name;
            });
            if (quantized != step_.quantized.end())
                array = quantized->levelsOf(array);
            else if (array.type != tensor->type)
                array = Array::ofNumbers(tensor->type, array.dims, array.numbers());
            arrays.push_back({tensor->name, std::move(array)});
        }
    }
    return arrays;
}

Array TrainingSession::sampleOfWeight(size_t position, int64_t maxElements, const Job& job) const {
    return stateAt(position, job, maxElements).array;
}

} // namespace graft
