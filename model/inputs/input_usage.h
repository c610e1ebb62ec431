#pragma once

#include "model/inputs/value_scope.h"

namespace graft {

/// What an input is to its model.
enum class InputRole {
    Data,
    /// A label or the sample weights of one of Graft's losses.
    Label,
    Mask,
    Positions,
    TokenTypes,
    /// The length of each sample of another input.
    Lengths,
    PastLength,
    /// The past's length and the new tokens'.
    TotalLength,
    /// The total length less one.
    LastPosition,
    /// The keys or values of earlier tokens.
    Cache,
    /// Tells a merged decoder whether there is a past.
    CacheSwitch,
    /// What a recurrent or streaming model carries from one call to the next.
    State,
    /// A speed, a scale or a temperature.
    Factor,
    SampleRate
};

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
