#pragma once

#include "model/runtime/analysis.h"
#include "model/runtime/run.h"

namespace graft {

/// A model and the inputs of the run that is being inspected.
struct RunContext {
    const Model& model;
    const TypeTable& types;
    const NamedValues& inputs;
    RuntimeOptions options{};
};

/// Computes values of any graph on a copy of the model that has only what they need, so it also works upstream of a
/// node that fails. InnerValues says what the values of subgraphs and functions look like.
RunResult probeValues(const RunContext& subject, GraphId graph, const std::vector<std::string>& names, const Job& job);
/// The same, but returns only the values' statistics.
RunResult probeMeasures(const RunContext& subject, GraphId graph, const std::vector<std::string>& names,
                        const Job& job);

/// The runtime's failure in plain words, with the types and shapes that arrived at its node.
Problem explained(const Problem& failure, const RunContext& subject, const Job& job);

} // namespace graft
