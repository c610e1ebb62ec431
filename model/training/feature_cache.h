#pragma once

#include "model/training/bulk_session.h"
#include "model/training/frozen_body.h"

#include <QTemporaryFile>

namespace graft {

/// What a frozen body gives for each row of some data. It lies in a temporary file, so the system keeps as much of it
/// in memory as it can spare.
class FeatureCache {
public:
    FeatureCache(std::shared_ptr<const FrozenBody> parts, std::shared_ptr<const Dataset> data,
                 const RuntimeOptions& runtime, int64_t batchSize);

    /// Computes the rows that it lacks.
    void fill(SampleNumbers rows, int64_t batchSize, const Job& job);
    /// One batch of rows that it has. Padding is 0.
    NamedValues read(SampleNumbers rows) const;
    /// What all rows will take, judged by those that it has.
    uint64_t expectedBytes() const;

private:
    /// What one feature is for one row, and for one token if it has those.
    struct Layout {
        DataType type = DataType::Float32;
        Sizes dims{};
        uint64_t bytes = 0;
    };

    void store(const NamedValues& features, SampleNumbers rows);
    /// The row's tokens, and where they start in a batch of that width.
    std::pair<int64_t, int64_t> tokensOf(int64_t row, int64_t width) const;

    std::shared_ptr<const FrozenBody> parts_;
    std::shared_ptr<const Dataset> data_;
    BulkSession session_;
    std::unique_ptr<QTemporaryFile> file_;
    std::vector<Layout> layouts_;
    /// For each row, where its features start in the file.
    std::vector<std::optional<qint64>> offsets_;
    int64_t storedRows_ = 0;
};

/// Whether the two parts, with features from other batches, give what the whole objective does. They do not if the body
/// mixes the samples of a batch, or if the rest looks at padding.
bool givesSameMetrics(FeatureCache& cache, const FrozenBody& parts, const Model& objective, const Dataset& data,
                      const NamedValues& extraInputs, const RuntimeOptions& runtime, const Job& job);

/// Those of the values that the model takes.
NamedValues inputsFor(const Model& model, NamedValues values);

} // namespace graft
