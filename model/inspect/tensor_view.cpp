#include "model/inspect/tensor_view.h"

#include <cmath>

namespace graft {
namespace {

constexpr int64_t pageLength = 256;
constexpr size_t maxPages = 8192;

void forEachElement(const TensorView& view, const Task& task, double progressFrom, const auto& visit) {
    constexpr int64_t stretch = 1 << 18;
    for (int64_t first = 0; first < view.count(); first += stretch) {
        task.reportProgress(progressFrom + static_cast<double>(first) / static_cast<double>(view.count()) / 2);
        const Array part = view.read(first, stretch);
        for (size_t i = 0, count = part.size(); i < count; ++i)
            visit(part.numberAt(i));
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

TensorStatistics statisticsOf(const TensorView& view, const Task& task) {
    TensorStatistics result{.min = HUGE_VAL, .max = -HUGE_VAL, .histogram = {}};
    const DataType type = view.reader->tensor().type;
    if (type == DataType::String)
        return {};
    double sum = 0;
    forEachElement(view, task, 0, [&](double number) {
        if (!std::isfinite(number)) {
            ++(std::isnan(number) ? result.nans : result.infinities);
            return;
        }
        result.zeros += number == 0 ? 1 : 0;
        result.min = std::min(result.min, number);
        result.max = std::max(result.max, number);
        sum += number;
    });
    result.finite = view.count() - result.nans - result.infinities;
    if (result.finite == 0)
        return result;
    result.mean = sum / static_cast<double>(result.finite);
    result.histogram = Histogram::spanning(result.min, result.max, result.finite,
                                           !view.quantization && (isInteger(type) || type == DataType::Bool));
    double squares = 0;
    forEachElement(view, task, 0.5, [&](double number) {
        if (std::isfinite(number)) {
            squares += (number - result.mean) * (number - result.mean);
            result.histogram.add(number);
        }
    });
    result.deviation = std::sqrt(squares / static_cast<double>(result.finite));
    return result;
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
