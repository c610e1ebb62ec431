#pragma once

#include "model/inputs/input_settings.h"
#include "model/runtime/optimizer.h"
#include "model/runtime/protocol.h"

namespace graft {

enum class Schedule { Constant, InverseScaling, Optimal, Cosine, Linear, Plateau };
/// Which epoch's weights a training with a validation leaves.
enum class KeptEpoch { Best, Last };

/// As the command line spells them, in the order of the enums.
QStringList optimizerNames();
QStringList scheduleNames();
QStringList keptEpochNames();
/// "Adam", "SGD"…
QString optimizerTitle(Optimizer optimizer);

/// Random changes to the pictures that are trained on.
struct Augmentation {
    bool flips = false;
    bool crops = false;

    bool isOn() const { return flips || crops; }
};

/// What is absent is Graft's to choose; planTraining() has the rules.
struct TrainSettings {
    /// Its seed also orders the rows, and draws new weights.
    InputSettings inputs{};
    RuntimeOptions runtime{};
    std::string loss = "loss";
    std::optional<Optimizer> optimizer{};
    std::optional<double> learningRate{};
    std::optional<Schedule> schedule{};
    std::optional<int64_t> epochs{};
    int64_t batchSize = 10;
    /// The share of the rows that is held out.
    std::optional<double> validation{};
    /// Patterns of weights and blocks. `only` replaces the model's own marks.
    std::vector<std::string> frozen{};
    std::vector<std::string> only{};
    bool reinitializes = false;
    /// A file or a folder to validate on, instead of a share of the rows.
    QString validationData{};
    std::optional<double> weightDecay{};
    /// 0 for no limit.
    double maxGradientNorm = 0;
    /// A new head's learning rate as a multiple of the other weights'.
    std::optional<double> headRateFactor{};
    std::optional<int64_t> warmUpSteps{};
    /// The epochs without a gain after which it stops; 0 for never.
    std::optional<int64_t> patience{};
    KeptEpoch keptEpoch = KeptEpoch::Best;
    Augmentation augmentation{};
    /// A checkpoint to go on from.
    QString resumeFrom{};
    /// In bytes, if it is less than the machine has to spare.
    std::optional<uint64_t> memoryLimit{};

    /// The share that is held out of so many rows, if the model has not been trained on them before.
    double validationShareFor(int64_t rows) const;
    /// Those from which the validation rows come.
    InputSettings validationInputs() const;
    /// Throws an Error that names a setting which is out of range.
    void requireSense() const;
};

} // namespace graft
