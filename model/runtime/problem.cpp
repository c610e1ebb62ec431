#include "model/runtime/problem.h"

#include "model/base/text.h"
#include "model/graph/model.h"

#include <algorithm>
#include <map>

namespace graft {
namespace {

/// The message without the names of its own node and value.
QString wordingOf(const Problem& problem) {
    QString wording = problem.message;
    for (const std::string* name : {&problem.value, &problem.node})
        wording.replace(u'\'' + toSingleLine(*name) + u'\'', QStringLiteral("''"));
    return wording;
}

} // namespace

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

QString ProblemGroup::placeText() const {
    if (members.size() == 1 || first().placeText().isEmpty())
        return first().placeText();
    return formatMessage(Tr::tr("%1 and %2 more"), first().placeText(), members.size() - 1);
}

std::vector<ProblemGroup> groupEqualProblems(const Problems& problems) {
    std::vector<ProblemGroup> groups;
    std::map<std::tuple<Severity, ProblemSource, QString, QString>, size_t> numbers;
    for (const Problem& problem : problems) {
        const auto [found, isNew] =
            numbers.try_emplace({problem.severity, problem.source, wordingOf(problem), problem.fixPass}, groups.size());
        (isNew ? groups.emplace_back() : groups[found->second]).members.push_back(problem);
    }
    return groups;
}

Validity validityOf(const Problems& problems) {
    if (countOf(problems, Severity::Error) > 0)
        return Validity::Broken;
    return std::ranges::any_of(problems, &Problem::isNonstandard) ? Validity::Nonstandard : Validity::Valid;
}

QString validityText(const Problems& problems) {
    int errors = 0;
    int warnings = 0;
    for (const ProblemGroup& group : groupEqualProblems(problems))
        ++(group.first().severity == Severity::Error ? errors : warnings);
    if (errors > 0)
        return Tr::tr("Not valid: %n error(s)", nullptr, errors);
    if (validityOf(problems) == Validity::Valid)
        return warnings > 0 ? Tr::tr("Valid, with %n warning(s)", nullptr, warnings) : Tr::tr("Valid");
    if (std::ranges::count(problems, ProblemSource::Runtime, &Problem::source) > 0)
        return Tr::tr("Not standard ONNX: %n warning(s)", nullptr, warnings);
    return Tr::tr("Runs in ONNX Runtime, but is not standard: %n warning(s)", nullptr, warnings);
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
