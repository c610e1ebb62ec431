#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace graft::engine {

/// Calls `work` with each number below `count`, on several threads.
using ParallelFor = std::function<void(int64_t count, const std::function<void(int64_t)>& work)>;

using Offsets = std::vector<int64_t>;

/// A matrix whose element (i, j) is data[rows[i] + columns[j]]. The windows of a convolution are such a matrix, so they
/// need not be copied out.
template <class Number>
struct IndexedMatrix {
    Number* data;
    Offsets rows;
    Offsets columns;
};

/// result = left × right + bias, with a number for each column in `bias`, or none. It is quickest if the result's
/// neighboring rows, or its columns, are neighbors in memory.
void multiplyIndexed(const IndexedMatrix<const float>& left, const IndexedMatrix<const float>& right, const float* bias,
                     const IndexedMatrix<float>& result, const ParallelFor& parallelFor);

} // namespace graft::engine
