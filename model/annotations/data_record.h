#pragma once

#include "model/graph/model.h"

#include <QJsonObject>
#include <QStringList>

#include <map>

namespace graft {

// What a model remembers of the data that it was trained on, in one entry of its metadata. docs/training.md gives the
// format.

/// Where a data set was parted. Each row has a rank that follows from its contents, and those from the threshold on
/// have never been trained on. So it holds in any order of the rows, and for a part of them.
struct DataSplit {
    /// The least fingerprints of the rows, by which the data is known again.
    std::vector<uint32_t> sketch{};
    uint32_t seed = 0;
    /// From 0 to 1.
    double threshold = 1;
    /// Of the rows, as it was asked for.
    double share = 0;

    bool operator==(const DataSplit&) const = default;
};

/// The names that go with a value which is scored against labels.
struct TargetNames {
    /// Of the classes 0, 1, 2…
    QStringList classes{};
    /// The table's columns that hold its labels.
    QStringList columns{};
    /// The value comes from a new head, so the names in the files beside the model are not its own.
    bool isNew = false;

    bool operator==(const TargetNames&) const = default;
};

struct DataRecord {
    /// By input: the table's columns that feed it, in their order.
    std::map<std::string, QStringList> inputs{};
    /// By scored value.
    std::map<std::string, TargetNames> targets{};
    std::vector<DataSplit> splits{};

    bool isEmpty() const { return inputs.empty() && targets.empty() && splits.empty(); }
    bool operator==(const DataRecord&) const = default;
};

QJsonObject toJson(const DataRecord& record);
/// Throws if it is damaged or of a later version.
DataRecord dataRecordFrom(const QJsonObject& json);

/// Empty if the model has none. Throws if it cannot be read, since a guess would mix up classes in silence.
DataRecord readDataRecord(const Model& model);
Model withDataRecord(Model model, const DataRecord& record);

/// The recorded names of the value, or of one that has the same classes; otherwise the classes that the graph names.
TargetNames targetNamesOf(const Model& model, const DataRecord& record, const std::string& value);

/// Adds what a training has found. Its names replace the earlier ones, and its splits are all that there are.
Model withTrainingRecorded(const Model& model, const DataRecord& trained);

/// Keeps the record true across a step: it follows renames, forgets what is gone, and takes in the classes that the
/// graph no longer names by itself.
Model reconcileDataRecord(const Model& before, Model after);

} // namespace graft
