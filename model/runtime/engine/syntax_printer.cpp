#include "model/runtime/engine/syntax_printer.h"

#include "model/graph/array.h"

#include <QRegularExpression>
#include <onnx/defs/parser.h>
#include <onnx/defs/printer.h>

#include <functional>
#include <sstream>

namespace graft::engine {
namespace {

/// No real tensor has this dimension.
constexpr int64_t standInDimension = INT64_MIN;

void forEachTensorProto(google::protobuf::Message& message,
                        const std::function<void(onnx::TensorProto&, bool isAttribute)>& visit) {
    const google::protobuf::Reflection& reflection = *message.GetReflection();
    std::vector<const google::protobuf::FieldDescriptor*> fields;
    reflection.ListFields(message, &fields);
    for (const google::protobuf::FieldDescriptor* field : fields) {
        const int count = field->is_repeated() ? reflection.FieldSize(message, field) : 1;
        for (int i = 0; field->message_type() && i < count; ++i) {
            google::protobuf::Message& part = field->is_repeated()
                                                  ? *reflection.MutableRepeatedMessage(&message, field, i)
                                                  : *reflection.MutableMessage(&message, field);
            if (part.GetDescriptor() == onnx::TensorProto::descriptor())
                visit(static_cast<onnx::TensorProto&>(part),
                      message.GetDescriptor() == onnx::AttributeProto::descriptor());
            else
                forEachTensorProto(part, visit);
        }
    }
}

/// The printer takes raw bytes only for the four commonest types. ONNX lists the others as integers: floats by their
/// bits, and narrow types by the byte.
void listRawElements(onnx::TensorProto& tensor) {
    const auto type = static_cast<DataType>(tensor.data_type());
    const int width = bitWidth(type);
    const bool isWideUnsigned = type == DataType::UInt32 || type == DataType::UInt64;
    if (!tensor.has_raw_data() || width == 0 || (width > 16 && !isWideUnsigned))
        return;
    const bool isOwnInteger = isInteger(type) && width >= 8;
    const DataType listed = isOwnInteger ? type : (width == 16 ? DataType::UInt16 : DataType::UInt8);
    const Array elements{listed, {std::ssize(tensor.raw_data()) / (bitWidth(listed) / 8)}, tensor.raw_data()};
    for (const int64_t element : elements.integers()) {
        if (isWideUnsigned)
            tensor.add_uint64_data(static_cast<uint64_t>(element));
        else
            tensor.add_int32_data(static_cast<int32_t>(element));
    }
    tensor.clear_raw_data();
}

/// The printer leaves out the elements of these.
bool needsStandIn(DataType type) {
    const int width = bitWidth(type);
    return width > 0 && width <= 16 && type != DataType::Bool && (!isInteger(type) || width < 8);
}

bool isPlainIdentifier(const std::string& name) {
    static const QRegularExpression identifier(R"(\A[A-Za-z_]\w*\z)");
    return identifier.match(QString::fromStdString(name)).hasMatch();
}

std::string printedTypeOf(const onnx::TensorProto& tensor) {
    std::string dims;
    for (const int64_t size : tensor.dims())
        dims += (dims.empty() ? "" : ",") + std::to_string(size);
    return onnx::PrimitiveTypeNameMap::ToString(tensor.data_type()) + (dims.empty() ? dims : '[' + dims + ']');
}

std::string withTrueTypes(std::string_view text, const std::vector<std::string>& types) {
    const std::string mark = "int32[" + std::to_string(standInDimension) + ',';
    std::string result;
    for (size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark)) {
        const size_t end = text.find(']', at);
        const size_t number = std::stoul(std::string(text.substr(at + mark.size(), end - at - mark.size())));
        result.append(text.substr(0, at)).append(types.at(number));
        text.remove_prefix(end + 1);
    }
    return result.append(text);
}

} // namespace

std::string printSyntax(onnx::ModelProto model, int digits) {
    std::vector<std::string> trueTypes;
    forEachTensorProto(model, [&](onnx::TensorProto& tensor, bool isAttribute) {
        // Nothing refers to such a name, and the parser stumbles over one in quotes.
        if (isAttribute && !isPlainIdentifier(tensor.name()))
            tensor.clear_name();
        listRawElements(tensor);
        if (!needsStandIn(static_cast<DataType>(tensor.data_type())))
            return;
        trueTypes.push_back(printedTypeOf(tensor));
        tensor.set_data_type(onnx::TensorProto::INT32);
        tensor.clear_dims();
        tensor.add_dims(standInDimension);
        tensor.add_dims(std::ssize(trueTypes) - 1);
    });
    std::ostringstream out;
    out.precision(digits);
    out << model;
    return withTrueTypes(out.view(), trueTypes);
}

} // namespace graft::engine
