#include "model/losses/loss_parts.h"

#include "model/annotations/loss_record.h"
#include "model/annotations/trainable.h"
#include "model/graph/graph_index.h"
#include "model/ops/operators.h"

#include <unordered_set>

namespace graft {

namespace {

/// What a value changes with. Each includes those before it.
enum class Dependence : uint8_t { Nothing, Shapes, Data };

std::vector<Dependence> dependenceOnInputs(const GraphIndex& index) {
    std::vector<Dependence> dependence(index.values().size());
    for (const ValueInfo& input : index.graph().requiredInputs()) {
        if (const int number = index.numberOf(input.name); number != GraphIndex::none)
            dependence[number] = Dependence::Data;
    }
    for (const int position : executionOrder(index).nodes) {
        const Node& node = index.node(position);
        Dependence result = Dependence::Nothing;
        for (const GraphIndex::Read& read : index.readsOf(position)) {
            if (!node.is("CastLike") || read.slot == 0)
                result = std::max(result, dependence[read.value]);
        }
        if (node.is("Shape") || node.is("Size"))
            result = std::min(result, Dependence::Shapes);
        for (const std::string& output : node.outputs) {
            if (!output.empty())
                dependence[index.numberOf(output)] = result;
        }
    }
    return dependence;
}

Dim batchDimOf(const Graph& graph) {
    for (const ValueInfo& input : graph.requiredInputs()) {
        if (!input.type.dims().empty())
            return input.type.dims().front();
    }
    return {};
}

bool onlyReshapes(const Node& node) {
    return operatorOf(node).has(OperatorFlag::Reshapes);
}

/// Walks back from a loss through the nodes that are linear, up to those that take the samples together.
class LossSplitter {
    using Kind = LossPart::Kind;

public:
    LossSplitter(const Graph& graph, const TypeTable& types)
        : index_(graph), types_(types), dependence_(dependenceOnInputs(index_)), trainable_(trainableTensors(graph)),
          isBatchFixed_(std::ranges::all_of(graph.requiredInputs(), [](const ValueInfo& input) {
              return input.type.dims().empty() || input.type.dims()[0].isNumber();
          })) {}

    std::vector<LossPart> split(const std::string& loss) const {
        std::vector<LossPart> parts;
        std::unordered_set<std::string> seen;
        for (std::vector<std::string> pending{loss}; !pending.empty();) {
            const std::string value = std::move(pending.back());
            pending.pop_back();
            if (dependenceOf(value) != Dependence::Data || !seen.insert(value).second)
                continue;
            const Node* node = index_.producerOf(value);
            if (!node || !isReduced(value))
                parts.push_back({Kind::Sum, value}); // one loss for each sample, which count as their sum
            else if (isLinear(*node))
                pending.insert(pending.end(), node->inputs.rbegin(), node->inputs.rend());
            else
                parts.push_back(partMadeBy(*node));
        }
        return parts;
    }

private:
    Dependence dependenceOf(const std::string& value) const {
        const int number = index_.numberOf(value);
        return number == GraphIndex::none ? Dependence::Nothing : dependence_[number];
    }

    /// Whether the samples have been taken together before this value.
    bool isReduced(const std::string& value) const {
        const std::optional<Sizes> sizes = fixedSizes(types_.typeOf(index_.graph().id, value));
        return sizes && (!isBatchFixed_ || elementCount(*sizes) == 1);
    }

    bool isLinear(const Node& node) const {
        const auto isFixed = [&](size_t slot) { return dependenceOf(node.input(slot)) == Dependence::Nothing; };
        if (node.is("ReduceSum") || node.is("ReduceMean"))
            return !isBatchFixed_ && isReduced(node.input(0));
        return node.is("Add") || node.is("Sub") || node.is("Sum") || node.is("Mean") || node.is("Neg") ||
               (onlyReshapes(node) && !node.is("CastLike")) || (node.is("Mul") && (isFixed(0) || isFixed(1))) ||
               (node.is("Div") && isFixed(1));
    }

    /// The node behind any reshaping, and behind a bound or an epsilon that keeps a divisor from 0.
    const Node* nodeBehindGuards(const std::string& value) const {
        const Node* node = index_.producerOf(value);
        for (int step = 0; node && step < index_.nodeCount(); ++step) {
            const bool isGuard = node->is("Max") || node->is("Add") || node->is("Clip");
            if (onlyReshapes(*node) || (isGuard && dependenceOf(node->input(1)) == Dependence::Nothing))
                node = index_.producerOf(node->input(0));
            else if (isGuard && dependenceOf(node->input(0)) == Dependence::Nothing)
                node = index_.producerOf(node->input(1));
            else
                break;
        }
        return node;
    }

