#pragma once

namespace graft {

/// What a model's input means, which decides the values that are generated for it.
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

} // namespace graft
