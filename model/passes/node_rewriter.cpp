#include "model/passes/node_rewriter.h"

#include <algorithm>
#include <map>

namespace graft {

NodeRewrite::NodeRewrite(const Node& node, const GraphSite& site, Builder builder, PassContext& context,
                         NamePool& names)
    : node_(&node), site_(&site), builder_(std::move(builder)), context_(&context), names_(&names) {}

const Type& NodeRewrite::typeOf(const std::string& value) {
    return context_->infer().typeOf(site_->graph->id, value);
}

Builder::Value NodeRewrite::weight(Tensor tensor) {
    if (site_->isFunctionBody())
        return builder_.constant(tensor.toArray());
    tensor.name = names_->fresh(tensor.name);
    return weights_.emplace_back(share(std::move(tensor)))->name;
}

void NodeRewrite::retype(const std::string& value, Type type) {
    retyped_.push_back({value, std::move(type)});
}

class GraphRewriter {
public:
    GraphRewriter(const Model& model, PassContext& context, const NodeRule& rule)
        : model_(&model), context_(&context), rule_(&rule), names_(model) {}

    PassResult run() {
        PassResult result{
            mapGraphs(*model_, [this](const GraphPtr& graph, const GraphSite& site) { return rewrite(graph, site); })};
        for (const auto& [function, opsets] : opsets_)
            (function ? result.model.functions[function - model_->functions.data()].opsets : result.model.opsets) =
                opsets;
        for (const auto& [opType, count] : replaced_)
            result.notes << fillIn(Tr::tr("Replaced %n %1 node(s).", nullptr, count), oneLine(opType));
        result.notes << skipped_;
        return result;
    }

private:
    GraphPtr rewrite(const GraphPtr& original, const GraphSite& site) {
        if (std::ranges::none_of(original->nodes, [this](const NodePtr& node) { return rule_->matches(*node); }))
            return original;
        Graph graph = *original;
        graph.nodes.clear();
        bool changed = false;
        for (const NodePtr& node : original->nodes) {
            if (rule_->matches(*node) && replace(*node, site, graph))
                changed = true;
            else
                graph.nodes.push_back(node);
        }
        return changed ? share(std::move(graph)) : original;
    }

    Opsets buildableOpsets(const GraphSite& site) const {
        try {
            return withBuildableOpset(*site.opsets, site.function ? *site.function->body : *model_->graph,
                                      model_->irVersion);
        } catch (const Error& error) {
            throw LeaveAlone(error.message());
        }
    }

    bool replace(const Node& node, const GraphSite& site, Graph& graph) {
        context_->job().task.throwIfCancelled();
        try {
            if (std::ranges::any_of(node.attributes,
                                    [](const Attribute& attribute) { return !attribute.reference.empty(); }))
                throw LeaveAlone(Tr::tr("Its attributes come from the function's caller."));
            Opsets opsets = buildableOpsets(site);
            const std::string prefix = (node.name.empty() ? node.opType : node.name) + '/';
            NodeRewrite rewrite(node, site, Builder(names_, opsetVersion(opsets), prefix), *context_, names_);
            rule_->rewrite(rewrite);
            splice(rewrite, graph);
            opsets_[site.function] = std::move(opsets);
            ++replaced_[node.opType];
            return true;
        } catch (const LeaveAlone& reason) {
            skipped_ << fillIn(Tr::tr("Left the %1 node '%2' alone. %3"), oneLine(node.opType), oneLine(node.label()),
                               reason.message());
            return false;
        }
    }

    void splice(NodeRewrite& rewrite, Graph& graph) const {
        const bool listsWeights = model_->listsInitializersAsInputs();
        for (const TensorPtr& tensor : rewrite.weights_) {
            if (listsWeights && !rewrite.site().isMain()) {
                // A subgraph's inputs are fixed, and in IR 3 an initializer has to be one.
                graph.nodes.push_back(share(Node{
                    .opType = "Constant", .outputs = {tensor->name}, .attributes = {Attribute::of("value", tensor)}}));
                continue;
            }
            graph.initializers.push_back(tensor);
            if (listsWeights)
                graph.inputs.push_back({tensor->name, tensor->valueType()});
        }
        std::ranges::move(rewrite.builder().takeNodes(), std::back_inserter(graph.nodes));
        for (const ValueInfo& changed : rewrite.retyped_) {
            std::erase_if(graph.valueInfo, [&](const auto& declared) { return declared->name == changed.name; });
            for (ValueInfo& output : graph.outputs) {
                if (output.name == changed.name)
                    output.type = changed.type;
            }
        }
    }

    const Model* model_;
    PassContext* context_;
    const NodeRule* rule_;
    NamePool names_;
    /// By function, or null for the model's own.
    std::map<const Function*, Opsets> opsets_;
    std::map<std::string, int> replaced_;
    QStringList skipped_;
};

PassResult rewriteNodes(const Model& model, PassContext& context, const NodeRule& rule) {
    return GraphRewriter(model, context, rule).run();
}

} // namespace graft
