#include "model/passes/training/adapter.h"

#include "model/annotations/layers.h"
#include "model/graph/stored_values.h"
#include "model/ops/operators.h"

namespace graft {
namespace {

class AdapterMatcher {
public:
    AdapterMatcher(const GraphIndex& index, const TypeTable& types) : index_(index), types_(types) {}

    std::optional<Adapter> match(const Node& sum, size_t baseSlot) const {
        Adapter adapter{&sum, sum.input(baseSlot), soleUseOf(sum.input(baseSlot))};
        if (adapter.layer && adapter.layer->is("Add"))
            adapter.layer = layerBeforeBias(*adapter.layer);
        const Node* up = productBehind(sum.input(1 - baseSlot), adapter.scale);
        const Node* down = up ? productBehind(up->input(0), adapter.scale) : nullptr;
        if (!down || !adapter.layer || down->input(0) != adapter.layer->input(0))
            return std::nullopt;
        const std::optional<MatrixLayer> whole = matrixLayerOf(index_, types_, *adapter.layer);
        if (!whole || whole->outputs != matrixLayerOf(index_, types_, *up).value_or(MatrixLayer()).outputs)
            return std::nullopt;
        adapter.down = down->input(1);
        adapter.up = up->input(1);
        return adapter;
    }

private:
    /// The producer of a value that nothing else needs.
    const Node* soleUseOf(const std::string& value) const {
        const GraphIndex::Value* known = index_.find(value);
        return known && known->readers.size() == 1 && !known->isOutput ? index_.producerOf(value) : nullptr;
    }

    const Node* layerBeforeBias(const Node& add) const {
        for (const size_t slot : {0, 1}) {
            if (initializerBehind(index_, add.input(slot)))
                return soleUseOf(add.input(1 - slot));
        }
        return nullptr;
    }

    /// Passes products with one number, and multiplies `scale` by them.
    const Node* productBehind(const std::string& value, double& scale) const {
        const Node* node = soleUseOf(value);
        for (size_t slot = 0; node && node->is("Mul") && slot < 2; ++slot) {
            const TensorPtr factor = storedTensor({&index_.graph()}, node->input(slot));
            if (factor && factor->count() == 1 && factor->dims.size() <= 1) {
                scale *= readWholeArray(*factor).numberAt(0);
                node = soleUseOf(node->input(1 - slot));
                break;
            }
        }
        const bool fits = node && node->is("MatMul") && matrixLayerOf(index_, types_, *node) &&
                          isFloat(initializerBehind(index_, node->input(1))->type);
        return fits ? node : nullptr;
    }

    const GraphIndex& index_;
    const TypeTable& types_;
};

} // namespace

std::optional<MatrixLayer> matrixLayerOf(const GraphIndex& index, const TypeTable& types, const Node& node) {
    const bool isPacked = node.opType == "MatMulNBits" && node.domain == microsoftDomain;
    const bool isPlain = node.is("MatMul") || (node.is("Gemm") && node.attributeOr<int64_t>("transA", 0) == 0);
    if ((!isPacked && !isPlain) || node.output(0).empty() || !initializerBehind(index, node.input(1)) ||
        initializerBehind(index, node.input(0)))
        return std::nullopt;
    const Type& matrix = types.typeOf(index.graph().id, node.input(isPacked ? 2 : 1));
    MatrixLayer layer{matrix.element, node.attributeOr<int64_t>("K", 0), node.attributeOr<int64_t>("N", 0)};
    if (isPlain && matrix.dims().size() == 2) {
        const size_t inputAxis = node.attributeOr<int64_t>("transB", 0) == 0 ? 0 : 1;
        layer = {matrix.element, matrix.dims()[inputAxis].number(), matrix.dims()[1 - inputAxis].number()};
    }
    return isFloat(layer.type) && layer.inputs > 0 && layer.outputs > 0 ? std::optional(layer) : std::nullopt;
}

std::vector<Adapter> findAdapters(const GraphIndex& index, const TypeTable& types) {
    const AdapterMatcher matcher(index, types);
    std::vector<Adapter> adapters;
    for (const NodePtr& node : index.graph().nodes) {
        for (size_t slot = 0; node->is("Add") && slot < 2; ++slot) {
            if (const std::optional<Adapter> adapter = matcher.match(*node, slot)) {
                adapters.push_back(*adapter);
                break;
            }
        }
    }
    return adapters;
}

} // namespace graft
