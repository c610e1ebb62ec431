#pragma once

#include "model/runtime/engine/indexed_product.h"

#include <array>

// Convolution and pooling over two axes, with their gradients. The callers have checked the shapes.

namespace graft::engine {

/// Samples, channels, height and width; for a kernel, its output and input channels come first.
template <class Number>
struct Planes {
    Number* data = nullptr;
    int64_t samples = 0;
    int64_t channels = 0;
    std::array<int64_t, 2> size{};

    int64_t area() const { return size[0] * size[1]; }
};

using ConstPlanes = Planes<const float>;

struct WindowAxis {
    int64_t kernel = 1;
    int64_t stride = 1;
    int64_t dilation = 1;
    int64_t padBefore = 0;
    int64_t padAfter = 0;

    int64_t reach() const { return (kernel - 1) * dilation + 1; }
    int64_t outputLength(int64_t input) const { return (input + padBefore + padAfter - reach() + stride) / stride; }
};

using PlaneWindow = std::array<WindowAxis, 2>;

void convolve(const ConstPlanes& x, const ConstPlanes& weight, const float* bias, const PlaneWindow& window,
              const Planes<float>& y, const ParallelFor& parallelFor);
void convInputGradient(const ConstPlanes& gradient, const ConstPlanes& weight, const PlaneWindow& window,
                       const Planes<float>& result, const ParallelFor& parallelFor);
void convWeightGradient(const ConstPlanes& x, const ConstPlanes& gradient, const PlaneWindow& window,
                        const Planes<float>& result, const ParallelFor& parallelFor);
/// Of equal elements the first gets the gradient.
void maxPoolGradient(const ConstPlanes& x, const ConstPlanes& gradient, const PlaneWindow& window,
                     const Planes<float>& result, const ParallelFor& parallelFor);

} // namespace graft::engine
