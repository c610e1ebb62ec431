#include "model/runtime/engine/ort_values.h"

#include "model/base/error.h"

#include <array>
#include <cstring>

namespace graft::engine {
namespace {

/// ONNX Runtime numbers the element types as ONNX does, up to the first one that it lacks.
constexpr DataType lastTypeNumberedAlike = DataType::Float4E2M1;

constexpr auto laterTypes = std::to_array<std::pair<DataType, ONNXTensorElementDataType>>({
    {DataType::Undefined, ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED},
#if ORT_API_VERSION >= 24
    {DataType::UInt2, ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT2},
    {DataType::Int2, ONNX_TENSOR_ELEMENT_DATA_TYPE_INT2},
#endif
});

/// ONNX Runtime 1.24 reports its own numbers, but makes a new tensor by ONNX's.
bool createsTensorsByOnnxNumbers() {
    static const bool answer = [] {
        const ONNXTensorElementDataType asked = laterTypes.back().second;
        const Ort::Value probe = Ort::Value::CreateTensor(Ort::AllocatorWithDefaultOptions(), nullptr, 0, asked);
        return probe.GetTensorTypeAndShapeInfo().GetElementType() != asked;
    }();
    return answer;
}

ONNXTensorElementDataType toOrtType(DataType type) {
    if (type <= lastTypeNumberedAlike)
        return static_cast<ONNXTensorElementDataType>(type);
    for (const auto& [ours, theirs] : laterTypes) {
        if (ours == type)
            return createsTensorsByOnnxNumbers() ? static_cast<ONNXTensorElementDataType>(ours) : theirs;
    }
    throw Error(Tr::tr("It does not accept tensors of type %1."), typeName(type));
}

DataType fromOrtType(ONNXTensorElementDataType type) {
    for (const auto& [ours, theirs] : laterTypes) {
        if (theirs == type)
            return ours;
    }
    return static_cast<DataType>(type);
}

} // namespace

Ort::Value toOrt(const RunValue& value) {
    if (value.kind != RunValue::Kind::Tensor) {
        std::vector<Ort::Value> items;
        items.reserve(value.items.size());
        for (const RunValue& item : value.items)
            items.push_back(toOrt(item));
        return value.kind == RunValue::Kind::Map ? Ort::Value::CreateMap(items.at(0), items.at(1))
                                                 : Ort::Value::CreateSequence(items);
    }
    const Array& array = value.array;
    Ort::AllocatorWithDefaultOptions allocator;
    Ort::Value tensor =
        Ort::Value::CreateTensor(allocator, array.dims.data(), array.dims.size(), toOrtType(array.type));
    for (size_t i = 0; i < array.strings.size(); ++i)
        array.strings[i].copy(tensor.GetResizedStringTensorElementBuffer(i, array.strings[i].size()),
                              std::string::npos);
    if (!array.bytes.empty())
        std::memcpy(tensor.GetTensorMutableRawData(), array.bytes.data(),
                    std::min(array.bytes.size(), tensor.GetTensorSizeInBytes()));
    return tensor;
}

RunValue fromOrt(const Ort::Value& value) {
    if (!static_cast<const OrtValue*>(value) || !value.HasValue())
        return {RunValue::Kind::Nothing};
    RunValue result;
    if (!value.IsTensor()) {
        result.kind =
            value.GetTypeInfo().GetONNXType() == ONNX_TYPE_MAP ? RunValue::Kind::Map : RunValue::Kind::Sequence;
        Ort::AllocatorWithDefaultOptions allocator;
        for (size_t i = 0; i < value.GetCount(); ++i)
            result.items.push_back(fromOrt(value.GetValue(static_cast<int>(i), allocator)));
        return result;
    }
    const Ort::TensorTypeAndShapeInfo info = value.GetTensorTypeAndShapeInfo();
    Array& array = result.array;
    array.type = fromOrtType(info.GetElementType());
    array.dims = info.GetShape();
    if (array.type == DataType::String) {
        for (size_t i = 0; i < info.GetElementCount(); ++i)
            array.strings.push_back(value.GetStringTensorElement(i));
    } else if (info.GetElementCount() > 0) {
        array.bytes.assign(static_cast<const char*>(value.GetTensorRawData()), value.GetTensorSizeInBytes());
    }
    return result;
}

} // namespace graft::engine
