#include "model/runtime/cost.h"

#include "model/graph/model_stats.h"
#include "model/graph/traversal.h"
#include "model/ops/cost_rules.h"
#include "model/ops/operators.h"
#include "model/runtime/analysis.h"
#include "model/runtime/assumed_sizes.h"

#include <cmath>

namespace graft {
namespace {

class CostCounter {
public:
    CostCounter(const Model& model, const TypeTable& types, const DimSizes& sizes)
        : model_(model), types_(types), sizes_(sizes) {}

    Cost count() {
        Part whole = countGraph(*model_.graph);
        cost_.total = whole.amount;
        cost_.uncounted = std::move(whole.uncounted);
        cost_.ofUnknownShape = std::move(whole.ofUnknownShape);
        return std::move(cost_);
    }

private:
    /// What a node or a graph adds to the total.
    struct Part {
        Estimate amount{};
        std::set<std::string> uncounted{};
        std::set<std::string> ofUnknownShape{};

        void add(Part other) {
            amount += other.amount;
            uncounted.merge(other.uncounted);
            ofUnknownShape.merge(other.ofUnknownShape);
        }
        void leaveOut(const Node& node) {
            amount.isComplete = false;
            uncounted.insert(operatorNameOf(node));
        }
        void lackShapeOf(const Node& node) {
            leaveOut(node);
            ofUnknownShape.insert(operatorNameOf(node));
        }
    };

    Part countGraph(const Graph& graph) {
        // Entered first, so that a function which calls itself ends.
        if (const auto [known, isNew] = parts_.try_emplace(graph.id); !isNew)
            return known->second;
        Part total;
        for (const NodePtr& node : graph.nodes) {
            Part part = countNode(*node, graph.id);
            if (part.amount.value > 0)
                cost_.byNode[node->id] = part.amount.value;
            if (!part.amount.isComplete)
                cost_.incomplete.insert(node->id);
            total.add(std::move(part));
        }
        return parts_[graph.id] = total;
    }

    Part countNode(const Node& node, GraphId graph) {
        if (hasSubgraphs(node))
            return node.is("If") ? countBranch(node) : countBodies(node);
        for (size_t i = 0; !node.isStandard() && i < model_.functions.size(); ++i) {
            if (model_.functions[i].isCalledBy(node))
                return countCall(node, graph, *model_.functions[i].body);
        }
        Part part;
        const OperatorInfo* info = findOperator(canonicalDomain(node.domain), node.opType);
        if (info && info->cost) {
            const auto typeOf = [&](const std::string& value) -> const Type& { return types_.typeOf(graph, value); };
            part.amount = info->cost({node, typeOf, sizes_});
            part.amount.value = std::round(part.amount.value);
            if (!part.amount.isComplete)
                part.lackShapeOf(node);
        } else if (!info || info->family == Family::Layer || info->has(OperatorFlag::Product)) {
            part.leaveOut(node);
        }
        return part;
    }

    Part countBranch(const Node& node) {
        const bool followsPast = node.input(0) == "use_cache_branch";
        const char* selected = followsPast && hasPastTokens(*model_.graph, sizes_) ? "then_branch" : "else_branch";
        std::optional<Part> counted;
        Part others;
        for (const Attribute& attribute : node.attributes) {
            for (const GraphPtr& branch : attribute.graphs()) {
                Part part = countGraph(*branch);
                // A branch that is not fully counted may be the costlier one.
                if (!followsPast)
                    others.add({{0, part.amount.isComplete}, part.uncounted, part.ofUnknownShape});
                if (followsPast ? attribute.name == selected : !counted || part.amount.value > counted->amount.value) {
                    counted = std::move(part);
                    cost_.branches[node.id] = branch->id;
                }
            }
        }
        others.add(counted.value_or(Part()));
        return others;
    }

    Part countBodies(const Node& node) {
        Part part;
        for (const Attribute& attribute : node.attributes) {
            for (const GraphPtr& body : attribute.graphs())
                part.add(countGraph(*body));
        }
        if (part.amount.value > 0)
            part.leaveOut(node);
        return part;
    }

    /// A function's body has the types of its first call, which say nothing about a call with other shapes.
    Part countCall(const Node& call, GraphId graph, const Graph& body) {
        Part part = countGraph(body);
        for (size_t slot = 0; part.amount.value > 0 && slot < std::min(call.inputs.size(), body.inputs.size());
             ++slot) {
            if (types_.typeOf(graph, call.input(slot)).shape != types_.typeOf(body.id, body.inputs[slot].name).shape) {
                part.amount.value = 0;
                part.lackShapeOf(call);
            }
        }
        return part;
    }

    const Model& model_;
    const TypeTable& types_;
    const DimSizes& sizes_;
    std::unordered_map<GraphId, Part> parts_;
    Cost cost_;
};

} // namespace

Estimate Cost::of(NodeId node) const {
    const auto found = byNode.find(node);
    return {found == byNode.end() ? 0 : found->second, !incomplete.contains(node)};
}

Cost countMultiplyAdds(const Model& model, const TypeTable& types, const DimSizes& sizes) {
    return CostCounter(model, types, sizes).count();
}

} // namespace graft
