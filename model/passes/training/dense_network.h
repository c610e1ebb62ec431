#pragma once

#include "model/passes/pass.h"

namespace graft {

/// A classifier of fully connected layers, with a cross-entropy loss.
struct DenseNetwork {
    /// The neurons of each hidden layer.
    Sizes layers{4};
    /// An operator, or empty for none.
    std::string activation = "Tanh";
    /// The coefficients of the penalties on each matrix.
    double l1 = 0;
    double l2 = 0;
    int64_t seed = 0;

    /// As far as the model's nodes and its loss tell. The seed stays 0.
    static DenseNetwork of(const Model& model);
    Step step() const;
};

} // namespace graft
