#include "model/explain/explainer.h"

#include "model/base/logging.h"
#include "model/explain/integrated_gradients.h"
#include "model/explain/occlusion.h"
#include "model/inputs/image_column.h"
#include "model/inputs/text_column.h"
#include "model/passes/training/differentiate.h"
#include "model/verify/bounded_session.h"

namespace graft {
namespace {

/// The mean of each column over the first rows of the data; none for a single sample.
std::vector<double> columnMeans(const Feed& feed, const std::vector<std::string>& inputs, const Task& task) {
    constexpr int64_t mostRows = 1000;
    NamedValues values = feed.values;
    QStringList repeatedNotes;
    for (const ColumnPtr& column : feed.samples ? feed.samples->columns : std::vector<ColumnPtr>()) {
        if (!column->isMedia() && !feed.samples->isBatchFixed)
            values.insert(
                values.begin(),
                column->read(consecutive(0, std::min(feed.samples->size, mostRows)), repeatedNotes, task).front());
    }
    std::vector<double> means;
    for (const std::string& input : inputs) {
        const Array& array = findValue(values, input)->array;
        const int64_t rows = array.dims.at(0);
        if (rows < 2)
            return {};
        const size_t first = means.size();
        const size_t width = array.size() / rows;
        means.resize(first + width);
        for (size_t element = 0; element < array.size(); ++element)
            means[first + element % width] += array.numberAt(element) / static_cast<double>(rows);
    }
    return means;
}

StandIns standInsFor(const Feed& feed, const ExplainedParts& parts, const Task& task) {
    if (parts.kind == ExplainedParts::InputKind::Numbers)
        return {.columns = columnMeans(feed, parts.inputs, task)};
    const auto* text = feed.samples ? feed.samples->find<TextColumn>() : nullptr;
    for (const char* token : {"[MASK]", "<mask>", "[UNK]", "<unk>"}) {
        if (const std::optional<TokenId> id = text ? text->tokenizer().idOf(token) : std::nullopt)
            return {.token = *id};
    }
    return {};
}

/// Padding is no part of the text, even where a stand-in would change a score.
void clearPadding(Explanation& explanation, const Feed& feed, int64_t position) {
    const auto* text = feed.samples ? feed.samples->find<TextColumn>() : nullptr;
    if (!text)
        return;
    QStringList repeatedNotes;
    const int64_t width = std::ssize(explanation.attribution);
    const int64_t length = std::ssize(text->encode(feed.sampleNumbers.at(position), repeatedNotes).ids);
    const int64_t start = text->startIn(width, length);
    for (int64_t token = 0; token < width; ++token)
        explanation.attribution[token] = token >= start && token < start + length ? explanation.attribution[token] : 0;
}

} // namespace

Explainer::Explainer(Model model, const std::string& output, const PassEnvironment& environment, const Job& job)
    : model_(std::move(model)), environment_(environment) {
    if (!environment_.analysis)
        environment_.analysis = share(Analysis{{}, inferTypes(model_, job)});
    parts_ = findExplainedParts(model_, environment_.analysis->types, output);
}

std::vector<ExplainMethod> Explainer::suitedMethods() const {
    if (parts_.kind == ExplainedParts::InputKind::Picture)
        return {ExplainMethod::GradCam, ExplainMethod::Integrated, ExplainMethod::Occlusion};
    return {ExplainMethod::Integrated, ExplainMethod::Occlusion};
}

AttributionGraph Explainer::build(ExplainMethod method, const std::string& at, const Job& job) const {
    // The training's convolutions are made for batches, and are slower than the runtime's on one picture.
    const bool usesOwnKernels = environment_.runtime.isOnCpu() && parts_.kind != ExplainedParts::InputKind::Picture;
    PassContext context(model_, job, Verification::Off, environment_);
    return buildAttributionGraph(
        model_, parts_,
        {method, at, true, usesOwnKernels ? GradientOperators::ForTraining : GradientOperators::Standard}, context);
}

std::pair<ExplainMethod, AttributionGraph> Explainer::buildSuited(const Job& job) const {
    const std::vector<ExplainMethod> methods = suitedMethods();
    for (const ExplainMethod method : std::span(methods).first(methods.size() - 1)) {
        try {
            return {method, build(method, {}, job)};
        } catch (const Error& error) {
            qCInfo(lcRun, "A method does not suit the model: %s", error.what());
        }
    }
    return {methods.back(), build(methods.back(), {}, job)};
}

void Explainer::prepare(const ExplainRequest& request, const Job& job) {
    const ExplainRequest wanted{request.method, {}, request.at};
    if (session_ && wanted == prepared_)
        return;
    if (!request.at.empty() && request.method.value_or(ExplainMethod::GradCam) != ExplainMethod::GradCam)
        throw Error(Tr::tr("Only Grad-CAM looks at an inner value."));
    std::pair<ExplainMethod, AttributionGraph> built{request.method.value_or(ExplainMethod::GradCam), {}};
    if (!request.method && request.at.empty()) {
        built = buildSuited(job);
    } else {
        try {
            built.second = build(built.first, request.at, job);
        } catch (const Error& error) {
            const auto [method, graph] = buildSuited(job);
            const QString advice = method == built.first
                                       ? formatMessage(Tr::tr("It would work at '%1'."), toSingleLine(graph.at))
                                       : formatMessage(Tr::tr("The method '%1' would work."),
                                                       explainMethodNames().at(static_cast<int>(method)));
            const auto* gap = dynamic_cast<const NoGradient*>(&error);
            throw Error("%1 %2", gap ? gap->cause() : error.message(), advice);
        }
    }
    // The optimizer's convolutions are a quarter faster. It would compute a quantized model in integers, with other
    // scores.
    RuntimeOptions runtime = environment_.runtime;
    if (parts_.kind == ExplainedParts::InputKind::Picture && !hasOperator(model_, {"DequantizeLinear"}))
        runtime.optimization = Optimization::All;
    session_ = std::make_unique<AttributionSession>(std::move(built.second), runtime);
    method_ = built.first;
    prepared_ = wanted;
}

Explanation Explainer::explain(const Feed& feed, int64_t position, const ExplainRequest& request, const Job& job) {
    prepare(request, job);
    const SampleInputs sample = SampleInputs::of(model_, feed.values, parts_.inputs.front(), position);
    const int64_t count = sample.fixedBatch.value_or(1);
    AttributionSession::Rows rows =
        session_->run(sample.repeated(count), request.explainedClass.value_or(-1), std::vector<double>(count, 1), job);
    Explanation explanation{method_,
                            rows.classes.front(),
                            rows.scores.front(),
                            rows.attributions.empty() ? std::vector<double>() : std::move(rows.attributions.front()),
                            rows.dims,
                            {},
                            session_->graph().at,
                            hasChannelsLast(sample[parts_.inputs.front()].dims, feed.samples.get())};
    if (method_ == ExplainMethod::Integrated)
        explanation = integrateGradients(*session_, sample, std::move(explanation), job);
    else if (method_ == ExplainMethod::Occlusion)
        explanation =
            occlude(*session_, sample, parts_, standInsFor(feed, parts_, job.task), std::move(explanation), job);
    if (parts_.kind == ExplainedParts::InputKind::Text && method_ == ExplainMethod::Occlusion)
        clearPadding(explanation, feed, position);
    return explanation;
}

} // namespace graft
