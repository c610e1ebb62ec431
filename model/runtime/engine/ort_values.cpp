#include "model/runtime/engine/ort_values.h"

#include <cstring>

namespace graft::engine {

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
    Ort::Value tensor = Ort::Value::CreateTensor(allocator, array.dims.data(), array.dims.size(),
                                                 static_cast<ONNXTensorElementDataType>(array.type));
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
    array.type = static_cast<DataType>(info.GetElementType());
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
