#include "model/verify/trial.h"

#include "model/base/logging.h"
#include "model/graph/array_edit.h"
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

/// With zeros after the elements of each axis.
Array paddedTo(const Array& array, const Sizes& sizes) {
    if (bitWidth(array.type) < 8)
        throw Error(Tr::tr("The batches give results of different shapes, which cannot be joined."));
    Array padded = zeros(array.type, sizes);
    const int64_t elementBytes = bitWidth(array.type) / 8;
    const int64_t rowLength = array.dims.back();
    for (int64_t first = 0; first < std::ssize(array); first += rowLength) {
        int64_t target = 0;
        int64_t stride = 1;
        int64_t rest = first;
        for (size_t axis = sizes.size(); axis-- > 0; stride *= sizes[axis]) {
            target += rest % array.dims[axis] * stride;
            rest /= array.dims[axis];
        }
        padded.bytes.replace(target * elementBytes, rowLength * elementBytes, array.bytes, first * elementBytes,
                             rowLength * elementBytes);
    }
    return padded;
}

bool hasRowFor(int64_t samples, const RunValue& value) {
    if (value.kind != RunValue::Kind::Tensor)
        return std::ssize(value.items) == samples;
    return !value.array.dims.empty() && value.array.dims[0] == samples;
}

/// Drops the results of the samples that only filled a fixed batch.
void dropRepeats(NamedValues& values, const Feed& feed) {
    const int64_t count = std::ssize(feed.sampleNumbers);
    for (auto& [name, value] : values) {
        const bool isFilled =
            feed.samples->isBatchFixed && count < feed.samples->batchSize && hasRowFor(feed.samples->batchSize, value);
        if (isFilled && value.kind == RunValue::Kind::Tensor)
            value.array = takeRows(value.array, consecutive(0, count));
        else if (isFilled)
            value.items.resize(count);
    }
}

/// A result such as a loss is right only if all samples are in one batch.
bool needsOneBatch(const Trial& first) {
    constexpr int64_t maxBatchesAsOne = 16;
    const SampleSet& samples = *first.feed->samples;
    const auto isPerSample = [&](const NamedValue& named) { return hasRowFor(samples.batchSize, named.value); };
    const bool hasReducedLoss = std::ranges::any_of(first.losses, [](const Loss& loss) {
        return std::ranges::count(loss.dataTerms, Reduction::None, &DataTerm::reduction) == 0;
    });
    if (samples.isBatchFixed || (!hasReducedLoss && std::ranges::all_of(first.result.values, isPerSample)))
        return false;
    if (!samples.media())
        return true;
    const bool canShareBatch =
        samples.batchSize > 1 || samples.media()->outline().padding == SampleColumn::PaddingEffect::Ignored;
    return canShareBatch && samples.size <= maxBatchesAsOne * samples.batchSize;
}

/// Along the first axis, which a scalar gets for that. Returns whether shorter axes had to be filled with zeros.
bool appendBatch(RunValue& whole, RunValue next) {
    std::ranges::move(next.items, std::back_inserter(whole.items));
    if (whole.kind != RunValue::Kind::Tensor)
        return false;
    for (Array* array : {&whole.array, &next.array})
        array->dims = array->dims.empty() ? Sizes{1} : array->dims;
    if (whole.array.dims.size() != next.array.dims.size())
        throw Error(Tr::tr("The batches give results of different shapes, which cannot be joined."));
    Sizes sizes(whole.array.dims.size());
    std::ranges::transform(whole.array.dims, next.array.dims, sizes.begin(),
                           [](int64_t a, int64_t b) { return std::max(a, b); });
    bool isPadded = false;
    for (Array* array : {&whole.array, &next.array}) {
        sizes[0] = array->dims[0];
        if (array->dims != sizes) {
            *array = paddedTo(*array, sizes);
            isPadded = true;
        }
    }
    whole.array.dims[0] += next.array.dims[0];
    whole.array.bytes += next.array.bytes;
    std::ranges::move(next.array.strings, std::back_inserter(whole.array.strings));
    return isPadded;
}

} // namespace

TrialRunner::TrialRunner(const Model& model, const TypeTable& types, RuntimeOptions options,
                         const std::vector<std::string>& extraValues)
    : model_(&model), types_(&types), options_(std::move(options)), losses_(readLossRecord(model).losses),
      session_(model, valuesToFetch(model, losses_, extraValues), forRepeating(options_)) {}

