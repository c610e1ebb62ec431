#pragma once

#include "model/inputs/value_scope.h"
#include "model/ops/input_role.h"

namespace graft {

/// What the graph does with an input, which tells the values that it may take.
struct InputUsage {
    static constexpr int64_t everyColumn = -1;

    /// The role that an operator's slot gives it.
    InputRole role = InputRole::Data;
    /// The axes that it indexes, such as an embedding's vocabulary.
    std::vector<Dim> indexedDims{};
    /// By the input's column: the texts or numbers that an encoder knows.
    std::map<int64_t, Array> categories{};
    /// The axis whose lengths it gives to a recurrent layer.
    Dim measuredDim{};
    /// The axis on which new values are joined to it.
    std::optional<int64_t> growingAxis{};
    /// It serves as a size, a count or a divisor, so that zero will not do.
    bool mustBePositive = false;
    /// It is subtracted from 1 or read as truth values, as masks are.
    bool isSwitch = false;
    /// As a mask, it hides where it is set, and not where it is 0.
    bool hidesWhereSet = false;
    /// As a mask, it is added to the scores.
    bool isAdded = false;
    /// Its operator takes several new tokens after a past only in a batch of one.
    bool continuesOneSample = false;
};

/// Follows the input through the operators that only move its elements, into subgraphs and functions too.
InputUsage usageOf(const ValueInfo& input, const ValueScope& main);

} // namespace graft
