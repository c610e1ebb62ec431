#include "model/runtime/engine/indexed_product.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

namespace graft::engine {
namespace {

/// A tile of the result stays in registers. It has so many rows, and is a few vectors wide.
constexpr int tileRows = 6;
/// So many rows of a panel of the right matrix stay in the first-level cache.
constexpr int64_t depthAtOnce = 96;
constexpr int64_t maxTilesInTask = 32;
constexpr int64_t minTasks = 12;
constexpr size_t cacheLineBytes = 64;

/// Adds the product of some rows of the left matrix and a part of a panel to `sums`.
struct TileWork {
    std::array<const float*, tileRows> rows;
    const int64_t* columns;
    int64_t depth;
    const float* panel;
    float* sums;
};

template <class Vector, int Vectors>
[[gnu::always_inline]] inline void multiplyTile(const TileWork& work) {
    constexpr int lanes = sizeof(Vector) / sizeof(float);
    Vector sums[tileRows][Vectors] = {};
    const float* panel = work.panel;
    for (int64_t k = 0; k < work.depth; ++k, panel += ptrdiff_t{Vectors} * lanes) {
        const int64_t column = work.columns[k];
        Vector right[Vectors];
#pragma GCC unroll 8
        for (ptrdiff_t v = 0; v < Vectors; ++v)
            std::memcpy(&right[v], panel + v * lanes, sizeof(Vector));
#pragma GCC unroll 8
        for (int row = 0; row < tileRows; ++row) {
            const float left = work.rows[row][column];
#pragma GCC unroll 8
            for (int v = 0; v < Vectors; ++v)
                sums[row][v] += left * right[v];
        }
    }
#pragma GCC unroll 32
    for (ptrdiff_t i = 0; i < ptrdiff_t{tileRows} * Vectors; ++i) {
        Vector total;
        std::memcpy(&total, work.sums + i * lanes, sizeof total);
        total += sums[i / Vectors][i % Vectors];
        std::memcpy(work.sums + i * lanes, &total, sizeof total);
    }
}

struct TileKernel {
    void (*multiply)(const TileWork&);
    int64_t width;
};

using Floats4 [[gnu::vector_size(16)]] = float;

void multiplyTileOf8(const TileWork& work) {
    multiplyTile<Floats4, 2>(work);
}

#ifdef __x86_64__
using Floats8 [[gnu::vector_size(32)]] = float;
using Floats16 [[gnu::vector_size(64)]] = float;

[[gnu::target("avx2,fma")]] void multiplyTileOf16(const TileWork& work) {
    multiplyTile<Floats8, 2>(work);
}

[[gnu::target("avx512f")]] void multiplyTileOf64(const TileWork& work) {
    multiplyTile<Floats16, 4>(work);
}
#endif

/// The widest that the processor has, unless most of it would be wasted.
TileKernel tileKernelFor([[maybe_unused]] int64_t columns) {
#ifdef __x86_64__
    if (columns > 32 && __builtin_cpu_supports("avx512f"))
        return {multiplyTileOf64, 64};
    if (columns > 8 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return {multiplyTileOf16, 16};
#endif
    return {multiplyTileOf8, 8};
}

int64_t partsOf(int64_t total, int64_t part) {
    return (total + part - 1) / part;
}

/// Room for so many numbers, at the start of a cache line.
float* alignedRoomIn(std::vector<float>& buffer, size_t count) {
    buffer.resize(std::max(buffer.size(), count + cacheLineBytes));
    void* start = buffer.data();
    size_t bytes = buffer.size() * sizeof(float);
    return static_cast<float*>(std::align(cacheLineBytes, count * sizeof(float), start, bytes));
}

/// Copies the matrix into panels of `width` columns, each stored row by row. They are valid until the next call.
const float* packedPanels(const IndexedMatrix<const float>& matrix, int64_t width, const ParallelFor& parallelFor) {
    // Fresh memory would cost more than the copying.
    static thread_local std::vector<float> buffer;
    const int64_t depth = std::ssize(matrix.rows);
    const int64_t panelCount = partsOf(std::ssize(matrix.columns), width);
    const int64_t blocks = partsOf(depth, depthAtOnce);
    float* panels = alignedRoomIn(buffer, panelCount * depth * width);
    parallelFor(panelCount * blocks, [&](int64_t task) {
        const int64_t panel = task / blocks;
        const int64_t first = task % blocks * depthAtOnce;
        const int64_t count = std::min(depthAtOnce, depth - first);
        const int64_t filled = std::min(width, std::ssize(matrix.columns) - panel * width);
        float* block = panels + (panel * depth + first) * width;
        if (filled < width)
            std::fill_n(block, count * width, 0.0F);
        const int64_t* rows = matrix.rows.data() + first;
        for (int64_t column = 0; column < filled; ++column) {
            const float* source = matrix.data + matrix.columns[panel * width + column];
            for (int64_t k = 0; k < count; ++k)
                block[k * width + column] = source[rows[k]];
        }
    });
    return panels;
}

} // namespace

void multiplyIndexed(const IndexedMatrix<const float>& left, const IndexedMatrix<const float>& right, const float* bias,
                     const IndexedMatrix<float>& result, const ParallelFor& parallelFor) {
    const int64_t height = std::ssize(left.rows);
    const int64_t depth = std::ssize(left.columns);
    const TileKernel kernel = tileKernelFor(std::ssize(right.columns));
    const int64_t width = kernel.width;
    const int64_t panelCount = partsOf(std::ssize(right.columns), width);
    const float* panels = packedPanels(right, width, parallelFor);
    const int64_t rowsInTask =
        tileRows * std::clamp<int64_t>(partsOf(height, tileRows) * panelCount / minTasks, 1, maxTilesInTask);
    const int64_t bands = partsOf(height, rowsInTask);

    parallelFor(panelCount * bands, [&](int64_t task) {
        static thread_local std::vector<float> buffer;
        const int64_t panel = task / bands;
        const int64_t firstRow = task % bands * rowsInTask;
        const int64_t rowCount = std::min(rowsInTask, height - firstRow);
        float* sums = alignedRoomIn(buffer, rowsInTask * width);
        std::fill_n(sums, rowsInTask * width, 0.0F);
        for (int64_t k = 0; k < depth; k += depthAtOnce) {
            TileWork work{
                {}, &left.columns[k], std::min(depthAtOnce, depth - k), panels + (panel * depth + k) * width, sums};
            for (int64_t top = 0; top < rowCount; top += tileRows, work.sums += tileRows * width) {
                // The last tile repeats a row, whose sums are not used.
                for (int row = 0; row < tileRows; ++row)
                    work.rows[row] = left.data + left.rows[firstRow + std::min(top + row, rowCount - 1)];
                kernel.multiply(work);
            }
        }
        const int64_t* rows = &result.rows[firstRow];
        const int64_t firstColumn = panel * width;
        for (int64_t column = 0; column < std::min(width, std::ssize(result.columns) - firstColumn); ++column) {
            float* target = result.data + result.columns[firstColumn + column];
            const float added = bias ? bias[firstColumn + column] : 0;
            for (int64_t row = 0; row < rowCount; ++row)
                target[rows[row]] = sums[row * width + column] + added;
        }
    });
}

} // namespace graft::engine
