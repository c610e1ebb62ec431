#pragma once

#include "model/annotations/data_record.h"
#include "model/inputs/input_settings.h"
#include "model/runtime/analysis.h"

#include <span>

namespace graft {

struct Dataset {
    /// Inputs with a row for each sample, and those that are the same for all.
    NamedValues samples;
    NamedValues shared;
    int64_t rows = 0;
    /// If the model takes only so many rows at a time.
    std::optional<int64_t> fixedBatch;
    QStringList notes;
    DataRecord names{};

    /// The inputs of one run on those rows.
    NamedValues batch(std::span<const int64_t> chosenRows) const;
};

/// Throws an Error for an input without data, for row counts that differ, for a class that the model lacks, and for
/// NaN.
Dataset readDataset(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job);

} // namespace graft
