#pragma once

#include "model/annotations/score.h"
#include "model/runtime/analysis.h"

namespace graft {

/// A single number that goes into a loss linearly, with how it depends on the batch. It is read from the graph, so it
/// holds for a loss that was built or edited by hand too.
struct LossPart {
    enum class Kind {
        /// Over the samples.
        Sum,
        Mean,
        /// A sum over the samples, divided by the sum of their weights.
        WeightedMean,
        /// No sum over samples, such as the root of a mean.
        Other,
    };

    Kind kind = Kind::Sum;
    std::string value;
    /// For a WeightedMean: what it divides, and the sum of the weights.
    std::string numerator{};
    std::string weightSum{};
};

/// What does not depend on the data, such as a penalty on a weight, is left out.
std::vector<LossPart> partsOfLoss(const Graph& graph, const TypeTable& types, const std::string& loss);

/// The reduction that a term should have to stand beside the loss's own.
Reduction reductionOfLoss(const Model& model, const TypeTable& types, const std::string& loss);

/// Whether the value is computed from the elements of an input, and has rows for the samples.
bool hasSampleRows(const Graph& graph, const TypeTable& types, const std::string& value);
/// Whether the first axis may be the graph's batch.
bool startsWithBatch(const Type& type, const Graph& graph);

} // namespace graft
