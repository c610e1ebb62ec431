#include "model/training/training_session.h"

#include "model/annotations/training_mode.h"
#include "model/graph/model_stats.h"
#include "model/graph/prune.h"
#include "model/inputs/image_column.h"
#include "model/runtime/skeleton.h"
#include "model/training/augmentation.h"
#include "model/training/row_order.h"

#include <QElapsedTimer>

namespace graft {

namespace {

protocol::SessionSetup sessionFor(const Model& model, RuntimeOptions options, const Task& task) {
    RunnableSkeleton skeleton = skeletonForRunning(model, task);
    options.purpose = RuntimeOptions::Purpose::Train;
    return {std::move(skeleton.bytes), std::move(skeleton.dataFolder), outputNames(*model.graph),
            std::move(options),        std::ssize(model.graph->nodes), weightBytes(model)};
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

TrainingSession::TrainingSession(const TrainingSetup& setup, const Job& job)
    : setup_(&setup), start_(initialState(setup.step, setup.trained, setup.settings, job.task)),
      helperHoldsData_(!setup.training.data->stream && !setup.training.features && setup.augmentedInput.empty()) {
    const StepModel& step = setup.step;
    const Dataset& data = *setup.training.data;
    NamedValues shared = data.shared;
    shared.insert(shared.end(), setup.training.meanWeights.begin(), setup.training.meanWeights.end());
    const auto firstStatistic = step.state.begin() + std::ssize(step.weights());
    call({.setup = {{sessionFor(step.model, setup.settings.runtime, job.task),
                     sessionFor(forwardPartOf(step.model), setup.settings.runtime, job.task),
                     {step.state.begin(), firstStatistic},
                     {firstStatistic, step.state.end()},
                     helperHoldsData_ ? data.samples : NamedValues(),
                     inputsFor(step.model, std::move(shared))}},
          .load = start_.forHelper()},
         job);
}

protocol::TrainReply TrainingSession::call(const protocol::TrainRequest& request, const Job& job) {
    QElapsedTimer timer;
    timer.start();
    protocol::TrainReply reply = job.helpers.runtime.call(request, job.task);
    secondsInSteps_ += request.learningRates.empty() ? 0 : static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return reply;
}

void TrainingSession::bringBackPresent(const Job& job) {
    if (aside_)
        call({.load = aside_->forHelper()}, job);
    aside_.reset();
}

void TrainingSession::restart(const SavedState& state, const UpdateRule& rule, const Job& job) {
    aside_.reset();
    call({.rule = rule, .load = state.forHelper()}, job);
}

SavedState TrainingSession::save(bool withOptimizer, const Job& job) {
    if (aside_ && !withOptimizer)
        return *aside_;
    bringBackPresent(job);
    SavedState state{.hasOptimizer = withOptimizer};
    call({.save = state.forHelper()}, job);
    return state;
}

protocol::TrainReply TrainingSession::goThrough(const RowSet& set, const std::vector<double>& rates, int64_t firstStep,
                                                const Job& job) {
    const TrainSettings& settings = setup_->settings;
    protocol::TrainRequest request{.shared = inputsFor(setup_->step.model, set.meanWeights),
                                   .rows = set.rows,
                                   .batchSize = settings.batchSize,
                                   .learningRates = rates};
    if (helperHoldsData_ && set.data == setup_->training.data)
        return call(request, job);
    protocol::TrainReply whole;
    int64_t step = 0;
    set.forEachBatch(setup_->step.model, settings.batchSize, job, [&](NamedValues batch) {
        if (!rates.empty())
            request.learningRates = {rates.at(step)};
        if (!rates.empty() && !setup_->augmentedInput.empty()) {
            Random random(settings.inputs.seed, "augmentation " + std::to_string(firstStep + step));
            Array& pictures = std::ranges::find(batch, setup_->augmentedInput, &NamedValue::name)->value.array;
            const SampleSet* samples = set.data->stream ? &set.data->stream->samples() : nullptr;
            augment(pictures, hasChannelsLast(pictures.dims, samples), settings.augmentation, random);
        }
        ++step;
        request.rows = consecutive(0, batch.front().value.array.dims.at(0));
        request.samples = std::move(batch);
        protocol::TrainReply reply = call(request, job);
        reply.rows += whole.rows;
        reply.metrics.resize(std::max(reply.metrics.size(), whole.metrics.size()));
        std::ranges::transform(whole.metrics, reply.metrics, reply.metrics.begin(), std::plus());
        whole = std::move(reply);
        return whole.fatalInputs.empty();
    });
    return whole;
}

protocol::TrainReply TrainingSession::train(SampleNumbers rows, const std::vector<double>& rates, int64_t firstStep,
                                            const Job& job) {
    bringBackPresent(job);
    return goThrough(setup_->training.withRows(rows), rates, firstStep, job);
}

Metrics TrainingSession::measure(const RowSet& set, const Job& job) {
    const protocol::TrainReply reply = goThrough(set.withRows(sortedByLength(set.rows, set.data->lengths)), {}, 0, job);
    return setup_->objective.metricsOf(reply.metrics, reply.rows);
}

Metrics TrainingSession::evaluate(const RowSet& set, const Job& job) {
    bringBackPresent(job);
    return measure(set, job);
}

Metrics TrainingSession::evaluateWith(const SavedState& state, const RowSet& set, const Job& job) {
    aside_ = save(false, job);
    call({.load = state.forHelper()}, job);
    return measure(set, job);
}

Array TrainingSession::sampleOfWeight(size_t position, int64_t maxElements, const Job& job) {
    bringBackPresent(job);
    return call({.sampledWeight = static_cast<int64_t>(position), .maxElements = maxElements}, job).sampleOfWeight;
}

} // namespace graft
