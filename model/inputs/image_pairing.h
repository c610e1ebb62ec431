#pragma once

#include "model/graph/model.h"
#include "model/inputs/input_settings.h"

namespace graft {

/// Which picture belongs to which row of the settings' table.
struct ImagePairing {
    /// For each input that is fed with pictures beside a table: its files, in the order of the rows.
    std::map<std::string, QStringList> pictures{};
    /// The table, with the columns that name files among the ignored ones.
    DataSource data{};
    std::map<size_t, std::string> inputOfColumn{};
    /// False if no column names files, so that pictures and rows are both taken in their own order.
    bool isByName = false;
    bool usesAllColumns = false;
};

/// Throws an Error with the row if that names a picture that is missing, or that another row names too.
ImagePairing pairImages(const Model& model, const InputSettings& settings, QStringList& notes, const Task& task);

} // namespace graft
