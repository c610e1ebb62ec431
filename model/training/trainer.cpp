#include "model/training/trainer.h"

#include "model/annotations/stored_weights.h"
#include "model/base/logging.h"
#include "model/inspect/node_measurements.h"
#include "model/training/data_split.h"
#include "model/training/fake_quantization.h"

namespace graft {

namespace {

void shuffleRows(Sizes& rows, Random& random) {
    for (size_t i = rows.size(); i > 1; --i)
        std::swap(rows[i - 1], rows[static_cast<size_t>(random.below(static_cast<int64_t>(i)))]);
}

bool hasZeroWeight(const NamedValues& meanWeights) {
    return !meanWeights.empty() && std::ranges::count(meanWeights.front().value.array.numbers(), 0.0) > 0;
}

} // namespace

Trainer::Trainer(const Model& original, TrainSettings settings, const Job& job, std::optional<Dataset> data)
    : settings_(std::move(settings)), random_(settings_.inputs.seed, "rows") {
    settings_.requireSense();
    std::vector<QuantizedWeight> quantized = findQuantizedWeights(*original.graph);
    std::erase_if(quantized, [this](const QuantizedWeight& weight) {
        return !weight.status.isTrainable() || std::ranges::count(settings_.frozen, weight.status.tensor->name) > 0;
    });
    const Model model = withFakeQuantization(withConstantWeightsLifted(original), quantized);
    PassContext context(model, job, Verification::Off, {.runtime = settings_.runtime});
    const Loss loss = lossToMinimize(model, context.infer(), settings_.loss);
    lossName_ = loss.output;
    std::vector<TensorPtr> weights = weightsToTrain(model, lossName_, settings_);

    Dataset read = data ? std::move(*data) : readDataset(model, context.infer(), settings_.inputs, job);
    notes_ = read.notes;
    DataRecord record = read.names;
    record.splits = split(read, model, job);

    Objective objective = buildObjective(model, loss, read, std::ssize(trainingRows_), context);
    NamedValues meanWeights = objective.meanWeightsOf(read, trainingRows_, settings_.runtime, job);
    if (hasZeroWeight(meanWeights))
        throw Error(Tr::tr("No row contributes to the loss: each has the weight 0, or an ignored label."));
    validationWeights_ = objective.meanWeightsOf(read, validationRows_, settings_.runtime, job);
    if (hasZeroWeight(validationWeights_))
        validationWeights_.clear();
    StepModel step = buildStepModel(objective, std::move(weights), settings_, context);
    step.quantized = std::move(quantized);
    notes_ += objective.notes + step.notes;

    session_ = std::make_unique<TrainingSession>(std::move(objective), std::move(step), std::move(meanWeights),
                                                 std::move(read), settings_, job);
    const std::span rows = std::span(trainingRows_).first(rowsPerEpoch());
    monitor_ = std::make_unique<TrainMonitor>(*session_, Sizes(rows.begin(), rows.end()), settings_.batchSize,
                                              std::move(record), job);
    qCInfo(lcRun, "Training on %zu rows to minimize %s", trainingRows_.size(), lossName_.c_str());
}

std::vector<DataSplit> Trainer::split(const Dataset& data, const Model& model, const Job& job) {
    // Fresh weights have seen no data.
    const bool forgets = settings_.reinitializes && settings_.frozen.empty();
    SplitRows rows = splitRows(data, model, forgets ? std::vector<DataSplit>() : readDataRecord(model).splits,
                               settings_.validation, settings_.inputs.seed, job);
    notes_ += rows.notes;
    notes_.removeDuplicates();
    trainingRows_ = std::move(rows.training);
    validationRows_ = std::move(rows.validation);
    shuffleRows(trainingRows_, random_);
    if (std::ssize(trainingRows_) < std::max<int64_t>(data.fixedBatch.value_or(1), 1))
        throw Error(Tr::tr("Too few of the %1 rows are left to train on."), data.rows);

    isBatchFixed_ = data.fixedBatch.has_value();
    settings_.batchSize = std::max<int64_t>(data.fixedBatch.value_or(settings_.batchSize), 1);
    const bool mindsPadding =
        data.stream && data.stream->samples().media()->outline().padding == SampleColumn::PaddingEffect::Counts;
    if (mindsPadding && !isBatchFixed_ && std::exchange(settings_.batchSize, 1) > 1)
        notes_ << Tr::tr("The model has no attention mask, so texts cannot be padded, and the batch size is 1.");
    if (isBatchFixed_) {
        validationRows_.resize(validationRows_.size() - validationRows_.size() % settings_.batchSize);
        notes_ << formatMessage(Tr::tr("The model's batch is fixed, so the batch size is %1."), settings_.batchSize);
    }
    return std::move(rows.splits);
}

size_t Trainer::rowsPerEpoch() const {
    return trainingRows_.size() - (isBatchFixed_ ? trainingRows_.size() % settings_.batchSize : 0);
}

bool Trainer::isFinished() const {
    return std::ssize(epochs_) == settings_.epochs || !failure_.isEmpty() || monitor_->hasExploded();
}

void Trainer::advance(int64_t steps, const Job& job) {
    try {
        makeSteps(steps, job);
        if (!isFinished())
            monitor_->watch(steps_, job);
    } catch (const Error& error) {
        qCWarning(lcRun, "The training broke off: %s", error.what());
        if (steps_ == 0)
            throw;
        failure_ =
            formatMessage(Tr::tr("The training was interrupted in epoch %1. %2"), epochs_.size() + 1, error.message());
    }
}

void Trainer::makeSteps(int64_t steps, const Job& job) {
    const int64_t batch = std::min<int64_t>(settings_.batchSize, std::ssize(trainingRows_));
    const size_t count =
        std::min<size_t>(std::min(steps, std::ssize(trainingRows_)) * batch, rowsPerEpoch() - nextRow_);
    QElapsedTimer timer;
    timer.start();
    protocol::TrainReply reply = session_->train(std::span(trainingRows_).subspan(nextRow_, count),
                                                 settings_.learningRateAt(std::ssize(epochs_)), job);
    seconds_ += static_cast<double>(timer.nsecsElapsed()) / 1e9;
    steps_ += (reply.rows + batch - 1) / batch;
    if (!reply.fatalInputs.empty()) {
        hasDiverged_ = true;
        failure_ = divergenceText(reply.fatalInputs, job);
        return;
    }

    latest_ = session_->objective().metricsOf(reply.metrics, reply.rows);
    gradientNorms_ = std::move(reply.gradientNorms);
    sums_.resize(reply.metrics.size());
    std::ranges::transform(sums_, reply.metrics, sums_.begin(), std::plus());
    nextRow_ += count;
    if (nextRow_ == rowsPerEpoch())
        finishEpoch(job);
}

void Trainer::finishEpoch(const Job& job) {
    EpochReport report{
        settings_.learningRateAt(std::ssize(epochs_)),
        session_->objective().metricsOf(std::exchange(sums_, {}), static_cast<int64_t>(std::exchange(nextRow_, 0)))};
    if (!validationRows_.empty())
        report.validation = session_->evaluate(validationRows_, job, validationWeights_);
    epochs_.push_back(std::move(report));
    shuffleRows(trainingRows_, random_);
    if (isFinished())
        qCInfo(lcRun, "Training ended after %zu epochs with the loss %g", epochs_.size(), epochs_.back().training.loss);
}

QString Trainer::divergenceText(const NamedValues& inputs, const Job& job) const {
    const Model& step = session_->step().model;
    const std::vector<NonFinite> found = findNonFinite({step, inferTypes(step, job), inputs, settings_.runtime}, job);
    return formatMessage(Tr::tr("The training diverged in epoch %1. %2 A lower learning rate may help."),
                         epochs_.size() + 1, found.empty() ? QString() : found.front().text)
        .simplified();
}

TrainResult Trainer::result(const Job& job) const {
    // After a divergence, the helper has taken back the step that led to it.
    return monitor_->judge(hasDiverged_ ? std::max<int64_t>(steps_ - 1, 0) : steps_, failure_, job);
}

int64_t Trainer::stepsFor(double seconds) const {
    return steps_ == 0 ? 1
                       : static_cast<int64_t>(std::clamp(seconds / seconds_ * static_cast<double>(steps_), 1.0, 1e6));
}

double Trainer::progress() const {
    const double epoch = static_cast<double>(nextRow_) / static_cast<double>(trainingRows_.size());
    return (static_cast<double>(epochs_.size()) + epoch) / static_cast<double>(settings_.epochs);
}

} // namespace graft
