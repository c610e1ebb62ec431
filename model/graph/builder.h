#pragma once

#include "model/graph/names.h"

namespace graft {

/// Makes nodes for one opset, so that graph code reads like its formula. Every method returns the name of the value
/// that it made. Operators whose form depends on the opset have a method of their own.
class Builder {
public:
    using Value = std::string;
    using Attributes = std::vector<Attribute>;

    /// The first opset with NumPy's broadcasting, on which all graph code here relies.
    static constexpr int64_t oldestOpset = 7;

    /// Names start with `prefix`, such as "loss/".
    Builder(NamePool& names, int64_t opset, std::string prefix);

    int64_t opset() const { return opset_; }

    Value op(const std::string& opType, std::vector<Value> inputs, Attributes attributes = {});

    /// For an operator of another domain, which the caller has to import.
    Value opIn(std::string_view domain, const std::string& opType, std::vector<Value> inputs,
               Attributes attributes = {});
    /// A node with several outputs.
    std::vector<Value> multiOp(const std::string& opType, size_t outputs, std::vector<Value> inputs,
                               Attributes attributes = {});
    /// A node that is complete already.
    void append(Node node) { nodes_.push_back(std::move(node)); }
    Value freshName(const std::string& hint) { return names_->fresh(prefix_ + hint); }
    void setPrefix(std::string prefix) { prefix_ = std::move(prefix); }
    NamePool& names() const { return *names_; }
    /// For the nodes of a subgraph.
    Builder nested() const { return {*names_, opset_, prefix_}; }

    /// A Constant node, which is legal in functions and in IR 3, and is never mistaken for a weight.
    Value constant(Array array);
    Value scalar(double number, DataType type);
    Value integers(const std::vector<int64_t>& numbers);
    /// An int64 scalar.
    Value integer(int64_t number) { return constant(Array::ofIntegers({}, {number})); }
    /// From opset 9.
    Value filled(const Value& shape, double number, DataType type);

    Value add(const Value& a, const Value& b) { return op("Add", {a, b}); }
    Value sub(const Value& a, const Value& b) { return op("Sub", {a, b}); }
    Value mul(const Value& a, const Value& b) { return op("Mul", {a, b}); }
    Value div(const Value& a, const Value& b) { return op("Div", {a, b}); }
    Value min(const Value& a, const Value& b, DataType type);
    Value max(const Value& a, const Value& b, DataType type);

    /// `x` itself if the factor is 1.
    Value scaled(const Value& x, double factor, DataType type);
    /// `x` itself if the types are equal.
    Value cast(const Value& x, DataType from, DataType to);

    /// Axes must not be negative; without any, all are reduced.
    Value reduce(const std::string& opType, const Value& x, const std::vector<int64_t>& axes, bool keepDims);
    Value squeeze(const Value& x, int64_t axis);
    Value unsqueeze(const Value& x, const std::vector<int64_t>& axes);
    Value flatten(const Value& x, int64_t axis);
    Value concat(std::vector<Value> parts, int64_t axis);
    Value reshape(const Value& x, const Sizes& target) { return op("Reshape", {x, integers(target)}); }
    /// `x` itself if `perm` is in order.
    Value transpose(const Value& x, const std::vector<int64_t>& perm);
    Value slice(const Value& x, int64_t axis, int64_t start, int64_t end);
    Value gather(const Value& x, const Value& indices, int64_t axis = 0);
    /// The size of one axis, which must not be negative, as a scalar.
    Value sizeAt(const Value& x, int64_t axis) { return gather(op("Shape", {x}), integer(axis)); }

    /// Makes `value` available under exactly `name`: by renaming if it is the newest value, or else by an Identity.
    void bind(const Value& value, const std::string& name);

    /// Hands over the nodes made since the last call.
    std::vector<NodePtr> takeNodes();

private:
    Value withAxes(const std::string& opType, const Value& x, const std::vector<int64_t>& axes, int64_t inputSince,
                   Attributes attributes = {});
    Value selectByLess(const Value& a, const Value& b, const Value& ifLess, const Value& otherwise, DataType type);

    NamePool* names_;
    int64_t opset_;
    std::string prefix_;
    std::vector<Node> nodes_;
};

/// 0, 1… rank − 1, with `axis` and the last one swapped.
std::vector<int64_t> swappingWithLast(int64_t axis, int64_t rank);
/// first, first + 1… end − 1.
std::vector<int64_t> axisRange(int64_t first, int64_t end);
std::vector<int64_t> inversePermutation(const std::vector<int64_t>& perm);

/// Returns opsets under which a Builder can work. Imports the standard domain, or raises a version below 7 if no node
/// of `graph` would change its meaning; throws otherwise.
Opsets withBuildableOpset(Opsets opsets, const Graph& graph, int64_t irVersion);

} // namespace graft
