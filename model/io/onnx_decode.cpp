#include "model/io/onnx_codec.h"
#include "model/io/onnx_fields.h"

namespace graft {
namespace {

Graph readGraph(WireReader in);

KeyValue readEntry(WireReader in) {
    KeyValue entry;
    while (in.next()) {
        if (in.key() == bytesKey(field::first))
            in.readInto(entry.key, entry.extras);
        else if (in.key() == bytesKey(field::second))
            in.readInto(entry.value, entry.extras);
        else
            in.keepIn(entry.extras);
    }
    return entry;
}

OpsetImport readOpset(WireReader in) {
    OpsetImport opset;
    while (in.next()) {
        if (in.key() == bytesKey(field::first))
            in.readInto(opset.domain, opset.extras);
        else if (in.key() == varintKey(field::second))
            in.readInto(opset.version, opset.extras);
        else
            in.keepIn(opset.extras);
    }
    return opset;
}

Shape readShape(WireReader in) {
    Shape shape;
    while (in.next()) {
        if (in.key() != bytesKey(field::first))
            continue;
        Dim& dim = shape.emplace_back();
        for (WireReader part = in.message(); part.next();) {
            if (part.key() == varintKey(field::dim::size))
                dim.size = part.integer();
            else if (part.key() == bytesKey(field::dim::name))
                dim.name = part.payload();
            else if (part.key() == bytesKey(field::dim::denotation))
                dim.denotation = part.payload();
        }
    }
    return shape;
}

Type readType(WireReader in) {
    Type type;
    const auto readParts = [&](Type::Kind kind) {
        type.kind = kind;
        const bool hasShape = kind == Type::Kind::Tensor || kind == Type::Kind::SparseTensor;
        for (WireReader part = in.message(); part.next();) {
            if (part.key() == varintKey(field::first))
                type.element = static_cast<DataType>(part.integer());
            else if (hasShape && part.key() == bytesKey(field::second))
                type.shape = readShape(part.message());
            else if (!hasShape && part.key() == bytesKey(kind == Type::Kind::Map ? field::second : field::first))
                type.inner = {readType(part.message())};
        }
    };
    while (in.next()) {
        switch (in.key()) {
        case bytesKey(field::type::tensor):
            readParts(Type::Kind::Tensor);
            break;
        case bytesKey(field::type::sparseTensor):
            readParts(Type::Kind::SparseTensor);
            break;
        case bytesKey(field::type::sequence):
            readParts(Type::Kind::Sequence);
            break;
        case bytesKey(field::type::map):
            readParts(Type::Kind::Map);
            break;
        case bytesKey(field::type::optional):
            readParts(Type::Kind::Optional);
            break;
        case bytesKey(field::type::denotation):
            type.denotation = in.payload();
            break;
        default:
            break; // kept in ValueInfo::encodedType
        }
    }
    return type;
}

ValueInfo readValueInfo(WireReader in) {
    ValueInfo info;
    while (in.next()) {
        if (in.key() == bytesKey(field::first)) {
            in.readInto(info.name, info.extras);
        } else if (in.key() == bytesKey(field::second)) {
            info.type = readType(in.message());
            info.encodedType = in.payload();
        } else {
            in.keepIn(info.extras);
        }
    }
    return info;
}

/// Gathers a tensor's elements, which may come packed, one by one, or in several runs.
class ElementCollector {
public:
    explicit ElementCollector(Tensor& tensor) : tensor_(&tensor) {}

    void take(const WireReader& in) {
        const auto encoding = static_cast<Tensor::Encoding>(in.number());
        const bool isFirst = tensor_->encoding == Tensor::Encoding::None;
        if (!isFirst && tensor_->encoding != encoding) {
            in.keepIn(tensor_->extras);
            return;
        }
        tensor_->encoding = encoding;
        if (encoding == Tensor::Encoding::Strings)
            tensor_->strings.push_back(in.payload());
        else if (isFirst || encoding == Tensor::Encoding::Raw)
            tensor_->data = in.payloadBlob();
        else
            rest_ += in.payload();
    }

