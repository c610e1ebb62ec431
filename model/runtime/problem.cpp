#include "model/runtime/problem.h"

#include "model/base/text.h"
#include "model/graph/model.h"

#include <algorithm>

namespace graft {

Problem& Problem::at(const Graph& graph, const Node& cause) {
    item = ItemRef::ofNode(graph.id, cause.id);
    node = cause.label().empty() ? cause.opType : cause.label();
    return *this;
}

Problem& Problem::at(const Graph& graph, std::string_view causeValue) {
    value = causeValue;
    if (!item)
        item = refToValue(graph, causeValue);
    return *this;
}

QString Problem::placeText() const {
    if (!node.empty())
        return formatMessage(Tr::tr("node '%1'"), toSingleLine(node));
    return value.empty() ? QString() : formatMessage(Tr::tr("value '%1'"), toSingleLine(value));
}

int countOf(const Problems& problems, Severity severity) {
    return static_cast<int>(std::ranges::count(problems, severity, &Problem::severity));
}

QString validityText(const Problems& problems) {
    const int errors = countOf(problems, Severity::Error);
    const int warnings = countOf(problems, Severity::Warning);
    if (errors > 0)
        return Tr::tr("Not valid: %n error(s)", nullptr, errors);
    return warnings > 0 ? Tr::tr("Valid, with %n warning(s)", nullptr, warnings) : Tr::tr("Valid");
}

QString sourceName(ProblemSource source) {
    switch (source) {
    case ProblemSource::Checker:
        return Tr::tr("ONNX checker");
    case ProblemSource::Inference:
        return Tr::tr("Shape inference");
    case ProblemSource::Runtime:
        return QStringLiteral("ONNX Runtime");
    case ProblemSource::Inputs:
        return Tr::tr("Inputs");
    case ProblemSource::Values:
        return Tr::tr("First NaN or infinity");
    case ProblemSource::Structure:
        break;
    }
    return Tr::tr("Structure");
}

} // namespace graft
