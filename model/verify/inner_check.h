#pragma once

#include "model/verify/boundary.h"
#include "model/verify/deviation.h"
#include "model/verify/model_pair.h"
#include "model/verify/sample.h"
#include "model/verify/staged_run.h"

namespace graft {

/// Checks each changed value of a Boundary by itself. The rewritten nodes compute it from the original's values, so
/// neither earlier errors nor earlier random numbers can make it differ.
class InnerCheck {
public:
    struct Case {
        const Sample* sample;
        /// Whether `isTight` is wanted, which takes more runs.
        bool asksTightness = false;

        /// Every changed value was compared.
        bool isComplete = true;
        /// Every difference is within tightTolerance, or within the noise.
        bool isTight = true;
        bool hasDifferences = false;
    };

    struct Divergence {
        std::string value;
        const Sample* sample;
        double error;
    };

    /// The pair, the types and the job must outlive the check.
    InnerCheck(const ModelPair& pair, const TypeTable& typesBefore, RuntimeOptions runtime, const Job& job);

    /// Records its findings in the cases. Returns the first value that differs by more than rounding or, if there is a
    /// tolerance, by more than that.
    std::optional<Divergence> run(std::vector<Case>& cases, std::optional<double> tolerance);

    const Boundary& boundary() const { return boundary_; }
    /// The largest relative error of the floats compared so far, leaving out extreme inputs.
    double largestError() const { return largestError_; }
    /// A changed value that was empty, NaN or drowned in noise in every case so far.
    std::optional<std::string> unseenValue() const;
    /// A value that the two models compute from different random numbers.
    const std::optional<std::string>& redrawnValue() const { return redrawn_; }
    /// The output of an If with a changed branch that could not be made to run.
    const std::optional<std::string>& untakenBranch() const { return untaken_; }

private:
    /// The values that one set of inputs is judged with.
    struct Trial {
        Case* owner;
        ValueLookup given;
        ValueLookup expected;
    };

    Slice sliceBefore(const std::vector<std::string>& names, const StagedRun& staged);
    Slice sliceAfter(const std::vector<std::string>& names, const StagedRun& staged);
    std::optional<Divergence> compare(const std::vector<std::string>& names, const std::vector<Trial>& trials,
                                      const StagedRun& staged);
    void addNoise(const std::vector<std::string>& names, const std::vector<Trial>& trials, const StagedRun& staged,
                  std::vector<std::vector<Deviation>>& deviations);
    std::optional<Divergence> compareOtherBranch(const std::string& name, const std::vector<Trial>& trials,
                                                 const StagedRun& staged);
    bool isAcceptable(const Deviation& deviation) const;

    const ModelPair* pair_;
    const TypeTable* typesBefore_;
    RuntimeOptions runtime_;
    const Job* job_;
    TypeTable typesAfter_;
    Slicer before_;
    Slicer after_;
    Boundary boundary_;
    std::optional<double> tolerance_;
    double largestError_ = 0;
    /// The changed values that were compared, and whether that could have shown a difference.
    std::unordered_map<std::string, bool> wasInformative_;
    std::optional<std::string> redrawn_;
    std::optional<std::string> untaken_;
};

} // namespace graft
