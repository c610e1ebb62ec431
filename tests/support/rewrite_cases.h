#pragma once

#include "model/base/random.h"
#include "tests/support/fixtures.h"

namespace graft::test {

/// A family of small models that a rewrite changes. In its texts, `$(a|b)` is one of those at random, and choices with
/// the same digit, as in `$1(a|b)`, fall alike. `#6` is six numbers around 0, and `#+6` six around 1. The dimension N
/// may be 0; other names may not.
struct RewriteCase {
    QString pass;
    int minOpset;
    int maxOpset;
    QString graph;
    QString options = "{}";
    /// As a share of an output's largest magnitude.
    double tolerance = 1e-4;
    /// False where the runtime's own result on large or offset inputs is mostly rounding, or beyond the result's type.
    bool toleratesHardInputs = true;
};

std::vector<RewriteCase> rewriteCases();

/// One member of the family.
std::pair<Model, Step> drawnFrom(const RewriteCase& family, Random& random);

} // namespace graft::test
