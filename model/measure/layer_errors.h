#pragma once

#include "model/inputs/input_settings.h"
#include "model/runtime/analysis.h"
#include "model/runtime/protocol.h"

namespace graft {

/// How far one value of a model is from the same value of a reference. The SQNR is 20 log₁₀(‖reference‖ /
/// ‖difference‖).
struct LayerError {
    /// Its name, and the node that gives it, in the reference. An input has no node.
    std::string value;
    NodePtr node{};
    /// That node in the other model.
    NodeId counterpart = NodeId::None;
    double sqnr = 0;
    double cosine = 1;
    /// When the layer gets the reference's values as its inputs, so that it inherits nothing.
    double ownSqnr = 0;
    /// For a Concat: the input whose part has a much lower own SQNR than the whole, which its size hides.
    std::optional<std::pair<std::string, double>> worstPart{};

    /// The lowest own SQNR, of the whole or of a part.
    double blame() const { return worstPart ? worstPart->second : ownSqnr; }
};

struct LayerErrors {
    /// In the order of execution.
    std::vector<LayerError> layers{};
    int64_t samples = 0;
    QStringList notes{};

    /// The worst first, by their blame.
    std::vector<const LayerError*> ranked() const;
    /// Names the layer with the largest own error.
    QString summary() const;
};

/// A model, and how it is run.
struct ComparedModel {
    Model model;
    /// With an optimization, it is the optimized graph that is compared.
    RuntimeOptions runtime{};
    /// Another ONNX Runtime than that of the job.
    QString library{};
};

/// Runs both models a few layers at a time, on up to `mostSamples` of the data. Throws an Error if they share no
/// values, or if one does not run.
LayerErrors measureLayerErrors(const ComparedModel& reference, const ComparedModel& other, const InputSettings& inputs,
                               int64_t mostSamples, const Job& job);

/// "23.4 dB", or "exact" for what is beyond float32's digits.
QString decibelText(double sqnr);

} // namespace graft
