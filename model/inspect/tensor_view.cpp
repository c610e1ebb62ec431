#include "model/inspect/tensor_view.h"

#include <cmath>

namespace graft {
namespace {

constexpr int64_t pageLength = 256;
constexpr size_t maxPages = 8192;

/// One of two passes over the tensor, so it reports half of the progress.
void readInParts(const TensorView& view, const Task& task, double progressFrom,
                 const std::function<void(const Array&)>& visit) {
    constexpr int64_t partLength = 1 << 18;
    for (int64_t first = 0; first < view.count(); first += partLength) {
        task.reportProgress(progressFrom + static_cast<double>(first) / static_cast<double>(view.count()) / 2);
        visit(view.read(first, partLength));
    }
}

} // namespace

Array TensorView::read(int64_t first, int64_t count) const {
    Array stored = reader->read(first, count);
    if (quantization)
        return quantization->dequantize(stored, first);
    return stored;
}

std::pair<const Array*, size_t> ElementCache::locate(int64_t index) {
    const int64_t page = index / pageLength;
    if (!pages_.contains(page)) {
        if (pages_.size() >= maxPages)
            pages_.clear();
        pages_.emplace(page, view_.read(page * pageLength, pageLength));
    }
    return {&pages_.at(page), index % pageLength};
}

double ElementCache::numberAt(int64_t index) {
    const auto [page, position] = locate(index);
    return page->numberAt(position);
}

TensorSlice TensorSlice::of(const Sizes& dims, size_t rowAxis, size_t columnAxis, const Sizes& place) {
    const int64_t count = elementCount(dims).value_or(0);
    if (count == 0)
        return {.rows = 0, .columns = 0};
    if (dims.size() < 2) {
        int64_t width = count <= 16 ? 1 : 10;
        while (count / width > longestSide)
            width *= 10;
        return {0, (count + width - 1) / width, width, width, 1};
    }
    Sizes strides(dims.size(), 1);
    for (size_t axis = dims.size() - 1; axis > 0; --axis)
        strides[axis - 1] = strides[axis] * dims[axis];
    TensorSlice slice{0, std::min(dims[rowAxis] - place[rowAxis], longestSide),
                      std::min(dims[columnAxis] - place[columnAxis], longestSide), strides[rowAxis],
                      strides[columnAxis]};
    for (size_t axis = 0; axis < dims.size(); ++axis)
        slice.first += place[axis] * strides[axis];
    return slice;
}

ValueStatistics statisticsOf(const TensorView& view, const Task& task) {
    const Tensor& tensor = view.reader->tensor();
    ValueStatistics statistics{tensor.valueType()};
    if (tensor.type == DataType::String)
        return statistics;
    readInParts(view, task, 0, [&](const Array& part) { statistics.add(part); });
    const bool isWhole = !view.quantization && (isInteger(tensor.type) || tensor.type == DataType::Bool);
    statistics.measureSpread([&](const auto& visit) { readInParts(view, task, 0.5, visit); }, isWhole);
    return statistics;
}

HeatGrid sampleSlice(const TensorView& view, const TensorSlice& slice, const Task& task) {
    constexpr int64_t maxCells = 256;
    HeatGrid grid{static_cast<int>(std::min(slice.rows, maxCells)),
                  static_cast<int>(std::min(slice.columns, maxCells)),
                  {},
                  static_cast<double>(slice.rows),
                  static_cast<double>(slice.columns)};
    ElementCache elements(view);
    for (int row = 0; row < grid.rows; ++row) {
        task.throwIfCancelled();
        for (int column = 0; column < grid.columns; ++column) {
            const int64_t index = slice.indexAt(row * slice.rows / grid.rows, column * slice.columns / grid.columns);
            grid.cells.push_back(index < view.count() ? elements.numberAt(index) : NAN);
        }
    }
    return grid;
}

bool looksLikeKernels(const Sizes& dims) {
    constexpr int64_t widestKernel = 32;
    return (dims.size() == 3 || dims.size() == 4) && elementCount(dims).value_or(0) > 0 && dims[2] <= widestKernel &&
           dims.back() <= widestKernel;
}

HeatGrid tileKernels(const TensorView& view, const Sizes& place) {
    constexpr int64_t maxTiles = 16;
    const Sizes& dims = view.dims();
    const int64_t height = dims.size() == 4 ? dims[2] : 1;
    const int64_t width = dims.back();
    const int64_t down = std::min(dims[0] - place[0], maxTiles);
    const int64_t across = std::min(dims[1] - place[1], maxTiles);
    HeatGrid grid{static_cast<int>(down * (height + 1)),
                  static_cast<int>(across * (width + 1)),
                  {},
                  static_cast<double>(down),
                  static_cast<double>(across)};
    ElementCache elements(view);
    for (int64_t row = 0; row < grid.rows; ++row) {
        for (int64_t column = 0; column < grid.columns; ++column) {
            const int64_t kernel = (place[0] + row / (height + 1)) * dims[1] + place[1] + column / (width + 1);
            const bool isGap = row % (height + 1) == height || column % (width + 1) == width;
            grid.cells.push_back(
                isGap ? NAN : elements.numberAt((kernel * height + row % (height + 1)) * width + column % (width + 1)));
        }
    }
    return grid;
}

} // namespace graft
