#pragma once

#include "model/runtime/analysis.h"

// Where the CPU runtime does not compute what a graph says, a copy of the graph can make it do so.

namespace graft {

/// The runtime takes a LayerNormalization's variance from the squares, which loses all digits on inputs far from 0, and
/// its long Fourier transforms lose digits too. That would excuse a formula with the same fault, and blame a right one.
/// In float64 it has digits to spare.
Model withPreciseKernels(const Model& model);

/// On an empty tensor, the runtime's reductions ignore negative axes and noop_with_empty_axes.
bool isUnreliableOnEmptyInputs(const Model& model);

/// The runtime drops a Cast to float16 where it computes in float32, which hides that float16 lacks most whole numbers
/// beyond 2048. `types` tell which values are floats, for which the loss is the ordinary one.
Model withRoundingCasts(const Model& model, const TypeTable& types);

} // namespace graft
