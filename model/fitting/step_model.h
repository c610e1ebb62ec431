#pragma once

#include "model/fitting/train_settings.h"
#include "model/passes/pass.h"

namespace graft {

/// One step of training as a model of its own: forward, backward and update.
struct StepModel {
    /// Its inputs are the data, the state and the learning rate. Its outputs are the metrics, the next value of each
    /// part of the state, and each weight's gradient.
    Model model;
    /// The tensors that are trained, as they are in the original model.
    std::vector<TensorPtr> weights;
    /// At the start: the weights in float32 or float64, and then the optimizer's variables.
    NamedValues state;
    std::string learningRateInput;
    /// The metrics are the loss, the accuracy if there is one, and these.
    bool hasAccuracy = false;
    QStringList penalties{};
    QStringList notes{};
};

/// A loss that sums is divided by the batch's size, and its penalties by the number of training `rows`.
StepModel buildStepModel(const Model& model, const TrainSettings& settings, int64_t rows, PassContext& context);

} // namespace graft
