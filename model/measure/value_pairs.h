#pragma once

#include "model/runtime/analysis.h"

namespace graft {

/// A float value that two models both have.
struct ValuePair {
    std::string first;
    std::string second;
};

struct PairedModels {
    /// The second model, with a DequantizeLinear for each value that it has only as integers.
    Model second;
    /// In the first model's order of execution, its inputs first.
    std::vector<ValuePair> values{};
    /// The second model's inputs, by those of the first.
    std::map<std::string, std::string> inputs{};
};

/// Matches the values of the main graphs by their names and their places in the graph. Where the second model rounds a
/// value, the rounded one counts. `types` are those of the first.
PairedModels pairValues(const Model& first, const TypeTable& types, const Model& second, const Task& task);

} // namespace graft
