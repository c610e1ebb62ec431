#include "model/losses/class_axis.h"

#include "model/graph/stored_values.h"
#include "model/ops/operators.h"

#include <numeric>

namespace graft {
namespace {

constexpr int maxNodesLookedBack = 16;

} // namespace

std::optional<int64_t> classAxisInGraph(const Model& model, const TypeTable& types, const std::string& value) {
    const Graph& graph = *model.graph;
    const int64_t rank = std::ssize(types.typeOf(graph.id, value).dims());
    if (rank < 3)
        return std::nullopt;
    // The order of the axes at each value on the way back, as positions in `value`.
    std::vector<int64_t> axes(rank);
    std::iota(axes.begin(), axes.end(), 0);
    NodePtr node = graph.findProducer(value);
    for (int step = 0; node && step < maxNodesLookedBack; ++step) {
        if (node->is("Conv") || node->is("ConvTranspose"))
            return axes[1];
        if (node->is("Softmax") || node->is("LogSoftmax")) {
            const int64_t axis = node->attributeOr<int64_t>("axis", opsetVersion(model.opsets) < 13 ? 1 : -1);
            return axis >= -rank && axis < rank ? std::optional(axes[axis < 0 ? axis + rank : axis]) : std::nullopt;
        }
        const auto perm = node->attributeOr<std::vector<int64_t>>("perm", {});
        if (node->is("Transpose") && std::ranges::is_permutation(perm, axes)) {
            const std::vector<int64_t> after = axes;
            for (int64_t axis = 0; axis < rank; ++axis)
                axes[perm[axis]] = after[axis];
        } else if (!operatorOf(*node).has(OperatorFlag::Elementwise | OperatorFlag::KeepsAxes)) {
            break;
        }
        const bool isFirstStored = storedTensor({&graph}, node->input(0)) != nullptr;
        const std::string& input = node->input(isFirstStored ? 1 : 0);
        node = std::ssize(types.typeOf(graph.id, input).dims()) == rank ? graph.findProducer(input) : nullptr;
    }
    return std::nullopt;
}

} // namespace graft
