#include "model/runtime/cost.h"

#include "model/graph/traversal.h"
#include "model/ops/cost_rules.h"
#include "model/ops/operators.h"
#include "model/runtime/analysis.h"

namespace graft {
namespace {

double ownMultiplyAdds(const Node& node, GraphId graph, const TypeTable& types) {
    const CostRule cost = operatorOf(node).cost;
    const auto typeOf = [&](const std::string& value) -> const Type& { return types.typeOf(graph, value); };
    return cost ? cost({node, typeOf}) : 0;
}

class CostCounter {
public:
    CostCounter(const Model& model, const TypeTable& types) : model_(model), types_(types) {}

    double countGraph(const Graph& graph) {
        // Entered first, so that a function which calls itself ends.
        if (const auto [known, isNew] = totals_.try_emplace(graph.id); !isNew)
            return known->second;
        double total = 0;
        for (const NodePtr& node : graph.nodes) {
            double cost = ownMultiplyAdds(*node, graph.id, types_);
            for (const Attribute& attribute : node->attributes) {
                for (const GraphPtr& subgraph : attribute.graphs())
                    cost += countGraph(*subgraph);
            }
            for (size_t i = 0; !node->isStandard() && i < model_.functions.size(); ++i)
                cost += model_.functions[i].isCalledBy(*node) ? countGraph(*model_.functions[i].body) : 0;
            if (cost > 0)
                costs[node->id] = cost;
            total += cost;
        }
        return totals_[graph.id] = total;
    }

    MultiplyAdds costs;

private:
    const Model& model_;
    const TypeTable& types_;
    std::unordered_map<GraphId, double> totals_;
};

} // namespace

MultiplyAdds countMultiplyAdds(const Model& model, const TypeTable& types) {
    CostCounter counter(model, types);
    counter.countGraph(*model.graph);
    return std::move(counter.costs);
}

} // namespace graft
