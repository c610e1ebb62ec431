#include "model/runtime/cost.h"

#include "model/graph/traversal.h"
#include "model/runtime/analysis.h"

#include <map>

namespace graft {
namespace {

/// With each name as 1, "2*seq" is 2. Of other expressions nothing is made.
double unitSize(const Dim& dim) {
    if (dim.isNumber())
        return static_cast<double>(dim.number());
    const QString name = toQString(dim.name);
    return name.contains(u' ') || name.contains(u'/') ? 1 : std::max(name.section(u'*', 0, 0).toDouble(), 1.0);
}

/// Of the axes from `first` on; 0 if the rank is unknown.
double unitCount(const Type& type, size_t first = 0) {
    double count = type.hasRank() ? 1 : 0;
    for (size_t axis = first; axis < type.dims().size(); ++axis)
        count *= unitSize(type.dims()[axis]);
    return count;
}

double unitSizeAt(const Type& type, int64_t axis) {
    axis += axis < 0 ? std::ssize(type.dims()) : 0;
    return axis >= 0 && axis < std::ssize(type.dims()) ? unitSize(type.dims()[axis]) : 0;
}

double einsumCost(const Node& node, const std::function<const Type&(size_t)>& input) {
    const QStringList terms =
        toQString(node.attributeOr<std::string>("equation", {})).remove(u' ').section("->", 0, 0).split(u',');
    std::map<QChar, double> sizes;
    double batch = 1;
    for (qsizetype i = 0; i < terms.size(); ++i) {
        const Shape& dims = input(i).dims();
        const qsizetype hidden = std::ssize(dims) - (terms[i].size() - 3);
        const QString letters = QString(terms[i]).replace("...", QString(std::max<qsizetype>(hidden, 0), u'.'));
        double own = 1;
        for (qsizetype axis = 0; axis < std::min<qsizetype>(letters.size(), std::ssize(dims)); ++axis) {
            double& size = letters[axis] == u'.' ? own : sizes[letters[axis]];
            size = letters[axis] == u'.' ? size * unitSize(dims[axis]) : std::max(size, unitSize(dims[axis]));
        }
        batch = std::max(batch, own);
    }
    for (const auto& [letter, size] : sizes)
        batch *= size;
    return terms.size() > 1 ? batch : 0;
}

double ownMultiplyAdds(const Node& node, GraphId graph, const TypeTable& types) {
    const std::string& op = node.opType;
    const auto input = [&](size_t slot) -> const Type& { return types.typeOf(graph, node.input(slot)); };
    const auto outputs = [&] { return unitCount(types.typeOf(graph, node.output(0))); };
    if (op == "Conv" || op == "ConvInteger" || op == "QLinearConv" || op == "DeformConv")
        return outputs() * unitCount(input(op == "QLinearConv" ? 3 : 1), 1);
    if (op == "ConvTranspose")
        return unitCount(input(0)) * unitCount(input(1), 1);
    if (op == "MatMul" || op == "MatMulInteger" || op == "QLinearMatMul")
        return outputs() * unitSizeAt(input(0), -1);
    if (op == "Gemm")
        return outputs() * unitSizeAt(input(0), node.attributeOr<int64_t>("transA", 0) != 0 ? 0 : 1);
    if (op == "LSTM" || op == "GRU" || op == "RNN")
        return unitSizeAt(input(0), 0) * unitSizeAt(input(0), 1) * (unitCount(input(1)) + unitCount(input(2)));
    return op == "Einsum" ? einsumCost(node, input) : 0;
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
            double cost = node->isStandard() ? ownMultiplyAdds(*node, graph.id, types_) : 0;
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
