// Moves a scale and a shift for each channel into the weights of the Conv, ConvTranspose or Gemm before them. The
// layer gets weights of its own, so other users of the old ones see no change. Leaves alone a layer whose result has
// another use, or whose weights are computed, and what would change how a weight is trained.

#include "model/graph/stored_values.h"
#include "model/passes/simplify/weight_rules.h"

#include <cmath>

namespace graft {
namespace {

/// A layer with constant weights.
struct Layer {
    const Node* node;
    TensorPtr weight;
    TensorPtr bias;
    int64_t channels;

    size_t rank() const { return weight->dims.size(); }

    /// The output channel that an element of the weight serves.
    int64_t channelOf(int64_t index) const {
        const int64_t perRow = weight->count() / weight->dims[0];
        if (node->is("Conv") || node->attributeOr<int64_t>("transB", 0) != 0)
            return index / perRow;
        const int64_t rowsPerGroup = weight->dims[0] / node->attributeOr<int64_t>("group", 1);
        return index / perRow / rowsPerGroup * weight->dims[1] + index % perRow / (perRow / weight->dims[1]);
    }
};

/// x × scale + shift, for each channel.
struct Affine {
    std::vector<double> scale;
    std::vector<double> shift;
    /// The stored values that they come from; empty if there is nothing to scale or to shift by.
    std::string gain{};
    std::string offset{};
};

std::optional<Layer> layerBefore(Sweep& sweep, const std::string& value, bool explains) {
    const Node* node = sweep.producerOf(value);
    if (!node || (!node->is("Conv") && !node->is("ConvTranspose") && !node->is("Gemm")))
        return std::nullopt;
    Layer layer{node, sweep.storedOf(node->input(1)), sweep.storedOf(node->input(2)), 0};
    const bool isStored = layer.weight && (layer.bias || node->input(2).empty());
    if (explains && (sweep.usesOf(value) > 1 || !isStored))
        sweep.leaveAlone(isStored ? Tr::tr("The result of the layer before it has another use.")
                                  : Tr::tr("The weights of the layer before it are no constants."));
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

bool keepsTraining(const Sweep& sweep, const Layer& layer, const Affine& affine) {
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
bool underflows(const Layer& layer, const Affine& affine, const std::vector<double>& scaled) {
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

void fuseAffine(Sweep& sweep, const Node& node, const Layer& layer, const Affine& affine) {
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

void fuseBatchNorm(Sweep& sweep, const Node& node) {
    const std::optional<Layer> layer = layerBefore(sweep, node.input(0), true);
    if (!layer)
        return;
    if (node.attributeOr<int64_t>("training_mode", 0) != 0 || node.outputs.size() > 1 ||
        node.attributeOr<int64_t>("spatial", 1) == 0) {
        sweep.leaveAlone(Tr::tr("It runs in training mode."));
        return;
    }
    std::array<std::vector<double>, 4> parts;
    for (size_t i = 0; i < parts.size(); ++i) {
        // The gain and the bias may be weights, and the statistics may not.
        const TensorPtr tensor = i < 2 ? sweep.storedOf(node.input(i + 1)) : sweep.constantOf(node.input(i + 1));
        if (!tensor || tensor->count() != layer->channels) {
            sweep.leaveAlone(Tr::tr("Its parameters are no constants."));
            return;
        }
        parts[i] = readWholeArray(*tensor).numbers();
    }
    const auto& [gain, bias, mean, variance] = parts;
    Affine affine{gain, bias, node.input(1), node.input(2)};
    for (size_t channel = 0; channel < gain.size(); ++channel) {
        affine.scale[channel] /= std::sqrt(variance[channel] + node.attributeOr("epsilon", 1e-5F));
        affine.shift[channel] -= mean[channel] * affine.scale[channel];
    }
    fuseAffine(sweep, node, *layer, affine);
}

void fuseScaleOrShift(Sweep& sweep, const Node& node) {
    const size_t slot = (node.is("Add") || node.is("Mul")) && sweep.storedOf(node.input(0)) ? 0 : 1;
    const std::string& operand = node.input(slot);
    const TensorPtr constant = sweep.opset() < 7 ? nullptr : sweep.storedOf(operand);
    const std::optional<Layer> layer = constant ? layerBefore(sweep, node.input(1 - slot), false) : std::nullopt;
    if (!layer)
        return;
    const auto channelAxis = std::ssize(constant->dims) + 1 - static_cast<ptrdiff_t>(layer->rank());
    if (channelAxis > 1 || (constant->count() != 1 && (channelAxis < 0 || constant->count() != layer->channels ||
                                                       constant->dims[channelAxis] != layer->channels))) {
        sweep.leaveAlone(Tr::tr("Its constant is not one number for each channel."));
        return;
    }
    const std::vector<double> numbers = readWholeArray(*constant).numbers();
    const bool multiplies = node.is("Mul") || node.is("Div");
    // Such a weight would vanish without a trace.
    const bool isNeutral = std::ranges::count(numbers, multiplies ? 1 : 0) == std::ssize(numbers);
    if (isNeutral && sweep.isTrainable(operand) && (multiplies || layer->bias)) {
        sweep.leaveAlone(Tr::tr("That would change which weights are trained."));
        return;
    }
    Affine affine{std::vector<double>(layer->channels, 1), std::vector<double>(layer->channels)};
    (multiplies ? affine.gain : affine.offset) = operand;
    for (size_t channel = 0; channel < affine.scale.size(); ++channel) {
        const double number = numbers[channel % numbers.size()];
        if (multiplies)
            affine.scale[channel] = node.is("Mul") ? number : 1 / number;
        else
            affine.shift[channel] = node.is("Add") ? number : -number;
    }
    fuseAffine(sweep, node, *layer, affine);
}

} // namespace

Rule fuseBatchNormRule() {
    return {"fuse-batch-norm",
            Tr::tr("Fuse BatchNormalization"),
            Tr::tr("Moves it into the Conv, ConvTranspose or Gemm before it."),
            Pass::Group::Fuse,
            {"BatchNormalization"},
            fuseBatchNorm};
}

Rule fuseScaleRule() {
    return {"fuse-mul-add",
            Tr::tr("Fuse Mul and Add"),
            Tr::tr("Moves arithmetic with a constant for each channel into the Conv, ConvTranspose or Gemm before it."),
            Pass::Group::Fuse,
            {"Mul", "Div", "Add", "Sub"},
            fuseScaleOrShift};
}

} // namespace graft
