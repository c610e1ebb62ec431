#pragma once

#include "model/verify/slicer.h"

namespace graft {

/// The values that a model has both before and after a rewrite. No rewrite changes what a name stands for, so each
/// should be equal in both. It is enough to check those that are now computed differently: if each is right when its
/// inputs are right, the models are equivalent, however much later nodes magnify rounding.
class Boundary {
public:
    struct Changed {
        std::string name;
        /// The original's turn (see Slicer::order) by which the value, and everything that either model computes it
        /// from, has been computed.
        int due = 0;
    };

    Boundary(const Slicer& before, const Slicer& after);

    /// Whether both models have the value, so that slices of both can be fed the original's.
    bool isShared(std::string_view name) const { return shared_.contains(name); }
    /// The shared values that the rewrite computes differently, sorted by `due`.
    const std::vector<Changed>& changed() const { return changed_; }
    /// Whether the output is a shared value, or both models compute it from shared values in the same way.
    bool accountsFor(std::string_view output) const { return settled_.contains(output); }
    /// The values that a StagedRun of the original must provide, each with the last turn at which it is needed.
    std::unordered_map<std::string, int> watchedValues() const;

private:
    void findChanged();
    bool hasTwin(const Node& node) const;

    const Slicer* before_;
    const Slicer* after_;
    bool keepsFunctions_;
    std::unordered_set<std::string_view> shared_;
    std::unordered_set<std::string_view> settled_;
    std::vector<Changed> changed_;
};

} // namespace graft
