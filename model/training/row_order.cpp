#include "model/training/row_order.h"

#include "model/inputs/sample_set.h"

#include <algorithm>

namespace graft {

Sizes shuffledRows(Sizes rows, Random& random) {
    for (size_t i = rows.size(); i > 1; --i)
        std::swap(rows[i - 1], rows[static_cast<size_t>(random.below(static_cast<int64_t>(i)))]);
    return rows;
}

Sizes shuffledBatches(Sizes rows, const Sizes& lengths, int64_t batchSize, Random& random) {
    // Sorting all rows would give the same batches in every epoch.
    constexpr int64_t batchesInPool = 16;
    rows = shuffledRows(std::move(rows), random);
    if (lengths.empty())
        return rows;
    const int64_t batches = std::ssize(rows) / batchSize;
    const auto startOf = [&](int64_t batch) { return rows.begin() + std::min(batch, batches) * batchSize; };
    for (int64_t batch = 0; batch < batches; batch += batchesInPool)
        std::ranges::stable_sort(startOf(batch), startOf(batch + batchesInPool), {},
                                 [&](int64_t row) { return lengths[row]; });
    Sizes order;
    for (const int64_t batch : shuffledRows(consecutive(0, batches), random))
        order.insert(order.end(), startOf(batch), startOf(batch + 1));
    order.insert(order.end(), startOf(batches), rows.end());
    return order;
}

Sizes sortedByLength(Sizes rows, const Sizes& lengths) {
    if (!lengths.empty())
        std::ranges::stable_sort(rows, {}, [&](int64_t row) { return lengths[row]; });
    return rows;
}

} // namespace graft
