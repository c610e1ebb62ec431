#include "model/annotations/data_record.h"

#include "model/annotations/class_scores.h"
#include "model/base/error.h"
#include "model/base/logging.h"
#include "model/graph/graph_index.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace graft {

namespace {

constexpr std::string_view dataRecordKey = "graft.data";
constexpr int dataRecordVersion = 1;

QStringList textsIn(const QJsonValue& list) {
    return list.toVariant().toStringList();
}

bool shareClasses(const Graph& graph, const std::string& a, const std::string& b) {
    const std::vector<std::string> first = classPreservingChain(graph, a);
    const std::vector<std::string> second = classPreservingChain(graph, b);
    return std::ranges::find_first_of(first, second) != first.end();
}

/// Finds the values of one version of a graph in the next. A node keeps its identity when its values are renamed.
class ValueFollower {
public:
    ValueFollower(const GraphPtr& before, const GraphPtr& after)
        : before_(sharedIndex(before)), after_(sharedIndex(after)) {}

    std::optional<std::string> input(const std::string& name) const {
        const GraphIndex::Value* old = before_->find(name);
        if (!old || old->input == GraphIndex::none)
            return std::nullopt;
        const ValueInfo* now = after_->graph().findInput(renamedInput(*old).value_or(name));
        // In another shape, the columns would fill other places.
        return now && hasSameRows(before_->graph().inputs[old->input].type, now->type) ? std::optional(now->name)
                                                                                       : std::nullopt;
    }

    /// If the value is gone, another that has the same classes.
    std::optional<std::string> target(const std::string& name) const {
        std::vector<std::string> candidates = classPreservingChain(before_->graph(), name);
        for (const ValueInfo& output : before_->graph().outputs) {
            if (shareClasses(before_->graph(), output.name, name))
                candidates.push_back(output.name);
        }
        for (const std::string& value : candidates) {
            if (const Node* old = before_->producerOf(value)) {
                const size_t slot = std::ranges::find(old->outputs, value) - old->outputs.begin();
                if (const NodePtr now = after_->graph().findNode(old->id); now && !now->output(slot).empty())
                    return now->output(slot);
            }
            if (const GraphIndex::Value* now = after_->find(value); now && now->isDefined())
                return value;
        }
        return std::nullopt;
    }

private:
    static bool hasSameRows(const Type& a, const Type& b) {
        const auto contradicts = [](const Dim& x, const Dim& y) {
            return x.isNumber() && y.isNumber() && x.number() != y.number();
        };
        for (size_t axis = 1; axis < std::min(a.dims().size(), b.dims().size()); ++axis) {
            if (contradicts(a.dims()[axis], b.dims()[axis]))
                return false;
        }
        return true;
    }

    /// The new input that a reader of the old one now has in its place.
    std::optional<std::string> renamedInput(const GraphIndex::Value& old) const {
        for (const int position : old.readers) {
            const Node& reader = before_->node(position);
            const size_t slot = std::ranges::find(reader.inputs, old.name) - reader.inputs.begin();
            if (const NodePtr now = after_->graph().findNode(reader.id);
                now && after_->graph().findInput(now->input(slot)) && !before_->graph().findInput(now->input(slot)))
                return now->input(slot);
        }
        return std::nullopt;
    }

    std::shared_ptr<const GraphIndex> before_;
    std::shared_ptr<const GraphIndex> after_;
};

} // namespace

QJsonObject toJson(const DataRecord& record) {
    QJsonObject inputs;
    for (const auto& [name, columns] : record.inputs)
        inputs[toQString(name)] = QJsonObject{{"columns", QJsonArray::fromStringList(columns)}};
    QJsonObject targets;
    for (const auto& [name, target] : record.targets) {
        QJsonObject entry{{"classes", QJsonArray::fromStringList(target.classes)},
                          {"columns", QJsonArray::fromStringList(target.columns)}};
        if (target.isNew)
            entry["new"] = true;
        targets[toQString(name)] = entry;
    }
    QJsonArray splits;
    for (const DataSplit& split : record.splits) {
        QJsonArray sketch;
        for (const uint32_t fingerprint : split.sketch)
            sketch << static_cast<qint64>(fingerprint);
        splits << QJsonObject{{"sketch", sketch},
                              {"seed", static_cast<qint64>(split.seed)},
                              {"threshold", split.threshold},
                              {"share", split.share}};
    }
    return {{"version", dataRecordVersion}, {"inputs", inputs}, {"targets", targets}, {"splits", splits}};
}

