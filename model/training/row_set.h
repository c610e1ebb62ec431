#pragma once

#include "model/training/feature_cache.h"

namespace graft {

/// Rows of some data, as the step takes them.
struct RowSet {
    std::shared_ptr<const Dataset> data{};
    /// Null if the step takes the data itself.
    std::shared_ptr<FeatureCache> features{};
    Sizes rows{};
    /// The value for the objective's mean weights, if it has that input.
    NamedValues meanWeights{};

    RowSet withRows(SampleNumbers chosen) const {
        return {data, features, {chosen.begin(), chosen.end()}, meanWeights};
    }
    /// Gives `visit` the inputs of `model` that have a row for each sample, for as long as it returns true.
    void forEachBatch(const Model& model, int64_t batchSize, const Job& job,
                      const std::function<bool(NamedValues)>& visit) const;
};

} // namespace graft
