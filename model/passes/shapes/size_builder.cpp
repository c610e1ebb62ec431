#include "model/passes/shapes/size_builder.h"

namespace graft {

Builder::Value SizeBuilder::integers(const Sizes& numbers) {
    const auto [constant, isNew] = constants_.try_emplace(numbers);
    if (isNew)
        constant->second = builder_.integers(numbers);
    return constant->second;
}

SizeEntry SizeBuilder::elementOf(const Builder::Value& list, int64_t index) {
    return builder_.gather(list, integers({index}));
}

Builder::Value SizeBuilder::sizeFrom(const SizeSource& source) {
    if (const auto known = sizes_.find(source); known != sizes_.end())
        return known->second;
    const auto [shape, isNew] = shapes_.try_emplace(source.value);
    if (isNew)
        shape->second = builder_.op("Shape", {source.value});
    Builder::Value size = builder_.gather(shape->second, integers({source.axis}));
    if (source.multiplier != 1)
        size = builder_.mul(size, integers({source.multiplier}));
    if (source.divisor != 1)
        size = builder_.div(size, integers({source.divisor}));
    return sizes_[source] = size;
}

SizeEntry SizeBuilder::entryFor(const FactoredAxis& axis) {
    int64_t number = 1;
    Builder::Value computed;
    for (const AxisFactor& factor : axis) {
        if (!factor.size.isDynamic()) {
            number *= factor.size.fixed();
            continue;
        }
        const Builder::Value size = sizeFrom(factor.source);
        computed = computed.empty() ? size : builder_.mul(computed, size);
    }
    if (computed.empty())
        return number;
    return number == 1 ? computed : builder_.mul(computed, integers({number}));
}

Builder::Value SizeBuilder::listOf(const std::vector<SizeEntry>& entries) {
    std::vector<Builder::Value> parts;
    Sizes numbers;
    for (const SizeEntry& entry : entries) {
        if (const int64_t* number = std::get_if<int64_t>(&entry)) {
            numbers.push_back(*number);
            continue;
        }
        if (!numbers.empty())
            parts.push_back(integers(std::exchange(numbers, {})));
        parts.push_back(std::get<Builder::Value>(entry));
    }
    if (!numbers.empty() || parts.empty())
        parts.push_back(integers(numbers));
    return parts.size() == 1 ? parts.front() : builder_.concat(std::move(parts), 0);
}

} // namespace graft
