#pragma once

#include "model/verify/bounded_session.h"
#include "model/verify/slicer.h"

namespace graft {

/// Computes any number of a model's inner values in little memory. It runs the model one slice at a time, each slice on
/// all sets of inputs, and keeps only the values that are still needed.
class StagedRun {
public:
    /// `watched` names the tensors that the caller wants, each with the last turn at which it looks at it.
    StagedRun(Slicer& slicer, std::vector<const NamedValues*> inputs, std::unordered_map<std::string, int> watched,
              RuntimeOptions runtime);

    /// Runs the next stage. False when there is none, or when all sets of inputs have failed.
    bool advance(const Job& job);
    /// The nodes before this turn have run.
    int end() const { return end_; }

    /// The failure that ended the run for that set of inputs, if any.
    const std::optional<Problem>& failure(size_t set) const { return sets_[set].failure; }
    /// An input, or a value that is still kept.
    const RunValue* find(size_t set, const std::string& name) const;
    std::optional<DataType> elementTypeOf(const std::string& name) const;

private:
    struct InputSet {
        const NamedValues* inputs;
        std::unordered_map<std::string, RunValue> values{};
        std::optional<Problem> failure{};
    };

    int endOfNextStage() const;
    void compute(const std::vector<std::string>& wanted, const Job& job);

    Slicer* slicer_;
    std::vector<InputSet> sets_;
    std::unordered_map<std::string, int> watched_;
    /// The last turn at which the caller or a later stage needs each value.
    std::unordered_map<std::string, int> keptUntil_;
    RuntimeOptions runtime_;
    int end_ = 0;
    int lastTurn_ = -1;
    uint64_t maxValuesInStage_;
    /// How many values the next stage computes. Sizes may depend on the data, so it is estimated from the stage before.
    uint64_t valuesInStage_ = 4;
};

/// The model's outputs for each set of inputs. Nothing if a stage fails, or if an output is no computed tensor.
std::optional<std::vector<NamedValues>> runInStages(const Model& model, const std::vector<std::string>& outputs,
                                                    const std::vector<const NamedValues*>& inputs,
                                                    const RuntimeOptions& runtime, const Job& job);

} // namespace graft
