#include "model/annotations/class_scores.h"

#include "model/base/text.h"
#include "model/graph/stored_values.h"
#include "model/graph/zip_map.h"
#include "model/ops/operators.h"

#include <numeric>

namespace graft {

namespace {

/// How far back an output's meaning is looked for.
constexpr int maxTailLength = 16;

bool isOneOf(const Node& node, std::initializer_list<std::string_view> opTypes) {
    return std::ranges::count(opTypes, node.opType) > 0;
}

bool rearrangesScores(const Node& node) {
    return operatorOf(node).onlyRearranges();
}

bool isClassifier(const Node& node) {
    return operatorOf(node).has(OperatorFlag::Classifies);
}

/// scikit-learn's ways to end in probabilities: a classifier, rows divided by their sums, or 1 − p beside p.
bool makesProbabilities(const Graph& graph, const Node& node) {
    if (isClassifier(node))
        return node.opType == "TreeEnsembleClassifier" ||
               node.attributeOr<std::string>("post_transform", "NONE") != "NONE";
    if (!isOneOf(node, {"Normalizer", "Div", "Concat", "Clip"}))
        return false;
    for (const std::string& value : classPreservingChain(graph, node.firstOutput())) {
        const NodePtr producer = graph.findProducer(value);
        if (!producer || isOneOf(*producer, {"Log", "LogSoftmax", "Mul", "Add"}))
            return false;
        if (producer->is("Softmax") || producer->is("Sigmoid"))
            return true;
        if (isClassifier(*producer))
            return makesProbabilities(graph, *producer);
    }
    return false;
}

/// The input whose classes the node keeps; empty if it makes or mixes them.
std::string classInputOf(const Graph& graph, const Node& node) {
    if (rearrangesScores(node) || operatorOf(node).has(OperatorFlag::KeepsClasses))
        return node.input(0);
    if (node.is("Mul") || node.is("Add")) {
        const auto isNumber = [&](size_t slot) {
            const TensorPtr stored = storedTensor({&graph}, node.input(slot));
            return stored && stored->count() == 1;
        };
        return isNumber(1) ? node.input(0) : (isNumber(0) ? node.input(1) : std::string());
    }
    // Two classes from one score s: 1 − s or −s, and then s.
    const NodePtr first = node.is("Concat") && node.inputs.size() == 2 ? graph.findProducer(node.input(0)) : nullptr;
    const bool mirrors = first && (first->is("Sub") || first->is("Neg")) && first->inputs.back() == node.input(1);
    return mirrors ? node.input(1) : std::string();
}

QStringList namesInAttributes(const Node& node) {
    QStringList names;
    for (const std::string& name : node.attributeOr<std::vector<std::string>>("classlabels_strings", {}))
        names << toQString(name);
    for (const char* attribute : {"classlabels_ints", "classlabels_int64s"}) {
        for (const int64_t number : node.attributeOr<std::vector<int64_t>>(attribute, {}))
            names << toQString(number);
    }
    return names;
}

/// A table of classes that an ArgMax picks from.
std::optional<OwnClasses> classesLookedUpBy(const Graph& graph, const Node& lookup) {
    NodePtr best = graph.findProducer(lookup.input(1));
    for (int step = 0; best && rearrangesScores(*best) && step < maxTailLength; ++step)
        best = graph.findProducer(best->input(0));
    const TensorPtr table = best && best->is("ArgMax") ? storedTensor({&graph}, lookup.input(0)) : nullptr;
    if (!table || table->dims.size() != 1 || isFloat(table->type) || !table->missingReason.isEmpty())
        return std::nullopt;
    const Array array = table->toArray();
    OwnClasses classes{best->input(0), {}};
    for (size_t i = 0; i < array.size(); ++i)
        classes.names << (array.type == DataType::String ? toQString(array.strings[i]) : array.textAt(i));
    return classes;
}

} // namespace

ScoreScale scaleOfScores(const Graph& graph, const std::string& value) {
    using Kind = ScoreScale::Kind;
    std::vector<NodePtr> movers;
    NodePtr node = graph.findProducer(value);
    for (; node && rearrangesScores(*node) && std::ssize(movers) < maxTailLength;
         node = graph.findProducer(node->input(0)))
        movers.insert(movers.begin(), node);
    if (!node)
        return {};
    if (node->is("Softmax") || node->is("Sigmoid"))
        return {node->is("Softmax") ? Kind::Softmax : Kind::Sigmoid, node, std::move(movers)};
    if (node->is("LogSoftmax"))
        return {Kind::LogProbabilities};
    return {makesProbabilities(graph, *node) ? Kind::Probabilities : Kind::Unknown};
}

std::vector<std::string> classPreservingChain(const Graph& graph, const std::string& value) {
    std::vector<std::string> chain{value};
    while (std::ssize(chain) < maxTailLength) {
        const NodePtr producer = graph.findProducer(chain.back());
        std::string input = producer ? classInputOf(graph, *producer) : std::string();
        if (input.empty())
            break;
        chain.push_back(std::move(input));
    }
    return chain;
}

std::vector<OwnClasses> ownClassesOf(const Graph& graph) {
    std::vector<OwnClasses> found;
    const bool hasArgMax = std::ranges::any_of(graph.nodes, [](const NodePtr& node) { return node->is("ArgMax"); });
    for (const NodePtr& node : graph.nodes) {
        if (isZipMap(*node) || isClassifier(*node)) {
            found.push_back({isZipMap(*node) ? node->input(0) : node->output(1), namesInAttributes(*node)});
        } else if (hasArgMax && (node->is("Gather") || node->opType == "ArrayFeatureExtractor")) {
            if (std::optional<OwnClasses> classes = classesLookedUpBy(graph, *node))
                found.push_back(std::move(*classes));
        }
    }
    std::erase_if(found, [](const OwnClasses& classes) { return classes.value.empty() || classes.names.isEmpty(); });
    return found;
}

} // namespace graft
