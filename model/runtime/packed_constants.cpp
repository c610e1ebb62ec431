#include "model/runtime/packed_constants.h"

#include "model/graph/builder.h"
#include "model/graph/graph_index.h"

namespace graft {
namespace {

constexpr size_t minConstantsToPack = 2000;
constexpr size_t maxConstantsInPack = 500;
constexpr int64_t maxElementsOfPacked = 256;

/// Null unless the value is a small stored tensor, of which the runtime needs no more than the shape to load the model.
TensorPtr packableTensor(const GraphIndex& index, const GraphIndex::Value& value) {
    const auto isArithmetic = [&](int reader) {
        const Node& node = index.node(reader);
        return node.is("Add") || node.is("Sub") || node.is("Mul") || node.is("Div") || node.is("MatMul") ||
               node.is("Gemm");
    };
    if (value.input != GraphIndex::none || value.isOutput || !std::ranges::all_of(value.readers, isArithmetic))
        return nullptr;
    TensorPtr tensor = value.initializer ? share(*value.initializer) : nullptr;
    if (value.producer != GraphIndex::none && index.node(value.producer).is("Constant"))
        tensor = constantTensor(index.node(value.producer));
    const bool isSmallFloat = tensor && isFloat(tensor->type) && bitWidth(tensor->type) >= 16 &&
                              tensor->type != DataType::BFloat16 && tensor->count() > 0 &&
                              tensor->count() <= maxElementsOfPacked;
    return isSmallFloat && tensor->isInMemory() && std::cmp_equal(tensor->toArray().size(), tensor->count()) ? tensor
                                                                                                             : nullptr;
}

struct NamedConstant {
    std::string name;
    TensorPtr tensor;
};

/// All have one type and shape.
void addPack(std::span<const NamedConstant> constants, Builder& builder) {
    const Tensor& first = *constants.front().tensor;
    const bool areScalars = first.dims.empty();
    Array pack{first.type, areScalars ? Sizes{1} : first.dims};
    pack.dims[0] *= std::ssize(constants);
    Node split{.opType = "Split"};
    for (const auto& [name, tensor] : constants) {
        pack.bytes += tensor->toArray().bytes;
        split.outputs.push_back(areScalars ? builder.freshName("part") : name);
    }
    split.inputs = {builder.constant(std::move(pack))};
    constexpr int64_t countingOpset = 18;
    if (builder.opset() >= countingOpset)
        split.setAttribute("num_outputs", std::ssize(constants));
    builder.append(split);
    for (size_t i = 0; areScalars && i < constants.size(); ++i)
        builder.append({.opType = "Squeeze", .inputs = {split.outputs[i]}, .outputs = {constants[i].name}});
}

} // namespace

Model withPackedConstants(const Model& model) {
    const Graph& original = *model.graph;
    if (original.initializers.size() + original.nodes.size() < minConstantsToPack ||
        opsetVersion(model.opsets) < Builder::oldestOpset)
        return model;
    const GraphIndex index(original);
    std::map<std::pair<DataType, Sizes>, std::vector<NamedConstant>> groups;
    std::unordered_set<std::string_view> packed;
    for (const GraphIndex::Value& value : index.values()) {
        if (const TensorPtr tensor = packableTensor(index, value)) {
            groups[{tensor->type, tensor->dims}].push_back({std::string(value.name), tensor});
            packed.insert(value.name);
        }
    }
    if (packed.size() < minConstantsToPack)
        return model;

    NamePool names(model);
    Builder builder(names, opsetVersion(model.opsets), "packed/");
    for (const auto& [kind, constants] : groups) {
        for (size_t first = 0; first < constants.size(); first += maxConstantsInPack)
            addPack(std::span(constants).subspan(first, std::min(maxConstantsInPack, constants.size() - first)),
                    builder);
    }
    Graph graph = original;
    std::erase_if(graph.initializers, [&](const TensorPtr& tensor) { return packed.contains(tensor->name); });
    graph.nodes = builder.takeNodes();
    std::ranges::copy_if(original.nodes, std::back_inserter(graph.nodes),
                         [&](const NodePtr& node) { return !packed.contains(node->output(0)); });
    Model result = model;
    result.graph = share(std::move(graph));
    return result;
}

} // namespace graft