    void finish() {
        if (!rest_.empty())
            tensor_->data = Blob(tensor_->data.read() + rest_);
    }

private:
    Tensor* tensor_;
    std::string rest_;
};

TensorPtr readTensor(WireReader in) {
    namespace f = field::tensor;
    Tensor tensor;
    ElementCollector elements(tensor);
    while (in.next()) {
        switch (in.key()) {
        case varintKey(f::dims):
        case bytesKey(f::dims):
            in.appendTo(tensor.dims);
            break;
        case varintKey(f::type):
            in.readInto(tensor.type, tensor.extras);
            break;
        case bytesKey(f::name):
            in.readInto(tensor.name, tensor.extras);
            break;
        case bytesKey(f::raw):
        case bytesKey(f::strings):
        case bytesKey(f::floats):
        case fixed32Key(f::floats):
        case bytesKey(f::doubles):
        case fixed64Key(f::doubles):
        case bytesKey(f::int32s):
        case varintKey(f::int32s):
        case bytesKey(f::int64s):
        case varintKey(f::int64s):
        case bytesKey(f::uint64s):
        case varintKey(f::uint64s):
            elements.take(in);
            break;
        case bytesKey(f::externalEntry):
            tensor.externalEntries.push_back(readEntry(in.message()));
            break;
        case bytesKey(f::metadata):
            tensor.metadata.push_back(readEntry(in.message()));
            break;
        case varintKey(f::location):
            tensor.isExternal = static_cast<int32_t>(in.integer()) == 1; // as protobuf reads an enum
            if (!tensor.isExternal)
                in.keepIn(tensor.extras);
            break;
        default:
            in.keepIn(tensor.extras);
        }
    }
    elements.finish();
    return share(std::move(tensor));
}

SparseTensor readSparseTensor(WireReader in) {
    SparseTensor tensor;
    while (in.next()) {
        switch (in.key()) {
        case bytesKey(field::sparse::values):
            tensor.values = readTensor(in.message());
            break;
        case bytesKey(field::sparse::indices):
            tensor.indices = readTensor(in.message());
            break;
        case varintKey(field::sparse::dims):
        case bytesKey(field::sparse::dims):
            in.appendTo(tensor.dims);
            break;
        default:
            in.keepIn(tensor.extras);
        }
    }
    return tensor;
}

/// Hands `assign` the attribute's value as a T. A second value of another type, which is invalid, is only kept.
template <class T>
void readValue(const WireReader& in, Attribute& attribute, const auto& assign) {
    if (std::holds_alternative<std::monostate>(attribute.value))
        attribute.value.emplace<T>();
    if (T* value = std::get_if<T>(&attribute.value))
        assign(*value);
    else
        in.keepIn(attribute.extras);
}

Attribute readAttribute(WireReader in) {
    namespace f = field::attribute;
    Attribute result;
    const auto appendNumbers = [&](auto& list) { in.appendTo(list); };
    while (in.next()) {
        switch (in.key()) {
        case bytesKey(f::name):
            in.readInto(result.name, result.extras);
            break;
        case varintKey(f::kind):
            in.readInto(result.kind, result.extras);
            break;
        case bytesKey(f::reference):
            in.readInto(result.reference, result.extras);
            break;
        case fixed32Key(f::real):
            readValue<float>(in, result,
                             [&](float& value) { in.payload().copy(reinterpret_cast<char*>(&value), sizeof value); });
            break;
        case varintKey(f::integer):
            readValue<int64_t>(in, result, [&](auto& value) { value = in.integer(); });
            break;
        case bytesKey(f::text):
            readValue<std::string>(in, result, [&](auto& value) { value = in.payload(); });
            break;
        case bytesKey(f::tensor):
            readValue<TensorPtr>(in, result, [&](auto& value) { value = readTensor(in.message()); });
            break;
        case bytesKey(f::graph):
            readValue<GraphPtr>(in, result, [&](auto& value) { value = share(readGraph(in.message())); });
            break;
        case fixed32Key(f::reals):
        case bytesKey(f::reals):
            readValue<std::vector<float>>(in, result, appendNumbers);
            break;
        case varintKey(f::integers):
        case bytesKey(f::integers):
            readValue<std::vector<int64_t>>(in, result, appendNumbers);
            break;
        case bytesKey(f::texts):
            readValue<std::vector<std::string>>(in, result, [&](auto& list) { list.push_back(in.payload()); });
            break;
        case bytesKey(f::tensors):
            readValue<std::vector<TensorPtr>>(in, result,
                                              [&](auto& list) { list.push_back(readTensor(in.message())); });
            break;
        case bytesKey(f::graphs):
            readValue<std::vector<GraphPtr>>(in, result,
                                             [&](auto& list) { list.push_back(share(readGraph(in.message()))); });
            break;
        case bytesKey(f::sparseTensor):
            readValue<std::shared_ptr<const SparseTensor>>(
                in, result, [&](auto& value) { value = share(readSparseTensor(in.message())); });
            break;
        default:
            in.keepIn(result.extras);
        }
    }
    return result;
}

NodePtr readNode(WireReader in) {
    namespace f = field::node;
    in.countNode();
    Node node;
    while (in.next()) {
        switch (in.key()) {
        case bytesKey(f::input):
            node.inputs.push_back(in.payload());
            break;
        case bytesKey(f::output):
            node.outputs.push_back(in.payload());
            break;
        case bytesKey(f::name):
            in.readInto(node.name, node.extras);
            break;
        case bytesKey(f::opType):
            in.readInto(node.opType, node.extras);
            break;
        case bytesKey(f::attribute):
            node.attributes.push_back(readAttribute(in.message()));
            break;
        case bytesKey(f::docString):
            in.readInto(node.docString, node.extras);
            break;
        case bytesKey(f::domain):
            in.readInto(node.domain, node.extras);
            break;
        case bytesKey(f::overload):
            in.readInto(node.overload, node.extras);
            break;
        case bytesKey(f::metadata):
            node.metadata.push_back(readEntry(in.message()));
            break;
        default:
            in.keepIn(node.extras);
        }
    }
    return share(std::move(node));
}

QuantizationAnnotation readAnnotation(WireReader in) {
    QuantizationAnnotation annotation;
    while (in.next()) {
        if (in.key() == bytesKey(field::first))
            in.readInto(annotation.value, annotation.extras);
        else if (in.key() == bytesKey(field::second))
            annotation.parameters.push_back(readEntry(in.message()));
        else
            in.keepIn(annotation.extras);
    }
    return annotation;
}

void readGraphInto(Graph& graph, WireReader in) {
    namespace f = field::graph;
    while (in.next()) {
        switch (in.key()) {
        case bytesKey(f::node):
            graph.nodes.push_back(readNode(in.message()));
            break;
        case bytesKey(f::name):
            in.readInto(graph.name, graph.extras);
            break;
        case bytesKey(f::initializer):
            graph.initializers.push_back(readTensor(in.message()));
            break;
        case bytesKey(f::input):
            graph.inputs.push_back(readValueInfo(in.message()));
            break;
        case bytesKey(f::output):
            graph.outputs.push_back(readValueInfo(in.message()));
            break;
        case bytesKey(f::valueInfo):
            graph.valueInfo.push_back(share(readValueInfo(in.message())));
            break;
        case bytesKey(f::annotation):
            graph.annotations.push_back(readAnnotation(in.message()));
            break;
        case bytesKey(f::sparseInitializer):
            graph.sparseInitializers.push_back(readSparseTensor(in.message()));
            break;
        default:
            in.keepIn(graph.extras);
        }
    }
}

Graph readGraph(WireReader in) {
    Graph graph;
    readGraphInto(graph, in);
    return graph;
}

Function readFunction(WireReader in) {
    namespace f = field::function;
    Function function;
    Graph body;
    while (in.next()) {
        switch (in.key()) {
        case bytesKey(f::name):
            in.readInto(function.name, function.extras);
            break;
        case bytesKey(f::input):
            body.inputs.push_back({in.payload()});
            break;
        case bytesKey(f::output):
            body.outputs.push_back({in.payload()});
            break;
        case bytesKey(f::node):
            body.nodes.push_back(readNode(in.message()));
            break;
        case bytesKey(f::opset):
            function.opsets.push_back(readOpset(in.message()));
            break;
        case bytesKey(f::domain):
            in.readInto(function.domain, function.extras);
            break;
        case bytesKey(f::attributeDefault):
            function.attributeDefaults.push_back(readAttribute(in.message()));
            break;
        case bytesKey(f::valueInfo):
            body.valueInfo.push_back(share(readValueInfo(in.message())));
            break;
        case bytesKey(f::overload):
            in.readInto(function.overload, function.extras);
            break;
        default:
            in.keepIn(function.extras);
        }
    }
    function.body = share(std::move(body));
    return function;
}

TrainingInfo readTraining(WireReader in) {
    namespace f = field::training;
    TrainingInfo training;
    while (in.next()) {
        switch (in.key()) {
        case bytesKey(f::initialization):
            training.initialization = share(readGraph(in.message()));
            break;
        case bytesKey(f::algorithm):
            training.algorithm = share(readGraph(in.message()));
            break;
        case bytesKey(f::initializationBinding):
            training.initializationBindings.push_back(readEntry(in.message()));
            break;
        case bytesKey(f::updateBinding):
            training.updateBindings.push_back(readEntry(in.message()));
            break;
        default:
            in.keepIn(training.extras);
        }
    }
    return training;
}

} // namespace

Model decodeModel(WireSource& source) {
    namespace f = field::model;
    Model model;
    std::optional<Graph> graph;
    for (WireReader in(source); in.next();) {
        switch (in.key()) {
        case varintKey(f::irVersion):
            in.readInto(model.irVersion, model.extras);
            break;
        case bytesKey(f::producerName):
            in.readInto(model.producerName, model.extras);
            break;
        case bytesKey(f::producerVersion):
            in.readInto(model.producerVersion, model.extras);
            break;
        case bytesKey(f::docString):
            in.readInto(model.docString, model.extras);
            break;
        case bytesKey(f::graph): // protobuf merges a message that comes in several parts
            readGraphInto(graph ? *graph : graph.emplace(), in.message());
            break;
        case bytesKey(f::opset):
            model.opsets.push_back(readOpset(in.message()));
            break;
        case bytesKey(f::metadata):
            model.metadata.push_back(readEntry(in.message()));
            break;
        case bytesKey(f::training):
            model.training.push_back(readTraining(in.message()));
            break;
        case bytesKey(f::function):
            model.functions.push_back(readFunction(in.message()));
            break;
        default:
            in.keepIn(model.extras);
        }
    }
    if (graph)
        model.graph = share(std::move(*graph));
    return model;
}

TensorPtr decodeTensor(std::string_view bytes) {
    WireSource source(bytes);
    return readTensor(WireReader(source));
}

Type decodeType(std::string_view bytes) {
    WireSource source(bytes);
    return readType(WireReader(source));
}

} // namespace graft
