#include "model/ops/quantization.h"

#include "model/base/error.h"
#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"

#include <algorithm>
#include <cmath>

namespace graft {
namespace {

/// The names of a quantized tensor's parameters.
struct QuantizedUse {
    std::string scale;
    std::string zeroPoint{};
    int64_t axis = 0;
    int64_t blockSize = 0;
    /// For a bias: the scale of the node's data.
    std::string secondScale{};
    /// Of one level, where a uint8 tensor holds rows of packed ones. Otherwise 0.
    int64_t packedBits = 0;
};

/// MatMulInteger's scale is applied further down, after a Mul with the scale of the data.
std::string scaleAppliedAfter(const std::vector<const Graph*>& scopes, const Node& node) {
    const Graph& graph = *scopes.front();
    const auto readerOf = [&](const std::string& value, std::string_view opType) -> const Node* {
        const auto reader = std::ranges::find_if(graph.nodes, [&](const NodePtr& other) {
            return other->is(opType) && std::ranges::count(other->inputs, value) > 0;
        });
        return reader == graph.nodes.end() ? nullptr : reader->get();
    };
    const Node* cast = readerOf(node.output(0), "Cast");
    const Node* product = cast ? readerOf(cast->output(0), "Mul") : nullptr;
    const NodePtr scales =
        product ? graph.findProducer(product->input(product->input(0) == cast->output(0) ? 1 : 0)) : nullptr;
    if (!scales || !scales->is("Mul"))
        return {};
    return scales->input(storedTensor(scopes, scales->input(1)) ? 1 : 0);
}

/// A quantized embedding is dequantized after the look-up.
std::optional<QuantizedUse> useAfterLookup(const std::vector<const Graph*>& scopes, const Node& gather) {
    for (const NodePtr& next : scopes.front()->nodes) {
        const TensorPtr scale = next->opType == "DequantizeLinear" && next->input(0) == gather.output(0)
                                    ? storedTensor(scopes, next->input(1))
                                    : nullptr;
        if (scale && scale->count() == 1)
            return {{next->input(1), next->input(2)}};
    }
    return std::nullopt;
}

/// The weight of MatMulNBits, or the table of GatherBlockQuantized.
std::optional<QuantizedUse> blockwiseUse(const Node& node, const Tensor& tensor) {
    const bool isTable = node.opType == "GatherBlockQuantized";
    const bool isPacked = tensor.type == DataType::UInt8;
    const QuantizedUse use{.scale = node.input(2),
                           .zeroPoint = node.input(3),
                           .axis = node.attributeOr<int64_t>("quantize_axis", 1),
                           .blockSize = node.attributeOr<int64_t>("block_size", 128),
                           .packedBits = isPacked ? node.attributeOr<int64_t>("bits", 4) : 0};
    if (!isPacked)
        return isTable ? std::optional(use) : std::nullopt;
    const bool hasRows = isTable ? tensor.dims.size() == 2 && std::abs(use.axis) == 1
                                 : tensor.dims.size() >= 2 && node.input(4).empty() &&
                                       node.attributeOr<int64_t>("weight_prepacked", 0) == 0;
    const bool hasLevelType = use.packedBits == 2 || use.packedBits == 4 || use.packedBits == 8;
    return hasRows && hasLevelType && tensor.count() > 0 ? std::optional(use) : std::nullopt;
}

DataType levelTypeOf(int64_t bits) {
    if (bits == 2)
        return DataType::UInt2;
    return bits == 4 ? DataType::UInt4 : DataType::UInt8;
}

/// One for each of `count` scales, or none if they do not fit. Each row of packed zero points starts a byte.
std::vector<double> packedZeroPoints(const Tensor* zero, int64_t bits, int64_t rows, int64_t count) {
    if (!zero)
        return {static_cast<double>(1 << (bits - 1))};
    Array array = zero->toArray();
    if (array.type != DataType::UInt8)
        return array.numbers();
    const int64_t stride = std::ssize(array.bytes) * 8 / bits / rows;
    const int64_t blocks = count / rows;
    array.type = levelTypeOf(bits);
    array.dims = {rows, stride};
    std::vector<double> numbers;
    for (int64_t i = 0; blocks <= stride && i < rows * blocks; ++i)
        numbers.push_back(array.numberAt(i / blocks * stride + i % blocks));
    return numbers;
}

std::optional<QuantizedUse> quantizedUse(const std::vector<const Graph*>& scopes, const Node& node, size_t slot,
                                         const Tensor& tensor) {
    if (node.domain == microsoftDomain &&
        ((node.opType == "MatMulNBits" && slot == 1) || (node.opType == "GatherBlockQuantized" && slot == 0)))
        return blockwiseUse(node, tensor);
    if (node.is("Gather") && slot == 0)
        return useAfterLookup(scopes, node);
    const OperatorInput& input = operatorOf(node).input(slot);
    if (!input.quantization)
        return std::nullopt;
    const QuantizationSlots& parameters = *input.quantization;
    const auto nameAt = [&](std::optional<size_t> other) { return other ? node.input(*other) : std::string(); };
    return QuantizedUse{.scale = parameters.scale ? nameAt(parameters.scale) : scaleAppliedAfter(scopes, node),
                        .zeroPoint = nameAt(parameters.zeroPoint),
                        .axis = input.channelAxis ? input.channelAxis(node) : 0,
                        .blockSize = node.attributeOr<int64_t>("block_size", 0),
                        .secondScale = nameAt(parameters.secondScale)};
}

} // namespace

std::optional<Quantization> Quantization::of(const std::vector<const Graph*>& scopes, const std::string& name) {
    const TensorPtr tensor = storedTensor(scopes, name);
    if (!tensor || bitWidth(tensor->type) == 0 || tensor->type == DataType::Bool ||
        (!isInteger(tensor->type) && bitWidth(tensor->type) > 8))
        return std::nullopt;
    std::optional<QuantizedUse> use;
    forEachNode(*scopes.front(), [&](const Node& node) {
        for (size_t slot = 0; slot < node.inputs.size() && !use; ++slot)
            use = node.inputs[slot] == name ? quantizedUse(scopes, node, slot, *tensor) : std::nullopt;
    });
    const TensorPtr scale = use ? storedTensor(scopes, use->scale) : nullptr;
    if (!scale)
        return std::nullopt;
    const TensorPtr zero = storedTensor(scopes, use->zeroPoint);
    const TensorPtr second = storedTensor(scopes, use->secondScale);
    if ((!zero && !use->zeroPoint.empty()) || (!use->secondScale.empty() && (!second || second->count() != 1)))
        return std::nullopt;

    Quantization result;
    result.type_ = use->packedBits > 0 ? levelTypeOf(use->packedBits) : tensor->type;
    result.range_ = rangeOf(result.type_);
    result.scaleName_ = second ? std::string() : use->scale;
    result.scaleType_ = scale->valueType();
    result.scales_ = scale->toArray().numbers();
    result.zeros_ = zero ? zero->toArray().numbers() : std::vector<double>();
    Sizes dims = tensor->dims;
    if (use->packedBits > 0) {
        result.packedDims_ = dims;
        result.zeros_ = packedZeroPoints(zero.get(), use->packedBits, dims.front(), scale->count());
        dims = {dims.front(), tensor->count() / dims.front() * 8 / use->packedBits};
        if (result.zeros_.empty())
            return std::nullopt;
    }
    const double factor = second ? second->toArray().numbers().at(0) : 1;
    for (double& each : result.scales_)
        each *= factor;
    int64_t groups = 1;
    if (result.scales_.size() > 1) {
        result.axis_ = use->axis < 0 ? use->axis + std::ssize(dims) : use->axis;
        if (result.axis_ < 0 || result.axis_ >= std::ssize(dims) || tensor->count() == 0)
            return std::nullopt;
        result.axisLength_ = dims[result.axis_];
        result.stride_ = elementCount({dims.begin() + result.axis_ + 1, dims.end()}).value_or(1);
        result.blockSize_ = std::clamp<int64_t>(use->blockSize, 0, result.axisLength_);
        groups = static_cast<int64_t>(result.groupOf(elementCount(dims).value_or(1) - 1)) + 1;
    }
    if (std::ssize(result.scales_) != groups || (result.zeros_.size() > 1 && std::ssize(result.zeros_) != groups))
        return std::nullopt;
    return result;
}

Tensor Quantization::levelsOf(const Tensor& stored) const {
    if (!isPacked())
        return stored;
    Tensor levels = stored.hasPackedData() ? stored : withElements(stored, readWholeArray(stored));
    levels.type = type_;
    levels.dims = {stored.dims.front(), stored.count() / stored.dims.front() * 8 / bitWidth(type_)};
    return levels;
}

Array Quantization::packed(Array levels) const {
    return packedDims_ ? Array{DataType::UInt8, *packedDims_, std::move(levels.bytes)} : std::move(levels);
}

size_t Quantization::groupOf(int64_t index) const {
    const int64_t along = index / stride_ % axisLength_;
    if (blockSize_ == 0)
        return static_cast<size_t>(along);
    const int64_t blocks = (axisLength_ + blockSize_ - 1) / blockSize_;
    return static_cast<size_t>((index / stride_ / axisLength_ * blocks + along / blockSize_) * stride_ +
                               index % stride_);
}

QString Quantization::description() const {
    if (scales_.size() == 1)
        return formatMessage(Tr::tr("scale %1, zero point %2"), scales_.front(), zeroAt(0));
    return blockSize_ > 0 ? formatMessage(Tr::tr("a scale for each block of %1 on axis %2"), blockSize_, axis_)
                          : formatMessage(Tr::tr("a scale for each of %1 channels on axis %2"), axisLength_, axis_);
}

double Quantization::toStored(int64_t index, double real, bool& isClipped) const {
    if (std::isnan(real))
        throw Error(Tr::tr("Element %1 is NaN, which cannot be quantized."), index);
    const double steps = real == 0 ? 0 : real / scales_[groupOf(index)];
    const double stored = (isInteger(type_) ? std::nearbyint(steps) : steps) + zeroAt(index);
    isClipped = stored < range_.first || stored > range_.second;
    return std::clamp(stored, range_.first, range_.second);
}

Array Quantization::dequantize(const Array& stored, int64_t firstIndex) const {
    std::vector<double> numbers = stored.numbers();
    for (double& number : numbers)
        number = toReal(firstIndex++, number);
    return Array::ofNumbers(DataType::Float64, stored.dims, numbers);
}

Quantization::Rounded Quantization::quantize(const Array& real) const {
    Rounded rounded{zeros(type_, real.dims)};
    for (size_t i = 0, count = real.size(); i < count; ++i) {
        const auto index = static_cast<int64_t>(i);
        bool isClipped = false;
        setNumber(rounded.stored, i, toStored(index, real.numberAt(i), isClipped));
        rounded.clipped += isClipped ? 1 : 0;
        rounded.largestError =
            std::max(rounded.largestError, std::abs(toReal(index, rounded.stored.numberAt(i)) - real.numberAt(i)));
    }
    return rounded;
}

Array Quantization::refit(const Array& real) {
    std::vector<double> needed(scales_.size());
    for (size_t i = 0, count = real.size(); i < count; ++i) {
        const auto index = static_cast<int64_t>(i);
        const double room = (real.numberAt(i) < 0 ? range_.first : range_.second) - zeroAt(index);
        if (room != 0 && std::isfinite(real.numberAt(i)))
            needed[groupOf(index)] = std::max(needed[groupOf(index)], real.numberAt(i) / room);
    }
    std::ranges::transform(needed, scales_, needed.begin(),
                           [](double fitted, double old) { return fitted > 0 ? fitted : old; });
    Array stored = Array::ofNumbers(scaleType_.element, fixedSizes(scaleType_).value_or(Sizes()), needed);
    scales_ = stored.numbers();
    return stored;
}

} // namespace graft
