#pragma once

#include "model/gradients/backward.h"

namespace graft {

/// The sliding window of the convolution or pooling node that is being differentiated. It slides over a large tensor to
/// give a small one. The input is the large one, except for ConvTranspose, where the output is.
class SlidingWindow {
public:
    using Value = Backward::Value;

    SlidingWindow(Backward& d, Sizes kernel, int64_t groups);

    /// Convolves the large tensor with the weight, which gives a small one.
    Value gather(const Value& large, const Value& weight);
    /// The transposed convolution, which gives a large tensor from a small one.
    Value spread(const Value& small, const Value& weight);
    Value weightGradient(const Value& large, const Value& small);

private:
    int64_t reachOf(size_t axis) const { return (kernel_[axis] - 1) * dilations_[axis] + 1; }
    bool padsItself() const { return autoPad_.starts_with("SAME"); }
    bool derivesPadding() const { return padsItself() || !outputShape_.empty(); }
    bool maySkipStart(size_t axis) const;
    std::optional<int64_t> fixedExcessOf(size_t axis) const;
    bool findFixedMargins();
    Value computeMargins();
    Value skippedAtStart(size_t axis);
    Value withComputedMargins(const Value& large);
    Builder::Attributes attributes(const Sizes& strides, const Sizes& dilations) const;

    Backward& d_;
    Builder& b_;
    bool isTransposed_;
    Sizes kernel_;
    int64_t groups_;
    size_t count_;
    Sizes strides_;
    Sizes dilations_;
    std::string autoPad_;
    Sizes pads_;
    Sizes outputPadding_;
    Sizes outputShape_;

    // The margins say how far the windows reach beyond each end of the large tensor. One is negative where they leave
    // elements out. Fixed ones go into attributes; otherwise a Pad applies them, and `fixedMargins_` are all 0.
    Sizes fixedMargins_;
    Value computedMargins_;
};

/// The attributes that the training kernels take for the node's window, if they can stand in for it.
std::optional<Builder::Attributes> windowForKernels(Backward& d, const Sizes& kernel);

} // namespace graft
