#pragma once

#include "model/training/dataset.h"
#include "model/training/trained_set.h"

namespace graft {

/// An objective in two parts. The first never changes, so what it gives for a sample has to be computed only once.
struct FrozenBody {
    /// A value that passes from one part to the other. Its first axis is the batch.
    struct Feature {
        std::string name;
        /// Its second axis follows the text's length.
        bool hasTokens = false;
    };

    /// Its outputs are the features.
    Model body;
    std::vector<Feature> features;
    /// It takes the features, and those of the objective's inputs that it still needs.
    Model rest;
    /// The body quantizes by the range of its whole batch, so a sample's features vary a little.
    bool dependsOnBatch = false;
};

/// `changing` are the inputs that hold labels or weights. Nothing if less than a fifth of the layers would be saved.
std::optional<FrozenBody> splitOffFrozenBody(const Model& objective, const TrainedSet& trained,
                                             const std::set<std::string>& changing, const Dataset& data,
                                             const Job& job);

} // namespace graft
