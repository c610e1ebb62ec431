#include "model/runtime/run.h"

#include "model/graph/traversal.h"
#include "model/runtime/skeleton.h"

#include <QRegularExpression>

#include <algorithm>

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
        return match.captured(match.lastCapturedIndex()).toStdString();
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

/// Adds the wanted values as outputs, and names the nameless nodes so that a failure can be traced to them.
Model preparedForRun(const Model& model, const std::vector<std::string>& wanted) {
    Model prepared = mapGraphs(model, [](const GraphPtr& original, const GraphSite&) {
        if (std::ranges::none_of(original->nodes, [](const NodePtr& node) { return node->name.empty(); }))
            return original;
        Graph graph = *original;
        for (NodePtr& node : graph.nodes) {
            if (node->name.empty()) {
                Node named = *node;
                named.name = node->opType + '#' + std::to_string(static_cast<uint64_t>(node->id));
                node = share(std::move(named));
            }
        }
        return share(std::move(graph));
    });
    Graph graph = *prepared.graph;
    for (const std::string& name : wanted) {
        if (!graph.findOutput(name))
            graph.outputs.push_back({name});
    }
    prepared.graph = share(std::move(graph));
    return prepared;
}

Problem explainFailure(const Model& model, const Model& prepared, const protocol::RunReply& reply) {
    const bool loaded = reply.outcome == protocol::RunReply::Outcome::CannotRun;
    QString words = toText(reply.failure);
    Problem problem{Severity::Warning, ProblemSource::Runtime};
    locate(problem, prepared, words);
    if (problem.item) {
        const Graph& graph = *findGraph(model, problem.item->graph);
        const QString standIn = toText(problem.node);
        problem.at(graph, *graph.findNode(problem.item->node));
        words.replace(standIn, toText(problem.node));
    }
    problem.message = fillIn(loaded ? Tr::tr("The run failed: %1") : Tr::tr("ONNX Runtime cannot load the model: %1"),
                             tidyRuntimeMessage(words));
    return problem;
}

} // namespace

const RunValue* findValue(const NamedValues& values, std::string_view name) {
    const auto found = std::ranges::find(values, name, &NamedValue::name);
    return found == values.end() ? nullptr : &found->value;
}

RunResult runModel(const Model& model, const NamedValues& inputs, const std::vector<std::string>& wanted,
                   const Job& job) {
    RunResult result;
    try {
        if (wanted.empty() && model.graph->outputs.empty())
            throw Error(Tr::tr("The model has no outputs yet, so there is nothing to run."));
        std::vector<std::string> distinct;
        for (const std::string& name : wanted) {
            if (std::ranges::find(distinct, name) == distinct.end())
                distinct.push_back(name);
        }
        const Model prepared = preparedForRun(model, distinct);
        RunnableSkeleton skeleton = skeletonForRunning(prepared, job.task);
        protocol::RunReply reply = job.helpers.runtime.call(
            protocol::RunRequest{std::move(skeleton.bytes), std::move(skeleton.dataFolder), inputs, distinct},
            job.task);
        result.notes = {reply.notes.begin(), reply.notes.end()};
        result.milliseconds = reply.runMilliseconds;
        if (reply.outcome != protocol::RunReply::Outcome::Done) {
            result.failure = explainFailure(model, prepared, reply);
            return result;
        }
        // The helper read the weights by their path, so a change during the run would have gone unnoticed.
        forEachTensor(model, [](const Tensor& tensor) {
            if (tensor.data.isOnDisk())
                tensor.data.place().file->throwIfChanged();
        });
        for (size_t i = 0; i < distinct.size(); ++i)
            result.values.push_back({distinct[i], std::move(reply.outputs.at(i))});
    } catch (const Error& error) {
        result.failure = Problem{Severity::Warning, ProblemSource::Runtime, error.message()};
    }
    return result;
}

std::vector<std::string> outputNames(const Graph& graph) {
    std::vector<std::string> names;
    names.reserve(graph.outputs.size());
    for (const ValueInfo& output : graph.outputs)
        names.push_back(output.name);
    return names;
}

} // namespace graft
