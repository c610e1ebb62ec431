#include "model/document/live/trial_report.h"

#include <QElapsedTimer>

namespace graft {
namespace {

constexpr int runSetupVersion = 1;

void addSummaries(std::map<std::string, ValueSummary>& summaries, const NamedValues& values, const Task& task) {
    for (const auto& [name, value] : values) {
        task.throwIfCancelled();
        summaries[name] = summarize(value);
    }
}

} // namespace

QJsonObject toJson(const RunSetup& setup) {
    return {{"format_version", runSetupVersion},
            {"inputs", toJson(setup.inputs)},
            {"expected", setup.expected},
            {"rtol", setup.tolerance.relative},
            {"atol", setup.tolerance.absolute}};
}

RunSetup runSetupFrom(const QJsonObject& json) {
    return {inputSettingsFrom(json["inputs"].toObject()),
            json["expected"].toString(),
            {json["rtol"].toDouble(Tolerance().relative), json["atol"].toDouble(Tolerance().absolute)}};
}

bool TrialReport::canBeProbed() const {
    return model && (!trial.feed->values.empty() || model->graph->requiredInputs().empty());
}

int64_t TrialReport::positionOf(int64_t sample) const {
    const Sizes& numbers = trial.feed->sampleNumbers;
    const auto found = std::ranges::find(numbers, sample);
    return found == numbers.end() ? 0 : found - numbers.begin();
}

const RunValue* TrialReport::find(std::string_view name) const {
    const RunValue* result = findValue(trial.result.values, name);
    return result ? result : findValue(trial.feed->values, name);
}

Reporter::Reporter(ModelPtr model, std::shared_ptr<const Analysis> analysis)
    : model_(std::move(model)), analysis_(std::move(analysis)) {}

TrialReport Reporter::report(const RunSetup& setup, const Job& job) {
    QElapsedTimer timer;
    timer.start();
    if (!runner_)
        runner_.emplace(*model_, analysis_->types, setup.runtime);
    TrialReport report{model_, analysis_, setup, runner_->run(setup.inputs, job), {}, {}, {}};
    if (summarizedFeed_ != report.trial.feed) {
        summarizedFeed_.reset();
        inputSummaries_.clear();
        addSummaries(inputSummaries_, report.trial.feed->values, job.task);
        summarizedFeed_ = report.trial.feed;
    }
    report.summaries = inputSummaries_;
    addSummaries(report.summaries, report.trial.result.values, job.task);
    try {
        if (!setup.expected.isEmpty() && !report.trial.result.failure)
            report.comparisons =
                compareWithFile(report.trial.result.values, *model_->graph, setup.expected, setup.tolerance);
    } catch (const Error& error) {
        report.comparisonFailure = error.message();
    }
    report.totalSeconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return report;
}

} // namespace graft
