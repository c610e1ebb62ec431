#pragma once

#include "tests/support/fixtures.h"

namespace graft::test {

/// Throws unless the step has been run and found to keep the results, and its result passes ONNX's full check.
AppliedStep verified(const Model& model, const QString& pass, const QString& options = "{}");
/// The operators of the main graph in their order, such as "Conv Relu".
QString operatorsOf(const Model& model);
/// A graph on the float input x[N, 2, 4] of nodes that the rewrites look for, wired at random.
Model randomRewritableModel(uint64_t seed, int opset);

} // namespace graft::test
