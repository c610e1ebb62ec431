#pragma once

#include "model/annotations/quantized_weights.h"
#include "model/passes/pass.h"
#include "model/training/objective.h"
#include "model/training/train_settings.h"

namespace graft {

/// One step of training as a model of its own: forward, backward and update.
struct StepModel {
    /// Its inputs are the data, the state, the learning rate and the objective's mean weights. Its outputs are the
    /// metrics, the next value of each part of the state, and each weight's gradient.
    Model model;
    /// The tensors that are trained, as they are in the original model.
    std::vector<TensorPtr> weights;
    /// The running means and variances of the BatchNormalization nodes in training mode.
    std::vector<TensorPtr> statistics;
    /// Those of the weights that the original model stores as integers.
    std::vector<QuantizedWeight> quantized;
    /// At the start: the weights in float32 or float64, the statistics, and then the optimizer's variables.
    NamedValues state;
    std::string learningRateInput;
    QStringList notes{};
};

/// The trainable tensors that the loss depends on, less those that the settings freeze. Throws if there is none.
std::vector<TensorPtr> weightsToTrain(const Model& model, const std::string& loss, const TrainSettings& settings);

StepModel buildStepModel(const Objective& objective, std::vector<TensorPtr> weights, const TrainSettings& settings,
                         PassContext& context);

} // namespace graft
