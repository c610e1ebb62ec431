#include "model/training/checkpoint.h"

#include "model/graph/fragment.h"
#include "model/graph/stored_values.h"
#include "model/io/json_file.h"
#include "model/io/load.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace graft {
namespace {

constexpr std::string_view checkpointKey = "graft.checkpoint";
constexpr int checkpointVersion = 1;
const std::string bestPrefix = "graft.best/";
const std::string optimizerName = "graft.optimizer";

std::vector<double> numbersOf(const QJsonValue& json) {
    std::vector<double> numbers;
    for (const QJsonValue number : json.toArray())
        numbers.push_back(number.toDouble(NAN));
    return numbers;
}

QJsonValue jsonOf(const std::optional<Metrics>& metrics) {
    if (!metrics)
        return {};
    return QJsonObject{{"loss", metrics->loss},
                       {"accuracy", metrics->accuracy ? QJsonValue(*metrics->accuracy) : QJsonValue()},
                       {"penalties", numbersToJson(metrics->penalties)}};
}

std::optional<Metrics> metricsOf(const QJsonValue& json, const Objective& objective) {
    if (!json.isObject())
        return std::nullopt;
    Metrics metrics{json["loss"].toDouble(NAN),
                    json["accuracy"].isDouble() ? std::optional(json["accuracy"].toDouble()) : std::nullopt,
                    numbersOf(json["penalties"]), objective.isPerRow};
    metrics.penalties.resize(objective.penalties.size());
    return metrics;
}

QJsonObject settingsJson(const TrainPlan& plan, const TrainingSetup& setup) {
    const TrainSettings& settings = setup.settings;
    return {{"optimizer", optimizerNames().at(static_cast<int>(plan.rule.optimizer))},
            {"learning_rate", plan.learningRate},
            {"schedule", scheduleNames().at(static_cast<int>(plan.schedule))},
            {"weight_decay", plan.rule.weightDecay},
            {"clip", plan.rule.maxGradientNorm},
            {"head_rate_factor", plan.headRateFactor},
            {"warmup", static_cast<qint64>(plan.warmUpSteps)},
            {"epochs", static_cast<qint64>(plan.epochs)},
            {"patience", static_cast<qint64>(plan.patience)},
            {"keep", keptEpochNames().at(static_cast<int>(settings.keptEpoch))},
            {"batch_size", static_cast<qint64>(settings.batchSize)},
            {"validation", setup.record.splits.back().share},
            {"validation_data",
             settings.validationData.isEmpty() ? QString() : QFileInfo(settings.validationData).absoluteFilePath()},
            {"flip", settings.augmentation.flips},
            {"crop", settings.augmentation.crops},
            {"seed", toQString(settings.inputs.seed)}};
}

/// Tells a model from one with other operators or other frozen weights. The start of a weight is enough for that.
QString modelFingerprint(const TrainingSetup& setup) {
    constexpr uint64_t sampledBytes = 64;
    std::set<std::string_view> changing;
    for (const protocol::StateTensor& state : setup.step.state)
        changing.insert(state.name);
    for (const TrainedSet::TiedCopy& tie : setup.trained.tiedCopies)
        changing.insert(tie.copy);
    const Graph& graph = *setup.trained.model.graph;
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const NodePtr& node : graph.nodes)
        hash.addData(QByteArrayView(node->opType));
    for (const TensorPtr& tensor : graph.initializers) {
        if (isFloat(tensor->type) && tensor->hasPackedData() && !changing.contains(tensor->name))
            hash.addData(QByteArrayView(tensor->data.read(sampledBytes)));
    }
    return QString::fromLatin1(hash.result().toHex());
}

uint64_t optimizerBytes(const StepModel& step, const UpdateRule& rule) {
    uint64_t bytes = sizeof(int64_t);
    for (size_t i = 0; i < step.weightCount; ++i)
        bytes += rule.momentCount() * byteCountOf(step.state[i]);
    return bytes;
}

} // namespace

Model checkpointModel(const Checkpoint& checkpoint, const TrainingSetup& setup) {
    std::vector<TensorPtr> tensors = stateTensorsIn(checkpoint.state, setup.step);
    uint64_t offset = 0;
    for (const TensorPtr& tensor : tensors)
        offset += tensor->data.size();
    const uint64_t size = optimizerBytes(setup.step, checkpoint.plan.rule);
    tensors.push_back(share(withPackedElements({optimizerName, DataType::UInt8, {static_cast<int64_t>(size)}},
                                               checkpoint.state.file.bytesAt(offset, size))));
    const TrainHistory& history = checkpoint.history;
    QJsonArray epochs;
    for (const EpochReport& epoch : history.epochs)
        epochs << QJsonObject{{"learning_rate", epoch.learningRate},
                              {"training", jsonOf(epoch.training)},
                              {"validation", jsonOf(epoch.validation)}};
    QJsonObject json{{"version", checkpointVersion},         {"settings", settingsJson(checkpoint.plan, setup)},
                     {"data", toQString(setup.fingerprint)}, {"steps", static_cast<qint64>(history.steps)},
                     {"sums", numbersToJson(history.sums)},  {"epochs", epochs},
                     {"model", modelFingerprint(setup)}};
    if (const std::optional<Snapshot>& best = checkpoint.best) {
        json["best"] =
            QJsonObject{{"steps", static_cast<qint64>(best->steps)}, {"validation", jsonOf(best->validation)}};
        for (const TensorPtr& tensor : stateTensorsIn(best->state, setup.step))
            tensors.push_back(
                share(withPackedElements({bestPrefix + tensor->name, tensor->type, tensor->dims}, tensor->data)));
    }
    Model model = modelHolding(std::move(tensors));
    setEntry(model.metadata, checkpointKey, QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString());
    return model;
}

