#include "model/passes/quantize/channel_levels.h"

#include "model/ops/operators.h"

#include <cmath>

namespace graft {

std::optional<ChannelLevels> quantizeByChannel(const Array& real, int64_t axis, int highestLevel,
                                               const std::vector<double>& leastScales) {
    const int64_t channels = real.dims[axis];
    const int64_t stride = elementCount({real.dims.begin() + axis + 1, real.dims.end()}).value_or(1);
    const int64_t count = std::ssize(real);
    const double highest = highestLevel;
    std::vector<double> scales = leastScales.empty() ? std::vector<double>(channels) : leastScales;
    for (int64_t i = 0; i < count; ++i) {
        const double number = real.numberAt(i);
        if (!std::isfinite(number))
            return std::nullopt;
        double& scale = scales[i / stride % channels];
        scale = std::max(scale, std::abs(number) / highest);
    }
    // A channel of zeros still needs a scale that is positive.
    ChannelLevels result{{DataType::Int8, real.dims, std::string(count, '\0')},
                         Array::ofNumbers(real.type, {channels}, scales).numbers()};
    std::ranges::replace(result.scales, 0.0, 1.0);
    for (int64_t i = 0; i < count; ++i) {
        const double number = real.numberAt(i);
        const double scale = result.scales[i / stride % channels];
        const double level = std::clamp(std::nearbyint(number / scale), -highest, highest);
        result.levels.bytes[i] = static_cast<char>(level);
        result.largestError = std::max(result.largestError, std::abs(level * scale - number));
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
