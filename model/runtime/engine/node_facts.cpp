#include "model/runtime/engine/node_facts.h"

#include <algorithm>
#include <cmath>

namespace graft::engine {
namespace {

std::optional<Expressions> wholeElements(const onnx::TensorProto& tensor) {
    const auto type = static_cast<DataType>(tensor.data_type());
    const Sizes dims(tensor.dims().begin(), tensor.dims().end());
    const int64_t count = elementCount(dims).value_or(INT64_MAX);
    const bool isReal = type == DataType::Float32 || type == DataType::Float64;
    if (count > maxTrackedElements ||
        !(isReal || type == DataType::Int64 || type == DataType::Int32 || type == DataType::Bool))
        return std::nullopt;

    Expressions elements(tensor.int64_data().begin(), tensor.int64_data().end());
    elements.insert(elements.end(), tensor.int32_data().begin(), tensor.int32_data().end());
    std::vector<double> reals(tensor.float_data().begin(), tensor.float_data().end());
    reals.insert(reals.end(), tensor.double_data().begin(), tensor.double_data().end());
    const Array raw{type, dims, tensor.raw_data()};
    for (size_t i = 0; i < raw.size(); ++i) {
        if (isReal)
            reals.push_back(raw.numberAt(i));
        else
            elements.emplace_back(raw.integerAt(i));
    }
    for (const double real : reals) {
        if (real != std::floor(real) || std::abs(real) > maxExactInFloat)
            return std::nullopt;
        elements.emplace_back(static_cast<int64_t>(real));
    }
    return std::ssize(elements) == count ? std::optional(std::move(elements)) : std::nullopt;
}

} // namespace

Fact Fact::ofTensor(const onnx::TensorProto& tensor) {
    Fact fact{tensorTypeProto(tensor.data_type(), tensor.dims())};
    if (tensor.data_location() != onnx::TensorProto::EXTERNAL) {
        fact.stored = &tensor;
        fact.elements = wholeElements(tensor);
    }
    return fact;
}

const onnx::TensorProto* Fact::data() const {
    if (stored || computed)
        return stored ? stored : computed.get();
    if (!elements || !std::ranges::all_of(*elements, &Expression::isNumber))
        return nullptr;
    const int32_t element = type.tensor_type().elem_type();
    auto tensor = std::make_shared<onnx::TensorProto>();
    tensor->set_data_type(element);
    for (const auto& dim : type.tensor_type().shape().dim())
        tensor->add_dims(dim.dim_value());
    for (const int64_t number : toNumbers(*elements)) {
        if (element == onnx::TensorProto::INT64)
            tensor->add_int64_data(number);
        else if (element == onnx::TensorProto::FLOAT)
            tensor->add_float_data(static_cast<float>(number));
        else if (element == onnx::TensorProto::DOUBLE)
            tensor->add_double_data(static_cast<double>(number));
        else
            tensor->add_int32_data(static_cast<int32_t>(number));
    }
    computed = std::move(tensor);
    return computed.get();
}

class NodeFacts::Inferencer final : public onnx::GraphInferencer {
public:
    Inferencer(const NodeFacts& owner, const onnx::GraphProto& graph) : owner_(&owner), graph_(&graph) {}

