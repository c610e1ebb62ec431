#include "model/runtime/engine/indexed_product.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <span>

namespace graft::engine {
namespace {

/// A tile of the result stays in registers. It has so many rows, and is a few vectors wide.
constexpr int tileRows = 6;
/// So many rows of a panel of the right matrix stay in the first-level cache.
constexpr int64_t depthAtOnce = 96;
constexpr int64_t maxTilesInTask = 48;
constexpr int64_t minTasks = 12;
/// A larger right matrix is not copied whole.
constexpr int64_t maxPackedNumbers = 1 << 23;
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

bool areNeighbors(const int64_t* offsets, int64_t count) {
    return std::adjacent_find(offsets, offsets + count, [](int64_t a, int64_t b) { return b != a + 1; }) ==
           offsets + count;
}

/// Turns four runs of four numbers into four rows of a block.
void copyTurned(const std::array<const float*, 4>& runs, float* target, int64_t width) {
    std::array<Floats4, 4> in;
    for (size_t i = 0; i < in.size(); ++i)
        std::memcpy(&in[i], runs[i], sizeof(Floats4));
    const Floats4 low01 = __builtin_shufflevector(in[0], in[1], 0, 4, 1, 5);
    const Floats4 low23 = __builtin_shufflevector(in[2], in[3], 0, 4, 1, 5);
    const Floats4 high01 = __builtin_shufflevector(in[0], in[1], 2, 6, 3, 7);
    const Floats4 high23 = __builtin_shufflevector(in[2], in[3], 2, 6, 3, 7);
    for (const Floats4& row :
         {__builtin_shufflevector(low01, low23, 0, 1, 4, 5), __builtin_shufflevector(low01, low23, 2, 3, 6, 7),
          __builtin_shufflevector(high01, high23, 0, 1, 4, 5), __builtin_shufflevector(high01, high23, 2, 3, 6, 7)}) {
        std::memcpy(target, &row, sizeof row);
        target += width;
    }
}

/// Copies the rows from `first` on of one panel of `width` columns, row by row.
void packBlock(const IndexedMatrix<const float>& matrix, int64_t panel, int64_t first, int64_t width, float* block) {
    const int64_t count = std::min(depthAtOnce, std::ssize(matrix.rows) - first);
    const int64_t filled = std::min(width, std::ssize(matrix.columns) - panel * width);
    const int64_t* rows = &matrix.rows[first];
    const int64_t* columns = &matrix.columns[panel * width];
    if (filled < width)
        std::fill_n(block, count * width, 0.0F);
    if (areNeighbors(columns, filled)) {
        for (int64_t k = 0; k < count; ++k)
            std::copy_n(matrix.data + rows[k] + columns[0], filled, block + k * width);
        return;
    }
    int64_t column = 0;
    for (const bool isTurned = count % 4 == 0 && areNeighbors(rows, count); isTurned && column + 4 <= filled;
         column += 4) {
        for (int64_t k = 0; k < count; k += 4) {
            const float* start = matrix.data + rows[k];
            copyTurned({start + columns[column], start + columns[column + 1], start + columns[column + 2],
                        start + columns[column + 3]},
                       block + k * width + column, width);
        }
    }
    for (; column < filled; ++column) {
        const float* source = matrix.data + columns[column];
        for (int64_t k = 0; k < count; ++k)
            block[k * width + column] = source[rows[k]];
    }
}

/// All panels, one after the other. They are valid until the next call.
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
        packBlock(matrix, panel, first, width, panels + (panel * depth + first) * width);
    });
    return panels;
}

/// Writes the sums of some rows of one panel.
void storeSums(const float* sums, int64_t width, std::span<const int64_t> rows, std::span<const int64_t> columns,
               const float* bias, float* result) {
    const int64_t count = std::ssize(columns);
    if (areNeighbors(columns.data(), count)) {
        for (const int64_t row : rows) {
            float* target = result + row + columns[0];
            if (bias)
                std::transform(sums, sums + count, bias, target, std::plus());
            else
                std::copy_n(sums, count, target);
            sums += width;
        }
        return;
    }
    for (int64_t column = 0; column < count; ++column) {
        float* target = result + columns[column];
        const float added = bias ? bias[column] : 0;
        for (int64_t row = 0; row < std::ssize(rows); ++row)
            target[rows[row]] = sums[row * width + column] + added;
    }
}

} // namespace

void multiplyIndexed(const IndexedMatrix<const float>& left, const IndexedMatrix<const float>& right, const float* bias,
                     const IndexedMatrix<float>& result, const ParallelFor& parallelFor) {
    const int64_t height = std::ssize(left.rows);
    const int64_t depth = std::ssize(left.columns);
    const TileKernel kernel = tileKernelFor(std::ssize(right.columns));
    const int64_t width = kernel.width;
    const int64_t panelCount = partsOf(std::ssize(right.columns), width);
    const int64_t tiles = partsOf(height, tileRows);
    const int64_t mostTiles = std::clamp<int64_t>(tiles * panelCount / minTasks, 1, maxTilesInTask);
    const int64_t rowsInTask =
        tileRows * std::max<int64_t>(partsOf(tiles, std::max<int64_t>(partsOf(tiles, mostTiles), 1)), 1);
    const int64_t bands = partsOf(height, rowsInTask);
    // A block that is used only once or twice is best copied just before, while it is in the cache.
    const bool packsAhead = bands > 2 && depth * panelCount * width <= maxPackedNumbers;
    const float* panels = packsAhead ? packedPanels(right, width, parallelFor) : nullptr;

    parallelFor(panelCount * bands, [&](int64_t task) {
        static thread_local std::vector<float> buffer;
        const int64_t panel = task / bands;
        const int64_t firstRow = task % bands * rowsInTask;
        const int64_t rowCount = std::min(rowsInTask, height - firstRow);
        float* sums = alignedRoomIn(buffer, (rowsInTask + depthAtOnce) * width);
        float* block = sums + rowsInTask * width;
        std::fill_n(sums, rowsInTask * width, 0.0F);
        for (int64_t k = 0; k < depth; k += depthAtOnce) {
            if (!panels)
                packBlock(right, panel, k, width, block);
            TileWork work{{},
                          &left.columns[k],
                          std::min(depthAtOnce, depth - k),
                          panels ? panels + (panel * depth + k) * width : block,
                          sums};
            for (int64_t top = 0; top < rowCount; top += tileRows, work.sums += tileRows * width) {
                // The last tile repeats a row, whose sums are not used.
                for (int row = 0; row < tileRows; ++row)
                    work.rows[row] = left.data + left.rows[firstRow + std::min(top + row, rowCount - 1)];
                kernel.multiply(work);
            }
        }
        const int64_t firstColumn = panel * width;
        storeSums(
            sums, width, std::span(result.rows).subspan(firstRow, rowCount),
            std::span(result.columns).subspan(firstColumn, std::min(width, std::ssize(result.columns) - firstColumn)),
            bias ? bias + firstColumn : nullptr, result.data);
    });
}

} // namespace graft::engine
