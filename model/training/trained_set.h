#pragma once

#include "model/annotations/quantized_weights.h"
#include "model/training/train_settings.h"

namespace graft {

/// The weights that a training changes, in a model in which each of them is one float initializer.
struct TrainedSet {
    /// A copy of an embedding. The model computes it from its table, so that the two stay the same.
    struct TiedCopy {
        std::string table;
        std::string copy;
        bool isTransposed = false;
    };

    Model model;
    std::vector<TensorPtr> weights{};
    /// Those of the weights that the original model stores as integers.
    std::vector<QuantizedWeight> quantized{};
    std::vector<TiedCopy> tiedCopies{};
    /// What the settings freeze, which may also be running statistics.
    TensorNames frozen{};
    QStringList notes{};
};

/// The trainable tensors that the loss depends on, as the settings narrow or replace them. Throws if there is none.
TrainedSet chooseTrainedSet(const Model& original, const std::string& loss, const TrainSettings& settings);

} // namespace graft
