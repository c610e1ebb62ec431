#include "model/passes/simplify/layer_fusion.h"

#include "model/graph/stored_values.h"
#include "model/passes/simplify/weight_rules.h"

#include <cmath>

namespace graft {
namespace {

bool keepsTraining(const Sweep& sweep, const ConstantLayer& layer, const Affine& affine) {
    const FusedPart weight{layer.node->input(1)};
    const FusedPart bias{layer.node->input(2), layer.channels};
    const FusedPart gain{affine.gain, layer.channels};
    const FusedPart offset{affine.offset, layer.channels};
    if (!canAbsorb(sweep, bias, offset))
        return false;
    if (gain.name.empty())
        return true;
    // A fixed gain of 0 switches a channel off for good.
    const bool revives =
        sweep.isTrainable(weight.name) && !sweep.isTrainable(gain.name) && std::ranges::count(affine.scale, 0.0) > 0;
    // A BatchNormalization's gain also scales its mean, which ends in the bias.
    const FusedPart& shift = layer.bias ? bias : offset;
    return !revives && canAbsorb(sweep, weight, gain) && canAbsorb(sweep, shift, gain);
}

/// What takes the place of a layer's weight or bias. Its name has one suffix however often that happens.
std::string addFused(Sweep& sweep, const TensorPtr& old, const std::string& name, Array elements, bool isTrainable) {
    constexpr std::string_view suffix = "_fused";
    Tensor tensor = withElements(old ? *old : Tensor(), std::move(elements));
    tensor.name = name.substr(0, name.rfind(suffix)).append(suffix);
    return sweep.addTensor(std::move(tensor), isTrainable);
}

/// Whether a channel's scale takes weights that float16 holds well to where it has few digits, or none.
bool underflows(const ConstantLayer& layer, const Affine& affine, const std::vector<double>& scaled) {
    constexpr double minNormal = 0x1p-14;
    std::vector<double> largest(layer.channels);
    for (size_t i = 0; i < scaled.size(); ++i) {
        double& entry = largest[layer.channelOf(static_cast<int64_t>(i))];
        entry = std::max(entry, std::abs(scaled[i]));
    }
    for (size_t channel = 0; channel < largest.size(); ++channel) {
        const double size = largest[channel];
        if (size > 0 && size < minNormal && size >= minNormal * std::abs(affine.scale[channel]))
            return true;
    }
    return false;
}

} // namespace

std::optional<ConstantLayer> layerBefore(Sweep& sweep, const std::string& value, bool explains) {
    const Node* node = sweep.producerOf(value);
    if (!node || (!node->is("Conv") && !node->is("ConvTranspose") && !node->is("Gemm")))
        return std::nullopt;
    ConstantLayer layer{node, sweep.storedOf(node->input(1)), sweep.storedOf(node->input(2)), 0};
    const bool isStored = layer.weight && (layer.bias || node->input(2).empty());
    if (explains && (sweep.usesOf(value) > 1 || !isStored))
        sweep.leaveAlone(isStored ? Tr::tr("The output of the layer before it is also used elsewhere.")
                                  : Tr::tr("The weights of the layer before it are not constants."));
    const int64_t groups = node->attributeOr<int64_t>("group", 1);
    if (sweep.usesOf(value) > 1 || !isStored || layer.rank() < 2 || layer.weight->count() == 0 ||
        !isFloat(layer.weight->type) || groups < 1 || layer.weight->dims[0] % groups != 0)
        return std::nullopt;
    layer.channels = node->is("Conv") || node->attributeOr<int64_t>("transB", 0) != 0 ? layer.weight->dims[0]
                                                                                      : layer.weight->dims[1] * groups;
    const bool hasChannelBias = !layer.bias || layer.bias->count() == 1 ||
                                (layer.bias->count() == layer.channels && layer.bias->dims.back() == layer.channels);
    return hasChannelBias ? std::optional(layer) : std::nullopt;
}

void fuseAffine(Sweep& sweep, const Node& node, const ConstantLayer& layer, const Affine& affine) {
    if (!keepsTraining(sweep, layer, affine)) {
        sweep.leaveAlone(Tr::tr("That would change which weights are trained."));
        return;
    }
    const DataType type = layer.weight->type;
    const bool scales = std::ranges::any_of(affine.scale, [](double factor) { return factor != 1; });
    std::vector<double> weights = scales ? readWholeArray(*layer.weight).numbers() : std::vector<double>();
    for (size_t i = 0; i < weights.size(); ++i)
        weights[i] *= affine.scale[layer.channelOf(static_cast<int64_t>(i))];
    const std::vector<double> old = layer.bias ? readWholeArray(*layer.bias).numbers() : std::vector<double>{0};
    std::vector<double> biases(layer.channels);
    for (size_t channel = 0; channel < biases.size(); ++channel)
        biases[channel] = old[channel % old.size()] * layer.node->attributeOr("beta", 1.0F) * affine.scale[channel] +
                          affine.shift[channel];
    const auto fits = [limit = type == DataType::Float16 ? 65504 : 3e38](double number) {
        return std::abs(number) <= limit;
    };
    if (!std::ranges::all_of(weights, fits) || !std::ranges::all_of(biases, fits)) {
        sweep.leaveAlone(Tr::tr("The fused weights would not be finite."));
        return;
    }
    if (type == DataType::Float16 && underflows(layer, affine, weights)) {
        sweep.leaveAlone(Tr::tr("The fused weights would be too small for float16."));
        return;
    }
    Node fused = *layer.node;
    fused.outputs = {node.output(0)};
    fused.removeAttribute("beta");
    if (scales)
        fused.inputs[1] =
            addFused(sweep, layer.weight, fused.inputs[1], Array::ofNumbers(type, layer.weight->dims, weights),
                     sweep.isTrainable(fused.inputs[1]));
    const bool trainsBias = sweep.isTrainable(layer.bias ? fused.inputs[2] : affine.offset);
    if (layer.bias || trainsBias || std::ranges::any_of(biases, [](double bias) { return bias != 0; })) {
        fused.inputs.resize(3);
        fused.inputs[2] = addFused(sweep, layer.bias, layer.bias ? fused.inputs[2] : fused.label() + "_bias",
                                   Array::ofNumbers(type, {layer.channels}, biases), trainsBias);
    }
    sweep.replace(std::move(fused));
}

} // namespace graft
