#include "model/annotations/layers.h"

#include "model/annotations/gradient_mark.h"
#include "model/annotations/weight_copies.h"
#include "model/ops/operators.h"

namespace graft {
namespace {

constexpr int maxConversions = 8;

bool convertsFirstInput(const Node& node) {
    return operatorOf(node).onlyRearranges() || node.opType == "DequantizeLinear" || node.opType == "QuantizeLinear";
}

void collectUsers(const GraphIndex& index, std::string_view value, int conversions, std::vector<int>& users) {
    for (const int reader : index.find(value)->readers) {
        const Node& node = index.node(reader);
        if (conversions < maxConversions && convertsFirstInput(node) && node.input(0) == value &&
            !node.output(0).empty())
            collectUsers(index, node.output(0), conversions + 1, users);
        else if (!isBackwardNode(node))
            users.push_back(reader);
    }
}

} // namespace

const Tensor* initializerBehind(const GraphIndex& index, std::string_view value) {
    for (int conversions = 0; conversions < maxConversions && !value.empty(); ++conversions) {
        const Node* producer = index.producerOf(value);
        if (!producer)
            return index.find(value) ? index.find(value)->initializer : nullptr;
        if (!convertsFirstInput(*producer))
            break;
        value = producer->input(0);
    }
    return nullptr;
}

std::vector<const Tensor*> operandsStoredFor(const GraphIndex& index, const Node& node) {
    std::vector<const Tensor*> tensors;
    for (size_t slot = 0; slot < node.inputs.size(); ++slot) {
        if (const Tensor* tensor = initializerBehind(index, node.input(slot));
            tensor && !operatorOf(node).input(slot).isControl())
            tensors.push_back(tensor);
    }
    return tensors;
}

std::vector<int> usersOf(const GraphIndex& index, std::string_view initializer) {
    std::vector<int> users;
    collectUsers(index, initializer, 0, users);
    return users;
}

bool isWeightedLayer(const GraphIndex& index, const Node& node) {
    const OperatorInfo& info = operatorOf(node);
    const Tensor* weight = info.cost ? initializerBehind(index, node.input(info.weightSlot())) : nullptr;
    return weight && weight->dims.size() >= 2;
}

std::vector<TiedWeights> findTiedWeights(const GraphIndex& index) {
    std::vector<const Tensor*> tables;
    std::vector<TiedWeights> ties;
    for (const NodePtr& node : index.graph().nodes) {
        const OperatorInfo& info = operatorOf(*node);
        if (info.input(0).role == SlotRole::Table) {
            if (const Tensor* table = initializerBehind(index, node->input(0));
                table && std::ranges::count(tables, table) == 0)
                tables.push_back(table);
        } else if (info.has(OperatorFlag::Product) && !isBackwardNode(*node)) {
            const Tensor* matrix = initializerBehind(index, node->input(info.weightSlot()));
            const auto table = std::ranges::find_if(tables, [&](const Tensor* candidate) {
                return matrix && candidate != matrix && isTiedCopy(*candidate, *matrix, *node);
            });
            if (table != tables.end() && std::ranges::count(ties, matrix, &TiedWeights::copy) == 0)
                ties.push_back({*table, matrix});
        }
    }
    return ties;
}

} // namespace graft
