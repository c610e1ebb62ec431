#include "model/layout/quantization_nodes.h"

#include <algorithm>

namespace graft {

std::vector<bool> findQuantizationNodes(const GraphIndex& index, const std::vector<int>& order,
                                        const std::vector<bool>& isRow) {
    std::vector<bool> marked(order.size());
    std::vector<bool> givesRow = isRow;
    const auto lacksCard = [&](const GraphIndex::Read& read) {
        const GraphIndex::Value& value = index.value(read.value);
        return value.producer == GraphIndex::none ? value.isStored() : static_cast<bool>(givesRow[value.producer]);
    };
    // Null unless the node is such an operator with fixed scales. ONNX Runtime has both in its own domain too.
    const auto resultOf = [&](int position, std::string_view opType) -> const GraphIndex::Value* {
        const Node& node = index.node(position);
        if (node.opType != opType)
            return nullptr;
        const auto reads = index.readsOf(position);
        if (node.outputs.size() != 1 || reads.empty() || reads.front().slot != 0 ||
            !std::ranges::all_of(reads.subspan(1), lacksCard))
            return nullptr;
        const GraphIndex::Value* result = index.find(node.outputs.front());
        return result && result->producer == position ? result : nullptr;
    };
    for (const int position : order) {
        if (const GraphIndex::Value* quantized = resultOf(position, "QuantizeLinear")) {
            const bool isWeight = lacksCard(index.readsOf(position).front());
            const auto undoesIt = [&](int reader) {
                const GraphIndex::Value* restored = resultOf(reader, "DequantizeLinear");
                return restored && (restored->isOutput ? !isWeight : !restored->readers.empty());
            };
            if (quantized->isOutput || quantized->readers.empty() || !std::ranges::all_of(quantized->readers, undoesIt))
                continue;
            marked[position] = true;
            for (const int reader : quantized->readers) {
                marked[reader] = true;
                givesRow[reader] = isWeight;
            }
        } else if (const GraphIndex::Value* weight = resultOf(position, "DequantizeLinear");
                   weight && !weight->isOutput && !weight->readers.empty() &&
                   lacksCard(index.readsOf(position).front())) {
            marked[position] = true;
            givesRow[position] = true;
        }
    }
    return marked;
}

} // namespace graft
