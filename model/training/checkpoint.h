#pragma once

#include "model/training/train_history.h"
#include "model/training/train_monitor.h"

#include <QJsonObject>

namespace graft {

/// All that a training needs to go on as if it had never stopped. It is stored as an ONNX model that holds only
/// tensors; docs/training.md gives the format.
struct Checkpoint {
    TrainPlan plan;
    TrainHistory history;
    /// With the optimizer.
    SavedState state;
    std::optional<Snapshot> best;
};

Model checkpointModel(const Checkpoint& checkpoint, const TrainingSetup& setup);

/// A checkpoint's file, from before the training is set up.
class CheckpointReader {
public:
    /// Throws an Error if the file is no checkpoint.
    explicit CheckpointReader(QString path);

    /// The settings with those that decide the rows and the updates as they were. The epochs may be others.
    TrainSettings applyTo(TrainSettings settings) const;
    /// Throws an Error if the model or the data are not those of the checkpoint.
    Checkpoint read(const TrainingSetup& setup) const;

private:
    void append(const SavedState& saved, const std::string& name, const Type& type) const;
    SavedState stateWith(const std::string& prefix, const StepModel& step) const;

    QString path_;
    Model model_;
    QJsonObject json_;
};

} // namespace graft
