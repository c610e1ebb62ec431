#include "model/training/training_setup.h"

#include "model/base/logging.h"
#include "model/base/platform/memory_state.h"
#include "model/passes/training/head.h"
#include "model/training/augmentation.h"
#include "model/training/data_split.h"
#include "model/training/row_order.h"

#include <QDir>
#include <QStorageInfo>

namespace graft {
namespace {

bool hasZeroWeight(const NamedValues& meanWeights) {
    return !meanWeights.empty() && std::ranges::count(meanWeights.front().value.array.numbers(), 0.0) > 0;
}

/// Returns the fingerprints of the rows to train on.
std::unordered_set<uint64_t> splitData(TrainingSetup& setup, Dataset data, const Job& job) {
    const TrainSettings& settings = setup.settings;
    const std::vector<uint64_t> fingerprints = surveyRows(data, setup.trained.model, job);
    // Fresh weights have seen no data.
    const bool forgets = settings.reinitializes && settings.frozen.empty() && settings.only.empty();
    SplitRows split = splitRows(
        fingerprints, forgets ? std::vector<DataSplit>() : readDataRecord(setup.trained.model).splits, settings);
    if (std::ssize(split.training) < std::max<int64_t>(data.fixedBatch.value_or(1), 1))
        throw Error(Tr::tr("Too few of the %1 rows are left to train on."), data.rows);
    std::unordered_set<uint64_t> trainedOn;
    for (const int64_t row : split.training) {
        setup.fingerprint = setup.fingerprint * 31 + fingerprints[row];
        trainedOn.insert(fingerprints[row]);
    }
    setup.notes += data.notes + split.notes;
    setup.record = data.names;
    setup.record.splits = std::move(split.splits);
    Random random(settings.inputs.seed, "rows");
    setup.training = {share(std::move(data)), nullptr, shuffledRows(std::move(split.training), random)};
    setup.validation = {setup.training.data, nullptr, std::move(split.validation)};
    return trainedOn;
}

/// Its classes and columns are those that the training data has settled.
void readValidationData(TrainingSetup& setup, const std::unordered_set<uint64_t>& trainedOn, const TypeTable& types,
                        const Job& job) {
    try {
        const Model model = withTrainingRecorded(setup.trained.model, setup.record);
        Dataset data = readDataset(model, types, setup.settings.validationInputs(), job);
        const int64_t rows = data.rows;
        const auto isTrainedOn = [&](uint64_t fingerprint) { return trainedOn.contains(fingerprint); };
        if (const int64_t shared = std::ranges::count_if(surveyRows(data, model, job), isTrainedOn); shared > 0)
            setup.notes << formatMessage(Tr::tr("The training data also has %1 of the %2 validation rows, so the "
                                                "validation looks better than it is."),
                                         shared, rows);
        setup.validation = {share(std::move(data)), nullptr, consecutive(0, rows)};
    } catch (const Error& error) {
        throw Error(Tr::tr("In the validation data: %1"), error.message());
    }
}

void settleBatchSize(TrainingSetup& setup) {
    const Dataset& data = *setup.training.data;
    int64_t& batchSize = setup.settings.batchSize;
    const bool mindsPadding =
        data.stream && data.stream->samples().media()->outline().padding == SampleColumn::PaddingEffect::Counts;
    if (data.fixedBatch) {
        batchSize = std::max<int64_t>(*data.fixedBatch, 1);
        Sizes& rows = setup.validation.rows;
        rows.resize(rows.size() - rows.size() % batchSize);
        setup.notes << formatMessage(Tr::tr("The model's batch is fixed, so the batch size is %1."), batchSize);
    } else if (mindsPadding && std::exchange(batchSize, 1) > 1) {
        setup.notes << Tr::tr("The model has no attention mask, so texts cannot be padded, and the batch size is 1.");
    }
    batchSize = std::min(batchSize, std::ssize(setup.training.rows));
}

void weighRows(TrainingSetup& setup, const Job& job) {
    for (RowSet* set : {&setup.training, &setup.validation})
        set->meanWeights = setup.objective.meanWeightsOf(*set->data, set->rows, setup.settings.runtime, job);
    if (hasZeroWeight(setup.training.meanWeights))
        throw Error(Tr::tr("No row contributes to the loss: each has the weight 0, or an ignored label."));
    if (setup.validation.rows.empty() || hasZeroWeight(setup.validation.meanWeights))
        setup.validation.meanWeights = setup.training.meanWeights;
}

void cacheFrozenBody(TrainingSetup& setup, const Job& job) {
    const TrainSettings& settings = setup.settings;
    const bool seesEachRowOnce = settings.epochs == 1 && settings.learningRate;
    if (seesEachRowOnce || settings.augmentation.isOn())
        return;
    std::set<std::string> changing = lossInputsOf(setup.trained.model);
    changing.insert(setup.objective.meanWeightsInput);
    const Dataset& data = *setup.training.data;
    std::optional<FrozenBody> split = splitOffFrozenBody(setup.objective.model, setup.trained, changing, data, job);
    if (!split)
        return;
    const auto parts = share(std::move(*split));
    const auto cacheFor = [&](const RowSet& set) {
        return std::make_shared<FeatureCache>(parts, set.data, settings.runtime,
                                              std::min<int64_t>(settings.batchSize, 4));
    };
    const std::shared_ptr<FeatureCache> cache = cacheFor(setup.training);
    if (!givesSameMetrics(*cache, *parts, setup.objective.model, data, setup.training.meanWeights, settings.runtime,
                          job))
        return;
    if (2 * cache->expectedBytes() > static_cast<uint64_t>(QStorageInfo(QDir::temp()).bytesAvailable())) {
        setup.notes << formatMessage(
            Tr::tr("The frozen layers run again in each epoch, since their results would take %1 in %2."),
            byteSizeText(cache->expectedBytes()), QDir::tempPath());
        return;
    }
    setup.stepped = parts->rest;
    setup.training.features = cache;
    setup.validation.features = setup.validation.data == setup.training.data ? cache : cacheFor(setup.validation);
}

/// At the length of the longest text.
void estimateCost(TrainingSetup& setup, const Job& job) {
    const Sizes rows = sortedByLength(setup.training.rows, setup.training.data->lengths);
    const int64_t count = setup.training.data->fixedBatch.value_or(1);
    setup.training.withRows(std::span(rows).last(count))
        .forEachBatch(setup.stepped, count, job, [&](const NamedValues& sample) {
            setup.cost = estimateStepCost(setup.stepped, setup.trained.weights, sample, setup.settings.batchSize, job);
            return true;
        });
    const TrainSettings& settings = setup.settings;
    const UpdateRule rule{settings.optimizer.value_or(settings.learningRate ? Optimizer::Sgd : Optimizer::Adam)};
    setup.cost.requireMemory(rule, std::min(settings.memoryLimit.value_or(UINT64_MAX), platform::availableBytes()),
                             setup.training.data->fixedBatch.has_value());
}

TrainingSize sizeOfTraining(const TrainingSetup& setup) {
    constexpr int64_t minPretrainedParameters = 300'000;
    const int64_t batch = setup.settings.batchSize;
    TrainingSize size{(setup.rowsPerEpoch() + batch - 1) / batch, setup.cost.multiplyAdds,
                      !setup.validation.rows.empty()};
    const TensorNames ofHeads = weightsOfNewHeads(setup.trained.model, *sharedIndex(setup.trained.model.graph));
    int64_t others = 0;
    for (const TensorPtr& weight : setup.trained.weights) {
        size.isOfNewHead.push_back(ofHeads.contains(weight->name));
        size.hasAdapters = size.hasAdapters || weight->name.find("lora_") != std::string::npos;
        others += size.isOfNewHead.back() ? 0 : weight->count();
    }
    // One layer is a head, however large it is.
    size.isPretrained =
        others >= minPretrainedParameters && setup.trained.weights.size() > 2 && !setup.settings.reinitializes;
    return size;
}

} // namespace

int64_t TrainingSetup::rowsPerEpoch() const {
    const int64_t rows = std::ssize(training.rows);
    return rows - (training.data->fixedBatch ? rows % settings.batchSize : 0);
}

StepModel TrainingSetup::standardStep(const Model& part, const Job& job) const {
    PassContext context(part, job, Verification::Off, {.runtime = settings.runtime});
    return buildStepModel(part, objective.value, trained, GradientOperators::Standard, context);
}

TrainingSetup setUpTraining(const Model& original, TrainSettings settings, std::optional<Dataset> data,
                            const Job& job) {
    settings.requireSense();
    TrainingSetup setup{std::move(settings)};
    const RuntimeOptions& runtime = setup.settings.runtime;
    const TypeTable originalTypes = inferTypes(original, job);
    const Loss loss = lossToMinimize(original, originalTypes, setup.settings.loss);
    setup.lossName = loss.output;
    setup.trained = chooseTrainedSet(original, loss.output, setup.settings);
    const Model& model = setup.trained.model;
    if (setup.settings.augmentation.isOn())
        setup.augmentedInput = inputToAugment(model);

    const std::unordered_set<uint64_t> trainedOn = splitData(
        setup, data ? std::move(*data) : readDataset(original, originalTypes, setup.settings.inputs, job), job);
    PassContext context(model, job, Verification::Off, {.runtime = runtime});
    if (!setup.settings.validationData.isEmpty())
        readValidationData(setup, trainedOn, context.infer(), job);
    settleBatchSize(setup);
    setup.objective = buildObjective(model, loss, *setup.training.data, std::ssize(setup.training.rows), context);
    setup.objective.model.metadata.clear();
    setup.stepped = setup.objective.model;
    weighRows(setup, job);
    cacheFrozenBody(setup, job);
    estimateCost(setup, job);
    setup.size = sizeOfTraining(setup);

    // Graft's own kernels run only on the CPU.
    setup.step =
        buildStepModel(setup.stepped, setup.objective.value, setup.trained,
                       runtime.isOnCpu() ? GradientOperators::ForTraining : GradientOperators::Standard, context);
    setup.notes += setup.trained.notes + setup.objective.notes + setup.step.notes;
    setup.notes.removeDuplicates();
    qCInfo(lcRun, "Training on %zu rows to minimize %s", setup.training.rows.size(), setup.lossName.c_str());
    return setup;
}

} // namespace graft