    std::vector<const onnx::TypeProto*>
    doInferencing(const std::vector<const onnx::TypeProto*>& inputTypes,
                  const std::vector<const onnx::TensorProto*>& /*inputData*/) override {
        outputTypes_ = owner_->inferSubgraph(*graph_, inputTypes);
        std::vector<const onnx::TypeProto*> pointers;
        pointers.reserve(outputTypes_.size());
        for (const onnx::TypeProto& type : outputTypes_)
            pointers.push_back(&type);
        return pointers;
    }

private:
    const NodeFacts* owner_;
    const onnx::GraphProto* graph_;
    std::vector<onnx::TypeProto> outputTypes_;
};

NodeFacts::NodeFacts(const onnx::NodeProto& node, int opset, const AttributeBindings* bindings, Symbols& symbols)
    : node(node), opset(opset), symbols(symbols), outputs(node.output_size()), bindings_(bindings) {}

NodeFacts::~NodeFacts() = default;

const onnx::AttributeProto* NodeFacts::getAttribute(const std::string& name) const {
    for (const onnx::AttributeProto& attribute : node.attribute()) {
        if (attribute.name() != name)
            continue;
        if (attribute.ref_attr_name().empty())
            return &attribute;
        return bindings_ && bindings_->contains(attribute.ref_attr_name()) ? bindings_->at(attribute.ref_attr_name())
                                                                           : nullptr;
    }
    return nullptr;
}

const onnx::TypeProto* NodeFacts::getInputType(size_t index) const {
    const Fact* fact = inputs.at(index);
    return fact && fact->hasType() ? &fact->type : nullptr;
}

const onnx::TensorProto* NodeFacts::getInputData(size_t index) const {
    const Fact* fact = inputs.at(index);
    return fact ? fact->data() : nullptr;
}

onnx::GraphInferencer* NodeFacts::getGraphAttributeInferencer(const std::string& name) {
    const onnx::AttributeProto* attribute = getAttribute(name);
    if (!attribute || !attribute->has_g())
        throw Undecidable(); // the checker reports it
    return inferencers_.emplace_back(std::make_unique<Inferencer>(*this, attribute->g())).get();
}

bool NodeFacts::isGiven(size_t input) const {
    return input < inputs.size() && !node.input(static_cast<int>(input)).empty();
}

Expressions NodeFacts::shapeOf(size_t input) const {
    if (input >= inputs.size() || !inputs[input] || !inputs[input]->type.tensor_type().has_shape())
        throw Undecidable();
    Expressions shape;
    for (const auto& dim : inputs[input]->type.tensor_type().shape().dim())
        shape.push_back(dim.has_dim_value() ? Expression(dim.dim_value()) : symbols.parse(dim.dim_param()));
    for (const Expression& size : shape)
        symbols.noteSize(size);
    return shape;
}

const Expressions& NodeFacts::elementsOf(size_t input) const {
    if (input >= inputs.size() || !inputs[input])
        throw Undecidable();
    const std::optional<Expressions>& elements = inputs[input]->elements;
    if (!elements)
        throw Undecidable();
    return *elements;
}

Sizes NodeFacts::numbersOf(size_t input) const {
    return toNumbers(elementsOf(input));
}

int64_t NodeFacts::integerAttribute(const std::string& name, int64_t fallback) const {
    const onnx::AttributeProto* attribute = getAttribute(name);
    return attribute ? attribute->i() : fallback;
}

Expressions NodeFacts::listArgument(const std::string& attribute, size_t input) const {
    if (const onnx::AttributeProto* found = getAttribute(attribute))
        return {found->ints().begin(), found->ints().end()};
    return isGiven(input) ? elementsOf(input) : Expressions();
}

size_t axisIndex(int64_t axis, size_t rank) {
    const auto count = static_cast<int64_t>(rank);
    if (axis < -count || axis >= count)
        throw Undecidable();
    return static_cast<size_t>(axis < 0 ? axis + count : axis);
}

Sizes toNumbers(const Expressions& expressions) {
    Sizes numbers;
    for (const Expression& expression : expressions)
        numbers.push_back(expression.number());
    return numbers;
}

Sizes fixedSizesOf(const onnx::TypeProto& type) {
    if (!type.tensor_type().has_shape())
        throw Undecidable();
    Sizes sizes;
    for (const auto& dim : type.tensor_type().shape().dim()) {
        if (!dim.has_dim_value())
            throw Undecidable();
        sizes.push_back(dim.dim_value());
    }
    return sizes;
}

} // namespace graft::engine
