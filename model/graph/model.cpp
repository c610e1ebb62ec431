#include "model/graph/model.h"

#include <algorithm>
#include <unordered_set>

namespace graft {
namespace {

const ValueInfo* findByName(const std::vector<ValueInfo>& values, std::string_view name) {
    const auto found = std::ranges::find(values, name, &ValueInfo::name);
    return found == values.end() ? nullptr : &*found;
}

} // namespace

const ValueInfo* Graph::findInput(std::string_view value) const {
    return findByName(inputs, value);
}

const ValueInfo* Graph::findOutput(std::string_view value) const {
    return findByName(outputs, value);
}

TensorPtr Graph::findInitializer(std::string_view value) const {
    const auto found = std::ranges::find(initializers, value, &Tensor::name);
    return found == initializers.end() ? nullptr : *found;
}

NodePtr Graph::findNode(NodeId node) const {
    const auto found = std::ranges::find(nodes, node, &Node::id);
    return found == nodes.end() ? nullptr : *found;
}

NodePtr Graph::findProducer(std::string_view value) const {
    for (const NodePtr& node : nodes) {
        if (!value.empty() && std::ranges::find(node->outputs, value) != node->outputs.end())
            return node;
    }
    return nullptr;
}

std::vector<ValueInfo> Graph::requiredInputs() const {
    std::unordered_set<std::string_view> stored;
    for (const TensorPtr& tensor : initializers)
        stored.insert(tensor->name);
    for (const SparseTensor& tensor : sparseInitializers)
        stored.insert(tensor.name());
    std::vector<ValueInfo> required;
    for (const ValueInfo& input : inputs) {
        if (!stored.contains(input.name))
            required.push_back(input);
    }
    return required;
}

std::string_view canonicalDomain(std::string_view domain) {
    return domain == "ai.onnx" ? std::string_view() : domain;
}

int64_t opsetVersion(const Opsets& opsets, std::string_view domain) {
    // Of repeated imports, ONNX's checker and ONNX Runtime both take the last.
    int64_t version = 0;
    for (const OpsetImport& opset : opsets) {
        if (canonicalDomain(opset.domain) == canonicalDomain(domain))
            version = opset.version;
    }
    return version;
}

} // namespace graft
