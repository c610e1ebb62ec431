#pragma once

#include "model/base/error.h"
#include "model/gradients/forward_types.h"
#include "model/gradients/gradient_path.h"
#include "model/graph/builder.h"

namespace graft {

/// Thrown for a valid node that Graft cannot differentiate.
class MissingGradient : public Error {
public:
    using Error::Error;
};

/// The operators that gradients are made of.
enum class GradientOperators {
    Standard,
    /// Also those that only a training on the CPU has: ONNX Runtime's FusedMatMul, and training_kernels.h.
    ForTraining,
};

/// Builds the backward graph of one model, at opset 16 or later. A gradient rule gets this object, set to one node. It
/// reads the node's inputs x(), its output y() and the output's gradient g(), and calls give() with the gradient of
/// each input.
class Backward {
public:
    using Value = Builder::Value;

    /// For a subgraph, `outer` is that of the graph around it.
    Backward(const GraphIndex& index, ForwardTypes& types, const GradientPath& path, Builder& builder,
             const Backward* outer = nullptr)
        : b(builder), index_(index), types_(types), path_(path), outer_(outer) {}

    Builder& b;

    // For the driver.

    void allow(GradientOperators operators) { operators_ = operators; }
    /// Applies the node's rule. Its errors do not name the node; the caller adds that.
    void differentiate(const Node& node);
    void accumulate(const std::string& value, const Value& part) { parts_[value].push_back(part); }
    bool hasGradient(const std::string& value) const { return parts_.contains(value); }
    /// The sum of all that was accumulated for the value; zeros if nothing was.
    Value gradientOf(const std::string& value);
    /// False if all of the node's readers are step functions, such as Floor.
    bool reaches(const Node& node) const;
    /// The graph's nodes, some of them with the outputs that requireOutput() has added.
    std::vector<NodePtr> forwardNodes() const;

    // For the rules.

    const Node& node() const { return *node_; }
    const Value& x(size_t slot = 0) const { return node_->input(slot); }
    const Value& y() const { return node_->output(0); }
    Value g(size_t output = 0) { return gradientOf(node_->output(output)); }
    /// An optional output, which the node gets if it leaves it out.
    Value requireOutput(size_t slot);
    /// Whether the node's rule may use the operators of GradientOperators::ForTraining.
    bool mayUseKernels() const { return operators_ == GradientOperators::ForTraining && type() == DataType::Float32; }
    /// A node of an operator of training_kernels.h.
    Value kernel(const char* opType, std::vector<Value> inputs, Builder::Attributes attributes = {});
    /// Lets such an operator compute the node's outputs.
    void computeForwardWith(const char* opType, Builder::Attributes attributes);
    const GradientPath& path() const { return path_; }
    ForwardTypes& types() const { return types_; }
    bool wants(size_t slot) const { return path_.isActive(x(slot)); }
    /// Adds the result of `make` to the input's gradient. It is called only if that gradient is needed.
    void give(size_t slot, const std::function<Value()>& make);
    /// The same for a gradient in the output's shape, which is summed over the axes that the input was broadcast along.
    void giveBroadcast(size_t slot, const std::function<Value()>& make);
    /// States that the input's gradient is 0, because the output does not depend on it or is a step function of it.
    void giveZero(size_t slot) { answered_.insert(slot); }
    /// Sums a gradient of the shape `from` down to the shape of `input`.
    Value unbroadcast(Value gradient, const Shape& from, const std::string& input);

    /// Where inference does not know the answer, these run the model. They throw if that fails too.
    const Shape& dimsOf(const std::string& value) const { return types_.dimsOf(value); }
    int64_t rankOf(const std::string& value) const { return std::ssize(dimsOf(value)); }
    DataType typeOf(const std::string& value) const { return types_.elementTypeOf(value); }
    /// The element type of the first output that the node has.
    DataType type() const { return typeOf(node_->firstOutput()); }
    /// At least float32, for sums and squares that would overflow 16 bits.
    DataType wideType() const { return type() == DataType::Float64 ? DataType::Float64 : DataType::Float32; }
    /// The node's attribute "axis", as a non-negative axis of the first input.
    int64_t axis(int64_t fallback) const { return fromFront(node_->attributeOr("axis", fallback)); }
    int64_t fromFront(int64_t axis) const;
    /// The elements of a constant; nothing for a value that is computed, or that training may change.
    std::optional<Array> constantOf(const std::string& value) const;

