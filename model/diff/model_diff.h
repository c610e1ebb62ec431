#pragma once

#include "model/graph/item_ref.h"
#include "model/graph/model.h"
#include "model/inputs/input_settings.h"
#include "model/ipc/helper_process.h"
#include "model/runtime/protocol.h"
#include "model/verify/comparison.h"

namespace graft {

struct DiffEntry {
    /// Only a name inside the model can be Renamed, and that is no difference.
    enum class Kind { Added, Removed, Changed, Renamed };
    enum class Subject { Node, Weight, Input, Output, Opset, Function };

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
    /// To be drawn: the new model, with the removed nodes of its main graph where they were.
    ModelPtr both;
    /// The new names of the main graph's inputs and outputs, by their old ones.
    std::map<std::string, std::string> interface;

    /// The nodes and the bytes of the weights, before and after.
    QString sizeText{};

    int countOf(DiffEntry::Kind kind) const;
    bool isIdentical() const { return std::cmp_equal(countOf(DiffEntry::Kind::Renamed), entries.size()); }
    /// "2 added, 1 removed, 3 changed".
    QString summary() const;
};

ModelDiff diffModels(const Model& before, const Model& after, const Task& task);

/// "added" and "node", as JSON has them.
QString kindKey(DiffEntry::Kind kind);
QString subjectKey(DiffEntry::Subject subject);
/// The operator of a node, and "Weight", "Input"… for the rest.
QString subjectTitle(const DiffEntry& entry);

/// Runs both on the same inputs. By the outputs' new names. Throws an Error if one of them does not run.
std::map<std::string, Difference> compareOutputs(const Model& before, const Model& after, const ModelDiff& diff,
                                                 const InputSettings& inputs, const RuntimeOptions& runtime,
                                                 const Job& job);

} // namespace graft
