#pragma once

/// Operators that only the runtime helper's training session has, for steps that standard operators make slow. They
/// take float32, and never appear in a file. Those that slide a window have two spatial axes and one group, and take
/// the attributes `strides`, `dilations` and `pads` as Conv does.
namespace graft::training_kernels {

inline constexpr const char* domain = "graft.training";

/// (x, weight, optional bias)
inline constexpr const char* convolve = "Convolve";
/// (gradient, weight, shape of x)
inline constexpr const char* convInputGradient = "ConvInputGradient";
/// (x, gradient), with `kernel_shape`
inline constexpr const char* convWeightGradient = "ConvWeightGradient";
/// (x, gradient), with `kernel_shape`
inline constexpr const char* maxPoolGradient = "MaxPoolGradient";
/// (y, gradient)
inline constexpr const char* reluGradient = "ReluGradient";
/// (gradient, int64 indices, shape of the table, axis)
inline constexpr const char* gatherGradient = "GatherGradient";
/// (x, matrix, optional bias). All axes of x but the last count as rows, here and in the next two.
inline constexpr const char* timesMatrix = "TimesMatrix";
inline constexpr const char* timesTransposed = "TimesTransposed";
/// (x, y), for xᵀ y
inline constexpr const char* transposedTimes = "TransposedTimes";

} // namespace graft::training_kernels
