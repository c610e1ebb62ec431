#pragma once

#include "model/graph/tensor.h"

namespace graft {

/// What a tensor's elements are, if they follow a rule that training would not have left standing.
enum class TensorPattern {
    None,
    /// All 0 or all 1, as a bias or a scale is before training.
    Fresh,
    /// Infinities, huge negative numbers, or a matrix of 0 and 1.
    Mask,
    /// Each column is a sine of the row's number: a table of positions, or a Fourier basis.
    Sinusoids,
    /// A vector that falls from 1 or less toward 0, as the frequencies of such a table do.
    Frequencies,
    /// Many multiples of ½, or an even ramp: a grid, anchors, strides, distances.
    Grid,
};

/// Reads at most a few thousand elements. A tensor that cannot be read has no pattern.
TensorPattern patternOf(const Tensor& tensor);

} // namespace graft
