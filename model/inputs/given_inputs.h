#pragma once

#include "model/inputs/feed.h"

namespace graft {

/// What the user's settings name.
struct GivenInputs {
    /// The values that are the same for every sample, and the notes and origins of all.
    Feed shared{};
    /// Those that are read batch by batch.
    std::vector<ColumnPtr> columns{};
};

/// Opens the files, but decodes no picture, text or sound yet. Throws an Error that names the input, the file and the
/// place in it.
GivenInputs openGivenInputs(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job);

/// The one of `inputs` that takes such a picture or sound; nothing if none does.
std::optional<ValueInfo> inputForFile(const QString& path, const std::vector<ValueInfo>& inputs, const Model& model);

} // namespace graft
