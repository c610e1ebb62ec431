// Conv and ConvTranspose, with any number of spatial axes. Each is the other's way back.

#include "model/gradients/sliding_window.h"
#include "model/runtime/training_kernels.h"

namespace graft {
namespace {

Sizes kernelOfConvolution(Backward& d) {
    if (auto listed = d.node().attributeOr<Sizes>("kernel_shape", {}); !listed.empty())
        return listed;
    const Shape& weight = d.dimsOf(d.x(1));
    assumeValid(weight.size() > 2);
    if (std::optional<Sizes> sizes = fixedSizes(Type::tensor({}, Shape(weight.begin() + 2, weight.end()))))
        return *sizes;
    throw Error(Tr::tr("Its kernel '%1' has no fixed size. Give the node the attribute kernel_shape."),
                toSingleLine(d.x(1)));
}

void convolutionRule(Backward& d) {
    const bool isTransposed = d.node().is("ConvTranspose");
    const Sizes kernel = kernelOfConvolution(d);
    if (const auto attributes = isTransposed ? std::nullopt : windowForKernels(d, kernel)) {
        d.computeForwardWith(training_kernels::convolve, *attributes);
        d.give(0, [&] {
            return d.kernel(training_kernels::convInputGradient, {d.g(), d.x(1), d.shapeOf(d.x())}, *attributes);
        });
        d.give(1, [&] { return d.kernel(training_kernels::convWeightGradient, {d.x(), d.g()}, *attributes); });
    } else {
        SlidingWindow window(d, kernel, d.node().attributeOr<int64_t>("group", 1));
        d.give(0, [&] { return isTransposed ? window.gather(d.g(), d.x(1)) : window.spread(d.g(), d.x(1)); });
        d.give(1, [&] {
            return isTransposed ? window.weightGradient(d.g(), d.x()) : window.weightGradient(d.x(), d.g());
        });
    }
    d.give(2, [&] {
        Sizes allButChannels = axisRange(1, d.rankOf(d.x()));
        allButChannels.at(0) = 0;
        return d.sum(d.g(), allButChannels, false);
    });
}

} // namespace

GradientRules convolutionRules() {
    return {{"Conv", convolutionRule}, {"ConvTranspose", convolutionRule}};
}

} // namespace graft
