#include "model/annotations/tensor_patterns.h"

#include "model/base/error.h"
#include "model/base/logging.h"
#include "model/graph/stored_values.h"

#include <cmath>

namespace graft {

namespace {

using Numbers = std::vector<double>;

/// Reads stretches of a float tensor, without loading the rest.
class TensorSampler {
public:
    explicit TensorSampler(const Tensor& tensor) : reader_(tensor) {}

    Numbers read(int64_t first, int64_t count) const {
        // The reader starts at multiples of 8.
        const int64_t skipped = first % 8;
        Numbers numbers = reader_.read(first - skipped, count + skipped).numbers();
        numbers.erase(numbers.begin(), numbers.begin() + skipped);
        return numbers;
    }

private:
    ElementReader reader_;
};

bool isMaskNumber(double number) {
    // BERT masks with −10,000.
    return !std::isfinite(number) || number <= -1e4;
}

/// A sine of the frequency ω obeys x[p − 1] + x[p + 1] = 2 cos ω · x[p]. Returns that factor, if the column has one.
std::optional<double> sineFactorOf(const std::vector<Numbers>& rows, size_t column) {
    // Wide enough for a table in float16.
    constexpr double tolerance = 4e-3;
    double products = 0;
    double squares = 0;
    for (size_t row = 1; row + 1 < rows.size(); ++row) {
        products += (rows[row - 1][column] + rows[row + 1][column]) * rows[row][column];
        squares += rows[row][column] * rows[row][column];
    }
    const double factor = squares > tolerance ? products / squares : 2;
    for (size_t row = 1; row + 1 < rows.size(); ++row) {
        if (!(std::abs(rows[row - 1][column] + rows[row + 1][column] - factor * rows[row][column]) <= tolerance))
            return std::nullopt;
    }
    return factor;
}

bool holdsSinusoids(const TensorSampler& sampler, int64_t rowCount, int64_t width) {
    constexpr int64_t minRows = 4;
    constexpr int64_t maxRows = 6;
    constexpr int64_t maxColumns = 512;
    if (rowCount < minRows)
        return false;
    // The first two rows may be kept free for padding.
    const int64_t firstRow = std::min<int64_t>(2, rowCount - minRows);
    std::vector<Numbers> rows;
    for (int64_t row = firstRow; row < std::min(firstRow + maxRows, rowCount); ++row)
        rows.push_back(sampler.read(row * width, std::min(width, maxColumns)));

    Numbers factors;
    for (size_t column = 0; column < rows.front().size(); ++column) {
        const std::optional<double> factor = sineFactorOf(rows, column);
        if (!factor || std::abs(*factor) > 2.1)
            return false;
        factors.push_back(*factor);
    }
    // Constant columns and ramps obey the rule too, all with the factor 2.
    return std::ranges::max(factors) - std::ranges::min(factors) > 0.1;
}

bool isEvenRamp(const Numbers& numbers) {
    const double step = numbers[1] - numbers[0];
    const auto breaksRamp = [step](double a, double b) { return std::abs(b - a - step) > 1e-3 * std::abs(step); };
    return step != 0 && std::ranges::adjacent_find(numbers, breaksRamp) == numbers.end();
}

TensorPattern patternIn(const Tensor& tensor) {
    constexpr int64_t maxSampled = 1024;
    /// Fewer round numbers than this may well be weights that someone has typed.
    constexpr int64_t minGridSize = 16;
    const TensorSampler sampler(tensor);
    const int64_t sampled = std::min(tensor.count(), maxSampled);
    Numbers numbers = sampler.read(0, sampled);
    if (tensor.count() > sampled)
        std::ranges::copy(sampler.read(tensor.count() - sampled, sampled), std::back_inserter(numbers));
    Sizes longAxes = tensor.dims;
    std::erase(longAxes, 1);
    const int64_t zeros = std::ranges::count(numbers, 0.0);
    const int64_t ones = std::ranges::count(numbers, 1.0);

    if (std::max(zeros, ones) == std::ssize(numbers))
        return TensorPattern::Fresh;
    if (std::ranges::any_of(numbers, isMaskNumber) || (longAxes.size() > 1 && zeros + ones == std::ssize(numbers)))
        return TensorPattern::Mask;
    if (longAxes.size() > 1 && holdsSinusoids(sampler, tensor.count() / longAxes.back(), longAxes.back()))
        return TensorPattern::Sinusoids;
    if (longAxes.size() == 1 && numbers.front() <= 1 && numbers.back() > 0 &&
        std::ranges::adjacent_find(numbers, std::less_equal()) == numbers.end())
        return TensorPattern::Frequencies;
    if (tensor.count() < minGridSize)
        return TensorPattern::None;
    const bool isRound =
        std::ranges::all_of(numbers, [](double number) { return 2 * number == std::round(2 * number); });
    const int64_t firstRow = std::min(longAxes.back(), sampled);
    return isRound || (firstRow >= 4 && isEvenRamp({numbers.begin(), numbers.begin() + firstRow}))
               ? TensorPattern::Grid
               : TensorPattern::None;
}

} // namespace

TensorPattern patternOf(const Tensor& tensor) {
    try {
        return tensor.count() > 0 ? patternIn(tensor) : TensorPattern::None;
    } catch (const Error& error) {
        qCDebug(lcModel, "Cannot look for a pattern in a tensor: %s", error.what());
        return TensorPattern::None;
    }
}

} // namespace graft
