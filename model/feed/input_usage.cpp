#include "model/feed/input_usage.h"

#include <unordered_set>

namespace graft {
namespace {

bool passesElementsOn(const Node& node, int slot) {
    static const std::unordered_set<std::string_view> movers = {"Identity", "Cast",      "Reshape",   "Flatten",
                                                                "Squeeze",  "Unsqueeze", "Transpose", "Expand",
                                                                "Slice",    "Tile",      "Split",     "Gather"};
    return (slot == 0 && movers.contains(node.opType)) || node.opType == "Concat" ||
           (node.opType == "Where" && slot > 0);
}

bool needsPositive(const Node& node, int slot) {
    static const std::unordered_set<std::string_view> inSecondSlot = {"Div",  "Mod",  "Reshape", "Expand",
                                                                      "Tile", "TopK", "OneHot"};
    return (slot == 1 && inSecondSlot.contains(node.opType)) || (slot == 2 && node.opType == "Range") ||
           (slot == 0 && (node.opType == "ConstantOfShape" || node.opType == "Loop")) ||
           (slot == 4 && node.opType == "Slice");
}

/// The axis of the node's first input that the slot indexes.
std::optional<int64_t> indexedAxis(const Node& node, int slot) {
    if (slot != 1)
        return std::nullopt;
    if (node.is("Gather") || node.is("GatherElements") || node.is("ScatterElements"))
        return node.attributeOr<int64_t>("axis", 0);
    if (node.is("SoftmaxCrossEntropyLoss") || node.is("NegativeLogLikelihoodLoss"))
        return 1;
    return std::nullopt;
}

} // namespace

InputUsage usageOf(std::string_view input, const GraphIndex& index, const TypeTable& types) {
    InputUsage usage;
    const auto bound = [&](const Node& node, int64_t axis) {
        const Shape& shape = types.typeOf(index.graph().id, node.input(0)).dims();
        axis += axis < 0 ? std::ssize(shape) : 0;
        const int64_t size = axis >= 0 && axis < std::ssize(shape) && shape[axis].isNumber() ? shape[axis].number() : 1;
        usage.indexBound = std::min(size, usage.indexBound);
    };
    std::unordered_set<int> seen{index.numberOf(input)};
    for (std::vector<int> pending(seen.begin(), seen.end()); !pending.empty();) {
        const int number = pending.back();
        pending.pop_back();
        for (const int position : index.value(number).readers) {
            const Node& node = index.node(position);
            for (const GraphIndex::Read& read : index.readsOf(position)) {
                if (read.value != number || !node.isStandard())
                    continue;
                usage.mustBePositive = usage.mustBePositive || needsPositive(node, read.slot);
                if (const std::optional<int64_t> axis = indexedAxis(node, read.slot))
                    bound(node, *axis);
                for (const std::string& output : node.outputs) {
                    if (!output.empty() && passesElementsOn(node, read.slot) &&
                        seen.insert(index.numberOf(output)).second)
                        pending.push_back(index.numberOf(output));
                }
            }
        }
    }
    return usage;
}

} // namespace graft
