#include "model/passes/edit/shape_proof.h"

#include "model/passes/edit/shape_following.h"
#include "model/runtime/trial.h"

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
        Problem problem{.message =
                            fillIn(Tr::tr("The output '%1' comes out as %2, which is not %3."), oneLine(output.name),
                                   shapeText(value->array.dims), shapeText(output.type.dims()))};
        if (const NodePtr producer = graph.findProducer(output.name))
            problem.at(graph, *producer);
        return problem;
    }
    return std::nullopt;
}

QString doubtAboutBranches(const Model& model, const NamedValues& inputs, const Job& job) {
    InputShapes shapes;
    for (const NamedValue& input : inputs) {
        if (input.value.kind == RunValue::Kind::Tensor)
            shapes[input.name] = Type::tensorOfSizes(input.value.array.type, input.value.array.dims).dims();
    }
    for (const Problem& problem : analyse(withInputShapes(model, shapes), job).problems) {
        if (problem.source == ProblemSource::Inference && problem.fixPass.isEmpty() && problem.item &&
            problem.item->graph != model.graph->id)
            return fillIn(Tr::tr("Warning: at the other size, %1 fails if its branch is taken. %2"),
                          problem.placeText(), problem.message);
    }
    return {};
}

QString doubtAboutSamples(const Model& before, const Trial& batch, const Job& job) {
    NamedValues first = batch.feed->values;
    int64_t samples = 0;
    for (NamedValue& input : first) {
        Array& array = input.value.array;
        const Shape& old = before.graph->findInput(input.name)->type.dims();
        if (!old.empty() && old.front().number() == 1 && !array.dims.empty() && array.dims.front() > 1 &&
            bitWidth(array.type) >= 8) {
            samples = std::exchange(array.dims.front(), 1);
            array.bytes.resize(array.bytes.size() / samples);
        }
    }
    // If other axes have changed too, the original does not run, and there is nothing to compare.
    for (const auto& [name, single] :
         samples > 0 ? runModel(before, first, outputNames(*before.graph), job).values : NamedValues()) {
        const Array& together = findValue(batch.result.values, name)->array;
        if (single.array.dims.empty() || single.array.dims.front() != 1 || together.dims == single.array.dims)
            continue;
        const std::vector<double> expected = single.array.numbers();
        double scale = 0;
        double gap = together.dims.empty() || together.dims.front() != samples || together.size() < expected.size()
                         ? HUGE_VAL
                         : 0;
        for (size_t i = 0; i < expected.size() && std::isfinite(gap); ++i) {
            scale = std::max(scale, std::abs(expected[i]));
            gap = std::max(gap, std::abs(together.numberAt(i) - expected[i]));
        }
        if (gap > 1e-2 * scale)
            return fillIn(
                Tr::tr("Warning: in a batch of %1, the first row of '%2' is not what that sample gives alone."),
                samples, oneLine(name));
    }
    return {};
}

} // namespace

std::vector<InputSettings> sizesToTry(const Shape& before, const Shape& after) {
    std::vector<InputSettings> trials(2);
    for (size_t axis = 0; axis < after.size() && before.size() == after.size(); ++axis) {
        if (const int64_t size = before[axis].number(); size >= 0 && !after[axis].name.empty()) {
            trials[0].dims[after[axis].name] = size;
            trials[1].dims[after[axis].name] =
                size == 1 ? 3 : (size % 2 == 0 && size > 2 && axis < 2 ? size / 2 : 2 * size);
        }
    }
    trials.resize(trials[0].dims.empty() ? 1 : 2);
    return trials;
}

std::optional<Problem> failureAt(const Model& model, const std::vector<InputSettings>& trials, const Job& job) {
    const Analysis analysis = analyse(model, job);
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

QStringList doubtsAbout(const Model& before, const Model& after, const InputSettings& otherSize, const Job& job) {
    const Trial trial = runTrial(after, inferTypes(after, job), otherSize, job);
    if (trial.result.failure)
        return {};
    QStringList doubts{doubtAboutBranches(after, trial.feed->values, job), doubtAboutSamples(before, trial, job)};
    doubts.removeAll(QString());
    return doubts;
}

} // namespace graft
