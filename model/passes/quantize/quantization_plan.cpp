#include "model/passes/quantize/quantization_plan.h"

#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"

namespace graft {
namespace {

bool isLayerWithWeights(const Node& node) {
    return operatorOf(node).has(OperatorFlag::Product) || node.isOneOf({"LSTM", "GRU", "RNN"}) ||
           node.opType == "Attention";
}

} // namespace

QuantizationMode suitedQuantizationOf(const Model& model) {
    const auto index = sharedIndex(model.graph);
    const bool attends = std::ranges::any_of(model.graph->nodes, [&](const NodePtr& node) {
        const Node* source = node->is("MatMul") ? index->producerOf(node->input(0)) : nullptr;
        while (source && source->isOneOf({"Cast", "Dropout", "Where", "Reshape"}))
            source = index->producerOf(source->input(source->is("Where") ? 2 : 0));
        return (source && source->is("Softmax")) || node->opType.ends_with("Attention");
    });
    const auto count = [&](const char* opType) {
        return std::ranges::count(model.graph->nodes, opType, &Node::opType);
    };
    return attends && count("MatMul") + count("Gemm") > count("Conv") ? QuantizationMode::Dynamic
                                                                      : QuantizationMode::Static;
}

QuantizationPlan::QuantizationPlan(const Model& model, QuantizationMode mode, const std::set<NodeId>& excluded)
    : model_(model), mode_(mode), index_(sharedIndex(model.graph)) {
    for (const NodePtr& node : model.graph->nodes) {
        if (excluded.contains(node->id))
            continue;
        if (isLayerWithWeights(*node) || (mode == QuantizationMode::Dynamic && node->is("Gather")))
            addWeighted(*node);
        else if (mode == QuantizationMode::Static)
            addFollower(*node);
    }
    forEachGraph(model, [this](const GraphSite& site) {
        for (const NodePtr& node : site.graph->nodes) {
            if (!site.isMain() && isLayerWithWeights(*node))
                skipped_.add(*node,
                             Tr::tr("It is in a subgraph or a function. Use keep-branch or inline-functions first."));
        }
    });
}

const QuantizationPlan::Layer* QuantizationPlan::find(NodeId node) const {
    const auto position = positions_.find(node);
    return position == positions_.end() ? nullptr : &layers_[position->second];
}

TensorPtr QuantizationPlan::storedOf(const std::string& value) const {
    const GraphIndex::Value* found = index_->find(value);
    if (!found || value.empty())
        return nullptr;
    if (found->initializer)
        return {model_.graph, found->initializer};
    return found->producer == GraphIndex::none ? nullptr : constantTensor(index_->node(found->producer));
}

std::vector<std::string> QuantizationPlan::dataInputsOf(const Node& node) const {
    if (node.isOneOf({"Add", "Mul", "Concat"}))
        return node.inputs;
    return node.is("Gather") ? std::vector<std::string>() : std::vector{node.input(0)};
}

void QuantizationPlan::add(Layer layer) {
    layer.result = layer.node->output(0);
    const GraphIndex::Value& result = *index_->find(layer.result);
    if (mode_ == QuantizationMode::Static && !layer.keepsScale && !result.isOutput && result.readers.size() == 1) {
        // The runtime drops an activation that the rounding's own bounds make needless.
        const Node& reader = index_->node(result.readers.front());
        const TensorPtr least = reader.is("Clip") ? storedOf(reader.input(1)) : nullptr;
        if (reader.is("Relu") || (least && least->count() == 1 && least->toArray().numberAt(0) == 0))
            layer.result = reader.output(0);
    }
    layer.givesFloats = layer.node->isOneOf({"Gemm", "MatMul", "Gather"});
    if (!layer.givesFloats)
        roundedResults_.insert(layer.result);
    positions_[layer.node->id] = layers_.size();
    layers_.push_back(std::move(layer));
}

void QuantizationPlan::addWeighted(const Node& node) {
    constexpr int64_t leastTable = 4096;
    const size_t slot = node.is("Gather") ? 0 : 1;
    TensorPtr weight = storedOf(node.input(slot));
    // A tied head reads the embedding through a Transpose.
    if (const Node* transpose = index_->producerOf(node.input(slot));
        transpose && transpose->is("Transpose") && slot == 1) {
        const TensorPtr source = storedOf(transpose->input(0));
        if (source && source->dims.size() == 2 && source->type == DataType::Float32 &&
            transpose->attributeOr("perm", Sizes{1, 0}) == Sizes{1, 0})
            weight = share(Tensor::fromArray({}, transposed(readWholeArray(*source), {1, 0})));
    }
    if (node.is("Gather")) {
        if (weight && weight->type == DataType::Float32 && weight->dims.size() == 2 && weight->count() >= leastTable &&
            node.attributeOr<int64_t>("axis", 0) == 0)
            add({&node, {}, weight});
        return;
    }
    const bool isMatrix = node.isOneOf({"Gemm", "MatMul"});
    // A product of two computed values, as in attention, is no layer.
    if (isMatrix && !weight && !storedOf(node.input(0)) &&
        !(index_->producerOf(node.input(1)) && index_->producerOf(node.input(1))->is("DequantizeLinear")))
        return;
    if (!isMatrix && !node.is("Conv"))
        skipped_.add(node, Tr::tr("Graft has no integer form of this operator, so it stays as it is."));
    else if (!isMatrix && mode_ == QuantizationMode::Dynamic)
        skipped_.add(node, Tr::tr("A convolution gains only from the static mode."));
    else if (!weight || weight->type != DataType::Float32 || weight->count() == 0 ||
             (isMatrix && weight->dims.size() != 2))
        skipped_.add(node, Tr::tr("Its second input is no stored float32 matrix or kernel."));
    else if (node.attributeOr<int64_t>("transA", 0) != 0 || node.attributeOr("alpha", 1.0F) != 1 ||
             node.attributeOr("beta", 1.0F) != 1)
        skipped_.add(node, Tr::tr("It transposes or scales its data."));
    else
        add({&node, {}, weight});
}

void QuantizationPlan::addFollower(const Node& node) {
    const bool isNearest = node.is("Resize") && node.attributeOr<std::string>("mode", "nearest") == "nearest";
    const bool keepsScale =
        isNearest || node.isOneOf({"MaxPool", "Reshape", "Transpose", "Squeeze", "Unsqueeze", "Flatten"});
    const bool rescales =
        node.isOneOf({"Add", "Mul", "Concat", "AveragePool", "GlobalAveragePool", "Sigmoid", "LeakyRelu"});
    const std::vector<std::string> inputs = dataInputsOf(node);
    if ((keepsScale || rescales) && node.outputs.size() == 1 &&
        std::ranges::all_of(inputs, [this](const std::string& input) { return isRoundedAtSource(input); }))
        add({&node, {}, nullptr, keepsScale});
    if (const Node* source = node.is("BatchNormalization") ? index_->producerOf(node.input(0)) : nullptr;
        source && find(source->id))
        skipped_.add(node, Tr::tr("It cannot be fused into the layer before it."));
}

std::set<std::string> QuantizationPlan::roundedValues() const {
    std::set<std::string> values = roundedResults_;
    for (const Layer& layer : layers_) {
        for (const std::string& input : dataInputsOf(*layer.node))
            values.insert(input);
    }
    return values;
}

} // namespace graft
