#pragma once

#include "model/base/task.h"
#include "model/graph/stored_values.h"
#include "model/graph/value_statistics.h"
#include "model/inspect/value_summary.h"
#include "model/ops/quantization.h"

#include <unordered_map>

namespace graft {

/// A stored tensor for display. With `quantization`, its elements are read as the real numbers that they stand for.
struct TensorView {
    std::shared_ptr<const ElementReader> reader;
    std::shared_ptr<const Quantization> quantization{};

    const Sizes& dims() const { return reader->tensor().dims; }
    int64_t count() const { return reader->tensor().count(); }
    Array read(int64_t first, int64_t count) const;
};

/// Reads single elements of a view, a page at a time.
class ElementCache {
public:
    explicit ElementCache(TensorView view) : view_(std::move(view)) {}

    const TensorView& view() const { return view_; }
    /// The page, and the element's position in it. Valid until the next call.
    std::pair<const Array*, size_t> locate(int64_t index);
    double numberAt(int64_t index);

private:
    TensorView view_;
    std::unordered_map<int64_t, Array> pages_;
};

/// A plane of a tensor. A vector is wrapped into rows, so that it can be scrolled whatever its length.
struct TensorSlice {
    int64_t first = 0;
    int64_t rows = 1;
    int64_t columns = 1;
    int64_t rowStride = 0;
    int64_t columnStride = 0;

    /// `place` has an index for every axis. On the row and column axes it says where the plane starts, and on the
    /// others which plane it is.
    static TensorSlice of(const Sizes& dims, size_t rowAxis, size_t columnAxis, const Sizes& place);
    /// The most rows or columns in one slice. The rest are reached by starting the slice later.
    static constexpr int64_t longestSide = 500'000;

    int64_t indexAt(int64_t row, int64_t column) const { return first + row * rowStride + column * columnStride; }
};

/// With the spread. It reads the tensor twice, a part at a time.
ValueStatistics statisticsOf(const TensorView& view, const Task& task);

/// Numbers to draw, row by row; NaN for a gap.
struct HeatGrid {
    int rows = 0;
    int columns = 0;
    std::vector<double> cells{};
    /// What the axes span, in the tensor's positions.
    double height = 0;
    double width = 0;
};

/// Evenly spaced elements of the slice, if it has too many to draw.
HeatGrid sampleSlice(const TensorView& view, const TensorSlice& slice, const Task& task);

/// Whether the shape is that of a 1-D or 2-D convolution's weight.
bool looksLikeKernels(const Sizes& dims);
/// A row of tiles for each output channel and a column for each input channel, from those of `place` on.
HeatGrid tileKernels(const TensorView& view, const Sizes& place);

} // namespace graft
