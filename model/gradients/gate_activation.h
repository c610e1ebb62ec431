#pragma once

#include "model/gradients/backward.h"

namespace graft {

/// One of the activation functions that the attributes of an LSTM, a GRU or an RNN name.
struct GateActivation {
    std::string name;
    double alpha = 0;
    double beta = 0;
    /// A bound on the size of its argument.
    std::optional<double> clip{};

    /// The nodes go into `b`, and are in `type`.
    Builder::Value valueAt(Builder& b, const Builder::Value& x, DataType type) const;
    /// `y` is the value at `x`.
    Builder::Value slopeAt(Builder& b, const Builder::Value& x, const Builder::Value& y, DataType type) const;
};

/// Those of all directions, one after the other. `defaults` are those of one.
std::vector<GateActivation> gateActivationsOf(const Node& node, const std::vector<std::string>& defaults,
                                              int64_t directions);

} // namespace graft
