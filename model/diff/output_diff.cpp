#include "model/diff/model_diff.h"
#include "model/inputs/feed.h"
#include "model/inputs/generator.h"
#include "model/inputs/input_conversion.h"
#include "model/runtime/analysis.h"
#include "model/runtime/run.h"
#include "model/verify/runtime_workarounds.h"

namespace graft {
namespace {

/// Adds the difference in a later batch.
void accumulate(Difference& whole, const Difference& part) {
    whole = {whole.misfit.isEmpty() ? part.misfit : whole.misfit, whole.count + part.count,
             whole.mismatches + part.mismatches, std::max(whole.largest, part.largest),
             whole.firstMismatch.isEmpty() ? part.firstMismatch : whole.firstMismatch};
}

NamedValues outputsFrom(Session& session, const NamedValues& inputs, const QString& complaint, const Job& job) {
    RunResult result = session.run(inputs, job);
    if (result.failure)
        throw Error(complaint, result.failure->textWithPlace());
    return std::move(result.values);
}

} // namespace

std::map<std::string, Difference> compareOutputs(const Model& before, const Model& after, const ModelDiff& diff,
                                                 const InputSettings& inputs, const RuntimeOptions& runtime,
                                                 const Job& job) {
    const TypeTable oldTypes = inferTypes(before, job);
    const TypeTable newTypes = inferTypes(after, job);
    const FeedSource source(before, oldTypes, inputs, job);
    const SampleSet* samples = source.samples().get();
    const bool hasBatches = samples && samples->size > samples->batchSize;
    // Both models may stay loaded, each in a helper of its own. Only such a session rounds as a deployed one does.
    const bool staysLoaded = hasBatches || hasRoundedProducts(before) || hasRoundedProducts(after);
    RuntimeOptions options = runtime;
    options.purpose = staysLoaded ? RuntimeOptions::Purpose::Repeat : options.purpose;
    Helpers secondHelpers;
    const Job secondJob{staysLoaded ? secondHelpers : job.helpers, job.task};
    Session oldSession(before, outputNames(*before.graph), options);
    Session newSession(after, outputNames(*after.graph), options);

    std::map<std::string, Difference> differences;
    const auto compare = [&](const Feed& feed) {
        NamedValues newInputs;
        QStringList conversions;
        for (const auto& [name, value] : feed.values) {
            if (const ValueInfo* input =
                    diff.interface.contains(name) ? after.graph->findInput(diff.interface.at(name)) : nullptr)
                newInputs.push_back({input->name, convertedForInput(value, *input, conversions)});
        }
        const NamedValues expected =
            outputsFrom(oldSession, feed.values, Tr::tr("The first model does not run: %1"), job);
        const NamedValues actual =
            outputsFrom(newSession, completeInputs(std::move(newInputs), after, newTypes, {inputs.seed}, secondJob),
                        Tr::tr("The second model does not run: %1"), secondJob);
        for (const auto& [name, value] : expected) {
            if (const RunValue* now =
                    diff.interface.contains(name) ? findValue(actual, diff.interface.at(name)) : nullptr)
                accumulate(differences[diff.interface.at(name)], differenceBetween(value, *now, {.absolute = 1e-6}));
        }
        if (hasBatches)
            job.task.reportProgress(static_cast<double>(feed.sampleNumbers.back()) /
                                    static_cast<double>(samples->size));
        return true;
    };
    if (hasBatches)
        source.forEachBatch(consecutive(0, samples->size), samples->batchSize, job, compare);
    else
        compare(source.batch(source.batchAround(0), job));
    return differences;
}

} // namespace graft
