#include "model/io/onnx_codec.h"
#include "model/io/onnx_fields.h"

namespace graft {
namespace {

EncodedMessage encode(const Graph& graph);
EncodedMessage encode(const Attribute& attribute);
EncodedMessage encode(const Node& node);
EncodedMessage encode(const Tensor& tensor);
EncodedMessage encode(const SparseTensor& tensor);
EncodedMessage encode(const ValueInfo& info);
EncodedMessage encode(const KeyValue& entry);
EncodedMessage encode(const OpsetImport& opset);
EncodedMessage encode(const QuantizationAnnotation& annotation);
EncodedMessage encode(const Function& function);
EncodedMessage encode(const TrainingInfo& training);

void put(WireWriter& /*out*/, uint32_t /*number*/, std::monostate /*none*/) {}

void put(WireWriter& out, uint32_t number, float value) {
    out.real(number, value);
}

void put(WireWriter& out, uint32_t number, int64_t value) {
    out.integer(number, value);
}

void put(WireWriter& out, uint32_t number, const std::string& value) {
    out.bytes(number, value);
}

template <class Message>
void put(WireWriter& out, uint32_t number, const Message& value) {
    out.message(number, encode(value));
}

template <class Message>
void put(WireWriter& out, uint32_t number, const std::shared_ptr<const Message>& value) {
    if (value)
        put(out, number, *value);
}

template <class Item>
void put(WireWriter& out, uint32_t number, const std::vector<Item>& list) {
    for (const Item& item : list)
        put(out, number, item);
}

EncodedMessage encode(const KeyValue& entry) {
    WireWriter out(entry.extras);
    out.optionalBytes(field::first, entry.key);
    out.optionalBytes(field::second, entry.value);
    return out.finish();
}

EncodedMessage encode(const OpsetImport& opset) {
    WireWriter out(opset.extras);
    out.optionalBytes(field::first, opset.domain);
    out.optionalInteger(field::second, opset.version);
    return out.finish();
}

EncodedMessage encodeShape(const Shape& shape) {
    WireWriter out;
    for (const Dim& dim : shape) {
        WireWriter part;
        if (dim.size)
            part.integer(field::dim::size, *dim.size);
        else
            part.optionalBytes(field::dim::name, dim.name);
        part.optionalBytes(field::dim::denotation, dim.denotation);
        out.message(field::first, part.finish());
    }
    return out.finish();
}

EncodedMessage encodeType(const Type& type) {
    namespace f = field::type;
    WireWriter parts;
    parts.optionalInteger(field::first, static_cast<int64_t>(type.element));
    if (type.shape)
        parts.message(field::second, encodeShape(*type.shape));
    if (!type.inner.empty())
        parts.message(type.kind == Type::Kind::Map ? field::second : field::first, encodeType(type.inner.front()));

    constexpr auto numberByKind =
        std::to_array<uint32_t>({0, f::tensor, f::sparseTensor, f::sequence, f::map, f::optional});
    WireWriter out;
    if (type.kind != Type::Kind::Unknown)
        out.message(numberByKind.at(static_cast<size_t>(type.kind)), parts.finish());
    out.optionalBytes(f::denotation, type.denotation);
    return out.finish();
}

EncodedMessage encode(const ValueInfo& info) {
    WireWriter out(info.extras);
    out.optionalBytes(field::first, info.name);
    if (info.encodedType && decodeType(*info.encodedType) == info.type)
        out.bytes(field::second, *info.encodedType);
    else if (info.type.kind != Type::Kind::Unknown)
        out.message(field::second, encodeType(info.type));
    return out.finish();
}

EncodedMessage encode(const Tensor& tensor) {
    namespace f = field::tensor;
    WireWriter out(tensor.extras);
    put(out, f::dims, tensor.dims);
    out.optionalInteger(f::type, static_cast<int64_t>(tensor.type));
    const auto elements = static_cast<uint32_t>(tensor.encoding);
    if (elements > f::name)
        out.optionalBytes(f::name, tensor.name);
    if (tensor.encoding == Tensor::Encoding::Strings)
        put(out, elements, tensor.strings);
    else if (tensor.encoding != Tensor::Encoding::None)
        out.blob(elements, tensor.data);
    if (elements < f::name)
        out.optionalBytes(f::name, tensor.name);
    put(out, f::externalEntry, tensor.externalEntries);
    out.optionalInteger(f::location, tensor.isExternal ? 1 : 0);
    put(out, f::metadata, tensor.metadata);
    return out.finish();
}

EncodedMessage encode(const SparseTensor& tensor) {
    WireWriter out(tensor.extras);
    put(out, field::sparse::values, tensor.values);
    put(out, field::sparse::indices, tensor.indices);
    put(out, field::sparse::dims, tensor.dims);
    return out.finish();
}

EncodedMessage encode(const Attribute& attribute) {
    namespace f = field::attribute;
    constexpr auto numberByAlternative =
        std::to_array<uint32_t>({0, f::real, f::integer, f::text, f::tensor, f::graph, f::reals, f::integers, f::texts,
                                 f::tensors, f::graphs, f::sparseTensor});
    const uint32_t number = numberByAlternative.at(attribute.value.index());
    WireWriter out(attribute.extras);
    const auto putValue = [&] { std::visit([&](const auto& value) { put(out, number, value); }, attribute.value); };
    out.optionalBytes(f::name, attribute.name);
    if (number < f::kind)
        putValue();
    out.optionalInteger(f::kind, static_cast<int64_t>(attribute.kind));
    out.optionalBytes(f::reference, attribute.reference);
    if (number > f::kind)
        putValue();
    return out.finish();
}

EncodedMessage encode(const Node& node) {
    namespace f = field::node;
    WireWriter out(node.extras);
    put(out, f::input, node.inputs);
    put(out, f::output, node.outputs);
    out.optionalBytes(f::name, node.name);
    out.optionalBytes(f::opType, node.opType);
    put(out, f::attribute, node.attributes);
    out.optionalBytes(f::docString, node.docString);
    out.optionalBytes(f::domain, node.domain);
    out.optionalBytes(f::overload, node.overload);
    put(out, f::metadata, node.metadata);
    return out.finish();
}

EncodedMessage encode(const QuantizationAnnotation& annotation) {
    WireWriter out(annotation.extras);
    out.optionalBytes(field::first, annotation.value);
    put(out, field::second, annotation.parameters);
    return out.finish();
}

EncodedMessage encode(const Graph& graph) {
    namespace f = field::graph;
    WireWriter out(graph.extras);
    put(out, f::node, graph.nodes);
    out.optionalBytes(f::name, graph.name);
    put(out, f::initializer, graph.initializers);
    put(out, f::input, graph.inputs);
    put(out, f::output, graph.outputs);
    put(out, f::valueInfo, graph.valueInfo);
    put(out, f::annotation, graph.annotations);
    put(out, f::sparseInitializer, graph.sparseInitializers);
    return out.finish();
}

EncodedMessage encode(const Function& function) {
    namespace f = field::function;
    WireWriter out(function.extras);
    out.optionalBytes(f::name, function.name);
    for (const ValueInfo& input : function.body->inputs)
        put(out, f::input, input.name);
    for (const ValueInfo& output : function.body->outputs)
        put(out, f::output, output.name);
    put(out, f::node, function.body->nodes);
    put(out, f::opset, function.opsets);
    out.optionalBytes(f::domain, function.domain);
    put(out, f::attributeDefault, function.attributeDefaults);
    put(out, f::valueInfo, function.body->valueInfo);
    out.optionalBytes(f::overload, function.overload);
    return out.finish();
}

EncodedMessage encode(const TrainingInfo& training) {
    namespace f = field::training;
    WireWriter out(training.extras);
    put(out, f::initialization, training.initialization);
    put(out, f::algorithm, training.algorithm);
    put(out, f::initializationBinding, training.initializationBindings);
    put(out, f::updateBinding, training.updateBindings);
    return out.finish();
}

} // namespace

EncodedMessage encodeTensor(const Tensor& tensor) {
    return encode(tensor);
}

EncodedMessage encodeModel(const Model& model) {
    namespace f = field::model;
    WireWriter out(model.extras);
    out.optionalInteger(f::irVersion, model.irVersion);
    out.optionalBytes(f::producerName, model.producerName);
    out.optionalBytes(f::producerVersion, model.producerVersion);
    out.optionalBytes(f::docString, model.docString);
    put(out, f::graph, model.graph);
    put(out, f::opset, model.opsets);
    put(out, f::metadata, model.metadata);
    put(out, f::training, model.training);
    put(out, f::function, model.functions);
    return out.finish();
}

} // namespace graft
