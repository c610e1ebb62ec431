#include "model/passes/contrib/quantized_values.h"

#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"

#include <cmath>

namespace graft {
namespace {

/// Which of a tensor's scales, or zero points, belongs to each element.
class ParameterIndex {
public:
    ParameterIndex(const Sizes& dims, const QuantizedValue& value, size_t parameters) : blockSize_(value.blockSize) {
        const int64_t count = elementCount(dims).value_or(0);
        const int64_t axis = value.axis < 0 ? value.axis + std::ssize(dims) : value.axis;
        isSingle_ = parameters == 1 || count == 0;
        if (isSingle_)
            return;
        if (axis >= 0 && axis < std::ssize(dims)) {
            length_ = dims[axis];
            stride_ = elementCount({dims.begin() + axis + 1, dims.end()}).value_or(1);
        }
        if (parameters != at(count - 1) + 1)
            throw SkipNode(Tr::tr("Its scales or zero points do not fit its weight."));
    }

    size_t at(int64_t index) const {
        if (isSingle_)
            return 0;
        const int64_t along = index / stride_ % length_;
        if (blockSize_ < 1)
            return static_cast<size_t>(along);
        const int64_t blocks = (length_ - 1) / blockSize_ + 1;
        return static_cast<size_t>((index / stride_ / length_ * blocks + along / blockSize_) * stride_ +
                                   index % stride_);
    }

private:
    int64_t blockSize_;
    bool isSingle_ = false;
    int64_t length_ = 1;
    int64_t stride_ = 1;
};

bool hasOneElement(Lowering& l, const Builder::Value& value) {
    const std::optional<Sizes> sizes = fixedSizes(l.rewrite.typeOf(value));
    return value.empty() || (sizes && elementCount(*sizes) == 1);
}

/// For parameters that the opset's DequantizeLinear does not take.
Builder::Value dequantizedByFormula(Lowering& l, const QuantizedValue& value) {
    Builder& b = l.b;
    const int64_t laterAxes = value.axis < 0 ? -1 - value.axis : l.rewrite.rankOf(value.levels) - 1 - value.axis;
    const auto aligned = [&](const Builder::Value& parameter) {
        const bool broadcasts = hasOneElement(l, parameter) || l.rewrite.typeOf(parameter).dims().size() > 1;
        return broadcasts ? parameter : b.unsqueeze(parameter, axisRange(1, laterAxes + 1));
    };
    const auto asFloat = [&](const Builder::Value& x) { return b.cast(x, DataType::Undefined, l.floatType()); };
    Builder::Value steps = asFloat(value.levels);
    if (!value.zeroPoint.empty())
        steps = b.sub(steps, asFloat(aligned(value.zeroPoint)));
    return b.mul(steps, aligned(value.scale));
}

} // namespace

QuantizedValue quantizedInput(const Lowering& l, size_t slot, size_t scaleSlot, size_t zeroPointSlot, int64_t axis) {
    for (const size_t required : {slot, scaleSlot}) {
        if (!l.has(required))
            l.refuseInput(required);
    }
    return {l.input(slot), l.input(scaleSlot), l.input(zeroPointSlot), axis};
}

std::optional<Array> storedRealNumbers(const Lowering& l, const QuantizedValue& value) {
    constexpr int64_t stretch = 1 << 16;
    const TensorPtr levels = l.stored(value.levels);
    const TensorPtr scale = l.stored(value.scale);
    const TensorPtr zeroPoint = l.stored(value.zeroPoint);
    if (!levels || !scale || !isFloat(scale->type) || (!zeroPoint && !value.zeroPoint.empty()))
        return std::nullopt;
    const bool needsRounding = isFloat(levels->type);
    if (needsRounding && (!zeroPoint || !isInteger(zeroPoint->type)))
        return std::nullopt;
    const auto [low, high] = needsRounding ? rangeOf(zeroPoint->type) : std::pair(0.0, 0.0);
    const std::vector<double> scales = readWholeArray(*scale).numbers();
    const std::vector<double> zeros = zeroPoint ? readWholeArray(*zeroPoint).numbers() : std::vector{0.0};
    const ParameterIndex scaleIndex(levels->dims, value, scales.size());
    const ParameterIndex zeroIndex(levels->dims, value, zeros.size());
    const ElementReader reader(*levels);
    Array real{scale->type, levels->dims};
    for (int64_t first = 0, count = levels->count(); first < count; first += stretch) {
        l.rewrite.context().job().task.throwIfCancelled();
        std::vector<double> numbers = reader.read(first, std::min(stretch, count - first)).numbers();
        for (int64_t index = first; double& number : numbers) {
            const double step = scales[scaleIndex.at(index)];
            const double zero = zeros[zeroIndex.at(index++)];
            if (needsRounding)
                number = std::clamp(std::nearbyint(static_cast<float>(number / step)) + zero, low, high);
            number = (number - zero) * step;
        }
        real.bytes += Array::ofNumbers(real.type, {std::ssize(numbers)}, numbers).bytes;
    }
    return real;
}

Builder::Value floatWeight(Lowering& l, const Builder::Value& replaced, Array numbers) {
    constexpr std::string_view suffix = "_quantized";
    const TensorPtr old = l.stored(replaced);
    Tensor tensor = old ? withElements(*old, std::move(numbers)) : Tensor::fromArray({}, std::move(numbers));
    tensor.name =
        replaced.ends_with(suffix) ? replaced.substr(0, replaced.size() - suffix.size()) : replaced + "_float";
    return l.rewrite.weight(std::move(tensor));
}

Builder::Value realValueOf(Lowering& l, const QuantizedValue& value) {
    return l.shared({value.levels, value.scale, value.zeroPoint, std::to_string(value.axis)}, [&] {
        if (l.weightForm == WeightForm::Float) {
            if (std::optional<Array> numbers = storedRealNumbers(l, value))
                return floatWeight(l, value.levels, std::move(*numbers));
        }
        std::vector inputs{value.levels, value.scale};
        if (!value.zeroPoint.empty())
            inputs.push_back(value.zeroPoint);
        const Type& scale = l.rewrite.typeOf(value.scale);
        const bool takesType = bitWidth(scale.element) != 16 || l.b.opset() >= 19;
        // A scale of unknown shape is an activation's, which has just one.
        if (takesType && (!scale.hasRank() || (hasOneElement(l, value.scale) && hasOneElement(l, value.zeroPoint))))
            return l.b.op("DequantizeLinear", inputs);
        if (takesType && l.b.opset() >= 13 && scale.dims().size() == 1 &&
            (value.zeroPoint.empty() || l.rewrite.typeOf(value.zeroPoint).shape == scale.shape))
            return l.b.op("DequantizeLinear", inputs, {Attribute::of("axis", value.axis)});
        return dequantizedByFormula(l, value);
    });
}

Builder::Value integerProduct(Lowering& l, const QuantizedValue& left, const QuantizedValue& right) {
    Builder& b = l.b;
    if (l.weightForm == WeightForm::Float)
        return b.op("MatMul", {realValueOf(l, left), realValueOf(l, right)});
    std::vector inputs{left.levels, right.levels, left.zeroPoint, right.zeroPoint};
    while (inputs.back().empty())
        inputs.pop_back();
    const Builder::Value sums = b.cast(b.op("MatMulInteger", inputs), DataType::Int32, l.floatType());
    return b.mul(sums, b.mul(left.scale, right.scale));
}

} // namespace graft
