#include "model/explain/attribution_session.h"

#include "model/answers/probabilities.h"
#include "model/graph/prune.h"

namespace graft {
namespace {

std::vector<std::string> resultsOf(const AttributionGraph& graph) {
    std::vector<std::string> names{graph.scores, graph.classes, graph.attribution};
    std::erase(names, std::string());
    return names;
}

AttributionGraph withOnlyItsResults(AttributionGraph graph) {
    graph.model.metadata.clear();
    graph.model = givingOnly(graph.model, resultsOf(graph));
    return graph;
}

RuntimeOptions withKernels(RuntimeOptions options) {
    options.purpose = RuntimeOptions::Purpose::Train;
    return options;
}

} // namespace

SampleInputs SampleInputs::of(const Model& model, const NamedValues& batch, const std::string& leadingInput,
                              int64_t position) {
    const Dim& declared = model.graph->findInput(leadingInput)->type.dims().at(0);
    const int64_t rows = findValue(batch, leadingInput)->array.dims.at(0);
    SampleInputs sample{batch, {}, declared.size};
    for (auto& [name, value] : sample.values) {
        const Shape& shape = model.graph->findInput(name)->type.dims();
        if (!shape.empty() && shape[0].size == declared.size && !value.array.dims.empty() &&
            value.array.dims[0] == rows) {
            value.array = takeRows(value.array, {&position, 1});
            sample.rowInputs.push_back(name);
        }
    }
    return sample;
}

NamedValues SampleInputs::repeated(int64_t count) const {
    NamedValues copies = values;
    for (auto& [name, value] : copies) {
        if (std::ranges::count(rowInputs, name) > 0)
            value.array = takeRows(value.array, Sizes(count, 0));
    }
    return copies;
}

int64_t SampleInputs::rowsAtOnce() const {
    // A token stands for a row of activations, and in a language model for a whole vocabulary of scores.
    constexpr int64_t elementsOfToken = 1500;
    constexpr int64_t elementsAtOnce = 1'000'000;
    int64_t elements = 1;
    for (const std::string& input : rowInputs)
        elements = std::max(elements, std::ssize((*this)[input]) *
                                          ((*this)[input].type == DataType::Int64 ? elementsOfToken : 1));
    return fixedBatch.value_or(std::clamp<int64_t>(elementsAtOnce / elements, 1, 64));
}

AttributionSession::AttributionSession(AttributionGraph graph, RuntimeOptions runtime)
    : graph_(withOnlyItsResults(std::move(graph))),
      session_(graph_.model, resultsOf(graph_), withKernels(std::move(runtime))) {}

AttributionSession::Rows AttributionSession::run(NamedValues inputs, int64_t chosenClass,
                                                 const std::vector<double>& shares, const Job& job) {
    const int64_t count = std::ssize(shares);
    inputs.push_back({graph_.classInput, {.array = Array::ofIntegers({count}, Sizes(count, chosenClass))}});
    inputs.push_back({graph_.shareInput, {.array = Array::ofNumbers(DataType::Float64, {count}, shares)}});
    std::erase_if(inputs, [this](const NamedValue& input) { return !graph_.model.graph->findInput(input.name); });
    const RunResult result = session_.run(inputs, job);
    if (result.failure)
        throw Error(result.failure->textWithPlace());
    const Array& scores = findValue(result.values, graph_.scores)->array;
    if (scores.dims.at(0) != count)
        throw Error(Tr::tr("The scores have %1 rows for %2 samples."), scores.dims[0], count);
    const int64_t classCount = scores.dims.at(1);
    if (chosenClass >= classCount)
        throw ClassOutOfRange(Tr::tr("There is no class %1: the model's classes are 0 to %2."), chosenClass,
                              classCount - 1);
    Rows rows{findValue(result.values, graph_.classes)->array.integers()};
    const RunValue* attribution = findValue(result.values, graph_.attribution);
    if (attribution)
        rows.dims.assign(attribution->array.dims.begin() + 1, attribution->array.dims.end());
    const int64_t width = elementCount(rows.dims).value_or(0);
    for (int64_t row = 0; row < count; ++row) {
        rows.scores.push_back(scores.numberAt(row * classCount + rows.classes.at(row)));
        if (attribution)
            rows.attributions.push_back(numbersAt(attribution->array, row * width, width));
    }
    return rows;
}

} // namespace graft
