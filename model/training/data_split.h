#pragma once

#include "model/training/dataset.h"

namespace graft {

struct SplitRows {
    /// Both in the data's order.
    Sizes training{};
    Sizes validation{};
    /// What the model is to remember afterwards: this data's split, and those of other data.
    std::vector<DataSplit> splits{};
    QStringList notes{};
};

/// Holds out `share` of the rows. If the model was trained on this data before, it holds out the rows that it did
/// then, unless the share is 0.
SplitRows splitRows(const Dataset& data, const Model& model, std::vector<DataSplit> earlier,
                    std::optional<double> share, uint64_t seed, const Job& job);

} // namespace graft
