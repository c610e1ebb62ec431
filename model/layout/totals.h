#pragma once

#include "model/layout/diagram.h"
#include "model/runtime/cost.h"

#include <map>

namespace graft {

/// What some cards hold. A weight counts once, at its first reader.
struct Totals {
    int64_t nodes = 0;
    int64_t parameters = 0;
    uint64_t bytes = 0;
    Estimate multiplyAdds{};

    Totals& operator+=(const Totals& other);
};

Totals totalsOfCard(const Diagram& diagram, int card, const Cost& cost);
/// One for each block, with the blocks inside it.
std::vector<Totals> totalsByBlock(const Diagram& diagram, const Cost& cost);
/// Constants that are drawn as rows count as "Constant".
std::map<std::string, Totals> totalsByOperator(const Diagram& diagram, const Cost& cost);

} // namespace graft
