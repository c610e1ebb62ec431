#include "model/annotations/weight_copies.h"

#include "model/base/error.h"
#include "model/base/logging.h"
#include "model/graph/stored_values.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace graft {
namespace {

/// The smallest block of a packed matrix, so that the samples of a row share one scale.
constexpr int64_t samplesInRow = 16;

/// Where the elements of an embedding's row lie in a tensor.
struct RowLayout {
    int64_t rowStride = 0;
    int64_t columnStride = 1;
    /// Two elements in each byte.
    bool hasNibbles = false;
};

std::vector<double> rowSamples(const ElementReader& reader, const RowLayout& layout, int64_t row, int64_t count) {
    std::vector<double> samples;
    for (int64_t column = 0; column < count; ++column) {
        const int64_t place = row * layout.rowStride + (layout.hasNibbles ? column / 2 : column * layout.columnStride);
        const double number = reader.read(place - place % 8, place % 8 + 1).numberAt(place % 8);
        samples.push_back(layout.hasNibbles ? (static_cast<int>(number) >> (column % 2 * 4)) & 0xF : number);
    }
    return samples;
}

/// Whether the two agree but for a scale, a zero point and rounding. Nothing if one has no spread.
std::optional<bool> areCorrelated(std::vector<double> a, std::vector<double> b) {
    constexpr double minCorrelation = 0.9;
    for (std::vector<double>* samples : {&a, &b}) {
        const double mean = std::reduce(samples->begin(), samples->end()) / static_cast<double>(samples->size());
        for (double& sample : *samples)
            sample -= mean;
    }
    const auto dot = [](const auto& x, const auto& y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
    };
    const double norms = std::sqrt(dot(a, a) * dot(b, b));
    return norms > 0 ? std::optional(std::abs(dot(a, b)) > minCorrelation * norms) : std::nullopt;
}

bool hasSameRows(const Tensor& table, const Tensor& matrix, const RowLayout& layout) {
    constexpr int64_t sampledRows = 4;
    const ElementReader tableReader(table);
    const ElementReader matrixReader(matrix);
    const bool mustBeEqual = table.type == matrix.type && isFloat(table.type);
    const int64_t count = std::min(samplesInRow, table.dims[1]);
    // So few numbers may be correlated by chance.
    if (count < samplesInRow && !mustBeEqual)
        return false;
    int agreeing = 0;
    for (int64_t i = 1; i <= sampledRows; ++i) {
        const int64_t row = table.dims[0] * i / (sampledRows + 1);
        const std::vector<double> original = rowSamples(tableReader, {table.dims[1]}, row, count);
        const std::vector<double> copy = rowSamples(matrixReader, layout, row, count);
        const std::optional<bool> isCorrelated = areCorrelated(original, copy);
        if (isCorrelated == false || (mustBeEqual && original != copy))
            return false;
        agreeing += isCorrelated ? 1 : 0;
    }
    return agreeing > 1;
}

std::vector<RowLayout> possibleLayouts(const Sizes& table, const Tensor& matrix, const Node& layer) {
    const int64_t rows = table[0];
    const int64_t width = table[1];
    const auto attribute = [&](std::string_view name) { return layer.attributeOr<int64_t>(name, 0); };
    if (attribute("N") == rows && attribute("K") == width && matrix.type == DataType::UInt8) {
        const int64_t bits = layer.attributeOr<int64_t>("bits", 4);
        if ((bits != 4 && bits != 8) || matrix.count() / rows < width * bits / 8)
            return {};
        return {{matrix.count() / rows, 1, bits == 4}};
    }
    std::vector<RowLayout> layouts;
    if (matrix.dims == Sizes{width, rows})
        layouts.push_back({1, rows});
    if (matrix.dims == table)
        layouts.push_back({width, 1});
    return layouts;
}

} // namespace

std::string sampleKeyOf(const Tensor& tensor) {
    constexpr uint64_t sampledBytes = 64;
    if (!tensor.missingReason.isEmpty())
        return {};
    try {
        const uint64_t last = tensor.data.size() - std::min(sampledBytes, tensor.data.size());
        return typeText(tensor.valueType()).toStdString() + tensor.data.read(sampledBytes) +
               tensor.data.read(sampledBytes, last / 2) + tensor.data.read(sampledBytes, last);
    } catch (const Error& error) {
        qCDebug(lcModel, "Cannot sample a tensor: %s", error.what());
        return {};
    }
}

bool isTiedCopy(const Tensor& table, const Tensor& matrix, const Node& layer) {
    if (table.dims.size() != 2 || table.count() == 0 || !table.hasPackedData() || !matrix.hasPackedData())
        return false;
    try {
        return std::ranges::any_of(possibleLayouts(table.dims, matrix, layer),
                                   [&](const RowLayout& layout) { return hasSameRows(table, matrix, layout); });
    } catch (const Error& error) {
        qCDebug(lcModel, "Cannot compare a matrix with an embedding: %s", error.what());
        return false;
    }
}

} // namespace graft
