#include "model/graph/stored_values.h"

#include "model/base/error.h"
#include "model/graph/array_edit.h"
#include "model/graph/traversal.h"

namespace graft {

TensorPtr storedTensor(const std::vector<const Graph*>& scopes, std::string_view value) {
    for (size_t i = 0; i < scopes.size() && !value.empty(); ++i) {
        if (TensorPtr tensor = scopes[i]->findInitializer(value))
            return tensor;
        if (const NodePtr producer = scopes[i]->findProducer(value))
            return constantTensor(*producer);
    }
    return nullptr;
}

Tensor withElements(Tensor tensor, Array elements) {
    Tensor result = Tensor::fromArray(std::move(tensor.name), std::move(elements));
    result.metadata = std::move(tensor.metadata);
    result.extras = std::move(tensor.extras);
    // Empty fields of elements were kept as they were read, and would now stand beside the real one.
    std::erase_if(result.extras,
                  [](const RawField& field) { return field.number >= 4 && field.number <= 11 && field.number != 8; });
    if (tensor.isExternal && result.type != DataType::String) {
        result.isExternal = true;
        result.encoding = Tensor::Encoding::None;
    }
    return result;
}

Tensor withPackedElements(Tensor tensor, Blob elements) {
    Array empty{tensor.type, tensor.dims};
    Tensor result = withElements(std::move(tensor), std::move(empty));
    result.data = std::move(elements);
    return result;
}

namespace {

Array denseArrayOf(const SparseTensor& tensor) {
    Array dense = zeros(tensor.valueType().element, tensor.dims);
    const Array values = tensor.values->toArray();
    const Array indices = tensor.indices ? tensor.indices->toArray() : Array();
    const size_t perValue = indices.dims.size() == 2 ? tensor.dims.size() : 1;
    if (indices.size() != values.size() * perValue)
        throw Error(Tr::tr("The sparse tensor has %1 values and %2 indices."), values.size(), indices.size());
    for (size_t i = 0; i < values.size(); ++i) {
        uint64_t place = 0;
        for (size_t axis = 0; axis < perValue; ++axis)
            place = place * static_cast<uint64_t>(axis == 0 ? 0 : tensor.dims[axis]) +
                    static_cast<uint64_t>(indices.integerAt(i * perValue + axis));
        if (place >= dense.size())
            throw Error(Tr::tr("Index %1 of the sparse tensor lies outside its shape."), i);
        setElement(dense, place, exactTextAt(values, i));
    }
    return dense;
}

} // namespace

TensorPtr viewableTensor(const std::vector<const Graph*>& scopes, std::string_view value) {
    if (TensorPtr tensor = storedTensor(scopes, value))
        return tensor;
    for (const Graph* graph : scopes) {
        if (const auto sparse = std::ranges::find(graph->sparseInitializers, value, &SparseTensor::name);
            sparse != graph->sparseInitializers.end())
            return share(Tensor::fromArray(std::string(value), denseArrayOf(*sparse)));
    }
    throw Error(Tr::tr("The model has no weight '%1' at present."), toSingleLine(value));
}

Array readWholeArray(const Tensor& tensor) {
    Array array = ElementReader(tensor).read(0, tensor.count());
    array.dims = tensor.dims;
    return array;
}

ElementReader::ElementReader(const Tensor& tensor)
    : tensor_(tensor.hasPackedData() && tensor.missingReason.isEmpty()
                  ? tensor
                  : Tensor::fromArray(tensor.name, tensor.toArray())) {
    const bool isWhole = tensor_.type == DataType::String
                             ? std::cmp_greater_equal(tensor_.strings.size(), tensor_.count())
                             : tensor_.data.size() >= packedSize(tensor_.type, tensor_.count()).value_or(UINT64_MAX);
    if (!isWhole)
        throw Error(Tr::tr("The tensor does not hold the elements of %1."), typeText(tensor.valueType()));
}

Array ElementReader::read(int64_t first, int64_t count) const {
    count = std::min(count, tensor_.count() - first);
    if (tensor_.type == DataType::String)
        return Array::ofStrings({count}, {tensor_.strings.begin() + first, tensor_.strings.begin() + first + count});
    return {
        tensor_.type,
        {count},
        tensor_.data.read(packedSize(tensor_.type, count).value_or(0), packedSize(tensor_.type, first).value_or(0))};
}

Model withWeightsEmbedded(const Model& model) {
    return mapTensors(model, [](const TensorPtr& tensor) {
        if (!tensor->isExternal || !tensor->missingReason.isEmpty())
            return tensor;
        Tensor own = *tensor;
        own.embed();
        return share(std::move(own));
    });
}

} // namespace graft
