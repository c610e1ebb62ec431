#pragma once

#include "model/inputs/feed.h"

namespace graft {

/// The inputs that come from pictures, texts or sounds, and so are made anew for each batch.
class SampleStream {
public:
    SampleStream(const Model& model, TypeTable types, const InputSettings& settings, const Job& job)
        : types_(std::move(types)), source_(model, types_, settings, job) {}
    SampleStream(const SampleStream&) = delete;
    SampleStream& operator=(const SampleStream&) = delete;
    ~SampleStream() = default;

    const FeedSource& source() const { return source_; }
    const SampleSet& samples() const { return *source_.samples(); }

private:
    TypeTable types_;
    FeedSource source_;
};

struct Dataset {
    /// Inputs in memory with a row for each sample, and those that are the same for all.
    NamedValues samples;
    NamedValues shared;
    int64_t rows = 0;
    /// If the model takes only so many rows at a time.
    std::optional<int64_t> fixedBatch;
    QStringList notes;
    DataRecord names{};
    /// Null if all inputs are in memory. Otherwise it gives those named in `streamed`.
    std::shared_ptr<const SampleStream> stream{};
    std::vector<std::string> streamed{};
    /// For texts that are padded batch by batch: the tokens of each row. It is empty until surveyRows() has run.
    Sizes lengths{};

    /// An input that has a row for each sample.
    const std::string& rowInput() const { return samples.empty() ? streamed.front() : samples.front().name; }
    /// The inputs of one run on those rows.
    NamedValues batch(SampleNumbers chosenRows, const Job& job) const;
    /// Goes on while `visit` returns true. `batchNotes` gets what was cut from the samples.
    void forEachBatch(SampleNumbers chosenRows, int64_t batchSize, const Job& job, BatchNotes& batchNotes,
                      const std::function<bool(NamedValues)>& visit) const;
};

/// Looks at each row, so that one that cannot be read is found early, and notes the texts' lengths. Returns a hash of
/// each row's features. Its label does not count, since it may be spelled otherwise for another loss.
std::vector<uint64_t> surveyRows(Dataset& data, const Model& model, const Job& job);

/// Throws an Error for an input without data, for row counts that differ, for a class that the model lacks, and for
/// NaN.
Dataset readDataset(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job);

} // namespace graft
