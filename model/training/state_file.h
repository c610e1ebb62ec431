#pragma once

#include "model/base/scratch_file.h"
#include "model/training/step_model.h"

namespace graft {

/// A training's state at one moment, as protocol::StateFile describes it.
struct SavedState {
    ScratchFile file{};
    bool hasOptimizer = false;

    protocol::StateFile forHelper() const { return {file.path(), hasOptimizer}; }
};

uint64_t byteCountOf(const protocol::StateTensor& state);

/// The model's own weights or, if the settings ask for that, fresh ones.
SavedState initialState(const StepModel& step, const TrainedSet& trained, const TrainSettings& settings,
                        const Task& task);

/// Named and typed like the step's inputs. Large ones stay in the file.
std::vector<TensorPtr> stateTensorsIn(const SavedState& saved, const StepModel& step);
/// The same as the original model stores them: in 16 bits, quantized, and twice if they are tied.
std::vector<TensorPtr> modelTensorsIn(const SavedState& saved, const StepModel& step, const TrainedSet& trained);

} // namespace graft
