#pragma once

#include "model/answers/answer.h"
#include "model/inspect/probe.h"
#include "model/inspect/value_summary.h"
#include "model/verify/comparison.h"
#include "model/verify/trial.h"

namespace graft {

/// The user's settings for running a model.
struct RunSetup {
    InputSettings inputs{};
    /// A file or a test-data folder to compare the outputs with; empty for none.
    QString expected{};
    Tolerance tolerance{};
    RuntimeOptions runtime{};
};

/// What is remembered for a model's file. The runtime's options are left out: no stored file may load a library.
QJsonObject toJson(const RunSetup& setup);
RunSetup runSetupFrom(const QJsonObject& json);

/// A trial run, with the summaries and comparisons that the Run panel shows.
struct TrialReport {
    /// Null if the helper failed before the model was run.
    ModelPtr model;
    std::shared_ptr<const Analysis> analysis;
    RunSetup setup;
    Trial trial;
    std::map<std::string, ValueSummary> summaries;
    std::map<std::string, Difference> comparisons;
    /// Why the expected values could not be read.
    QString comparisonFailure;
    /// Includes the time to load the model.
    double totalSeconds = 0;

    /// Whether there were inputs, so that values can be looked at even if the run failed.
    bool canBeProbed() const;
    RunContext runContext() const { return {*model, analysis->types, trial.feed->values, setup.runtime}; }
    /// Where the sample lies in the batch that was run; 0 if it is not in it.
    int64_t positionOf(int64_t sample) const;
    Interpreter interpreter() const { return {*model, setup.inputs, *trial.feed, trial.result.values}; }
    /// An input, an output or a term of a loss; null for any other.
    const RunValue* find(std::string_view name) const;
};

/// Runs one version of a model and reports on it, repeatedly. It is not thread-safe.
class Reporter {
public:
    Reporter(ModelPtr model, std::shared_ptr<const Analysis> analysis);

    /// The runtime's options must be the same each time.
    TrialReport report(const RunSetup& setup, const Job& job);

private:
    ModelPtr model_;
    std::shared_ptr<const Analysis> analysis_;
    std::optional<TrialRunner> runner_;
    std::shared_ptr<const Feed> summarizedFeed_;
    std::map<std::string, ValueSummary> inputSummaries_;
};

} // namespace graft
