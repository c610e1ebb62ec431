#pragma once

#include "model/runtime/engine/protos.h"
#include "model/runtime/engine/symbols.h"

#include <onnx/defs/shape_inference.h>

#include <functional>
#include <memory>

namespace graft::engine {

/// Shapes and indices are short; a longer tensor is data, whose elements are not followed.
inline constexpr int64_t maxTrackedElements = 128;

/// Up to here, float32 holds every whole number.
inline constexpr int64_t maxExactInFloat = int64_t{1} << 24;

/// For NodeFacts::listArgument(): the list is never an input.
inline constexpr size_t noInput = SIZE_MAX;

/// What is known of one value before any run.
struct Fact {
    onnx::TypeProto type{};
    /// The elements, if they are stored in the model.
    const onnx::TensorProto* stored = nullptr;
    /// The elements of a small tensor of whole numbers.
    std::optional<Expressions> elements{};
    /// `elements` as a tensor, made when ONNX's inference asks for it.
    mutable std::shared_ptr<onnx::TensorProto> computed{};

    static Fact ofTensor(const onnx::TensorProto& tensor);
    bool hasType() const { return type.value_case() != onnx::TypeProto::VALUE_NOT_SET; }
    const onnx::TensorProto* data() const;
};

/// A function's attributes in one call of it.
using AttributeBindings = std::unordered_map<std::string, const onnx::AttributeProto*>;

/// One node during inference, as ONNX's inference functions and our own rules see it.
class NodeFacts final : public onnx::InferenceContext {
public:
    using SubgraphInference = std::function<std::vector<onnx::TypeProto>(const onnx::GraphProto&,
                                                                         const std::vector<const onnx::TypeProto*>&)>;

    NodeFacts(const onnx::NodeProto& node, int opset, const AttributeBindings* bindings, Symbols& symbols);
    ~NodeFacts() override;
    NodeFacts(const NodeFacts&) = delete;
    NodeFacts& operator=(const NodeFacts&) = delete;

    const onnx::AttributeProto* getAttribute(const std::string& name) const override;
    size_t getNumInputs() const override { return inputs.size(); }
    const onnx::TypeProto* getInputType(size_t index) const override;
    const onnx::TensorProto* getInputData(size_t index) const override;
    size_t getNumOutputs() const override { return outputs.size(); }
    onnx::TypeProto* getOutputType(size_t index) override { return &outputs.at(index).type; }
    onnx::GraphInferencer* getGraphAttributeInferencer(const std::string& name) override;
    const onnx::SparseTensorProto* getInputSparseData(size_t /*index*/) const override { return nullptr; }
    const onnx::TensorShapeProto* getSymbolicInput(size_t /*index*/) const override { return nullptr; }

    // For the rules. Those that return what is known throw Undecidable if it is not.
    bool isGiven(size_t input) const;
    Expressions shapeOf(size_t input) const;
    const Expressions& elementsOf(size_t input) const;
    Sizes numbersOf(size_t input) const;
    int64_t integerAttribute(const std::string& name, int64_t fallback) const;
    /// A list that is an attribute in old opsets and an input in new ones; empty if it is neither.
    Expressions listArgument(const std::string& attribute, size_t input) const;

    const onnx::NodeProto& node;
    int opset;
    Symbols& symbols;
    /// Null for an input that is left out or undefined.
    std::vector<const Fact*> inputs;
    std::vector<Fact> outputs;
    SubgraphInference inferSubgraph;

private:
    class Inferencer;

    const AttributeBindings* bindings_;
    std::vector<std::unique_ptr<Inferencer>> inferencers_;
};

/// Counts a negative axis from the end. Throws Undecidable if there is no such axis.
size_t axisIndex(int64_t axis, size_t rank);

Sizes toNumbers(const Expressions& expressions);

/// Throws Undecidable unless every dimension is a number.
Sizes fixedSizesOf(const onnx::TypeProto& type);

} // namespace graft::engine
