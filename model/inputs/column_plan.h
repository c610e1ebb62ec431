#pragma once

#include "model/annotations/data_record.h"
#include "model/annotations/loss_record.h"
#include "model/graph/model.h"
#include "model/inputs/input_settings.h"

namespace graft {

/// The columns that feed one input.
struct ColumnGroup {
    ValueInfo input;
    std::vector<size_t> columns{};
    bool isLabel = false;
    /// For the label of one of Graft's losses.
    std::optional<DataTerm> term{};
    /// For a label that holds class numbers; 0 if it does not, or if the count is not known.
    int64_t classCount = 0;
    /// What the model remembers: its columns and, for a label, its classes.
    TargetNames known{};

    /// The value under which a label's names are recorded.
    const std::string& target() const { return term ? term->scored : input.name; }
};

/// The elements that one row gives the input; nothing if its shape leaves that open.
std::optional<int64_t> rowWidthOf(const Type& type);

/// Shares a table's columns out among `inputs`, as docs/running.md describes. An input without columns is left out.
/// Throws if there is more than one way.
std::vector<ColumnGroup> planColumns(const Table& table, const Model& model, const std::vector<ValueInfo>& inputs,
                                     const DataSource& choices, QStringList& notes);

} // namespace graft
