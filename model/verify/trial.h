#pragma once

#include "model/annotations/loss_record.h"
#include "model/inputs/feed.h"
#include "model/runtime/run.h"

namespace graft {

/// A run on the user's or on generated inputs, which also fetches the terms of the model's losses.
struct Trial {
    /// Never null. It has no values if they could not be made.
    std::shared_ptr<const Feed> feed = std::make_shared<Feed>();
    RunResult result;
    std::vector<Loss> losses;
};

/// Runs one model again and again. It reads the inputs anew only if their settings or files have changed.
class TrialRunner {
public:
    /// `extraValues` are intermediate values to fetch as well. The model and its types must outlive it.
    TrialRunner(const Model& model, const TypeTable& types, RuntimeOptions options,
                const std::vector<std::string>& extraValues = {});

    /// Runs the batch that holds the settings' sample. A failure is explained, with the shapes that arrived at its
    /// node.
    Trial run(const InputSettings& settings, const Job& job);
    /// Runs all batches, and joins their results. The trial's feed is the first batch, with the notes of all.
    /// `onBatch` sees each batch by itself.
    Trial runAll(const InputSettings& settings, const Job& job, const std::function<void(const Trial&)>& onBatch = {});

private:
    void prepareFeed(const InputSettings& settings, const Job& job);
    Trial runOn(std::shared_ptr<const Feed> feed, Session::Inputs novelty, const Job& job);
    void addLaterBatches(Trial& whole, const Job& job, const std::function<void(const Trial&)>& onBatch);

    const Model* model_;
    const TypeTable* types_;
    RuntimeOptions options_;
    std::vector<Loss> losses_;
    Session session_;
    std::shared_ptr<const Feed> feed_;
    std::optional<FeedSource> source_;
    /// What `source_` was made from.
    std::pair<InputSettings, QString> sourceKey_;
    bool helperHasFeed_ = false;
};

Trial runTrial(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job,
               const std::vector<std::string>& extraValues = {}, const RuntimeOptions& options = {});

/// The run's failure first, in the analysis's wording if that found the same problem, and then the analysis's other
/// problems.
Problems allProblems(const Analysis& analysis, const std::optional<Problem>& runFailure);

} // namespace graft
