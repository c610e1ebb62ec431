#include "model/fitting/trainer.h"

#include "model/debug/survey.h"
#include "model/graph/builder.h"
#include "model/graph/prune.h"
#include "model/io/npz.h"
#include "model/runtime/skeleton.h"

#include <QElapsedTimer>

namespace graft {
namespace {

void shuffleRows(Sizes& rows, Random& random) {
    for (size_t i = rows.size(); i > 1; --i)
        std::swap(rows[i - 1], rows[static_cast<size_t>(random.below(static_cast<int64_t>(i)))]);
}

protocol::SessionSetup sessionFor(const Model& model, RuntimeOptions options, const Task& task) {
    RunnableSkeleton skeleton = skeletonForRunning(model, task);
    options.purpose = RuntimeOptions::Purpose::Repeat;
    return {std::move(skeleton.bytes), std::move(skeleton.dataFolder), outputNames(*model.graph),
            std::move(options),        std::ssize(model.graph->nodes), 0};
}

} // namespace

QString Metrics::text() const {
    const QString number = QString::number(loss, 'g', 5);
    return accuracy ? fillIn(Tr::tr("loss %1, accuracy %2 %"), number, QString::number(100 * *accuracy, 'f', 1))
                    : fillIn(Tr::tr("loss %1"), number);
}

Trainer::Trainer(const Model& model, TrainSettings settings, const Job& job, std::optional<Dataset> data)
    : settings_(std::move(settings)), random_(settings_.inputs.seed, "rows") {
    settings_.requireSense();
    PassContext context(model, job, Verification::Off);
    Dataset read = data ? std::move(*data) : readDataset(model, context.infer(), settings_.inputs, job);
    notes_ = read.notes;
    trainingRows_ = axisRange(0, read.rows);
    shuffleRows(trainingRows_, random_);
    const int64_t heldOut =
        settings_.validation > 0
            ? std::max<int64_t>(std::llround(settings_.validation * static_cast<double>(read.rows)), 1)
            : 0;
    validationRows_.assign(trainingRows_.end() - heldOut, trainingRows_.end());
    trainingRows_.resize(read.rows - heldOut);
    if (std::ssize(trainingRows_) < std::max<int64_t>(read.fixedBatch.value_or(1), 1))
        throw Error(Tr::tr("Too few of the %1 rows are left to train on."), read.rows);
    if (read.fixedBatch) {
        dropsLastRows_ = true;
        settings_.batchSize = std::max<int64_t>(*read.fixedBatch, 1);
        validationRows_.resize(heldOut - heldOut % settings_.batchSize);
        notes_ << fillIn(Tr::tr("The model's batch is fixed, so the batch size is %1."), settings_.batchSize);
    }
    step_ = buildStepModel(model, settings_, std::ssize(trainingRows_), context);
    notes_ += step_.notes;
    start(std::move(read), job);
}

void Trainer::start(Dataset data, const Job& job) {
    protocol::TrainSetup setup{sessionFor(step_.model, settings_.runtime, job.task),
                               {},
                               step_.state,
                               std::move(data.samples),
                               std::move(data.shared),
                               step_.learningRateInput};
    if (!validationRows_.empty()) {
        Model forward = step_.model;
        Graph graph = *forward.graph;
        graph.outputs.resize(1);
        forward.graph = share(std::move(graph));
        setup.evaluation = sessionFor(removeUnused(forward).model, settings_.runtime, job.task);
    }
    job.helpers.runtime.call(protocol::TrainRequest{std::move(setup)}, job.task);
}

Metrics Trainer::metricsOf(const std::vector<double>& sums, int64_t rows) const {
    std::vector<double> means = sums;
    for (double& mean : means)
        mean /= static_cast<double>(rows);
    return {means.at(0),
            step_.hasAccuracy ? std::optional(means.at(1)) : std::nullopt,
            {means.end() - step_.penalties.size(), means.end()}};
}

void Trainer::advance(int64_t steps, const Job& job) {
    const size_t end = trainingRows_.size() - (dropsLastRows_ ? trainingRows_.size() % settings_.batchSize : 0);
    const int64_t batch = std::min<int64_t>(settings_.batchSize, std::ssize(trainingRows_));
    const auto first = trainingRows_.begin() + static_cast<ptrdiff_t>(nextRow_);
    const int64_t count =
        std::min(std::min(steps, std::ssize(trainingRows_)) * batch, static_cast<int64_t>(end - nextRow_));
    QElapsedTimer timer;
    timer.start();
    protocol::TrainReply reply = job.helpers.runtime.call(
        protocol::TrainRequest{{}, {first, first + count}, batch, settings_.learningRateAt(std::ssize(epochs_))},
        job.task);
    seconds_ += static_cast<double>(timer.nsecsElapsed()) / 1e9;
    steps_ += (reply.rows + batch - 1) / batch;
    if (!reply.fatalInputs.empty()) {
        explainDivergence(reply.fatalInputs, job);
        return;
    }
    latest_ = metricsOf(reply.metrics, reply.rows);
    gradientNorms_ = std::move(reply.gradientNorms);
    sums_.resize(reply.metrics.size());
    std::ranges::transform(sums_, reply.metrics, sums_.begin(), std::plus());
    nextRow_ += count;
    if (nextRow_ == end)
        finishEpoch(job);
}

void Trainer::finishEpoch(const Job& job) {
    EpochReport report{settings_.learningRateAt(std::ssize(epochs_)),
                       metricsOf(std::exchange(sums_, {}), static_cast<int64_t>(std::exchange(nextRow_, 0)))};
    if (!validationRows_.empty()) {
        const protocol::TrainReply reply =
            job.helpers.runtime.call(protocol::TrainRequest{{}, validationRows_, settings_.batchSize}, job.task);
        report.validation = metricsOf(reply.metrics, reply.rows);
    }
    epochs_.push_back(std::move(report));
    shuffleRows(trainingRows_, random_);
}

void Trainer::explainDivergence(const NamedValues& inputs, const Job& job) {
    const std::vector<NonFinite> found =
        findNonFinite({step_.model, inferTypes(step_.model, job), inputs, settings_.runtime}, job);
    divergence_ = fillIn(
        Tr::tr(
            "The training diverged in epoch %1, and keeps the last good weights. %2 A lower learning rate may help."),
        epochs_.size() + 1, found.empty() ? QString() : found.front().text);
}

int64_t Trainer::stepsFor(double seconds) const {
    return steps_ == 0 ? 1
                       : static_cast<int64_t>(std::clamp(seconds / seconds_ * static_cast<double>(steps_), 1.0, 1e6));
}

double Trainer::progress() const {
    return (static_cast<double>(epochs_.size()) +
            static_cast<double>(nextRow_) / static_cast<double>(trainingRows_.size())) /
           static_cast<double>(settings_.epochs);
}

Array Trainer::weightAt(size_t position, const Job& job) const {
    const Array array =
        job.helpers.runtime.call(protocol::TrainRequest{.weights = {static_cast<int64_t>(position)}}, job.task)
            .weights.at(0)
            .array;
    const DataType type = step_.weights.at(position)->type;
    return type == array.type ? array : Array::ofNumbers(type, array.dims, array.numbers());
}

Step Trainer::keepingStep(const Job& job) const {
    std::vector<NamedArray> arrays;
    arrays.reserve(step_.weights.size());
    for (const TensorPtr& tensor : step_.weights)
        arrays.push_back({tensor->name, weightAt(arrays.size(), job)});
    return {"set-tensors", {{"file", "trained.npz"}}, {{"file", {Blob(encodeNpz(arrays))}}}};
}

} // namespace graft
