#include "model/passes/node_rewriter.h"

#include "model/base/limits.h"
#include "model/graph/graph_index.h"
#include "model/graph/inlining.h"
#include "model/graph/prune.h"
#include "model/graph/stored_values.h"
#include "model/passes/trainable_marks.h"

#include <algorithm>
#include <map>

namespace graft {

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
            result.notes << formatMessage(Tr::tr("Replaced %n %1 node(s).", nullptr, count), toSingleLine(opType));
        for (const auto& [opType, count] : replaced_)
            result.matches += count;
        result.notes << skipped_.notes();
        result.model = withTrainableAsBefore(*model_, std::move(result.model));
        return result;
    }

private:
    friend class NodeRewrite;

    bool matches(const Node& node) const { return rule_->matches(node) && context_->isChosen(node); }

    const GraphIndex& indexOf(const Graph& graph) { return indexes_.try_emplace(&graph, graph).first->second; }

    const TypeTable& facts() {
        if (!facts_)
            facts_ = inferFacts(*model_, {}, context_->job());
        return *facts_;
    }

    bool isTrainable(std::string_view initializer) {
        if (!trainable_)
            trainable_ = trainableTensors(*model_->graph);
        return trainable_->contains(initializer);
    }

    bool isCalledOnce(const Function& function, int depth = 0) {
        if (const auto known = isCalledOnce_.find(&function); known != isCalledOnce_.end())
            return known->second;
        std::vector<const Function*> callers;
        forEachGraph(*model_, [&](const GraphSite& site) {
            for (const NodePtr& node : site.graph->nodes) {
                if (function.isCalledBy(*node))
                    callers.push_back(site.function);
            }
        });
        return isCalledOnce_[&function] = callers.size() == 1 && depth < limits::callDepth &&
                                          (!callers[0] || isCalledOnce(*callers[0], depth + 1));
    }

    GraphPtr rewrite(const GraphPtr& original, const GraphSite& site) {
        if (std::ranges::none_of(original->nodes, [this](const NodePtr& node) { return matches(*node); }))
            return original;
        Graph graph = *original;
        graph.nodes.clear();
        bool changed = false;
        for (const NodePtr& node : original->nodes) {
            if (matches(*node) && replace(*node, site, graph))
                changed = true;
            else
                graph.nodes.push_back(node);
        }
        return changed ? share(withoutOrphans(*original, std::move(graph),
                                              site.isMain() && model_->listsInitializersAsInputs()))
                       : original;
    }

    Opsets buildableOpsets(const GraphSite& site) const {
        if (rule_->opset)
            return *site.opsets;
        try {
            return withBuildableOpset(*site.opsets, site.function ? *site.function->body : *model_->graph,
                                      model_->irVersion);
        } catch (const Error& error) {
            throw SkipNode(error.message());
        }
    }

    bool replace(const Node& node, const GraphSite& site, Graph& graph) {
        context_->job().task.throwIfCancelled();
        try {
            if (node.hasReferences() && !rule_->takesReferences)
                throw SkipNode(Tr::tr("Its attributes come from the function's caller."));
            Opsets opsets = buildableOpsets(site);
            const std::string prefix = (node.name.empty() ? node.opType : node.name) + '/';
            NodeRewrite rewrite(node, site, Builder(names_, rule_->opset.value_or(opsetVersion(opsets)), prefix),
                                *this);
            rule_->rewrite(rewrite);
            splice(rewrite, graph);
            opsets_[site.function] = std::move(opsets);
            ++replaced_[node.opType];
            return true;
        } catch (const SkipNode& reason) {
            skipped_.add(node, reason.message());
            return false;
        }
    }

    void splice(NodeRewrite& rewrite, Graph& graph) const {
        const bool listsWeights = model_->listsInitializersAsInputs();
        for (const TensorPtr& tensor : rewrite.weights_) {
            if (listsWeights && !rewrite.site().isMain()) {
                // A subgraph's inputs are fixed, and in IR 3 an initializer has to be one.
                graph.nodes.push_back(constantNode(tensor->name, *tensor));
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
    SkippedNodes skipped_;
    std::map<const Graph*, GraphIndex> indexes_;
    std::map<const Function*, bool> isCalledOnce_;
    std::optional<TypeTable> facts_;
    std::optional<TensorNames> trainable_;
};

NodeRewrite::NodeRewrite(const Node& node, const GraphSite& site, Builder builder, GraphRewriter& owner)
    : node_(&node), site_(&site), builder_(std::move(builder)), owner_(&owner), context_(owner.context_),
      names_(&owner.names_) {}

const Type& NodeRewrite::typeOf(const std::string& value) {
    static const Type unknown;
    return site_->function && !owner_->isCalledOnce(*site_->function)
               ? unknown
               : context_->infer().typeOf(site_->graph->id, value);
}

DataType NodeRewrite::elementTypeOf(const std::string& value) {
    if (typeOf(value).element == DataType::Undefined)
        throw SkipNode(site_->function
                           ? Tr::tr("Its type depends on the function's caller; inline-functions would help.")
                           : Tr::tr("The type of its input is not known."));
    return typeOf(value).element;
}

int64_t NodeRewrite::rankOf(const std::string& value) {
    if (elementTypeOf(value); !typeOf(value).hasRank())
        throw SkipNode(Tr::tr("The rank of its input is not known."));
    return std::ssize(typeOf(value).dims());
}

const TypeTable& NodeRewrite::facts() {
    static const TypeTable none;
    return site_->function ? none : owner_->facts();
}

Builder::Value NodeRewrite::numberLike(double number, const std::string& value) {
    if (typeOf(value).element == DataType::Undefined && builder_.opset() >= 15)
        return builder_.op("CastLike", {builder_.scalar(number, DataType::Float32), value});
    return builder_.scalar(number, elementTypeOf(value));
}

std::optional<Array> NodeRewrite::constantOf(const std::string& value) const {
    std::string_view name = value;
    for (const GraphSite* site = site_; site && !value.empty(); site = site->parent) {
        const GraphIndex& index = owner_->indexOf(*site->graph);
        for (int steps = 0;
             steps < index.nodeCount() && index.producerOf(name) && index.producerOf(name)->is("Identity"); ++steps)
            name = index.producerOf(name)->input(0);
        const GraphIndex::Value* found = index.find(name);
        if (!found || !found->isDefined())
            continue;
        if (found->initializer && isFloat(found->initializer->type) && site->isMain() && owner_->isTrainable(name))
            return std::nullopt;
        if (found->initializer && (found->input == GraphIndex::none || owner_->model_->listsInitializersAsInputs()))
            return readWholeArray(*found->initializer);
        const TensorPtr tensor =
            found->producer == GraphIndex::none ? nullptr : constantTensor(index.node(found->producer));
        return tensor ? std::optional(readWholeArray(*tensor)) : std::nullopt;
    }
    return std::nullopt;
}

void NodeRewrite::replaceBy(const Graph& graph, const std::vector<Attribute>& attributes) {
    const Instance instance = instantiate(graph, *node_, attributes, *names_);
    for (const TensorPtr& tensor : instance.weights) {
        if (site_->isFunctionBody())
            builder_.append(*constantNode(tensor->name, *tensor));
        else
            weights_.push_back(tensor);
    }
    for (const NodePtr& node : instance.nodes)
        builder_.append(*node);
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

PassResult rewriteNodes(const Model& model, PassContext& context, const NodeRule& rule) {
    return GraphRewriter(model, context, rule).run();
}

} // namespace graft
