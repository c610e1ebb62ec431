#pragma once

#include "model/runtime/analysis.h"

// In a few cases ONNX Runtime's CPU kernels do not compute what the graph says. These functions keep that from
// misleading a check.

namespace graft {

/// Computes LayerNormalization and Fourier transforms in float64. In float32 the runtime takes the variance from
/// squares, which loses all digits on inputs far from 0, and its long transforms lose digits too. A formula with the
/// same fault would then pass, and a correct one would fail.
Model withPreciseKernels(const Model& model);

/// With an accuracy_level, the runtime rounds the input of a MatMulNBits, which can change a language model's scores by
/// half of their size. It does so only in a session that packs its weights.
bool hasRoundedProducts(const Model& model);

/// That rounding would hide any fault in what replaces the product. So the nodes that `after` lacks lose the attribute.
Model withReplacedProductsUnrounded(const Model& before, const Model& after);

/// On an empty tensor, the runtime's reductions ignore negative axes and noop_with_empty_axes.
bool isUnreliableOnEmptyInputs(const Model& model);

/// Makes casts to float16 really round. The runtime skips them where it computes in float32, which hides that float16
/// cannot hold most whole numbers beyond 2048. Values that `types` shows to be floats are left alone, since their
/// rounding is expected.
Model withRoundingCasts(const Model& model, const TypeTable& types);

} // namespace graft
