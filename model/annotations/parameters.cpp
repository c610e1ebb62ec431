#include "model/annotations/parameters.h"

#include "model/annotations/stored_weights.h"
#include "model/annotations/weight_copies.h"
#include "model/ops/operators.h"

#include <deque>
#include <map>
#include <unordered_set>

namespace graft {
namespace {

/// The elements that the node finds in a tensor, whose bytes may hold several each.
int64_t unpackedCount(const Tensor& tensor, const Node& node, int slot) {
    if (tensor.type != DataType::UInt8 || node.domain != microsoftDomain || slot == GraphIndex::none ||
        operatorOf(node).input(slot).role != SlotRole::QuantizedWeight)
        return tensor.count();
    if (node.attribute("K") && node.attribute("N"))
        return elementCount({node.attributeOr<int64_t>("K", 0), node.attributeOr<int64_t>("N", 0)}).value_or(0);
    const bool isPacked = node.opType == "GatherBlockQuantized" || node.opType == "QMoE";
    const int64_t bits = node.attributeOr<int64_t>("bits", node.attributeOr<int64_t>("expert_weight_bits", 4));
    return isPacked && bits > 0 && bits < 8 ? elementCount({tensor.count(), 8 / bits}).value_or(0) : tensor.count();
}

/// scikit-learn's linear models and support vector machines.
int64_t parametersInAttributes(const Node& node) {
    int64_t count = 0;
    for (const Attribute& attribute : node.attributes) {
        const auto* numbers = std::get_if<std::vector<float>>(&attribute.value);
        if (numbers && (attribute.name == "coefficients" || attribute.name == "intercepts" ||
                        attribute.name == "support_vectors" || attribute.name == "rho"))
            count += std::ssize(*numbers);
    }
    return count;
}

/// Hostile shapes must not overflow a sum.
int64_t cappedSum(int64_t a, int64_t b) {
    return a > INT64_MAX - b ? INT64_MAX : a + b;
}

class ParameterCounter {
public:
    explicit ParameterCounter(const Model& model) : model_(model) {}

    Parameters count() {
        const std::shared_ptr<const GraphIndex> index = sharedIndex(model_.graph);
        for (const Weight* weight : countGraph(*index, findTensorUses(*index), nullptr))
            result_.total = cappedSum(result_.total, weight->count);
        return std::move(result_);
    }

private:
    struct Weight {
        /// Null for one in attributes.
        TensorPtr tensor;
        bool isTable = false;
        /// Known once a node has computed with it.
        int64_t count = -1;
    };
    using Weights = std::vector<Weight*>;

    struct Scope {
        const GraphIndex& index;
        const Scope* outer;
        /// By the values' numbers: the weight that a value is, or is a rearranged form of.
        Weights weightOf;
        /// The embeddings that the graph has looked into so far.
        Weights tables{};
    };

    Scope openScope(const GraphIndex& index, const GraphUses& uses, const Scope* outer) {
        Scope scope{index, outer, Weights(index.values().size())};
        for (const TensorPtr& tensor : findWeights(model_, index, uses)) {
            const int number = index.numberOf(tensor->name);
            scope.weightOf[number] =
                &weights_.emplace_back(Weight{tensor, uses.byValue[number].testFlag(TensorUse::Table)});
        }
        for (size_t number = 0; outer && number < index.values().size(); ++number) {
            const GraphIndex::Value& value = index.values()[number];
            if (const int outside = value.isDefined() ? GraphIndex::none : outer->index.numberOf(value.name);
                outside != GraphIndex::none)
                scope.weightOf[number] = outer->weightOf[outside];
        }
        return scope;
    }

    /// Returns each weight that the graph uses, once.
    Weights countGraph(const GraphIndex& index, const GraphUses& uses, const Scope* outer) {
        Scope scope = openScope(index, uses, outer);
        Weights used;
        std::unordered_set<const Weight*> seen;
        for (const int position : executionOrder(index).nodes) {
            const Node& node = index.node(position);
            for (const Weights& found : {readBy(position, scope), inSubgraphsOf(node, uses, scope), inCallee(node)}) {
                for (Weight* weight : found) {
                    if (!seen.insert(weight).second)
                        continue;
                    used.push_back(weight);
                    result_.byNode[node.id] = cappedSum(result_.byNode[node.id], weight->count);
                }
            }
        }
        return used;
    }

