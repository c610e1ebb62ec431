#include "model/training/trainable.h"

#include "model/graph/traversal.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace graft {
namespace {

constexpr std::string_view choiceKey = "graft.trainable";

bool isSettingSlot(const Node& node, size_t slot) {
    static const std::unordered_map<std::string_view, std::vector<size_t>> settings = {{"Resize", {1, 2}},
                                                                                       {"Upsample", {1}},
                                                                                       {"Clip", {1, 2}},
                                                                                       {"BatchNormalization", {3, 4}},
                                                                                       {"QuantizeLinear", {1}},
                                                                                       {"DequantizeLinear", {1}},
                                                                                       {"Pad", {2}},
                                                                                       {"Dropout", {1}},
                                                                                       {"Range", {0, 1, 2}},
                                                                                       {"Pow", {1}},
                                                                                       {"OneHot", {1, 2}},
                                                                                       {"NonMaxSuppression", {3, 4}},
                                                                                       {"STFT", {2}},
                                                                                       {"RotaryEmbedding", {1, 2}},
                                                                                       {"MatMulNBits", {2, 3}},
                                                                                       {"MatMulIntegerToFloat", {2, 3}},
                                                                                       {"DynamicQuantizeMatMul", {2}}};
    if (node.opType.starts_with("QLinear") || node.opType == "QGemm")
        return true;
    const auto found = settings.find(node.opType);
    return found != settings.end() && std::ranges::count(found->second, slot) > 0;
}

struct Uses {
    bool asSetting = false;
    bool asWeight = false;
};

} // namespace

TensorNames trainableTensors(const Graph& graph) {
    std::unordered_map<std::string_view, std::string_view> tensorBehind;
    for (const TensorPtr& tensor : graph.initializers) {
        if (isFloat(tensor->type))
            tensorBehind[tensor->name] = tensor->name;
    }
    std::unordered_map<std::string_view, Uses> uses;
    std::unordered_set<std::string_view> dynamicScales;
    forEachNode(graph, [&](const Node& node) {
        if (node.is("DynamicQuantizeLinear"))
            dynamicScales.insert(node.output(1));
        // Dynamic quantization multiplies the weight's scale with the input's.
        const bool combinesScales =
            node.is("Mul") && (dynamicScales.contains(node.input(0)) || dynamicScales.contains(node.input(1)));
        // A penalty on a statistic does not make it a weight.
        const bool isPenaltyNorm = node.is("Abs") || (node.is("Mul") && node.input(0) == node.input(1));
        for (size_t slot = 0; slot < node.inputs.size(); ++slot) {
            const auto found = tensorBehind.find(node.inputs[slot]);
            if (found == tensorBehind.end())
                continue;
            const std::string_view tensor = found->second;
            if (node.is("Identity") || node.is("Cast"))
                tensorBehind[node.output(0)] = tensor;
            else if (!isPenaltyNorm)
                (combinesScales || isSettingSlot(node, slot) ? uses[tensor].asSetting : uses[tensor].asWeight) = true;
        }
    });
    TensorNames names;
    for (const TensorPtr& tensor : graph.initializers) {
        const std::string* choice = findEntry(tensor->metadata, choiceKey);
        const Uses use = uses[tensor->name];
        if (isFloat(tensor->type) && (choice ? *choice == "true" : use.asWeight || !use.asSetting))
            names.insert(tensor->name);
    }
    return names;
}

Tensor withTrainableChoice(Tensor tensor, bool trainable) {
    setEntry(tensor.metadata, choiceKey, trainable ? "true" : "false");
    return tensor;
}

} // namespace graft
