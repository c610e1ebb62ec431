#pragma once

#include "model/annotations/data_record.h"
#include "model/graph/run_value.h"
#include "model/inputs/input_settings.h"
#include "model/inputs/provenance.h"
#include "model/inputs/sample_set.h"
#include "model/runtime/analysis.h"

#include <QSet>

namespace graft {

/// The inputs of one run.
struct Feed {
    /// In the order of the graph's inputs.
    NamedValues values{};
    /// By input: a few words on where its value came from. A generated one has none.
    std::map<std::string, QString> origins{};
    /// What was converted, skipped or mapped.
    QStringList notes{};
    /// The table behind `DataSource`, and the input that each of its columns feeds; an empty name for none.
    std::shared_ptr<const Table> table{};
    std::vector<std::string> inputOfColumn{};
    /// For each of `values`: whether it was given, follows from the others, or is made up.
    std::map<std::string, Provenance> provenance{};
    /// The names of the table's columns and classes as they were used, for a trained model to remember.
    DataRecord names{};
    /// All the samples that there are; null if the data has no rows, or if there is none.
    std::shared_ptr<const SampleSet> samples{};
    /// Those that the values hold.
    Sizes sampleNumbers{};
};

/// Inputs that were not given, and came by their values in the same way.
struct GeneratedGroup {
    Provenance provenance;
    std::vector<std::string> inputs;
};

/// The random ones come first.
std::vector<GeneratedGroup> generatedGroupsOf(const Feed& feed);

/// If some inputs are given and others are made up, a sentence that names those; else nothing.
QString madeUpInputsWarning(const Feed& feed);

/// Makes a model's inputs batch by batch: it reads what the settings name, and generates the others to match. Errors
/// name the input, the file and the place in it. The types must outlive it.
class FeedSource {
public:
    FeedSource(Model model, const TypeTable& types, InputSettings settings, const Job& job);

    /// Null if there is only one batch, without rows.
    const std::shared_ptr<const SampleSet>& samples() const { return shared_.samples; }
    /// The numbers of the batch that holds the sample.
    Sizes batchAround(int64_t sample) const;
    Feed batch(SampleNumbers numbers, const Job& job) const { return complete(decode(numbers, job.task), job); }
    /// Goes on while `visit` returns true. Each batch is decoded in the background while the one before is visited.
    void forEachBatch(SampleNumbers numbers, int64_t batchSize, const Job& job,
                      const std::function<bool(Feed)>& visit) const;

    /// Visits up to so many samples from all over the data, or the one batch that there is, and returns their number.
    /// `share` is the part of them that a batch holds.
    int64_t visitSpread(int64_t mostSamples, const Job& job,
                        const std::function<void(Feed, double share)>& visit) const;

private:
    Feed decode(SampleNumbers numbers, const Task& task) const;
    Feed complete(Feed feed, const Job& job) const;

    Model model_;
    const TypeTable* types_;
    InputSettings settings_;
    Feed shared_;
};

/// The batch that holds the settings' sample.
Feed feedFor(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job);

/// What is done to the feed's pictures, texts and sounds, and why.
QStringList descriptionsOf(const Feed& feed);

/// The notes of many batches, each once, and not too many.
class BatchNotes {
public:
    void add(const QStringList& notes);
    QStringList all() const;

private:
    QStringList listed_;
    QSet<QString> seen_;
};

/// The names of the inputs' dimensions, each once.
std::vector<std::string> dimensionNames(const Graph& graph);

/// Changes when a file that the settings name is written.
QString stampOfFiles(const InputSettings& settings);

} // namespace graft
