#pragma once

#include "model/graph/item_ref.h"
#include "model/runtime/protocol.h"

namespace graft {

/// Something wrong with a model, as a value that knows its cause.
struct Problem {
    Severity severity = Severity::Error;
    ProblemSource source = ProblemSource::Structure;
    QString message{};
    /// What to select to see it; nothing for a problem of the whole model.
    std::optional<ItemRef> item{};
    /// The node's name, or its first output if it has none.
    std::string node{};
    std::string value{};
    /// The pass that mends it, if there is one. It needs no options.
    QString fixPass{};
    /// A warning about what ONNX Runtime accepts and the standard does not.
    bool isNonstandard = false;
    /// The runtime could not load the model, and Graft has found no more specific cause.
    bool isUnexplainedLoadFailure = false;

    Problem& at(const Graph& graph, const Node& cause);
    Problem& at(const Graph& graph, std::string_view causeValue);

    /// "node 'conv1'", "value 'B'", or nothing.
    QString placeText() const;
    QString textWithPlace() const { return placeText().isEmpty() ? message : placeText() + ": " + message; }

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

enum class Validity : uint8_t {
    Valid,
    /// It has no errors, but relies on what only ONNX Runtime accepts.
    Nonstandard,
    Broken,
};

/// Problems that differ only in where they are.
struct ProblemGroup {
    /// Never empty.
    Problems members;

    const Problem& first() const { return members.front(); }
    /// "node 'conv1'", or "node 'conv1' and 29 more".
    QString placeText() const;
};

/// In the order of each group's first problem.
std::vector<ProblemGroup> groupEqualProblems(const Problems& problems);

int countOf(const Problems& problems, Severity severity);
Validity validityOf(const Problems& problems);
/// "Valid", "Valid, with 1 warning", "Not valid: 2 errors". Equal problems count as one.
QString validityText(const Problems& problems);

/// "ONNX checker", "Shape inference"...
QString sourceName(ProblemSource source);

} // namespace graft
