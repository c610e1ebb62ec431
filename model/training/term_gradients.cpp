#include "model/training/term_gradients.h"

#include "model/annotations/quantized_weights.h"
#include "model/annotations/stored_weights.h"
#include "model/graph/builder.h"
#include "model/graph/prune.h"
#include "model/passes/training/differentiate.h"
#include "model/runtime/run.h"

#include <cmath>

namespace graft {
namespace {

/// A penalty needs one weight of thousands, so each term gets a model of its own.
Model partComputing(const Model& model, const std::string& term) {
    Graph graph = *model.graph;
    graph.outputs = {{term}};
    Model part = withLossRecord(model, {});
    part.graph = share(std::move(graph));
    return withoutNewlyUnused(model, removeUnused(part).model);
}

double gradientLengthOf(const Model& part, const std::vector<std::string>& weights, const RunContext& run,
                        const Job& job) {
    PassContext context(part, job, Verification::Off, {.runtime = run.options});
    Differentiated done = differentiate(part, part.graph->outputs.front().name, weights, context);
    NamePool names(done.model);
    Builder b(names, opsetVersion(done.model.opsets), "length/");
    Builder::Value squares = b.scalar(0, DataType::Float32);
    for (const std::string& gradient : done.gradients)
        squares = b.add(
            squares, b.reduce("ReduceSumSquare", b.cast(gradient, DataType::Undefined, DataType::Float32), {}, false));
    Graph graph = *done.model.graph;
    std::ranges::move(b.takeNodes(), std::back_inserter(graph.nodes));
    graph.outputs = {{squares}};
    NamedValues inputs;
    std::ranges::copy_if(run.inputs, std::back_inserter(inputs),
                         [&](const NamedValue& input) { return graph.findInput(input.name) != nullptr; });
    done.model.graph = share(std::move(graph));
    const RunResult result = runModel(done.model, inputs, {squares}, job, run.options);
    if (result.failure)
        throw Error(result.failure->textWithPlace());
    return std::sqrt(result.values.front().value.array.numberAt(0));
}

} // namespace

std::vector<double> gradientLengthsOfTerms(const RunContext& run, const Loss& loss, const Job& job) {
    const Model model = withConstantWeightsLifted(run.model);
    const TensorNames trainable = trainedTensors(*model.graph);
    const std::vector<std::string> all = asFloatValues(*model.graph, {trainable.begin(), trainable.end()});
    std::vector<double> lengths;
    for (const LossTerm& term : loss.terms()) {
        const Model part = partComputing(model, term.value);
        const auto index = sharedIndex(part.graph);
        std::vector<std::string> weights;
        std::ranges::copy_if(all, std::back_inserter(weights),
                             [&](const std::string& name) { return index->find(name) != nullptr; });
        lengths.push_back(weights.empty() ? 0 : gradientLengthOf(part, weights, run, job));
    }
    return lengths;
}

} // namespace graft
