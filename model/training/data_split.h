#pragma once

#include "model/annotations/data_record.h"
#include "model/training/train_settings.h"

namespace graft {

struct SplitRows {
    /// Both in the data's order.
    Sizes training{};
    Sizes validation{};
    /// What the model is to remember afterwards: this data's split, and those of other data.
    std::vector<DataSplit> splits{};
    QStringList notes{};
};

/// Holds out the settings' share of the rows. If the model was trained on this data before, it holds out the rows that
/// it did then, unless the settings ask for none. The fingerprints are those of surveyRows().
SplitRows splitRows(const std::vector<uint64_t>& fingerprints, std::vector<DataSplit> earlier,
                    const TrainSettings& settings);

} // namespace graft