DataRecord dataRecordFrom(const QJsonObject& json) {
    if (json["version"].toInt() > dataRecordVersion)
        throw Error(Tr::tr("A newer version of Graft wrote the model's record of its data, the metadata entry '%1'."),
                    dataRecordKey);
    if (json["version"].toInt() < 1)
        throw Error(Tr::tr("The model's record of its data, the metadata entry '%1', is damaged."), dataRecordKey);

    DataRecord record;
    const QJsonObject inputs = json["inputs"].toObject();
    for (const QString& name : inputs.keys())
        record.inputs[toStdString(name)] = textsIn(inputs[name]["columns"]);
    const QJsonObject targets = json["targets"].toObject();
    for (const QString& name : targets.keys())
        record.targets[toStdString(name)] = {textsIn(targets[name]["classes"]), textsIn(targets[name]["columns"]),
                                             targets[name]["new"].toBool()};
    for (const QJsonValue entry : json["splits"].toArray()) {
        DataSplit split{{},
                        static_cast<uint32_t>(entry["seed"].toInteger()),
                        entry["threshold"].toDouble(1),
                        entry["share"].toDouble()};
        for (const QJsonValue fingerprint : entry["sketch"].toArray())
            split.sketch.push_back(static_cast<uint32_t>(fingerprint.toInteger()));
        record.splits.push_back(std::move(split));
    }
    return record;
}

DataRecord readDataRecord(const Model& model) {
    const std::string* entry = findEntry(model.metadata, dataRecordKey);
    return entry ? dataRecordFrom(QJsonDocument::fromJson(QByteArray::fromStdString(*entry)).object()) : DataRecord();
}

Model withDataRecord(Model model, const DataRecord& record) {
    if (record.isEmpty())
        removeEntry(model.metadata, dataRecordKey);
    else
        setEntry(model.metadata, dataRecordKey,
                 QJsonDocument(toJson(record)).toJson(QJsonDocument::Compact).toStdString());
    return model;
}

TargetNames targetNamesOf(const Model& model, const DataRecord& record, const std::string& value) {
    const auto recorded = std::ranges::find_if(
        record.targets, [&](const auto& entry) { return shareClasses(*model.graph, entry.first, value); });
    TargetNames names = recorded == record.targets.end() ? TargetNames() : recorded->second;
    for (const OwnClasses& own : ownClassesOf(*model.graph)) {
        if (names.classes.isEmpty() && shareClasses(*model.graph, own.value, value))
            names.classes = own.names;
    }
    return names;
}

Model withTrainingRecorded(const Model& model, const DataRecord& trained) {
    DataRecord record = readDataRecord(model);
    for (const auto& [input, columns] : trained.inputs) {
        if (model.graph->findInput(input))
            record.inputs[input] = columns;
    }
    for (const auto& [value, names] : trained.targets) {
        const TargetNames earlier = targetNamesOf(model, record, value);
        std::erase_if(record.targets, [&, &scored = value](const auto& entry) {
            return shareClasses(*model.graph, entry.first, scored);
        });
        // The chain's end is what remains when a loss, or an activation, is taken off.
        record.targets[classPreservingChain(*model.graph, value).back()] = {
            names.classes.isEmpty() ? earlier.classes : names.classes,
            names.columns.isEmpty() ? earlier.columns : names.columns, earlier.isNew};
    }
    record.splits = trained.splits;
    return withDataRecord(model, record);
}

Model reconcileDataRecord(const Model& before, Model after) {
    const std::string* entry = findEntry(before.metadata, dataRecordKey);
    const std::string* entryAfter = findEntry(after.metadata, dataRecordKey);
    const bool isSetByStep = entryAfter && (!entry || *entry != *entryAfter);
    if (before.graph == after.graph || isSetByStep)
        return after;

    DataRecord old;
    try {
        old = readDataRecord(before);
    } catch (const Error& error) {
        qCWarning(lcModel, "The data record is left as it is: %s", error.what());
        return after; // left for the version that can read it
    }
    const std::vector<OwnClasses> ownClasses = ownClassesOf(*before.graph);
    if (old.isEmpty() && ownClasses.empty())
        return after;

    const ValueFollower follower(before.graph, after.graph);
    DataRecord record{.splits = old.splits};
    for (const auto& [input, columns] : old.inputs) {
        if (const std::optional<std::string> now = follower.input(input))
            record.inputs[*now] = columns;
    }
    for (const auto& [value, names] : old.targets) {
        if (const std::optional<std::string> now = follower.target(value))
            record.targets[*now] = names;
    }
    for (const OwnClasses& own : ownClasses) {
        const std::optional<std::string> now = follower.target(own.value);
        if (now && targetNamesOf(after, record, *now).classes.isEmpty())
            record.targets[*now].classes = own.names;
    }
    return withDataRecord(std::move(after), record);
}

} // namespace graft
