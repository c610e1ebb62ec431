#include "model/graph/builder.h"

#include "model/base/error.h"
#include "model/graph/traversal.h"

namespace graft {

Builder::Builder(NamePool& names, int64_t opset, std::string prefix)
    : names_(&names), opset_(opset), prefix_(std::move(prefix)) {}

Builder::Value Builder::op(const std::string& opType, std::vector<Value> inputs, Attributes attributes) {
    const std::string name = names_->fresh(prefix_ + opType);
    nodes_.push_back({.opType = opType,
                      .name = name,
                      .inputs = std::move(inputs),
                      .outputs = {names_->fresh(name + "_output")},
                      .attributes = std::move(attributes)});
    return nodes_.back().outputs.front();
}

Builder::Value Builder::opIn(std::string_view domain, const std::string& opType, std::vector<Value> inputs,
                             Attributes attributes) {
    Value result = op(opType, std::move(inputs), std::move(attributes));
    nodes_.back().domain = domain;
    return result;
}

std::vector<Builder::Value> Builder::multiOp(const std::string& opType, size_t outputs, std::vector<Value> inputs,
                                             Attributes attributes) {
    op(opType, std::move(inputs), std::move(attributes));
    Node& node = nodes_.back();
    while (node.outputs.size() < outputs)
        node.outputs.push_back(names_->fresh(node.name + "_output"));
    return node.outputs;
}

Builder::Value Builder::filled(const Value& shape, double number, DataType type) {
    return op("ConstantOfShape", {shape},
              {Attribute::of("value", share(Tensor::fromArray({}, Array::ofNumbers(type, {1}, {number}))))});
}

Builder::Value Builder::transpose(const Value& x, const std::vector<int64_t>& perm) {
    return std::ranges::is_sorted(perm) ? x : op("Transpose", {x}, {Attribute::of("perm", perm)});
}

Builder::Value Builder::slice(const Value& x, int64_t axis, int64_t start, int64_t end) {
    if (opset_ >= 10)
        return op("Slice", {x, integers({start}), integers({end}), integers({axis})});
    return op(
        "Slice", {x},
        {Attribute::of("starts", Sizes{start}), Attribute::of("ends", Sizes{end}), Attribute::of("axes", Sizes{axis})});
}

Builder::Value Builder::gather(const Value& x, const Value& indices, int64_t axis) {
    return op("Gather", {x, indices}, {Attribute::of("axis", axis)});
}

std::vector<int64_t> axisRange(int64_t first, int64_t end) {
    std::vector<int64_t> axes;
    for (int64_t axis = first; axis < end; ++axis)
        axes.push_back(axis);
    return axes;
}

std::vector<int64_t> swappingWithLast(int64_t axis, int64_t rank) {
    std::vector<int64_t> perm = axisRange(0, rank);
    std::swap(perm.at(axis), perm.back());
    return perm;
}

Builder::Value Builder::constant(Array array) {
    // Before opset 9 a Constant holds only floats.
    if (opset_ < 9 && isInteger(array.type))
        return cast(constant(Array::ofNumbers(DataType::Float64, array.dims, array.numbers())), DataType::Float64,
                    array.type);
    return op("Constant", {}, {Attribute::of("value", share(Tensor::fromArray({}, std::move(array))))});
}

Builder::Value Builder::scalar(double number, DataType type) {
    return constant(Array::ofNumbers(type, {}, {number}));
}

Builder::Value Builder::integers(const std::vector<int64_t>& numbers) {
    return constant(Array::ofIntegers({static_cast<int64_t>(numbers.size())}, numbers));
}

// At opset 7 Min and Max do not broadcast, and ONNX Runtime has neither in float64.
Builder::Value Builder::min(const Value& a, const Value& b, DataType type) {
    return opset_ >= 8 ? op("Min", {a, b}) : selectByLess(a, b, a, b, type);
}

Builder::Value Builder::max(const Value& a, const Value& b, DataType type) {
    return opset_ >= 8 ? op("Max", {a, b}) : selectByLess(a, b, b, a, type);
}

Builder::Value Builder::selectByLess(const Value& a, const Value& b, const Value& ifLess, const Value& otherwise,
                                     DataType type) {
    // Equal operands get half each, as their gradients do from opset 8 on.
    const Value isLess = cast(op("Less", {a, b}), DataType::Bool, type);
    const Value isAtMost = cast(op("Not", {op("Greater", {a, b})}), DataType::Bool, type);
    const Value mask = scaled(add(isLess, isAtMost), 0.5, type);
    const Value chosen = mul(mask, ifLess);
    return add(chosen, mul(sub(scalar(1, type), mask), otherwise));
}

Builder::Value Builder::scaled(const Value& x, double factor, DataType type) {
    return factor == 1 ? x : mul(x, scalar(factor, type));
}

Builder::Value Builder::cast(const Value& x, DataType from, DataType to) {
    return from == to ? x : op("Cast", {x}, {Attribute::of("to", static_cast<int64_t>(to))});
}

Builder::Value Builder::withAxes(const std::string& opType, const Value& x, const std::vector<int64_t>& axes,
                                 int64_t inputSince, Attributes attributes) {
    std::vector<Value> inputs{x};
    if (!axes.empty() && opset_ >= inputSince)
        inputs.push_back(integers(axes));
    else if (!axes.empty())
        attributes.insert(attributes.begin(), Attribute::of("axes", axes));
    return op(opType, std::move(inputs), std::move(attributes));
}

Builder::Value Builder::reduce(const std::string& opType, const Value& x, const std::vector<int64_t>& axes,
                               bool keepDims) {
    return withAxes(opType, x, axes, opType == "ReduceSum" ? 13 : 18, {Attribute::of("keepdims", int64_t{keepDims})});
}

Builder::Value Builder::squeeze(const Value& x, int64_t axis) {
    return withAxes("Squeeze", x, {axis}, 13);
}

Builder::Value Builder::unsqueeze(const Value& x, const std::vector<int64_t>& axes) {
    return axes.empty() ? x : withAxes("Unsqueeze", x, axes, 13);
}

Builder::Value Builder::flatten(const Value& x, int64_t axis) {
    return op("Flatten", {x}, {Attribute::of("axis", axis)});
}

Builder::Value Builder::concat(std::vector<Value> parts, int64_t axis) {
    return op("Concat", std::move(parts), {Attribute::of("axis", axis)});
}

void Builder::bind(const Value& value, const std::string& name) {
    if (nodes_.empty() || nodes_.back().outputs.front() != value)
        op("Identity", {value});
    nodes_.back().outputs.front() = name;
}

std::vector<NodePtr> Builder::takeNodes() {
    std::vector<NodePtr> taken;
    taken.reserve(nodes_.size());
    for (Node& node : nodes_)
        taken.push_back(share(std::move(node)));
    nodes_.clear();
    return taken;
}

Opsets withBuildableOpset(Opsets opsets, const Graph& graph, int64_t irVersion) {
    const int64_t version = opsetVersion(opsets);
    if (version >= Builder::oldestOpset)
        return opsets;
    // scikit-learn's exporter imports the lowest opset that its few standard nodes allow.
    static const std::unordered_set<std::string_view> unchangedThrough9 = {
        "Identity", "MatMul", "Softmax", "ArgMax", "Transpose", "Flatten", "Gather", "ReduceSum", "ReduceMean"};
    forEachNode(graph, [&](const Node& node) {
        const bool unchanged = unchangedThrough9.contains(node.opType) ||
                               (version == 6 && (node.is("Cast") || node.is("Relu") || node.is("Sigmoid"))) ||
                               (version >= 5 && node.is("Reshape")) || (version >= 4 && node.is("Concat"));
        if (node.isStandard() && !unchanged)
            throw Error(Tr::tr("The model uses opset %1, and this needs opset %2 or later."), version,
                        Builder::oldestOpset);
    });
    std::erase_if(opsets, [](const OpsetImport& opset) { return canonicalDomain(opset.domain).empty(); });
    opsets.push_back({"", irVersion < 4 ? 8 : 9});
    return opsets;
}

std::vector<int64_t> inversePermutation(const std::vector<int64_t>& perm) {
    std::vector<int64_t> inverse(perm.size());
    for (size_t axis = 0; axis < perm.size(); ++axis)
        inverse.at(perm[axis]) = static_cast<int64_t>(axis);
    return inverse;
}

} // namespace graft