    bool changesInTraining(const std::string& value) const {
        const std::vector<bool> feeds = index_.ancestorsOf({value});
        return std::ranges::any_of(trainable_, [&](const std::string& weight) {
            return std::ranges::any_of(index_.find(weight)->readers, [&](int reader) { return feeds[reader]; });
        });
    }

    LossPart quotient(const Node& node) const {
        const std::string& value = node.output(0);
        if (dependenceOf(node.input(1)) == Dependence::Shapes)
            return {Kind::Mean, value};
        const Node* numerator = nodeBehindGuards(node.input(0));
        const Node* divisor = nodeBehindGuards(node.input(1));
        if (numerator && !numerator->is("ReduceMean") && divisor && divisor->is("ReduceSum") &&
            !changesInTraining(divisor->output(0)))
            return {Kind::WeightedMean, value, node.input(0), divisor->output(0)};
        return {Kind::Other, value};
    }

    LossPart partMadeBy(const Node& node) const {
        const std::string& value = node.firstOutput();
        if (node.is("ReduceSum") || node.is("ReduceSumSquare") || node.is("ReduceL1"))
            return {Kind::Sum, value};
        if (node.is("ReduceMean"))
            return {Kind::Mean, value};
        if (node.is("SoftmaxCrossEntropyLoss") || node.is("NegativeLogLikelihoodLoss"))
            return {node.attributeOr<std::string>("reduction", "mean") == "mean" ? Kind::Mean : Kind::Sum, value};
        if (node.is("Div"))
            return quotient(node);
        if (node.is("Mul") && std::min(dependenceOf(node.input(0)), dependenceOf(node.input(1))) == Dependence::Shapes)
            return {Kind::Mean, value};
        // With one sample at a time, the loss is that sample's, whatever its formula.
        return {isBatchOfOne() ? Kind::Mean : Kind::Other, value};
    }

    bool isBatchOfOne() const {
        return std::ranges::all_of(index_.graph().requiredInputs(), [](const ValueInfo& input) {
            return input.type.dims().empty() || input.type.dims()[0].number() == 1;
        });
    }

    GraphIndex index_;
    const TypeTable& types_;
    std::vector<Dependence> dependence_;
    TensorNames trainable_;
    bool isBatchFixed_;
};

} // namespace

std::vector<LossPart> partsOfLoss(const Graph& graph, const TypeTable& types, const std::string& loss) {
    return LossSplitter(graph, types).split(loss);
}

Reduction reductionOfLoss(const Model& model, const TypeTable& types, const std::string& loss) {
    const LossRecord record = readLossRecord(model);
    if (const Loss* known = record.find(loss); known && known->base.empty() && !known->dataTerms.empty())
        return known->dataTerms.front().reduction;
    const std::vector<LossPart> parts = partsOfLoss(*model.graph, types, loss);
    return parts.empty() || parts.front().kind == LossPart::Kind::Sum ? Reduction::Sum : Reduction::Mean;
}

bool startsWithBatch(const Type& type, const Graph& graph) {
    if (type.dims().empty())
        return !type.hasRank();
    const Dim batch = batchDimOf(graph);
    const Dim& first = type.dims().front();
    const bool areBothNamed = !first.name.empty() && !batch.name.empty() && !first.hasMadeUpName();
    return areBothNamed ? first.name == batch.name : first.number() == batch.number();
}

bool hasSampleRows(const Graph& graph, const TypeTable& types, const std::string& value) {
    const Dim batch = batchDimOf(graph);
    const GraphIndex index(graph);
    if (dependenceOnInputs(index)[index.numberOf(value)] != Dependence::Data)
        return false;
    const Type& type = types.typeOf(graph.id, value);
    const std::optional<Sizes> sizes = fixedSizes(type);
    // A fixed batch may be merged with other axes, or stand behind one.
    if (sizes && batch.isNumber())
        return batch.number() > 0 &&
               std::ranges::any_of(*sizes, [&](int64_t size) { return size % batch.number() == 0; });
    return !sizes;
}

} // namespace graft
