#pragma once

#include "tests/support/fixtures.h"

namespace graft::test {

/// So many numbers from −bound to bound, as ONNX's text syntax lists them.
QString randomList(int count, uint64_t seed, double bound = 1);
/// A table for an input of so many columns, with numbers from −1 to 1. Returns its path.
QString writeRandomTable(const Folder& folder, int rows, int columns);

/// x[N, 4] through "/layer.i/dense" (MatMul) and "/layer.i/act" (LeakyRelu), which give "hi" and "ai". The last gives
/// y.
Model denseStack(int layers);
/// x[N, 4] gives y[N, 8, 1], which the Concat "join" makes of four coordinates in the hundreds and four scores up to 1.
Model detectorLikeModel();

} // namespace graft::test
