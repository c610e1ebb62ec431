#pragma once

#include "model/graph/builder.h"
#include "model/graph/graph_index.h"
#include "model/runtime/analysis.h"

namespace graft {

/// Builds the backward graph of one model, at opset 16 or later. A rule sees it at one node: it takes the gradients of
/// the node's outputs, and gives those of the inputs that are wanted.
class Backward {
public:
    using Value = Builder::Value;

    /// `active` are the values that depend on what is differentiated by.
    Backward(const GraphIndex& index, const TypeTable& types, Builder& builder, const std::vector<bool>& active)
        : b(builder), index_(index), types_(types), active_(active) {}

    Builder& b;

    // For the driver.

    /// Applies the node's rule. Throws an Error, without the node's name, if that does not answer for a wanted input.
    void differentiate(const Node& node, const std::function<void(Backward&)>& rule);
    void accumulate(const std::string& value, const Value& part) { parts_[value].push_back(part); }
    bool hasGradient(const std::string& value) const { return parts_.contains(value); }
    /// The sum of the parts; zeros if there is none.
    Value gradientOf(const std::string& value);

    // For the rules.

    const Node& node() const { return *node_; }
    const Value& x(size_t slot = 0) const { return node_->input(slot); }
    const Value& y() const { return node_->output(0); }
    Value g(size_t output = 0) { return gradientOf(node_->output(output)); }
    bool wants(size_t slot) const;
    /// Calls `make` only if the input is wanted.
    void give(size_t slot, const std::function<Value()>& make);
    /// The same for a gradient in the output's shape, which is summed over the axes that the input was broadcast along.
    void giveBroadcast(size_t slot, const std::function<Value()>& make);
    /// The output does not change with the input, or only in steps.
    void giveZero(size_t slot) { answered_.insert(slot); }
    /// Sums a gradient of the shape `from` down to the shape of `input`.
    Value unbroadcast(Value gradient, const Shape& from, const std::string& input);

    /// Throws if not even the rank is known.
    const Shape& dimsOf(const std::string& value) const;
    int64_t rankOf(const std::string& value) const { return std::ssize(dimsOf(value)); }
    /// Counted from the front of the first input.
    int64_t axis(int64_t fallback) const;
    DataType typeOf(const std::string& value) const { return types_.typeOf(index_.graph().id, value).element; }
    /// That of the first output.
    DataType type() const { return typeOf(y()); }
    std::optional<Array> constantOf(const std::string& value) const;

    // These are made once for the whole graph.

    Value number(double number) { return numberOf(number, type()); }
    Value numberOf(double number, DataType type);
    Value integers(const Sizes& numbers);
    /// A constant if the sizes are fixed.
    Value shapeOf(const std::string& value);

    Value zerosLike(const std::string& value) { return b.filled(shapeOf(value), 0, typeOf(value)); }
    Value reshapedLike(const Value& gradient, const std::string& value) {
        return b.op("Reshape", {gradient, shapeOf(value)});
    }
    /// 1 where the comparison holds, and 0 elsewhere.
    Value mask(const char* comparison, const Value& left, const Value& right) {
        return b.cast(b.op(comparison, {left, right}), DataType::Bool, type());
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

    const GraphIndex& index_;
    const TypeTable& types_;
    const std::vector<bool>& active_;
    const Node* node_ = nullptr;
    std::set<size_t> answered_;
    std::unordered_map<std::string, std::vector<Value>> parts_;
    std::unordered_map<std::string, Value> remembered_;
};

using GradientRule = std::function<void(Backward&)>;
using GradientRules = std::map<std::string, GradientRule, std::less<>>;

/// Null for an operator without one.
const GradientRule* gradientRuleFor(const Node& node);

// One for each file of rules.
GradientRules elementwiseRules();
GradientRules productRules();
GradientRules windowRules();
GradientRules reductionRules();
GradientRules movementRules();

} // namespace graft
