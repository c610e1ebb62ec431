#pragma once

#include "model/inputs/feed.h"

namespace graft {

/// Adds a value, and its provenance, for each input that needs one and that the feed lacks. Without a generator of the
/// user's it is one that the model was made for, as docs/running.md describes. Throws before it allocates anything if
/// the values would be too large.
void generateInputs(Feed& feed, const Model& model, const TypeTable& types, const InputSettings& settings,
                    const Job& job);

/// The same for bare values.
NamedValues completeInputs(NamedValues given, const Model& model, const TypeTable& types, const InputSettings& settings,
                           const Job& job);

} // namespace graft