    // Constants and shapes. Each is built once, and then shared by the whole backward graph.

    Value number(double number) { return numberOf(number, type()); }
    Value numberOf(double number, DataType type);
    Value integer(int64_t number) { return numberOf(static_cast<double>(number), DataType::Int64); }
    Value integers(const Sizes& numbers);
    /// A constant if the sizes are fixed.
    Value shapeOf(const std::string& value);

    /// The size of one axis, as a vector of one element.
    Value lengthOf(const std::string& value, int64_t axis) { return b.slice(shapeOf(value), 0, axis, axis + 1); }
    Value zerosLike(const std::string& value);
    /// Two gradients of the value, added with `builder`.
    Value sumOfGradients(Builder& builder, const std::string& value, const Value& first, const Value& second) const;
    bool isSequence(const std::string& value) const { return types_.certainTypeOf(value).kind == Type::Kind::Sequence; }
    Value reshaped(const Value& value, const Value& shape);
    Value reshapedLike(const Value& gradient, const std::string& value) { return reshaped(gradient, shapeOf(value)); }
    Value flat(const Value& value) { return b.op("Reshape", {value, integers({-1})}); }
    Value widened(const std::string& value) { return b.cast(value, typeOf(value), wideType()); }
    /// The integers from 0 to `end` − 1, for a scalar `end`.
    Value countUpTo(const Value& end) { return b.op("Range", {integer(0), end, integer(1)}); }
    /// A float32 matrix, for a length as lengthOf() gives it.
    Value identityMatrix(const Value& length) {
        return b.op("EyeLike", {b.filled(b.concat({length, length}, 0), 0, DataType::Float32)});
    }
    /// 1 where the comparison holds, and 0 elsewhere.
    Value mask(const char* comparison, const Value& left, const Value& right) {
        return b.cast(b.op(comparison, {left, right}), DataType::Bool, type());
    }
    /// The gradient where the condition holds, and 0 elsewhere. Multiplying by a mask would turn an infinite gradient
    /// into NaN.
    Value onlyWhere(const Value& condition, const Value& gradient) {
        return b.op("Where", {condition, gradient, number(0)});
    }
    Value sum(const Value& value, const Sizes& axes, bool keepDims) {
        return axes.empty()
                   ? value
                   : b.op("ReduceSum", {value, integers(axes)}, {Attribute::of("keepdims", int64_t{keepDims})});
    }
    /// Zeros of `shape`, with `updates` added at `indices` along the axis.
    Value scattered(const Value& shape, const Value& indices, const Value& updates, int64_t axis);

private:
    Value remembered(const std::string& key, const std::function<Value()>& make);
    DataType typeInSequence(const std::string& value) const;
    /// `sizes` are those of the input, with as many axes as the gradient has.
    Value sumWhereSizeIsOne(const Value& gradient, const Value& sizes, const std::string& input);

    const GraphIndex& index_;
    ForwardTypes& types_;
    const GradientPath& path_;
    const Backward* outer_;
    GradientOperators operators_ = GradientOperators::Standard;
    const Node* node_ = nullptr;
    std::map<NodeId, NodePtr> extended_;
    std::set<size_t> answered_;
    std::unordered_map<std::string, std::vector<Value>> parts_;
    std::unordered_map<std::string, Value> remembered_;
};

/// Throws if a condition that holds for every valid node does not. The driver reports that as an invalid node, as it
/// does an exception from at().
void assumeValid(bool condition);

using GradientRule = std::function<void(Backward&)>;
using GradientRules = std::map<std::string, GradientRule, std::less<>>;

/// All rules, by the name of their standard operator.
const GradientRules& gradientRules();
/// Null for an operator without one.
const GradientRule* gradientRuleFor(const Node& node);

// One for each file of rules.
GradientRules controlFlowRules();
GradientRules convolutionRules();
GradientRules elementwiseRules();
GradientRules fourierRules();
GradientRules gridSampleRules();
GradientRules indexingRules();
GradientRules movementRules();
GradientRules normalizationRules();
GradientRules productRules();
GradientRules quantizationRules();
GradientRules recurrentRules();
GradientRules reductionRules();
GradientRules resamplingRules();
GradientRules sequenceRules();

} // namespace graft