    /// Lets the node's result stand for the weight, if the node only transposes, casts or dequantizes it.
    static bool passesOn(const Node& node, Weight* weight, Scope& scope) {
        const OperatorInfo& info = operatorOf(node);
        const int result = node.outputs.size() == 1 ? scope.index.numberOf(node.output(0)) : GraphIndex::none;
        if (result == GraphIndex::none || scope.index.value(result).isOutput ||
            !(info.onlyMovesData() || info.has(OperatorFlag::Adjusts)))
            return false;
        scope.weightOf[result] = weight;
        return true;
    }

    Weights readBy(int position, Scope& scope) {
        const Node& node = scope.index.node(position);
        Weights found;
        for (const GraphIndex::Read& read : scope.index.readsOf(position)) {
            Weight* weight = scope.weightOf[read.value];
            if (!weight || read.slot == GraphIndex::none || node.is("Shape") || node.is("Size") ||
                (read.slot == 0 && passesOn(node, weight, scope)))
                continue;
            weight->count = std::max(weight->count, unpackedCount(*weight->tensor, node, read.slot));
            if (weight->isTable)
                scope.tables.push_back(weight);
            found.push_back(weight->isTable ? weight : embeddingTiedTo(weight, node, scope));
        }
        if (const int64_t count = node.domain == mlDomain ? parametersInAttributes(node) : 0; count > 0)
            found.push_back(&weights_.emplace_back(Weight{nullptr, false, count}));
        return found;
    }

    /// The matrix itself if there is none.
    static Weight* embeddingTiedTo(Weight* matrix, const Node& layer, const Scope& inner) {
        for (const Scope* scope = &inner; scope; scope = scope->outer) {
            for (Weight* table : scope->tables) {
                if (table->count == matrix->count && isTiedCopy(*table->tensor, *matrix->tensor, layer))
                    return table;
            }
        }
        return matrix;
    }

    Weights inSubgraphsOf(const Node& node, const GraphUses& uses, const Scope& scope) {
        Weights found;
        for (const Attribute& attribute : node.attributes) {
            for (const GraphPtr& subgraph : attribute.graphs()) {
                // The subgraphs of backward nodes have no uses.
                const auto inner = std::ranges::find(uses.inner, subgraph->id, &GraphUses::graph);
                if (inner != uses.inner.end())
                    addBranch(found, countGraph(GraphIndex(*subgraph), *inner, &scope));
            }
        }
        return found;
    }

    /// Equal layers of one branch are different weights, so each earlier weight stands for at most one new one.
    static void addBranch(Weights& earlier, const Weights& branch) {
        const std::unordered_set<const Weight*> inEarlier(earlier.begin(), earlier.end());
        const std::unordered_set<const Weight*> inBranch(branch.begin(), branch.end());
        const auto keyOf = [](const Weight& weight) { return weight.tensor ? sampleKeyOf(*weight.tensor) : ""; };
        std::map<std::string, int> unmatched;
        for (const Weight* weight : earlier) {
            if (!inBranch.contains(weight))
                ++unmatched[keyOf(*weight)];
        }
        unmatched.erase("");
        for (Weight* weight : branch) {
            if (!inEarlier.contains(weight) && (unmatched.empty() || unmatched[keyOf(*weight)]-- <= 0))
                earlier.push_back(weight);
        }
    }

    Weights inCallee(const Node& node) {
        for (size_t i = 0; !node.isStandard() && i < model_.functions.size(); ++i) {
            if (!model_.functions[i].isCalledBy(node))
                continue;
            // Entered first, so that a function which calls itself ends.
            if (ofFunction_.try_emplace(i).second) {
                const GraphIndex index(*model_.functions[i].body);
                ofFunction_[i] = countGraph(index, findTensorUses(index), nullptr);
            }
            return ofFunction_[i];
        }
        return {};
    }

    const Model& model_;
    std::deque<Weight> weights_;
    std::map<size_t, Weights> ofFunction_;
    Parameters result_;
};

} // namespace

int64_t Parameters::of(NodeId node) const {
    const auto found = byNode.find(node);
    return found == byNode.end() ? 0 : found->second;
}

Parameters countParameters(const Model& model) {
    return ParameterCounter(model).count();
}

} // namespace graft
