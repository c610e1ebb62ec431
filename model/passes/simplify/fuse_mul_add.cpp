// Moves arithmetic with a constant for each channel into the layer before it; layer_fusion.h says which layers are left
// alone.

#include "model/graph/stored_values.h"
#include "model/passes/simplify/layer_fusion.h"

namespace graft {
namespace {

void fuseMulAdd(Sweep& sweep, const Node& node) {
    const size_t slot = (node.is("Add") || node.is("Mul")) && sweep.storedOf(node.input(0)) ? 0 : 1;
    const std::string& operand = node.input(slot);
    const TensorPtr constant = sweep.opset() < 7 ? nullptr : sweep.storedOf(operand);
    const std::optional<ConstantLayer> layer =
        constant ? layerBefore(sweep, node.input(1 - slot), false) : std::nullopt;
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

Rule fuseMulAddRule() {
    return {"fuse-mul-add",
            Tr::tr("Fuse Mul and Add"),
            Tr::tr("Folds per-channel constants into the Conv, ConvTranspose or Gemm before them."),
            Pass::Group::Fuse,
            {"Mul", "Div", "Add", "Sub"},
            fuseMulAdd};
}

} // namespace graft
