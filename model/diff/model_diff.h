#pragma once

#include "model/graph/item_ref.h"
#include "model/graph/model.h"
#include "model/inputs/input_settings.h"
#include "model/ipc/helper_process.h"
#include "model/runtime/protocol.h"
#include "model/verify/comparison.h"

namespace graft {

struct DiffEntry {
    /// Renamed is for inner names only. Those do not affect what a model does, so it does not count as a difference.
    enum class Kind { Added, Removed, Changed, Renamed };
    enum class Subject { Node, Weight, Input, Output, Opset, Function, Quantization };

    Kind kind;
    Subject subject;
    /// The new name, unless it was removed.
    std::string name;
    std::string opType{};
    QStringList details{};
    /// Where it is in ModelDiff::both; for something inside a subgraph, the node around it.
    std::optional<ItemRef> item{};
};

struct ModelDiff {
    std::vector<DiffEntry> entries;
    /// The model to draw: the new one, with the nodes that were removed from its main graph put back.
    ModelPtr both;
    /// The new names of the main graph's inputs and outputs, by their old ones.
    std::map<std::string, std::string> interface;

    /// The number of nodes and the size of the weights, before and after.
    QString sizeText{};

    int countOf(DiffEntry::Kind kind) const;
    bool isIdentical() const { return std::cmp_equal(countOf(DiffEntry::Kind::Renamed), entries.size()); }
    /// "2 added, 1 removed, 3 changed".
    QString summary() const;
};

ModelDiff diffModels(const Model& before, const Model& after, const Task& task);

/// The words for JSON output, such as "added" and "node".
QString kindKey(DiffEntry::Kind kind);
QString subjectKey(DiffEntry::Subject subject);
/// The operator of a node, and "Weight", "Input"… for the rest.
QString subjectTitle(const DiffEntry& entry);

/// Runs both models on the same inputs, and returns the differences by the outputs' new names. Throws an Error if one
/// of them does not run.
std::map<std::string, Difference> compareOutputs(const Model& before, const Model& after, const ModelDiff& diff,
                                                 const InputSettings& inputs, const RuntimeOptions& runtime,
                                                 const Job& job);

} // namespace graft
