#pragma once

#include "model/graph/size_formula.h"

namespace graft {

/// Gives sizes to names, and passes each on through the equations that it leaves with one unknown.
class SizeSolver {
public:
    const DimSizes& sizes() const { return sizes_; }
    bool knows(const std::string& name) const { return sizes_.contains(name); }

    /// No other name gets 0 from an equation.
    void allowZero(const std::string& name) { mayBeZero_.insert(name); }
    void requireZero(const SizeFormula& difference);
    void set(const std::string& name, int64_t size);
    /// Draws the consequences. Where equations disagree, the earlier one holds.
    void solve();

private:
    DimSizes sizes_;
    std::vector<SizeFormula> equations_;
    std::map<std::string, std::vector<size_t>> equationsOf_;
    std::set<size_t> pending_;
    std::set<std::string> mayBeZero_;
};

} // namespace graft
