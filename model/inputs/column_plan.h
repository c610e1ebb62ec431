#pragma once

#include "model/annotations/data_record.h"
#include "model/annotations/loss_record.h"
#include "model/graph/model.h"
#include "model/inputs/input_settings.h"
#include "model/runtime/analysis.h"

namespace graft {

/// The columns that feed one input.
struct ColumnGroup {
    ValueInfo input;
    std::vector<size_t> columns{};
    bool isLabel = false;
    bool isSampleWeight = false;
    /// For the label of one of Graft's losses.
    std::optional<DataTerm> term{};
    /// For a label that holds class numbers; 0 if it does not, or if the count is not known.
    int64_t classCount = 0;
    /// What the model remembers: its columns and, for a label, its classes.
    TargetNames known{};
    /// The names that the model's metadata or a file beside it has for the classes. The data need not use them.
    QStringList publishedClasses{};

    /// The value under which a label's names are recorded.
    const std::string& target() const { return term ? term->scored : input.name; }
};

/// The elements that one row gives the input; nothing if its shape leaves that open.
std::optional<int64_t> rowWidthOf(const Type& type);

/// The inputs that take labels or sample weights.
std::set<std::string> labelInputsOf(const Model& model, const DataSource& data);
/// A group for each input, still without columns.
std::vector<ColumnGroup> describeInputs(const Model& model, const TypeTable& types,
                                        const std::vector<ValueInfo>& inputs, const InputSettings& settings);

/// Shares a table's columns out among the groups, as docs/running.md describes. One without columns is left out.
/// Throws if there is more than one way.
std::vector<ColumnGroup> planColumns(const Table& table, std::vector<ColumnGroup> groups, const DataSource& choices,
                                     QStringList& notes);

} // namespace graft
