#include "model/inspect/probe.h"

#include "model/graph/prune.h"
#include "model/graph/traversal.h"
#include "model/inspect/inner_values.h"
#include "model/runtime/run_failure.h"

namespace graft {
namespace {

RunResult runOnly(Model model, const std::vector<std::string>& names, const RunContext& subject,
                  RuntimeOptions::Purpose purpose, const Job& job) {
    model = givingOnly(std::move(model), names);
    NamedValues inputs;
    std::ranges::copy_if(subject.inputs, std::back_inserter(inputs),
                         [&](const NamedValue& input) { return model.graph->findInput(input.name); });
    RuntimeOptions options = subject.options;
    options.purpose = purpose;
    return runModel(model, inputs, names, job, options);
}

/// Without the node and what follows it in its subgraph, nothing would be left to say what the subgraph gives out. So
/// only in the main graph can the values before a failure be had.
std::vector<Type> typesArrivingAt(const Node& node, GraphId graph, const RunContext& subject, const Job& job) {
    std::vector<std::string> names = node.inputs;
    std::erase(names, std::string());
    const RunResult before =
        graph == subject.model.graph->id && !names.empty() ? probeMeasures(subject, graph, names, job) : RunResult();
    std::vector<Type> types;
    for (const std::string& input : node.inputs) {
        const auto measured = before.measures.find(input);
        types.push_back(measured == before.measures.end() ? subject.types.typeOf(graph, input) : measured->second.type);
    }
    return types;
}

} // namespace

RunResult probeValues(const RunContext& subject, GraphId graph, const std::vector<std::string>& names, const Job& job) {
    if (graph == subject.model.graph->id)
        return runOnly(subject.model, names, subject, RuntimeOptions::Purpose::Once, job);
    RunResult result;
    try {
        const InnerValues inner(subject.model, subject.types, graph, names);
        result = runOnly(inner.model(), inner.carriers(), subject, RuntimeOptions::Purpose::Once, job);
        if (!result.failure)
            result.values = inner.unpack(result.values);
    } catch (const Error& error) {
        result.failure = Problem{Severity::Warning, ProblemSource::Runtime, error.message()};
    }
    return result;
}

RunResult probeMeasures(const RunContext& subject, GraphId graph, const std::vector<std::string>& names,
                        const Job& job) {
    if (graph == subject.model.graph->id)
        return runOnly(subject.model, names, subject, RuntimeOptions::Purpose::Measure, job);
    RunResult result = probeValues(subject, graph, names, job);
    for (const auto& [name, value] : std::exchange(result.values, {}))
        result.measures[name] = statisticsOf(value);
    return result;
}

Problem explained(const Problem& failure, const RunContext& subject, const Job& job) {
    if (std::optional<Problem> lack = explainMissingKernel(failure, subject.model, subject.types))
        return *lack;
    if (!failure.item || failure.item->kind != ItemRef::Kind::Node)
        return failure;
    const NodePtr node = findGraph(subject.model, failure.item->graph)->findNode(failure.item->node);
    const std::vector<Type> arrived = typesArrivingAt(*node, failure.item->graph, subject, job);
    constexpr qsizetype maxListed = 6;
    QStringList listed;
    for (size_t slot = 0; slot < arrived.size() && listed.size() < maxListed; ++slot) {
        if (arrived[slot].kind != Type::Kind::Unknown)
            listed << formatMessage(Tr::tr("'%1' as %2"), toSingleLine(node->inputs[slot], 48),
                                    typeText(arrived[slot]));
    }
    Problem problem = failure;
    const bool areSizesKnown =
        std::ranges::all_of(arrived, [](const Type& type) { return !type.isTensor() || fixedSizes(type); });
    if (const QString cause = areSizesKnown ? explainTypeMismatch(*node, arrived, failure.message) : QString();
        !cause.isEmpty())
        problem.message = formatMessage(Tr::tr("%1 failed. %2"), toSingleLine(node->opType), cause);
    if (!listed.isEmpty())
        problem.message += u' ' + formatMessage(Tr::tr("It got %1."), listed.join(", "));
    return problem;
}

} // namespace graft
