#include "model/passes/quantize/channel_levels.h"

#include "model/ops/operators.h"

#include <cmath>
#include <numeric>

namespace graft {

namespace {

/// Calls `step` for the numbers that were rounded furthest, until the errors add up to at most a half. It takes the
/// position, and the direction in which that number should be rounded instead.
void balance(std::span<const float> errors, const std::function<void(size_t, int)>& step) {
    const double sum = std::reduce(errors.begin(), errors.end(), 0.0);
    const auto count = static_cast<size_t>(std::abs(std::round(sum)));
    if (count == 0)
        return;
    const int direction = sum > 0 ? 1 : -1;
    std::vector<size_t> order(errors.size());
    std::iota(order.begin(), order.end(), 0);
    const auto furthest = std::span(order).first(std::min(count, order.size()));
    std::ranges::partial_sort(order, order.begin() + std::ssize(furthest), std::greater(),
                              [&](size_t i) { return errors[i] * static_cast<float>(direction); });
    for (const size_t position : furthest)
        step(position, direction);
}

/// A layer's inputs are mostly positive, and alike within a kernel's window. Errors that add up to nothing in each
/// kernel, and in the channel, therefore cancel. The idea is that of SQuant (Guo et al., 2022).
void balanceChannel(std::span<float> levels, std::span<float> errors, size_t kernelSize, float highest) {
    const auto step = [&](size_t i, int direction) {
        if (std::abs(levels[i] + static_cast<float>(direction)) > highest)
            return;
        levels[i] += static_cast<float>(direction);
        errors[i] -= static_cast<float>(direction);
    };
    std::vector<float> kernelErrors;
    for (size_t first = 0; first < errors.size(); first += kernelSize) {
        const std::span<const float> kernel = errors.subspan(first, kernelSize);
        if (kernelSize > 1)
            balance(kernel, [&](size_t i, int direction) { step(first + i, direction); });
        kernelErrors.push_back(std::reduce(kernel.begin(), kernel.end()));
    }
    balance(kernelErrors, [&](size_t number, int direction) {
        const std::span<const float> kernel = errors.subspan(number * kernelSize, kernelSize);
        step(number * kernelSize +
                 ((direction > 0 ? std::ranges::max_element(kernel) : std::ranges::min_element(kernel)) -
                  kernel.begin()),
             direction);
    });
}

} // namespace

std::optional<ChannelLevels> quantizeByChannel(const Array& real, int64_t axis, int highestLevel,
                                               const std::vector<double>& leastScales, Rounding rounding) {
    const int64_t channels = real.dims[axis];
    const int64_t stride = elementCount({real.dims.begin() + axis + 1, real.dims.end()}).value_or(1);
    const int64_t length = std::ssize(real) / std::max<int64_t>(channels, 1);
    const int64_t kernelSize =
        real.dims.size() > 2 ? elementCount({real.dims.begin() + 2, real.dims.end()}).value_or(1) : 1;
    const double highest = highestLevel;
    ChannelLevels result{{DataType::Int8, real.dims, std::string(real.size(), '\0')}, {}};
    std::vector<int64_t> places(length);
    for (int64_t i = 0; i < length; ++i)
        places[i] = i / stride * stride * channels + i % stride;
    std::vector<double> numbers(length);
    std::vector<float> levels(length);
    std::vector<float> errors(length);
    for (int64_t channel = 0; channel < channels; ++channel) {
        double largest = 0;
        for (int64_t i = 0; i < length; ++i) {
            numbers[i] = real.numberAt(channel * stride + places[i]);
            if (!std::isfinite(numbers[i]))
                return std::nullopt;
            largest = std::max(largest, std::abs(numbers[i]));
        }
        const double stored =
            Array::ofNumbers(real.type, {},
                             {std::max(largest / highest, leastScales.empty() ? 0 : leastScales[channel])})
                .numberAt(0);
        // A channel of zeros still needs a scale that is positive.
        const double scale = result.scales.emplace_back(stored == 0 ? 1 : stored);
        for (int64_t i = 0; i < length; ++i) {
            levels[i] = static_cast<float>(std::clamp(std::nearbyint(numbers[i] / scale), -highest, highest));
            errors[i] = static_cast<float>(numbers[i] / scale - levels[i]);
        }
        if (rounding == Rounding::Balanced && length > 0)
            balanceChannel(levels, errors, axis < 2 ? kernelSize : 1, static_cast<float>(highest));
        for (int64_t i = 0; i < length; ++i) {
            result.levels.bytes[channel * stride + places[i]] = static_cast<char>(levels[i]);
            result.largestError = std::max(result.largestError, std::abs(levels[i] * scale - numbers[i]));
        }
    }
    return result;
}

std::optional<int64_t> scaleAxisOf(const Node& node, size_t slot) {
    const OperatorInput& input = operatorOf(node).input(slot);
    if (!input.channelAxis || input.quantization)
        return std::nullopt;
    return input.channelAxis(node);
}

} // namespace graft
