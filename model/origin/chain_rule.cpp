#include "model/origin/chain_rule.h"

#include "model/annotations/loss_record.h"
#include "model/graph/builder.h"
#include "model/graph/prune.h"
#include "model/ops/operators.h"
#include "model/passes/training/differentiate.h"

namespace graft {
namespace {

constexpr int chainRuleDigits = 3;

/// One node's read of a value. It gets a copy of its own, whose gradient is that node's share alone.
struct SeparateRead {
    std::string value;
    std::string copy;
    std::string readerOutput;
};

QString rangeText(const ValueStatistics& statistics) {
    if (!statistics.isFinite())
        return statistics.nans > 0 ? QStringLiteral("NaN") : QStringLiteral("∞");
    if (statistics.min >= statistics.max)
        return statistics.hasRange() ? shortNumberText(statistics.min, chainRuleDigits) : QString();
    return shortNumberText(statistics.min, 2) + u'…' + shortNumberText(statistics.max, 2);
}

std::string lossToFollow(const RunContext& subject) {
    const Graph& graph = *subject.model.graph;
    if (const std::vector<Loss> losses = readLossRecord(subject.model).losses; !losses.empty())
        return losses.front().output;
    const auto output = std::ranges::find_if(graph.outputs, [&](const ValueInfo& candidate) {
        return isFloat(subject.types.typeOf(graph.id, candidate.name).element);
    });
    if (output == graph.outputs.end())
        throw Error(Tr::tr("The model has no float output."));
    return graph.findOutput("loss") ? "loss" : output->name;
}

std::vector<SeparateRead> separateReads(Model& model, const TypeTable& types) {
    const auto index = sharedIndex(model.graph);
    NamePool names(model);
    Graph graph = *model.graph;
    graph.nodes.clear();
    std::vector<SeparateRead> reads;
    for (const NodePtr& original : model.graph->nodes) {
        Node node = *original;
        for (size_t slot = 0; slot < node.inputs.size(); ++slot) {
            const std::string value = node.inputs[slot];
            const Node* producer = index->producerOf(value);
            if (value.empty() || !isFloat(types.typeOf(graph.id, value).element) ||
                operatorOf(node).input(slot).isControl() || (producer && producer->is("Constant")))
                continue;
            node.inputs[slot] = names.fresh(value + "/read");
            reads.push_back({value, node.inputs[slot], node.firstOutput()});
            graph.nodes.push_back(share(Node{.opType = "Identity", .inputs = {value}, .outputs = {node.inputs[slot]}}));
        }
        graph.nodes.push_back(share(std::move(node)));
    }
    model.graph = share(std::move(graph));
    return reads;
}

QString chainRuleLine(const std::string& input, const ValueStatistics& arriving, const ValueStatistics& handedOn) {
    constexpr int longestName = 10;
    QString text = rangeText(handedOn);
    if (arriving.count == 1 && handedOn.count == 1 && arriving.isFinite() && handedOn.isFinite() && arriving.sum != 0)
        text.prepend(formatMessage("%1 × %2 = ", rangeText(arriving),
                                   shortNumberText(handedOn.sum / arriving.sum, chainRuleDigits)));
    return formatMessage("%1: %2", toSingleLine(input, longestName), text);
}

} // namespace

Backpropagation backpropagate(const RunContext& subject, const Job& job) {
    Backpropagation pass{lossToFollow(subject)};
    Model model = givingOnly(withSortedNodes(subject.model), {*subject.model.graph->findOutput(pass.loss)});
    model.metadata.clear();
    const std::vector<SeparateRead> reads = separateReads(model, subject.types);
    std::set<std::string> values{pass.loss};
    std::vector<std::string> variables;
    for (const SeparateRead& read : reads) {
        values.insert(read.value);
        variables.push_back(read.copy);
    }
    variables.insert(variables.end(), values.begin(), values.end());
    PassContext context(model, job, Verification::Off, {.runtime = subject.options});
    const Differentiated derived = differentiate(model, pass.loss, variables, context);

    std::vector<std::string> wanted = derived.gradients;
    wanted.insert(wanted.end(), values.begin(), values.end());
    const RunResult result = probeMeasures({derived.model, subject.types, subject.inputs, subject.options},
                                           derived.model.graph->id, wanted, job);
    if (result.failure)
        throw Error(result.failure->message);
    std::map<std::string, ValueStatistics> gradients;
    for (size_t i = 0; i < variables.size(); ++i)
        gradients[variables[i]] = result.measures.at(derived.gradients[i]);
    for (const std::string& value : values)
        pass.edges[value] = {rangeText(result.measures.at(value)), rangeText(gradients[value])};
    for (const SeparateRead& read : reads) {
        if (values.contains(read.readerOutput))
            pass.edges[read.readerOutput].chainRule
                << chainRuleLine(read.value, gradients[read.readerOutput], gradients[read.copy]);
    }
    return pass;
}

} // namespace graft
