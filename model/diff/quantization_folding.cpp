#include "model/diff/quantization_folding.h"

#include "model/graph/names.h"
#include "model/graph/prune.h"

namespace graft {
namespace {

class QuantizationFolder {
public:
    explicit QuantizationFolder(const Model& model) : model_(model), index_(*model.graph), graph_(*model.graph) {
        for (const TensorPtr& tensor : graph_.initializers)
            initializers_[tensor->name] = tensor;
    }

    FoldedQuantization fold() {
        graph_.nodes.clear();
        for (const NodePtr& node : model_.graph->nodes) {
            if (node->opType == "DequantizeLinear" && foldDequantizer(*node))
                continue;
            const std::optional<Node> plain = node->is("Mul") ? layerScaledBy(*node) : std::nullopt;
            graph_.nodes.push_back(plain ? share(*plain) : node);
        }
        Model model = model_;
        model.graph = share(std::move(graph_));
        Graph pruned = *withoutNewlyUnused(model_, model).graph;
        std::erase_if(pruned.nodes, [this](const NodePtr& node) { return copies_.contains(node->id); });
        model.graph = mapValueNames(share(std::move(pruned)), [this](const std::string& name) {
            return renames_.contains(name) ? std::optional(renames_.at(name)) : std::nullopt;
        });
        return {model, std::move(rounded_), static_cast<int>(model_.graph->nodes.size() - model.graph->nodes.size())};
    }

private:
    const Node* producerOf(const std::string& value, std::string_view opType) const {
        const Node* node = index_.producerOf(value);
        return node && node->opType == opType ? node : nullptr;
    }

    bool foldDequantizer(const Node& node) {
        const std::string& result = node.output(0);
        if (const auto stored = initializers_.find(node.input(0)); stored != initializers_.end()) {
            Tensor renamed = *stored->second;
            renamed.name = result;
            graph_.initializers.push_back(share(std::move(renamed)));
            return true;
        }
        const Node* quantizer = producerOf(node.input(0), "QuantizeLinear");
        if (!quantizer)
            return false;
        const std::string& source = quantizer->input(0);
        const GraphIndex::Value& value = *index_.find(source);
        const bool isOnlyRounded = !value.isOutput && std::ranges::all_of(value.readers, [this](int reader) {
            return index_.node(reader).opType == "QuantizeLinear";
        });
        // An output keeps its name, and otherwise the source has the name that the value had before.
        const bool keepsName = index_.find(result)->isOutput;
        if (keepsName && (!isOnlyRounded || value.producer == GraphIndex::none))
            return false;
        graph_.nodes.push_back(share(Node{.opType = "Identity", .inputs = {source}, .outputs = {result}}));
        copies_.insert(graph_.nodes.back()->id);
        renames_[keepsName ? source : result] = keepsName ? result : source;
        if (isOnlyRounded)
            rounded_.try_emplace(keepsName ? result : source, result);
        return true;
    }

    /// The layer behind Mul(Cast(MatMulInteger(…)), scale) or Mul(Cast(Gather(table)), scale).
    std::optional<Node> layerScaledBy(const Node& product) const {
        const Node* cast = producerOf(product.input(0), "Cast");
        const Node* layer = cast ? index_.producerOf(cast->input(0)) : nullptr;
        if (!layer)
            return std::nullopt;
        Node plain = *layer;
        plain.outputs = product.outputs;
        if (const auto table = initializers_.find(layer->input(0)); layer->is("Gather") && table != initializers_.end())
            return bitWidth(table->second->type) == 8 ? std::optional(plain) : std::nullopt;
        const Node* quantizer = producerOf(layer->input(0), "DynamicQuantizeLinear");
        if (!quantizer || (!layer->is("MatMulInteger") && !layer->is("ConvInteger")))
            return std::nullopt;
        plain.opType = layer->is("ConvInteger") ? "Conv" : "MatMul";
        plain.inputs = {quantizer->input(0), layer->input(1)};
        return plain;
    }

    const Model& model_;
    GraphIndex index_;
    Graph graph_;
    std::unordered_map<std::string, TensorPtr> initializers_;
    /// They stand for the pairs until the graph has been pruned.
    std::unordered_set<NodeId> copies_;
    std::unordered_map<std::string, std::string> renames_;
    std::map<std::string, std::string> rounded_;
};

} // namespace

bool quantizesValues(const Model& model) {
    return std::ranges::any_of(model.graph->nodes, [](const NodePtr& node) {
        return node->opType == "QuantizeLinear" || node->is("DynamicQuantizeLinear");
    });
}

FoldedQuantization foldQuantization(const Model& model) {
    return QuantizationFolder(model).fold();
}

} // namespace graft