CheckpointReader::CheckpointReader(QString path) : path_(std::move(path)), model_(loadModel(path_)) {
    if (const std::string* entry = findEntry(model_.metadata, checkpointKey))
        json_ = QJsonDocument::fromJson(QByteArray::fromStdString(*entry)).object();
    if (json_.value("version").toInt() > checkpointVersion)
        throw Error(Tr::tr("A newer version of Graft wrote the checkpoint %1."), path_);
    if (json_.value("version").toInt() < 1)
        throw Error(Tr::tr("%1 is not a checkpoint of a training."), path_);
}

TrainSettings CheckpointReader::applyTo(TrainSettings settings) const {
    const QJsonValue json = json_["settings"];
    const auto choice = [&](const char* key, const QStringList& names) {
        return std::max<qsizetype>(names.indexOf(json[key].toString()), 0);
    };
    const auto count = [&](const char* key) { return std::max<int64_t>(json[key].toInteger(), 0); };
    settings.optimizer = static_cast<Optimizer>(choice("optimizer", optimizerNames()));
    settings.learningRate = json["learning_rate"].toDouble();
    settings.schedule = static_cast<Schedule>(choice("schedule", scheduleNames()));
    settings.weightDecay = json["weight_decay"].toDouble();
    settings.maxGradientNorm = json["clip"].toDouble();
    settings.headRateFactor = json["head_rate_factor"].toDouble(1);
    settings.warmUpSteps = count("warmup");
    settings.patience = settings.patience.value_or(settings.epochs ? 0 : count("patience"));
    settings.epochs = settings.epochs.value_or(count("epochs"));
    settings.keptEpoch = static_cast<KeptEpoch>(choice("keep", keptEpochNames()));
    settings.batchSize = count("batch_size");
    settings.validation = json["validation"].toDouble();
    if (settings.validationData.isEmpty())
        settings.validationData = json["validation_data"].toString();
    settings.augmentation = {json["flip"].toBool(), json["crop"].toBool()};
    settings.inputs.seed = json["seed"].toString().toULongLong();
    return settings;
}

void CheckpointReader::append(const SavedState& saved, const std::string& name, const Type& type) const {
    const TensorPtr tensor = model_.graph->findInitializer(name);
    if (!tensor || tensor->valueType() != type || !tensor->hasPackedData())
        throw Error(Tr::tr("The checkpoint %1 is from a training of other weights: it has no '%2' of the type %3."),
                    path_, toSingleLine(name), typeText(type));
    ElementReader(*tensor).tensor().data.forEachChunk([&](std::string_view chunk) { saved.file.append(chunk); });
}

SavedState CheckpointReader::stateWith(const std::string& prefix, const StepModel& step) const {
    SavedState saved;
    for (const protocol::StateTensor& state : step.state)
        append(saved, prefix + state.name, Type::tensorOfSizes(state.type, state.dims));
    return saved;
}

Checkpoint CheckpointReader::read(const TrainingSetup& setup) const {
    Checkpoint checkpoint{planTraining(setup.settings, setup.size), {}, stateWith({}, setup.step), {}};
    append(
        checkpoint.state, optimizerName,
        Type::tensorOfSizes(DataType::UInt8, {static_cast<int64_t>(optimizerBytes(setup.step, checkpoint.plan.rule))}));
    if (json_["model"] != modelFingerprint(setup))
        throw Error(Tr::tr("The checkpoint %1 is from a training of another model."), path_);
    checkpoint.state.hasOptimizer = true;
    TrainHistory& history = checkpoint.history;
    for (const QJsonValue epoch : json_["epochs"].toArray())
        history.epochs.push_back({epoch["learning_rate"].toDouble(),
                                  metricsOf(epoch["training"], setup.objective).value_or(Metrics()),
                                  metricsOf(epoch["validation"], setup.objective)});
    history.steps = json_["steps"].toInteger();
    history.sums = numbersOf(json_["sums"]);
    const int64_t stepsPerEpoch = checkpoint.plan.stepsPerEpoch;
    if (json_["data"] != toQString(setup.fingerprint) || history.steps < 0 ||
        history.steps / stepsPerEpoch != std::ssize(history.epochs))
        throw Error(Tr::tr("The checkpoint %1 is from a training on other data."), path_);
    history.rowsDone = history.steps % stepsPerEpoch * setup.settings.batchSize;
    if (const QJsonValue best = json_["best"]; best.isObject() && checkpoint.plan.keepsBest)
        checkpoint.best = {stateWith(bestPrefix, setup.step), best["steps"].toInteger(),
                           metricsOf(best["validation"], setup.objective)};
    return checkpoint;
}

} // namespace graft
