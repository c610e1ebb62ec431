#pragma once

#include "model/inputs/input_settings.h"
#include "model/runtime/protocol.h"

namespace graft {

/// As PyTorch defines them.
enum class Optimizer { Sgd, Nesterov, Adam, AdamW };
enum class Schedule { Constant, InverseScaling, Optimal, Cosine };

/// As the command line spells them, in the order of the enums.
QStringList optimizerNames();
QStringList scheduleNames();

struct TrainSettings {
    /// Its seed also orders the rows, and draws new weights.
    InputSettings inputs{};
    RuntimeOptions runtime{};
    std::string loss = "loss";
    Optimizer optimizer = Optimizer::Sgd;
    /// The optimizer's own if absent.
    std::optional<double> learningRate{};
    Schedule schedule = Schedule::Constant;
    int64_t epochs = 100;
    int64_t batchSize = 10;
    /// The share of the rows that is held out. If absent, those that the model's earlier training held out.
    std::optional<double> validation{};
    std::vector<std::string> frozen{};
    bool reinitializes = false;

    bool isAdam() const { return optimizer == Optimizer::Adam || optimizer == Optimizer::AdamW; }
    /// Epochs count from 0.
    double learningRateAt(int64_t epoch) const;
    /// Throws an Error that names a setting which is out of range.
    void requireSense() const;
};

} // namespace graft
