#pragma once

#include "model/graph/size_formula.h"
#include "model/inputs/value_scope.h"

namespace graft {

/// What a graph's operators ask of the sizes of its inputs' open dimensions.
struct SizeDemands {
    /// Each must be 0.
    std::set<SizeFormula> differences;
    DimSizes minimums;
};

/// Reads them off the inferred shapes. `names` are the open dimensions; what involves others is left out.
SizeDemands findSizeDemands(const ValueScope& main, const std::set<std::string>& names);

} // namespace graft
