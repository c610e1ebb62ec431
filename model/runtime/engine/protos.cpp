#include "model/runtime/engine/protos.h"

#include "model/base/error.h"

#include <QRegularExpression>

namespace graft::engine {
namespace {

void collectBodies(const Body& body, std::vector<Body>& bodies) {
    bodies.push_back(body);
    for (const onnx::NodeProto& node : *body.nodes) {
        for (const onnx::AttributeProto& attribute : node.attribute()) {
            if (attribute.has_g())
                collectBodies({&attribute.g().node(), &attribute.g(), body.function}, bodies);
            for (const onnx::GraphProto& graph : attribute.graphs())
                collectBodies({&graph.node(), &graph, body.function}, bodies);
        }
    }
}

Type toTensorType(const auto& tensor, Type::Kind kind) {
    Type type{kind, static_cast<DataType>(tensor.elem_type())};
    if (tensor.has_shape()) {
        Shape& shape = type.shape.emplace();
        for (const auto& dim : tensor.shape().dim())
            shape.push_back(dim.has_dim_value() ? Dim::of(dim.dim_value()) : Dim::named(dim.dim_param()));
    }
    return type;
}

Type toContainerType(Type::Kind kind, const onnx::TypeProto& inner, int32_t key = 0) {
    return {.kind = kind, .element = static_cast<DataType>(key), .inner = {toType(inner)}};
}

} // namespace

std::vector<Body> bodiesOf(const onnx::ModelProto& model) {
    std::vector<Body> bodies;
    collectBodies({&model.graph().node(), &model.graph()}, bodies);
    for (const onnx::FunctionProto& function : model.functions())
        collectBodies({&function.node(), nullptr, &function}, bodies);
    return bodies;
}

const onnx::ModelProto& parseModel(const std::string& bytes, google::protobuf::Arena& arena) {
    auto* model = google::protobuf::Arena::Create<onnx::ModelProto>(&arena);
    if (!model->ParseFromString(bytes))
        throw Error(Tr::tr("The ONNX library cannot parse the model."));
    return *model;
}

onnx::ModelProto parseModel(const std::string& bytes) {
    google::protobuf::Arena arena;
    return parseModel(bytes, arena);
}

OpsetMap opsetMap(const google::protobuf::RepeatedPtrField<onnx::OperatorSetIdProto>& imports) {
    OpsetMap versions;
    for (const onnx::OperatorSetIdProto& opset : imports)
        versions[opset.domain() == "ai.onnx" ? std::string() : opset.domain()] = static_cast<int>(opset.version());
    return versions;
}

const std::string& domainOf(const onnx::NodeProto& node) {
    static const std::string standard;
    return node.domain() == "ai.onnx" ? standard : node.domain();
}

Type toType(const onnx::TypeProto& type) {
    switch (type.value_case()) {
    case onnx::TypeProto::kTensorType:
        return toTensorType(type.tensor_type(), Type::Kind::Tensor);
    case onnx::TypeProto::kSparseTensorType:
        return toTensorType(type.sparse_tensor_type(), Type::Kind::SparseTensor);
    case onnx::TypeProto::kSequenceType:
        return toContainerType(Type::Kind::Sequence, type.sequence_type().elem_type());
    case onnx::TypeProto::kOptionalType:
        return toContainerType(Type::Kind::Optional, type.optional_type().elem_type());
    case onnx::TypeProto::kMapType:
        return toContainerType(Type::Kind::Map, type.map_type().value_type(), type.map_type().key_type());
    default:
        return {};
    }
}

onnx::TypeProto tensorTypeProto(int32_t element, const google::protobuf::RepeatedField<int64_t>& dims) {
    onnx::TypeProto type;
    type.mutable_tensor_type()->set_elem_type(element);
    onnx::TensorShapeProto* shape = type.mutable_tensor_type()->mutable_shape();
    for (const int64_t size : dims)
        shape->add_dim()->set_dim_value(size);
    return type;
}

QString tidyOnnxMessage(const std::exception& error) {
    static const QRegularExpression noise(QStringLiteral(R"(\[(Shape|Type)InferenceError\] ?|==> Context:.*)"),
                                          QRegularExpression::DotMatchesEverythingOption);
    return toQString(error.what()).remove(noise).simplified();
}

} // namespace graft::engine
