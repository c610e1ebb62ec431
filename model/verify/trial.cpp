#include "model/verify/trial.h"

#include "model/base/logging.h"
#include "model/inspect/probe.h"

namespace graft {
namespace {

std::vector<std::string> valuesToFetch(const Model& model, const std::vector<Loss>& losses,
                                       const std::vector<std::string>& extra) {
    std::vector<std::string> wanted = outputNames(*model.graph);
    wanted.insert(wanted.end(), extra.begin(), extra.end());
    for (const Loss& loss : losses) {
        for (const LossTerm& term : loss.terms())
            wanted.push_back(term.value);
    }
    return wanted;
}

RuntimeOptions forRepeating(RuntimeOptions options) {
    options.purpose = RuntimeOptions::Purpose::Repeat;
    return options;
}

/// Along the first axis, which a scalar gets for that.
void appendBatch(RunValue& whole, RunValue next) {
    std::ranges::move(next.items, std::back_inserter(whole.items));
    if (whole.kind != RunValue::Kind::Tensor)
        return;
    for (Array* array : {&whole.array, &next.array})
        array->dims = array->dims.empty() ? Sizes{1} : array->dims;
    if (!std::equal(whole.array.dims.begin() + 1, whole.array.dims.end(), next.array.dims.begin() + 1,
                    next.array.dims.end()))
        throw Error(Tr::tr("The batches of the table give results of different shapes, which cannot be joined."));
    whole.array.dims[0] += next.array.dims[0];
    whole.array.bytes += next.array.bytes;
    std::ranges::move(next.array.strings, std::back_inserter(whole.array.strings));
}

} // namespace

TrialRunner::TrialRunner(const Model& model, const TypeTable& types, RuntimeOptions options,
                         const std::vector<std::string>& extraValues)
    : model_(&model), types_(&types), options_(std::move(options)), losses_(readLossRecord(model).losses),
      session_(model, valuesToFetch(model, losses_, extraValues), forRepeating(options_)) {}

Trial TrialRunner::run(const InputSettings& settings, const Job& job) {
    Trial trial;
    trial.losses = losses_;
    try {
        if (std::pair source(settings, stampOfFiles(settings)); !feed_ || source != source_) {
            helperHasFeed_ = false;
            feed_ = share(feedFor(*model_, *types_, settings, job));
            source_ = std::move(source);
        }
    } catch (const Error& error) {
        qCWarning(lcRun, "A trial run failed: %s", error.what());
        // If the model does not even load, that is the more useful thing to hear.
        trial.result = runModel(*model_, {}, {}, job, options_);
        trial.result.failure = trial.result.failure
                                   ? explained(*trial.result.failure, {*model_, *types_, {}, options_}, job)
                                   : Problem{Severity::Warning, ProblemSource::Inputs, error.message()};
        return trial;
    }
    trial.feed = feed_;
    const bool isKnown = std::exchange(helperHasFeed_, false);
    trial.result = session_.run(feed_->values, job, isKnown ? Session::Inputs::AsLastTime : Session::Inputs::New);
    helperHasFeed_ = feed_->laterBatches.empty();
    if (trial.result.failure)
        trial.result.failure = explained(*trial.result.failure, {*model_, *types_, feed_->values, options_}, job);
    else if (!feed_->laterBatches.empty())
        runLaterBatches(trial, job);
    return trial;
}

void TrialRunner::runLaterBatches(Trial& trial, const Job& job) {
    RunResult& whole = trial.result;
    NamedValues inputs = feed_->values;
    for (size_t batch = 0; batch < feed_->laterBatches.size(); ++batch) {
        job.task.reportProgress(static_cast<double>(batch) / static_cast<double>(feed_->laterBatches.size()));
        for (const NamedValue& given : feed_->laterBatches[batch])
            *std::ranges::find(inputs, given.name, &NamedValue::name) = given;
        RunResult next = session_.run(inputs, job);
        if (next.failure) {
            whole = {};
            whole.failure = explained(*next.failure, {*model_, *types_, inputs, options_}, job);
            whole.failure->message =
                formatMessage(Tr::tr("In batch %1 of the table: %2"), batch + 2, whole.failure->message);
            return;
        }
        whole.milliseconds += next.milliseconds;
        for (size_t i = 0; i < next.values.size(); ++i)
            appendBatch(whole.values[i].value, std::move(next.values[i].value));
    }
    whole.notes << formatMessage(
        Tr::tr("The model's batch is fixed, so the table ran as %1 batches, whose outputs are joined."),
        feed_->laterBatches.size() + 1);
}

Trial runTrial(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job,
               const std::vector<std::string>& extraValues, const RuntimeOptions& options) {
    return TrialRunner(model, types, options, extraValues).run(settings, job);
}

Problems allProblems(const Analysis& analysis, const std::optional<Problem>& runFailure) {
    Problems problems = analysis.problems;
    if (!runFailure)
        return problems;
    const auto isCause = [&](const Problem& known) {
        if (known.isNonstandard)
            return false;
        if (known.message == runFailure->message)
            return true;
        if (runFailure->item)
            return known.item == runFailure->item &&
                   (known.severity == Severity::Error || known.source == ProblemSource::Inference);
        return known.severity == Severity::Error && runFailure->isUnexplainedLoadFailure;
    };
    if (std::ranges::any_of(problems, isCause))
        std::ranges::stable_partition(problems, isCause);
    else
        problems.insert(problems.begin(), *runFailure);
    return problems;
}

} // namespace graft
