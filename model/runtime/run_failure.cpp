#include "model/runtime/run_failure.h"

#include "model/graph/traversal.h"
#include "model/ops/operators.h"

#include <QRegularExpression>

namespace graft {
namespace {

/// Without the positions in ONNX Runtime's source code and the signatures of its functions.
QString tidyRuntimeMessage(QString message) {
    static const QRegularExpression noise(QStringLiteral(
        R"(\S+\.(cc|h|cpp):\d+ (.*?\) (const )?(\[with .*?\] )?)?(.*? was false\. )?|\[ONNXRuntimeError\] : \d+ : \w+ : |)"
        R"(\[(Shape|Type)InferenceError\] |Non-zero status code returned while running .*? Status Message: |Exception during initialization: )"));
    return message.simplified().remove(noise).trimmed();
}

/// ONNX Runtime names nodes in several ways. A nameless one is found only if no other has its operator.
void locate(Problem& problem, const Model& model, const QString& message) {
    static const QRegularExpression byName(
        QStringLiteral(R"(Name:'(.+?)' Status|with name '(.+?)'|Node \((.+?)\) Op|in node \((.+?)\)|Node:(\S+))"));
    static const QRegularExpression byOperator(
        QStringLiteral(R"(running (\w+) node|implementation for (\w+)\(|Op \((\w+)\)|:(\w+)\(-?\d+\) is not a reg)"));
    const auto captured = [&](const QRegularExpression& pattern) {
        const QRegularExpressionMatch match = pattern.match(message);
        return toStdString(match.captured(match.lastCapturedIndex()));
    };
    const std::string name = captured(byName);
    const std::string opType = captured(byOperator);
    std::vector<std::pair<const Graph*, const Node*>> named;
    std::vector<std::pair<const Graph*, const Node*>> ofOperator;
    forEachGraph(model, [&](const GraphSite& site) {
        for (const NodePtr& node : site.graph->nodes) {
            if (!name.empty() && node->name == name)
                named.emplace_back(site.graph, node.get());
            if (node->opType == opType)
                ofOperator.emplace_back(site.graph, node.get());
        }
    });
    if (!named.empty())
        problem.at(*named.front().first, *named.front().second);
    else if (ofOperator.size() == 1 || (!ofOperator.empty() && message.contains(u"is not a reg")))
        problem.at(*ofOperator.front().first, *ofOperator.front().second);
}

bool isMissingKernel(const QString& words) {
    return words.contains(u"Could not find an implementation") || words.contains(u"Failed to find kernel");
}

std::optional<Problem> complexValueIn(const Model& model, const TypeTable& types) {
    std::optional<Problem> found;
    forEachGraph(model, [&](const GraphSite& site) {
        forEachDefinition(*site.graph, [&](std::string_view name) {
            const DataType type = types.typeOf(site.graph->id, name).element;
            if (found || !isComplex(type))
                return;
            found = Problem{
                Severity::Warning, ProblemSource::Runtime,
                formatMessage(Tr::tr("ONNX Runtime has no complex numbers, and '%1' is %2. Keep the real and the "
                                     "imaginary part on a last axis of 2, as DFT does."),
                              toSingleLine(name), typeName(type))};
            found->at(*site.graph, name);
        });
    });
    return found;
}

QString missingKernelText(const Node& node, const std::vector<DataType>& elements, int64_t opset) {
    QStringList names;
    for (const DataType type : elements)
        names << toQString(typeName(type));
    names.removeDuplicates();
    const QString lack = formatMessage(names.isEmpty() ? Tr::tr("ONNX Runtime has no %1 at opset %2.%3")
                                                       : Tr::tr("ONNX Runtime has no %1 for %3 at opset %2."),
                                       toSingleLine(node.opType), opset, names.join(", "));
    const auto isOtherFloat = [](DataType type) { return isFloat(type) && type != DataType::Float32; };
    if (node.isStandard() && opset < 7)
        return lack + u' ' + Tr::tr("It supports opset 7 and later. Run the rewrite convert-opset first.");
    if (std::ranges::any_of(elements, isOtherFloat))
        return lack + u' ' + Tr::tr("The rewrite convert-precision, to float32, would help.");
    if (std::ranges::any_of(elements, [](DataType type) { return isInteger(type) && type != DataType::Int64; }))
        return lack + u' ' + Tr::tr("A Cast to a wider type before the node, and one back after it, would help.");
    return lack + u' ' + Tr::tr("The rewrite expand-ops or convert-opset may help.");
}

QString broadcastMisfit(const std::vector<Type>& arrived) {
    for (size_t a = 0; a < arrived.size(); ++a) {
        for (size_t b = a + 1; b < arrived.size(); ++b) {
            const Shape& left = arrived[a].dims();
            const Shape& right = arrived[b].dims();
            for (auto x = left.rbegin(), y = right.rbegin(); x != left.rend() && y != right.rend(); ++x, ++y) {
                if (x->number() != y->number() && x->number() != 1 && y->number() != 1)
                    return formatMessage(Tr::tr("The shapes do not broadcast: aligned from the right, the sizes %1 and "
                                                "%2 differ, and neither is 1."),
                                         x->number(), y->number());
            }
        }
    }
    return {};
}

QString productMisfit(const Node& node, const Shape& a, const Shape& b) {
    if (a.empty() || b.empty())
        return {};
    const int64_t columns = (node.attributeOr<int64_t>("transA", 0) ? a.front() : a.back()).number();
    const int64_t rows =
        (node.attributeOr<int64_t>("transB", 0) || b.size() == 1 ? b.back() : b[b.size() - 2]).number();
    return columns == rows
               ? QString()
               : formatMessage(
                     Tr::tr("The first matrix has %1 columns and the second %2 rows, but these numbers must be equal."),
                     columns, rows);
}

} // namespace

Problem failureOf(const Model& model, const Model& prepared, const protocol::RunReply& reply) {
    const bool loaded = reply.outcome == protocol::RunReply::Outcome::CannotRun;
    QString words = toQString(reply.failure);
    Problem problem{Severity::Warning, ProblemSource::Runtime};
    locate(problem, prepared, words);
    if (problem.item) {
        const Graph& graph = *findGraph(model, problem.item->graph);
        const QString standIn = toQString(problem.node);
        const NodePtr node = graph.findNode(problem.item->node);
        problem.at(graph, *node);
        // The runtime is the judge of what its own operators take.
        if (!loaded && node->domain == microsoftDomain && words.contains(u"InferenceError]"))
            problem.severity = Severity::Error;
        words.replace(standIn, toQString(problem.node));
    }
    problem.message =
        formatMessage(loaded ? Tr::tr("The run failed: %1") : Tr::tr("ONNX Runtime cannot load the model: %1"),
                      tidyRuntimeMessage(words));
    problem.isUnexplainedLoadFailure = !loaded;
    return problem;
}

std::optional<Problem> explainMissingKernel(const Problem& failure, const Model& model, const TypeTable& types) {
    if (std::optional<Problem> complex = complexValueIn(model, types))
        return complex;
    Problem lack = failure;
    lack.isUnexplainedLoadFailure = false;
    if (failure.message.contains(u"Failed to construct locale")) {
        lack.message = Tr::tr("StringNormalizer needs the system's locale that its attribute names, en_US.UTF-8 by "
                              "default, and that is not installed.");
        return lack;
    }
    if (!failure.item || failure.item->kind != ItemRef::Kind::Node)
        return std::nullopt;
    const Node node = *findGraph(model, failure.item->graph)->findNode(failure.item->node);
    const int64_t opset = opsetVersion(model.opsets, node.domain);
    if (failure.message.contains(u"is not a registered function/op") && !node.isStandard()) {
        lack.message =
            formatMessage(Tr::tr("ONNX Runtime does not know the operator %1 of the domain '%2'. Load the library "
                                 "that has it, or replace it with the rewrite replace-op."),
                          toSingleLine(node.opType), toSingleLine(node.domain));
    } else if (isMissingKernel(failure.message)) {
        std::vector<DataType> elements;
        for (const std::string& input : node.inputs) {
            if (const DataType type = types.typeOf(failure.item->graph, input).element; type != DataType::Undefined)
                elements.push_back(type);
        }
        lack.message = missingKernelText(node, elements, opset);
    } else if (node.is("DFT") && node.attributeOr<int64_t>("inverse", 0) && node.attributeOr<int64_t>("onesided", 0)) {
        lack.message = Tr::tr("ONNX Runtime has no inverse of a one-sided DFT. The rewrite lower-dft turns it into "
                              "real arithmetic.");
    } else {
        return std::nullopt;
    }
    return lack;
}

QString explainTypeMismatch(const Node& node, const std::vector<Type>& arrived, const QString& runtimeWords) {
    static const QRegularExpression index(
        QStringLiteral(R"(idx=(-?\d+) must be within the inclusive range \[(-?\d+),(-?\d+)\])"));
    static const QRegularExpression target(QStringLiteral(R"(requested shape:\{(.*?)\})"));
    const auto shapeAt = [&](size_t slot) { return slot < arrived.size() ? arrived[slot].dims() : Shape(); };
    if (const QRegularExpressionMatch match = index.match(runtimeWords); match.hasMatch())
        return formatMessage(Tr::tr("The index %1 is out of range: the axis allows %2 to %3."), match.captured(1),
                             match.captured(2), match.captured(3));
    if (const QRegularExpressionMatch match = target.match(runtimeWords); match.hasMatch() && !arrived.empty())
        return formatMessage(Tr::tr("%1 elements cannot take the shape [%2]."),
                             elementCount(fixedSizes(arrived[0]).value_or(Sizes())).value_or(0),
                             match.captured(1).replace(",", ", "));
    if (node.is("MatMul") || node.is("Gemm"))
        return productMisfit(node, shapeAt(0), shapeAt(1));
    if (runtimeWords.contains(u"broadcast", Qt::CaseInsensitive) && !node.is("Expand"))
        return broadcastMisfit(arrived);
    if (node.is("Concat") && runtimeWords.contains(u"mismatch", Qt::CaseInsensitive))
        return formatMessage(Tr::tr("The parts must have the same size on every axis but %1."),
                             node.attributeOr<int64_t>("axis", 0));
    if (node.is("Conv") && runtimeWords.contains(u"Input channels") && shapeAt(0).size() > 1 && shapeAt(1).size() > 1)
        return formatMessage(Tr::tr("The input has %1 channels, but the kernels expect %2."), shapeAt(0)[1].number(),
                             shapeAt(1)[1].number() * node.attributeOr<int64_t>("group", 1));
    if (node.is("Conv") && runtimeWords.contains(u"Invalid input shape"))
        return Tr::tr("The input is smaller than the kernel.");
    return {};
}

} // namespace graft
