#pragma once

#include "model/verify/slicer.h"

namespace graft {

/// Where two versions of a model meet. No rewrite changes what a name stands for, so a value that both have should be
/// the same in both. If each one that is computed in another way comes out right from right values before it, the two
/// models are the same, whatever the rest of them makes of rounding.
class Boundary {
public:
    struct Changed {
        std::string name;
        /// The turn of the original at which the value, and all that either model computes it from, is there.
        int due = 0;
    };

    Boundary(const Slicer& before, const Slicer& after);

    /// Whether both models' slices are fed the original's value.
    bool isShared(std::string_view name) const { return shared_.contains(name); }
    /// The shared values that are computed in another way, by their turns.
    const std::vector<Changed>& changed() const { return changed_; }
    /// Whether the output follows from shared values in the same way in both models, or is one.
    bool accountsFor(std::string_view output) const { return settled_.contains(output); }
    /// What a staged run of the original has to show.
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