void TrialRunner::prepareFeed(const InputSettings& settings, const Job& job) {
    std::pair key(settings, stampOfFiles(settings));
    key.first.sample = 0;
    if (!source_ || key != sourceKey_) {
        feed_.reset();
        source_.emplace(*model_, *types_, settings, job);
        sourceKey_ = std::move(key);
    }
    if (const Sizes numbers = source_->batchAround(settings.sample); !feed_ || feed_->sampleNumbers != numbers) {
        helperHasFeed_ = false;
        feed_ = share(source_->batch(numbers, job));
    }
}

Trial TrialRunner::runOn(std::shared_ptr<const Feed> feed, Session::Inputs novelty, const Job& job) {
    Trial trial{std::move(feed), {}, losses_};
    trial.result = session_.run(trial.feed->values, job, novelty);
    if (trial.result.failure)
        trial.result.failure = explained(*trial.result.failure, {*model_, *types_, trial.feed->values, options_}, job);
    return trial;
}

Trial TrialRunner::run(const InputSettings& settings, const Job& job) {
    try {
        prepareFeed(settings, job);
    } catch (const Error& error) {
        qCWarning(lcRun, "A trial run failed: %s", error.what());
        // If the model does not even load, that is the more useful thing to hear.
        Trial trial{.result = runModel(*model_, {}, {}, job, options_), .losses = losses_};
        trial.result.failure = trial.result.failure
                                   ? explained(*trial.result.failure, {*model_, *types_, {}, options_}, job)
                                   : Problem{Severity::Warning, ProblemSource::Inputs, error.message()};
        return trial;
    }
    const bool isKnown = std::exchange(helperHasFeed_, false);
    Trial trial = runOn(feed_, isKnown ? Session::Inputs::AsLastTime : Session::Inputs::New, job);
    helperHasFeed_ = true;
    return trial;
}

Trial TrialRunner::runAll(const InputSettings& settings, const Job& job,
                          const std::function<void(const Trial&)>& onBatch) {
    InputSettings fromStart = settings;
    fromStart.sample = 0;
    Trial whole = run(fromStart, job);
    helperHasFeed_ = false;
    const std::shared_ptr<const SampleSet> samples = whole.feed->samples;
    try {
        if (!whole.result.failure && samples && samples->size > samples->batchSize && needsOneBatch(whole))
            whole = runOn(share(source_->batch(consecutive(0, samples->size), job)), Session::Inputs::New, job);
        if (!whole.result.failure && onBatch)
            onBatch(whole);
        if (!whole.result.failure && samples)
            addLaterBatches(whole, job, onBatch);
    } catch (const Error& error) {
        qCWarning(lcRun, "A trial run failed: %s", error.what());
        whole.result = {};
        whole.result.failure = Problem{Severity::Warning, ProblemSource::Inputs, error.message()};
    }
    return whole;
}

void TrialRunner::addLaterBatches(Trial& whole, const Job& job, const std::function<void(const Trial&)>& onBatch) {
    Feed feed = *whole.feed;
    const SampleSet& samples = *feed.samples;
    RunResult& joined = whole.result;
    dropRepeats(joined.values, feed);
    const int64_t done = std::ssize(feed.sampleNumbers);
    if (done == samples.size)
        return;
    BatchNotes notes;
    notes.add(feed.notes);
    int64_t batches = 1;
    bool isPadded = false;
    source_->forEachBatch(consecutive(done, samples.size - done), samples.batchSize, job, [&](Feed later) {
        job.task.reportProgress(static_cast<double>(later.sampleNumbers.front()) / static_cast<double>(samples.size));
        ++batches;
        notes.add(later.notes);
        Trial next = runOn(share(std::move(later)), Session::Inputs::New, job);
        if (next.result.failure) {
            joined = std::move(next.result);
            joined.failure->message =
                formatMessage(Tr::tr("In batch %1 of the data: %2"), batches, joined.failure->message);
            return false;
        }
        if (onBatch)
            onBatch(next);
        dropRepeats(next.result.values, *next.feed);
        joined.milliseconds += next.result.milliseconds;
        for (size_t i = 0; i < joined.values.size(); ++i)
            isPadded = appendBatch(joined.values[i].value, std::move(next.result.values[i].value)) || isPadded;
        return true;
    });
    joined.notes << formatMessage(Tr::tr("The data ran as %1 batches, whose outputs are joined."), batches);
    if (isPadded)
        joined.notes << Tr::tr("Shorter outputs are filled up with zeros.");
    feed.notes = notes.all();
    whole.feed = share(std::move(feed));
}

Trial runTrial(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job,
               const std::vector<std::string>& extraValues, const RuntimeOptions& options) {
    return TrialRunner(model, types, options, extraValues).runAll(settings, job);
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
