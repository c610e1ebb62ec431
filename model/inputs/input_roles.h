#pragma once

#include "model/inputs/input_usage.h"

#include <set>

namespace graft {

/// What is known of an input before it has a size.
struct InputProfile {
    ValueInfo input;
    InputUsage usage{};
    InputRole role = InputRole::Data;
    /// For a cache that grows: the axis of the past's length.
    std::optional<size_t> pastAxis{};
    /// For a mask, positions, token types or lengths: the position of the profile whose sequence it describes.
    std::optional<size_t> partner{};

    /// The tensor in it, inside any sequence or optional.
    const Type& tensorType() const;
    /// The axis along which its samples are sequences; nothing for a scalar.
    std::optional<size_t> sequenceAxis() const;
};

using InputProfiles = std::vector<InputProfile>;

/// Tells the roles from the operators that read the inputs, and from their names. `labels` names those of the losses.
InputProfiles profileInputs(std::vector<ValueInfo> inputs, const std::set<std::string>& labels, const ValueScope& main);

/// Whether a name has a match, in any letter case, for the regular expression, which must be a literal.
bool nameMatches(std::string_view name, const char* pattern);

} // namespace graft
