#include "model/verify/model_pair.h"

#include "model/graph/graph_index.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"

namespace graft {
namespace {

using Seeds = std::unordered_map<NodeId, int>;

bool isIdleDropout(const Node& node, const GraphSite& site) {
    if (!node.is("Dropout"))
        return false;
    std::vector<const Graph*> scopes;
    for (const GraphSite* scope = &site; scope; scope = scope->parent)
        scopes.push_back(scope->graph);
    const TensorPtr trains = storedTensor(scopes, node.input(2));
    return trains && trains->count() == 1 && trains->toArray().numberAt(0) == 0;
}

struct DrawingNode {
    const Node* node;
    /// Every call of a function would draw the same numbers from one seed, and copies of its nodes do not.
    bool isInFunction;
};

std::vector<DrawingNode> drawingNodesOf(const Model& model) {
    std::vector<DrawingNode> nodes;
    forEachGraph(model, [&](const GraphSite& site) {
        for (const NodePtr& node : site.graph->nodes) {
            if (isRandom(*node) && !isIdleDropout(*node, site))
                nodes.push_back({node.get(), site.function != nullptr});
        }
    });
    return nodes;
}

/// Whether one seed makes them draw the same numbers, if they mean the same.
bool areCounterparts(const DrawingNode& a, const DrawingNode& b) {
    const auto typeOf = [](const Node& node) { return node.attributeOr<int64_t>("dtype", 1); };
    return a.node->isStandard() && a.node->opType == b.node->opType && a.isInFunction == b.isInFunction &&
           typeOf(*a.node) == typeOf(*b.node) &&
           (a.node->id == b.node->id || a.node->firstOutput() == b.node->firstOutput());
}

Model withSeeds(const Model& model, const Seeds& seeds) {
    return mapGraphs(model, [&](const GraphPtr& original, const GraphSite&) {
        const auto lacksSeed = [&](const NodePtr& node) {
            return seeds.contains(node->id) && node->isStandard() && !node->attribute("seed");
        };
        if (std::ranges::none_of(original->nodes, lacksSeed))
            return original;
        Graph graph = *original;
        for (NodePtr& node : graph.nodes) {
            if (!lacksSeed(node))
                continue;
            Node seeded = *node;
            // The first numbers of the runtime's generator are much alike for small seeds.
            const int64_t seed = (int64_t{seeds.at(node->id)} * 2'654'435 + 12'345) % (1 << 24);
            if (node->is("Dropout"))
                seeded.setAttribute("seed", seed);
            else
                seeded.setAttribute("seed", static_cast<float>(seed));
            node = share(std::move(seeded));
        }
        return share(std::move(graph));
    });
}

/// Adds the nodes that hold or call one of `nodes`, at any depth.
void addOwners(const Model& model, std::unordered_set<NodeId>& nodes) {
    for (size_t known = 0; known != nodes.size();) {
        known = nodes.size();
        std::vector<const Function*> functions;
        forEachGraph(model, [&](const GraphSite& site) {
            if (std::ranges::none_of(site.graph->nodes, [&](const NodePtr& node) { return nodes.contains(node->id); }))
                return;
            if (site.owner)
                nodes.insert(site.owner->id);
            else if (site.function)
                functions.push_back(site.function);
        });
        forEachNode(model, [&](const Node& node) {
            if (std::ranges::any_of(functions, [&](const Function* function) { return function->isCalledBy(node); }))
                nodes.insert(node.id);
        });
    }
}

std::vector<bool> dependOn(const Graph& graph, const std::vector<std::string>& values,
                           const std::unordered_set<NodeId>& nodes) {
    const GraphIndex index(graph);
    std::vector<bool> isDependent(graph.nodes.size());
    const auto depends = [&](const GraphIndex::Value* value) {
        return value && value->producer != GraphIndex::none && isDependent[value->producer];
    };
    for (const int position : executionOrder(index).nodes) {
        isDependent[position] = nodes.contains(index.node(position).id) ||
                                std::ranges::any_of(index.readsOf(position), [&](const GraphIndex::Read& read) {
                                    return depends(&index.value(read.value));
                                });
    }
    std::vector<bool> result;
    result.reserve(values.size());
    for (const std::string& name : values)
        result.push_back(depends(index.find(name)));
    return result;
}

} // namespace

ModelPair::ModelPair(const Model& before, const Model& after) {
    Seeds seedsBefore;
    Seeds seedsAfter;
    int lastSeed = 0;
    std::vector<DrawingNode> unclaimed = drawingNodesOf(after);
    for (const DrawingNode& old : drawingNodesOf(before)) {
        seedsBefore[old.node->id] = ++lastSeed;
        const auto match = std::ranges::find_if(unclaimed, [&](const auto& now) { return areCounterparts(old, now); });
        if (match == unclaimed.end()) {
            before_.unpaired.insert(old.node->id);
            continue;
        }
        seedsAfter[match->node->id] = lastSeed;
        unclaimed.erase(match);
    }
    for (const DrawingNode& now : unclaimed) {
        seedsAfter[now.node->id] = ++lastSeed;
        after_.unpaired.insert(now.node->id);
    }
    before_.model = withSeeds(before, seedsBefore);
    after_.model = withSeeds(after, seedsAfter);
    addOwners(before, before_.unpaired);
    addOwners(after, after_.unpaired);
}

std::vector<bool> ModelPair::redrawn(const Graph& partBefore, const std::vector<std::string>& wantedBefore,
                                     const Graph& partAfter, const std::vector<std::string>& wantedAfter) const {
    if (before_.unpaired.empty() || after_.unpaired.empty())
        return std::vector<bool>(wantedBefore.size());
    // A value that is random on one side only has changed, and that is to show.
    std::vector<bool> inBoth = dependOn(partBefore, wantedBefore, before_.unpaired);
    const std::vector<bool> inAfter = dependOn(partAfter, wantedAfter, after_.unpaired);
    for (size_t i = 0; i < inBoth.size(); ++i)
        inBoth[i] = inBoth[i] && inAfter[i];
    return inBoth;
}

} // namespace graft
