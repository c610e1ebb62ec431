#include "model/graph/inlining.h"

#include "model/base/error.h"
#include "model/graph/graph_index.h"
#include "model/graph/traversal.h"

#include <set>

namespace graft {
namespace {

class Instantiator {
public:
    Instantiator(const Node& call, const std::vector<Attribute>& defaults, NamePool& names)
        : call_(call), defaults_(defaults), names_(names),
          prefix_((call.name.empty() ? call.opType : call.name) + '/') {}

    Instance run(const Graph& body) {
        if (!body.sparseInitializers.empty())
            throw Error(Tr::tr("A graph with sparse initializers cannot be inlined."));
        std::set<std::string> given;
        for (size_t slot = 0; slot < body.inputs.size(); ++slot) {
            if (const std::string& name = body.inputs[slot].name;
                !call_.input(slot).empty() || !body.findInitializer(name)) {
                bound_[name] = call_.input(slot);
                given.insert(name);
            }
        }
        std::vector<size_t> passedOn;
        for (size_t slot = 0; slot < body.outputs.size(); ++slot) {
            const std::string& name = body.outputs[slot].name;
            if (!call_.output(slot).empty() &&
                !(body.findProducer(name) && bound_.emplace(name, call_.output(slot)).second))
                passedOn.push_back(slot);
        }
        bindDefinitions(body);
        const GraphPtr renamed = mapValueNames(share(body), [this](const std::string& name) {
            const auto found = bound_.find(name);
            return found == bound_.end() ? std::nullopt : std::optional(found->second);
        });
        Instance instance{withNewIdentities(*renamed).nodes, {}};
        for (size_t i = 0; i < body.initializers.size(); ++i) {
            if (!given.contains(body.initializers[i]->name))
                instance.weights.push_back(renamed->initializers[i]);
        }
        for (const size_t slot : passedOn)
            instance.nodes.push_back(share(
                Node{.opType = "Identity", .inputs = {renamed->outputs[slot].name}, .outputs = {call_.output(slot)}}));
        return instance;
    }

private:
    std::string freshFor(const std::string& name) {
        return names_.fresh(name.starts_with('/') ? name : prefix_ + name);
    }

    void bindDefinitions(const Graph& graph) {
        forEachDefinition(graph, [&](std::string_view name) {
            if (const auto [entry, isNew] = bound_.try_emplace(std::string(name)); isNew)
                entry->second = freshFor(entry->first);
        });
        for (const NodePtr& node : graph.nodes) {
            for (const Attribute& attribute : node->attributes) {
                for (const GraphPtr& inner : attribute.graphs())
                    bindDefinitions(*inner);
            }
        }
    }

    void resolveReferences(Node& node) const {
        for (const Attribute& attribute : std::exchange(node.attributes, {})) {
            const Attribute* source = attribute.reference.empty() ? &attribute : call_.attribute(attribute.reference);
            if (const auto fallback = std::ranges::find(defaults_, attribute.reference, &Attribute::name);
                !source && fallback != defaults_.end())
                source = &*fallback;
            if (source)
                node.attributes.emplace_back(*source).name = attribute.name;
        }
    }

    Graph withNewIdentities(Graph graph) {
        graph.id = newGraphId();
        for (NodePtr& node : graph.nodes) {
            Node copy = *mapSubgraphs(
                node, [this](const GraphPtr& inner, const Attribute&) { return share(withNewIdentities(*inner)); });
            copy.id = newNodeId();
            copy.name = freshFor(copy.name.empty() ? copy.opType : copy.name);
            resolveReferences(copy);
            node = share(std::move(copy));
        }
        return graph;
    }

    const Node& call_;
    const std::vector<Attribute>& defaults_;
    NamePool& names_;
    std::string prefix_;
    std::unordered_map<std::string, std::string> bound_;
};

} // namespace

Instance instantiate(const Graph& body, const Node& call, const std::vector<Attribute>& attributes, NamePool& names) {
    return Instantiator(call, attributes, names).run(body);
}

Model withoutShadowing(const Model& model, NamePool& names) {
    std::map<const Graph*, GraphIndex> indexes;
    return mapGraphs(model, [&](const GraphPtr& graph, const GraphSite& site) {
        std::map<std::string, std::string> renames;
        for (const GraphSite* outer = site.parent; outer; outer = outer->parent) {
            const GraphIndex& index = indexes.try_emplace(outer->graph, *outer->graph).first->second;
            forEachDefinition(*graph, [&](std::string_view name) {
                if (const GraphIndex::Value* hidden = index.find(name); hidden && hidden->isDefined())
                    renames[std::string(name)] = names.fresh(std::string(name));
            });
        }
        return renames.empty() ? graph : mapValueNames(graph, [&](const std::string& name) {
            return renames.contains(name) ? std::optional(renames[name]) : std::nullopt;
        });
    });
}

} // namespace graft
