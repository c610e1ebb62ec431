#pragma once

#include "model/base/text.h"

namespace graft {

/// How an input came by its value.
struct Provenance {
    enum class Kind {
        /// From a file, typed, or the user's constant or range.
        Given,
        /// It follows from the other inputs: a mask that hides nothing, positions, true lengths, an empty cache.
        Derived,
        /// A usual value that nothing vouches for, such as a speed of 1.
        Assumed,
        Random
    };

    Kind kind = Kind::Given;
    /// A few words, such as "random" or "all ones". Empty for a value from a file, or a typed one.
    QString text{};

    static Provenance random() { return {Kind::Random, Tr::tr("random")}; }

    bool operator==(const Provenance&) const = default;
};

} // namespace graft
