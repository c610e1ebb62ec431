// Moves a BatchNormalization into the layer before it; layer_fusion.h says which layers are left alone.

#include "model/graph/stored_values.h"
#include "model/passes/simplify/layer_fusion.h"

#include <array>
#include <cmath>

namespace graft {
namespace {

void fuseBatchNorm(Sweep& sweep, const Node& node) {
    const std::optional<ConstantLayer> layer = layerBefore(sweep, node.input(0), true);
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
            sweep.leaveAlone(Tr::tr("Its parameters are not constants."));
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

} // namespace

Rule fuseBatchNormRule() {
    return {"fuse-batch-norm",
            Tr::tr("Fuse BatchNormalization"),
            Tr::tr("Folds it into the Conv, ConvTranspose or Gemm before it."),
            Pass::Group::Fuse,
            {"BatchNormalization"},
            fuseBatchNorm};
}

} // namespace graft
