#include "model/training/deployment.h"

#include "model/base/logging.h"
#include "model/inputs/feed.h"

namespace graft {

QString SampledAccuracy::text() const {
    return formatMessage(Tr::tr("%1 %"), QString::number(100 * share, 'f', 1));
}

std::optional<SampledAccuracy> accuracyAsDeployed(const Model& model, const InputSettings& inputs,
                                                  RuntimeOptions runtime, int64_t mostSamples, const Job& job) {
    const InputSettings data = inputs.withoutTries();
    if (!data.hasData())
        return std::nullopt;
    runtime.optimization = Optimization::All;
    try {
        const TypeTable types = inferTypes(model, job);
        const FeedSource source(model, types, data.withArraysSplit(), job);
        const Evaluation evaluation = evaluate(
            model, data, runtime, job, source.samples() ? spreadSamples(source.samples()->size, mostSamples) : Sizes());
        return evaluation.accuracy ? std::optional(SampledAccuracy{*evaluation.accuracy, evaluation.samples})
                                   : std::nullopt;
    } catch (const Error& error) {
        qCInfo(lcRun, "There is no accuracy to show: %s", error.what());
        return std::nullopt;
    }
}

} // namespace graft
