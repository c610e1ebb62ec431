#pragma once

#include "model/graph/node.h"

#include <functional>

namespace graft {

/// A box of a tensor's elements: on each axis, from `first` to `last` inclusive.
struct Region {
    Sizes first{};
    Sizes last{};

    static Region at(const Sizes& index) { return {index, index}; }
    static Region whole(const Sizes& dims);

    bool isEmpty() const;
    /// Grows until it holds the other one too.
    void include(const Region& other);
    /// Lets it span those axes entirely.
    Region across(const Sizes& axes, const Sizes& dims) const;
    /// The part of a smaller tensor that broadcasting spreads over this region.
    Region broadcastFrom(const Sizes& dims) const;
    void forEach(const std::function<void(const Sizes& index)>& visit) const;
    /// "[0, 0…2, 4…10]".
    QString text() const;

    bool operator==(const Region&) const = default;
};

/// The window of a convolution or a pooling. It slides over a large tensor to give a small one; for ConvTranspose, the
/// large one is the output. Axes count from the first spatial one.
struct KernelWindow {
    KernelWindow(const Node& node, Sizes kernelSizes, const Sizes& large, const Sizes& small);

    /// Where that cell of the kernel lies in the large tensor, which may be in its padding.
    int64_t placeOf(size_t axis, int64_t inSmall, int64_t cell) const {
        return inSmall * strides.at(axis) - leadingPads.at(axis) + cell * dilations.at(axis);
    }

    Sizes kernel;
    Sizes strides;
    Sizes dilations;
    Sizes leadingPads;
};

/// The axes of the first input along which the node combines elements: for reductions, Softmax and normalizations.
/// Nothing for other nodes. `axesInput` is the value of a reduction's second input, or null.
std::optional<Sizes> combinedAxesOf(const Node& node, int64_t opset, int64_t rank, const Array* axesInput);

/// The region of that input which an output region combines. The output may lack the axes.
Region regionCombinedInto(const Region& output, const Sizes& axes, const Sizes& inputDims);

/// The regions of both factors of a MatMul or a Gemm.
std::array<Region, 2> factorRegionsOf(const Node& node, const Region& output, const Sizes& left, const Sizes& right);

} // namespace graft
