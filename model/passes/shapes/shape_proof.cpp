#include "model/passes/shapes/shape_proof.h"

#include "model/graph/traversal.h"
#include "model/verify/trial.h"

#include <cmath>

namespace graft {
namespace {

std::optional<Problem> undeclaredShape(const Graph& graph, const NamedValues& results) {
    for (const ValueInfo& output : graph.outputs) {
        const RunValue* value =
            output.type.isTensor() && output.type.hasRank() ? findValue(results, output.name) : nullptr;
        if (!value || std::ranges::equal(output.type.dims(), value->array.dims, [](const Dim& dim, int64_t size) {
                return !dim.isNumber() || dim.number() == size;
            }))
            continue;
        Problem problem{.message = formatMessage(Tr::tr("The output '%1' is computed as %2, instead of %3."),
                                                 toSingleLine(output.name), shapeText(value->array.dims),
                                                 shapeText(output.type.dims()))};
        if (const NodePtr producer = graph.findProducer(output.name))
            problem.at(graph, *producer);
        return problem;
    }
    return std::nullopt;
}

/// The inputs with just one sample of those whose first axis was 1.
NamedValues sampleOf(NamedValues inputs, const Graph& before, int64_t sample, int64_t samples) {
    for (NamedValue& input : inputs) {
        Array& array = input.value.array;
        const Shape& old = before.findInput(input.name)->type.dims();
        if (old.empty() || old.front().number() != 1 || array.dims.empty() || array.dims.front() != samples)
            continue;
        const size_t bytes = array.bytes.size() / samples;
        array.bytes = array.bytes.substr(bytes * sample, bytes);
        array.dims.front() = 1;
    }
    return inputs;
}

int64_t grownBatch(const NamedValues& inputs, const Graph& before) {
    for (const auto& [name, value] : inputs) {
        const Shape& old = before.findInput(name)->type.dims();
        const Array& array = value.array;
        if (!old.empty() && old.front().number() == 1 && !array.dims.empty() && array.dims.front() > 1 &&
            bitWidth(array.type) >= 8)
            return array.dims.front();
    }
    return 1;
}

/// False also where the output has no axis for the samples, so that there is nothing to compare.
bool differsFromSample(const Array& together, const Array& alone, int64_t sample, int64_t samples) {
    const auto axis = std::ranges::mismatch(alone.dims, together.dims).in1;
    Sizes expected = alone.dims;
    if (axis == alone.dims.end() || *axis != 1)
        return false;
    expected[axis - alone.dims.begin()] = samples;
    if (together.dims != expected)
        return true;
    const int64_t inner = elementCount({axis + 1, alone.dims.end()}).value_or(1);
    double scale = 0;
    double gap = 0;
    for (int64_t i = 0; std::cmp_less(i, alone.size()); ++i) {
        const double number = alone.numberAt(i);
        scale = std::max(scale, std::abs(number));
        gap = std::max(gap, std::abs(together.numberAt((i / inner * samples + sample) * inner + i % inner) - number));
    }
    return gap > 1e-2 * scale;
}

} // namespace

std::vector<InputSettings> sizesToTry(const Shape& before, const Shape& after, OtherSize otherSize) {
    std::vector<InputSettings> trials(2);
    for (size_t axis = 0; axis < after.size() && before.size() == after.size(); ++axis) {
        if (const int64_t size = before[axis].number(); size >= 0 && !after[axis].name.empty()) {
            const int64_t larger = size == 1 ? 3 : elementCount({size, 2}).value_or(size);
            trials[0].dims[after[axis].name] = size;
            trials[1].dims[after[axis].name] =
                otherSize == OtherSize::Smaller && canBeHalved(axis, size) ? size / 2 : larger;
        }
    }
    trials.resize(trials[0].dims.empty() ? 1 : 2);
    return trials;
}

std::optional<Problem> failureAt(const Model& model, const std::vector<InputSettings>& trials, const Job& job) {
    const Analysis analysis = analyze(model, job);
    for (const InputSettings& settings : trials) {
        const RunResult result = runTrial(model, analysis.types, settings, job).result;
        // Inference has the plainer words.
        const auto inferred = std::ranges::find(analysis.problems, ProblemSource::Inference, &Problem::source);
        if (result.failure)
            return inferred == analysis.problems.end() ? result.failure : *inferred;
        if (std::optional<Problem> problem = undeclaredShape(*model.graph, result.values))
            return problem;
    }
    return std::nullopt;
}

QString warningAboutBranches(const Model& model, const InputSettings& size, const Job& job) {
    if (std::ranges::none_of(model.graph->nodes, [](const NodePtr& node) { return hasSubgraphs(*node); }))
        return {};
    InputShapes shapes;
    for (const NamedValue& input : feedFor(model, inferTypes(model, job), size, job).values) {
        if (input.value.kind == RunValue::Kind::Tensor)
            shapes[input.name] = Type::tensorOfSizes(input.value.array.type, input.value.array.dims).dims();
    }
    for (const Problem& problem : analyze(withInputShapes(model, shapes), job).problems) {
        if (problem.source == ProblemSource::Inference && problem.fixPass.isEmpty() && problem.item &&
            problem.item->graph != model.graph->id)
            return formatMessage(Tr::tr("Warning: at the other size, %1 fails if its branch is taken. %2"),
                                 problem.placeText(), problem.message);
    }
    return {};
}

QString warningAboutSamples(const Model& before, const Model& after, const InputSettings& size, const Job& job) {
    const NamedValues inputs = feedFor(after, inferTypes(after, job), size, job).values;
    const int64_t samples = grownBatch(inputs, *before.graph);
    if (samples == 1)
        return {};
    const std::vector<std::string> outputs = outputNames(*before.graph);
    const NamedValues batch = runModel(after, inputs, outputs, job).values;
    for (const int64_t sample : {int64_t{0}, samples - 1}) {
        // If other axes have changed too, the original does not run, and there is nothing to compare.
        for (const auto& [name, alone] :
             runModel(before, sampleOf(inputs, *before.graph, sample, samples), outputs, job).values) {
            const RunValue* together = findValue(batch, name);
            if (together && differsFromSample(together->array, alone.array, sample, samples))
                return formatMessage(
                    Tr::tr("In a batch of %1, '%2' differs from the results of the samples run one by one."), samples,
                    toSingleLine(name));
        }
    }
    return {};
}

} // namespace graft
