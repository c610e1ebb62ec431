#include "model/training/evaluation.h"

#include "model/annotations/class_scores.h"
#include "model/answers/answer.h"
#include "model/inputs/class_names.h"
#include "model/inputs/image_column.h"
#include "model/inputs/input_roles.h"
#include "model/runtime/run.h"
#include "model/training/bulk_session.h"
#include "model/training/objective.h"
#include "model/training/scorekeeper.h"

#include <QElapsedTimer>

namespace graft {
namespace {

/// The model with an input for the truth, and what that is compared with.
struct Subject {
    Model model;
    DataTerm term;
    std::optional<Loss> loss{};
};

bool holdsMaps(const Type& type) {
    return type.kind == Type::Kind::Sequence && !type.inner.empty() && type.inner.front().kind == Type::Kind::Map;
}

/// Scores say more than a bare label, so an output of floats is preferred.
std::string outputToJudge(const Graph& graph) {
    const auto scores = [](const ValueInfo& output) { return isFloat(output.type.element) || holdsMaps(output.type); };
    const auto named = std::ranges::find_if(graph.outputs, [&](const ValueInfo& output) {
        return scores(output) && nameMatches(output.name, "logit|prob|score");
    });
    const auto found = named == graph.outputs.end() ? std::ranges::find_if(graph.outputs, scores) : named;
    if (found == graph.outputs.end())
        throw ModelError(Tr::tr("The model has no output with scores or numbers to evaluate."));
    return found->name;
}

/// Whether the table has a column of true values for each element, as for a regression of several numbers.
bool hasSeveralTargets(const InputSettings& settings, const std::string& label) {
    const auto chosen = settings.data.columns.find(label);
    return chosen != settings.data.columns.end() && chosen->second.size() > 1;
}

Subject subjectOf(const Model& model, const TypeTable& types, const InputSettings& settings) {
    DataTerm term;
    std::optional<Loss> distillation;
    for (const Loss& loss : readLossRecord(model).losses) {
        const auto labeled =
            std::ranges::find_if(loss.dataTerms, [](const DataTerm& known) { return !known.label.empty(); });
        if (labeled != loss.dataTerms.end())
            return {model, *labeled, loss};
        if (loss.dataTerms.empty())
            continue;
        // A student is judged by the true labels, like a model without a loss.
        if (loss.dataTerms.front().teacher.isEmpty())
            return {model, loss.dataTerms.front(), loss};
        distillation = loss;
    }
    term.scored = distillation ? distillation->dataTerms.front().scored : outputToJudge(*model.graph);
    term.label = truthInputOf(model);
    term.axis = 1;
    const Type& type = types.typeOf(model.graph->id, term.scored);
    const int64_t width = type.dims().size() < 2 ? 1 : type.dims()[1].number();
    const bool isBinary =
        width == 1 && !holdsMaps(type) &&
        (scaleOfScores(*model.graph, term.scored).holdsProbabilities() || nameMatches(term.scored, "logit"));
    const bool classifies = holdsMaps(type) || isBinary || (width != 1 && !hasSeveralTargets(settings, term.label));
    if (classifies)
        term.score = isBinary ? Score::BceLogits : Score::CrossEntropy;
    Graph graph = *model.graph;
    const std::vector<ValueInfo> required = graph.requiredInputs();
    const Dim batch =
        required.empty() || required.front().type.dims().empty() ? Dim() : required.front().type.dims().front();
    graph.inputs.push_back({term.label, classifies ? Type::tensor(DataType::Int64, Shape{batch})
                                                   : Type::tensor(DataType::Float64, Shape{batch, Dim::of(width)})});
    Subject subject{model, term, distillation};
    subject.model.graph = share(std::move(graph));
    return subject;
}

void describeMisses(Evaluation& evaluation, const SampleSet* samples, const Task& task) {
    constexpr QSize thumbnailSize(96, 96);
    const auto* images = samples ? samples->find<ImageColumn>() : nullptr;
    const SampleSet rows;
    for (Evaluation::Miss& miss : evaluation.worst) {
        miss.title = (samples ? *samples : rows).titleOf(miss.sample);
        if (samples && samples->media())
            miss.source = samples->media()->outline().sources.at(miss.sample);
        QStringList notes;
        if (images)
            miss.thumbnail = images->pictureIn(images->read({&miss.sample, 1}, notes, task).front().value.array, 0)
                                 .scaled(thumbnailSize, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
}

/// The loss as a training reports it: exact for sums and weighted means, whatever the batches are.
class LossMeter {
public:
    LossMeter(const Subject& subject, const Dataset& data, const Sizes& rows, const RuntimeOptions& runtime,
              const Job& job) {
        PassContext context(subject.model, job, Verification::Off, {.runtime = runtime});
        objective_ = buildObjective(subject.model, *subject.loss, data, std::ssize(rows), context);
        meanWeights_ = objective_.meanWeightsOf(data, rows, runtime, job);
    }

    const Model& model() const { return objective_.model; }
    const NamedValues& extraInputs() const { return meanWeights_; }

    void add(const Array& metrics, int64_t rows) {
        sums_.resize(metrics.size());
        for (size_t i = 0; i < sums_.size(); ++i)
            sums_[i] += metrics.numberAt(i) * static_cast<double>(rows);
        rows_ += rows;
    }
    std::optional<double> loss() const {
        return rows_ > 0 ? std::optional(objective_.metricsOf(sums_, rows_).loss) : std::nullopt;
    }

private:
    Objective objective_;
    NamedValues meanWeights_;
    std::vector<double> sums_;
    int64_t rows_ = 0;
};

Evaluation runOn(const Dataset& data, Sizes rows, const Subject& subject, const InputSettings& settings,
                 RuntimeOptions runtime, const Job& job) {
    constexpr int64_t rowsAtOnce = 256;
    const DataTerm& term = subject.term;
    std::optional<LossMeter> meter;
    if (subject.loss)
        meter.emplace(subject, data, rows, runtime, job);
    const Model& model = meter ? meter->model() : subject.model;
    runtime.purpose = RuntimeOptions::Purpose::Repeat;
    // A loss that takes its labels from the model, as the next-token loss does, is all that there is to report.
    const bool hasTruth = !term.label.empty() && !term.options.shift;
    std::vector<std::string> wanted(hasTruth ? 1 : 0, term.scored);
    if (meter)
        wanted.push_back(model.graph->outputs.front().name);

    const auto named = data.names.targets.find(term.scored);
    const QStringList namesInData = named == data.names.targets.end() ? QStringList() : named->second.classes;
    Scorekeeper keeper(term, !namesInData.isEmpty(), squashingOf(subject.model, settings, term.scored));
    const int64_t batchSize = data.fixedBatch.value_or(data.stream ? data.stream->samples().batchSize : rowsAtOnce);
    const int64_t total = std::ssize(rows);
    BulkSession session(model, wanted, runtime, total / batchSize);
    // The last sample fills a fixed batch.
    rows.resize(data.fixedBatch ? (total + batchSize - 1) / batchSize * batchSize : total, rows.back());
    int64_t done = 0;
    BatchNotes notes;
    notes.add(data.notes);
    data.forEachBatch(rows, batchSize, job, notes, [&](NamedValues inputs) {
        const int64_t count = std::min(batchSize, total - done);
        const Array truth = hasTruth ? findValue(inputs, term.label)->array : Array();
        if (meter)
            inputs.insert(inputs.end(), meter->extraInputs().begin(), meter->extraInputs().end());
        const RunResult result = session.run(inputs, job);
        if (result.failure)
            throw ModelError(result.failure->textWithPlace());
        if (hasTruth)
            keeper.add(result.values.front().value, truth, done, count);
        if (meter)
            meter->add(result.values.back().value.array, count);
        done += count;
        job.task.reportProgress(static_cast<double>(done) / static_cast<double>(total));
        return true;
    });
    // The data may name fewer classes than the model has.
    QStringList names = namesInData;
    if (names.size() < keeper.classCount())
        names += classNamesOf(subject.model, settings, term.scored, keeper.classCount()).mid(names.size());
    Evaluation evaluation = hasTruth ? keeper.result(names) : Evaluation{term.scored, total};
    for (Evaluation::Miss& miss : evaluation.worst)
        miss.sample = rows.at(miss.sample);
    evaluation.loss = meter ? meter->loss() : std::nullopt;
    evaluation.notes = notes.all();
    describeMisses(evaluation, data.stream ? &data.stream->samples() : nullptr, job.task);
    return evaluation;
}

} // namespace

std::string truthInputOf(const Model& model) {
    return NamePool(model).fresh("label");
}

QString Evaluation::Miss::text() const {
    const auto brief = [](const QString& name) { return toSingleLine(toStdString(name.section(u',', 0, 0)), 40); };
    if (!confidence)
        return formatMessage(Tr::tr("Is %1, predicted %2."), truth, predicted);
    return formatMessage(truth == predicted ? Tr::tr("Is %1, and found to be %2 at %3 %.")
                                            : Tr::tr("Is %1, but taken for %2 at %3 %."),
                         brief(truth), brief(predicted), qRound(100 * *confidence));
}

QString Evaluation::summary() const {
    const auto number = [](double value) { return QString::number(value, 'g', 4); };
    const auto count = static_cast<int>(std::min<int64_t>(samples, INT32_MAX));
    if (!accuracy && !meanAbsoluteError)
        return formatMessage(Tr::tr("Loss %1 on %n sample(s).", nullptr, count), number(loss.value_or(NAN)));
    const QString text =
        accuracy ? formatMessage(Tr::tr("Accuracy %1 % on %n sample(s).", nullptr, count),
                                 QString::number(100 * *accuracy, 'f', 1))
                 : formatMessage(
                       Tr::tr("Mean absolute error %1 and root mean square error %2 on %n sample(s).", nullptr, count),
                       number(meanAbsoluteError.value_or(NAN)), number(rootMeanSquareError.value_or(NAN)));
    return loss ? text + u' ' + formatMessage(Tr::tr("Loss %1."), number(*loss)) : text;
}

Evaluation evaluate(const Model& model, const InputSettings& settings, const RuntimeOptions& runtime, const Job& job,
                    const Sizes& rows) {
    QElapsedTimer timer;
    timer.start();
    const TypeTable types = inferTypes(model, job);
    const Subject subject = subjectOf(model, types, settings);
    InputSettings withTruth = settings;
    if (!model.graph->findInput(subject.term.label) && !subject.term.label.empty())
        withTruth.data.evaluated = subject.term;
    const Dataset data = readDataset(subject.model, types, withTruth, job);
    if (!rows.empty() && std::ranges::max(rows) >= data.rows)
        throw Error(Tr::tr("The data has fewer rows than it had in the training."));
    Evaluation evaluation =
        runOn(data, rows.empty() ? consecutive(0, data.rows) : rows, subject, settings, runtime, job);
    evaluation.seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return evaluation;
}

} // namespace graft
