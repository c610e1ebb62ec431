#pragma once

#include "model/gradients/backward.h"
#include "model/passes/pass.h"
#include "model/runtime/train_protocol.h"
#include "model/training/trained_set.h"

namespace graft {

/// The forward and the backward pass of one step, as a model of its own.
struct StepModel {
    /// Its inputs are the data, the state and the objective's mean weights. Its outputs are the metrics, each weight's
    /// gradient, and each statistic's next value.
    Model model;
    /// The tensors that are trained, and then the running means and variances of the BatchNormalization nodes in
    /// training mode.
    std::vector<TensorPtr> tensors{};
    size_t weightCount = 0;
    /// The input for each of the tensors. Small steps would be lost in 16 bits, so such a weight is trained in float32.
    std::vector<protocol::StateTensor> state{};
    QStringList notes{};

    std::span<const TensorPtr> weights() const { return std::span(tensors).first(weightCount); }
    std::span<const TensorPtr> statistics() const { return std::span(tensors).subspan(weightCount); }
};

/// The only output of `objective` holds the metrics, and `value` is what is minimized.
StepModel buildStepModel(const Model& objective, const std::string& value, const TrainedSet& trained,
                         GradientOperators operators, PassContext& context);

} // namespace graft
