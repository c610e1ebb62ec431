#include "model/measure/benchmark.h"

#include "model/base/platform/memory_state.h"
#include "model/graph/model_stats.h"
#include "model/inputs/feed.h"

#include <cmath>
#include <numeric>

namespace graft {
namespace {

constexpr int64_t mostTimedRuns = 1'000'000;

Feed timedFeedOf(const Model& model, const TypeTable& types, InputSettings inputs, int64_t mostInOneBatch,
                 const Job& job) {
    // Latency is that of one sample.
    for (const ValueInfo& input : inputs.hasData() ? std::vector<ValueInfo>() : model.graph->requiredInputs()) {
        if (const Shape& shape = input.type.dims(); shape.size() > 1 && !shape.front().name.empty())
            inputs.dims.try_emplace(shape.front().name, 1);
    }
    const FeedSource source(model, types, inputs.withArraysSplit(), job);
    const SampleSet* samples = source.samples().get();
    if (!samples || samples->isBatchFixed)
        return source.batch(source.batchAround(0), job);
    return source.batch(consecutive(0, samples->size <= mostInOneBatch ? samples->size : 1), job);
}

QString shapesOf(const NamedValues& inputs) {
    constexpr size_t maxListed = 3;
    QStringList shapes;
    for (const auto& [name, value] : std::span(inputs).first(std::min(inputs.size(), maxListed)))
        shapes << toSingleLine(name, 32) + u' ' + shapeText(value.array.dims);
    if (inputs.size() > maxListed)
        shapes << formatMessage(Tr::tr("and %1 more"), inputs.size() - maxListed);
    return shapes.join(", ");
}

/// Repeats runs in spells of a tenth of a second, between which it can report and be canceled.
class Stopwatch {
public:
    Stopwatch(const RunContext& subject, const Job& job)
        : subject_(subject), job_(job), session_(subject.model, outputNames(*subject.model.graph), subject.options) {}

    std::vector<double> time(std::optional<int64_t> runs, int64_t leastRuns, double milliseconds, bool reports) {
        std::vector<double> times;
        double spent = 0;
        const auto shareDone = [&] {
            const auto count = static_cast<double>(times.size());
            if (runs)
                return *runs == 0 ? 1 : count / static_cast<double>(*runs);
            return std::max(std::min(spent / milliseconds, count / static_cast<double>(leastRuns)),
                            count / mostTimedRuns);
        };
        while (shareDone() < 1) {
            const auto fitting = times.empty() ? 1 : static_cast<int64_t>(100 / std::max(times.back(), 1e-2));
            const int64_t spell = std::clamp<int64_t>(fitting, 1, runs.value_or(mostTimedRuns) - std::ssize(times));
            const RunResult result =
                session_.run(subject_.inputs, job_, Session::Inputs::AsLastTime, static_cast<int>(spell));
            if (result.failure)
                throw Error(explained(*result.failure, subject_, job_).textWithPlace());
            notes = result.notes;
            times.insert(times.end(), result.repeatMilliseconds.begin(), result.repeatMilliseconds.end());
            spent += std::reduce(result.repeatMilliseconds.begin(), result.repeatMilliseconds.end());
            job_.task.reportProgress(reports ? std::min(shareDone(), 1.0) : 0);
        }
        return times;
    }

    QStringList notes;

private:
    const RunContext& subject_;
    const Job& job_;
    Session session_;
};

} // namespace

double Benchmark::percentile(double share) const {
    const double place = share * static_cast<double>(milliseconds.size() - 1);
    return std::lerp(milliseconds[static_cast<size_t>(place)], milliseconds[static_cast<size_t>(std::ceil(place))],
                     place - std::floor(place));
}

Benchmark benchmarkModel(const Model& model, const InputSettings& inputs, RuntimeOptions runtime,
                         const BenchmarkSettings& settings, const Job& job) {
    if (settings.runs && (*settings.runs < 1 || *settings.runs > mostTimedRuns))
        throw Error(Tr::tr("The number of runs must be from 1 to %1."), mostTimedRuns);
    const TypeTable types = inferTypes(model, job);
    const Feed feed = timedFeedOf(model, types, inputs, settings.mostInOneBatch, job);
    runtime.purpose = RuntimeOptions::Purpose::Benchmark;
    const RunContext subject{model, types, feed.values, runtime};
    Benchmark benchmark{.weightBytes = weightBytes(model), .inputsText = shapesOf(feed.values)};
    {
        // The peak of a helper that has done other work would say nothing.
        Helpers fresh;
        const Job alone{fresh, job.task};
        Stopwatch stopwatch(subject, alone);
        benchmark.warmUps = std::ssize(stopwatch.time(settings.warmUps, 2, 200, false));
        benchmark.milliseconds = stopwatch.time(settings.runs, 5, 2000, true);
        benchmark.peakBytes = platform::peakResidentBytesOf(fresh.runtime.processId());
        benchmark.notes = stopwatch.notes + feed.notes;
    }
    std::ranges::sort(benchmark.milliseconds);
    if (settings.profiles)
        benchmark.profile = profileNodes(subject, job);
    return benchmark;
}

} // namespace graft
