#include "model/runtime/analysis.h"

#include "model/base/pass_names.h"
#include "model/graph/calls.h"
#include "model/graph/graph_index.h"
#include "model/graph/traversal.h"
#include "model/runtime/assumed_sizes.h"
#include "model/runtime/mistyped.h"
#include "model/runtime/skeleton.h"
#include "model/runtime/structure_check.h"

#include <algorithm>

namespace graft {
namespace {

using Depth = protocol::CheckRequest::Depth;

protocol::CheckReply askHelper(Model sorted, Depth depth, const Job& job) {
    // Such calls are not followed. The structure check reports them.
    if (findCallFault(sorted))
        sorted.functions.clear();
    return job.helpers.runtime.call(protocol::CheckRequest{skeletonForChecking(sorted), depth}, job.task, checkTimeout);
}

void openInputs(Graph& graph, const std::set<std::string, std::less<>>& variables, bool listsInitializersAsInputs) {
    std::set<std::string> listed;
    for (ValueInfo& input : graph.inputs) {
        listed.insert(input.name);
        const Shape declared = input.type.dims();
        // A name that stands twice in one shape is often just a word for "any".
        for (size_t axis = 0; axis < declared.size(); ++axis) {
            if (const Dim& dim = declared[axis];
                !dim.isNumber() && (dim.name.empty() || dim.name == "?" || std::ranges::count(declared, dim) > 1))
                (*input.type.shape)[axis] =
                    Dim::named("dim#" + std::to_string(listed.size()) + '#' + std::to_string(axis));
        }
    }
    std::erase_if(graph.initializers, [&](const TensorPtr& tensor) {
        if (variables.contains(tensor->name) && !listed.contains(tensor->name))
            graph.inputs.push_back({tensor->name, tensor->valueType()});
        return variables.contains(tensor->name) || (listed.contains(tensor->name) && !listsInitializersAsInputs);
    });
}

void addFindings(const Model& sorted, const std::vector<protocol::Finding>& findings, Problems& problems) {
    std::vector<const Graph*> graphs;
    forEachGraph(sorted, [&](const GraphSite& site) { graphs.push_back(site.graph); });
    for (const protocol::Finding& finding : findings) {
        Problem& problem = problems.emplace_back(Problem{finding.severity, finding.source, finding.message});
        problem.fixPass = finding.fixPass;
        problem.isNonstandard = finding.isNonstandard;
        const protocol::Place& place = finding.place;
        if (place.graph < 0 || place.graph >= std::ssize(graphs))
            continue;
        const Graph& graph = *graphs[place.graph];
        if (place.node >= 0 && place.node < std::ssize(graph.nodes))
            problem.at(graph, *graph.nodes[place.node]);
        if (!place.value.empty())
            problem.at(graph, place.value);
        const ValueInfo* output = graph.findOutput(place.value);
        if (output && place.node < 0 && !output->type.hasRank())
            problem.fixPass = pass_names::refreshShapes;
    }
}

/// Offers the passes for missing imports and mistyped initializers at the problems that those cause.
void offerFixes(const Model& model, Analysis& analysis) {
    if (std::ranges::all_of(analysis.problems, &Problem::isNonstandard))
        return;
    std::map<ItemRef, QString> fixes;
    const std::vector<MistypedInitializer> mistyped = findMistypedInitializers(model, analysis.types, analysis.schemas);
    std::set<std::string_view> names;
    for (const MistypedInitializer& tensor : mistyped) {
        fixes[ItemRef::ofValue(ItemRef::Kind::Initializer, tensor.graph, tensor.name)] = pass_names::castInitializers;
        names.insert(tensor.name);
    }
    forEachGraph(model, [&](const GraphSite& site) {
        for (const NodePtr& node : site.graph->nodes) {
            if (opsetVersion(*site.opsets, node->domain) == 0)
                fixes[ItemRef::ofNode(site.graph->id, node->id)] = pass_names::importOpsets;
            else if (std::ranges::any_of(node->inputs, [&](const std::string& input) { return names.contains(input); }))
                fixes[ItemRef::ofNode(site.graph->id, node->id)] = pass_names::castInitializers;
        }
    });
    for (Problem& problem : analysis.problems) {
        if (const auto fix = problem.item ? fixes.find(*problem.item) : fixes.end();
            fix != fixes.end() && problem.source != ProblemSource::Structure && !problem.isNonstandard)
            problem.fixPass = fix->second;
    }
}

} // namespace

TypeTable::TypeTable(const Model& model, protocol::CheckReply reply) : types_(std::move(reply.types)) {
    size_t number = 0;
    forEachGraph(model, [&](const GraphSite& site) {
        GraphTypes& graph = graphs_[site.graph->id];
        graph.outer = site.parent ? site.parent->graph->id : GraphId::None;
        if (number >= reply.valuesByGraph.size())
            return;
        graph.numbers.reserve(reply.valuesByGraph[number].size());
        for (protocol::TypedValue& value : reply.valuesByGraph[number++]) {
            if (value.elements)
                graph.elements.emplace(value.name, std::move(*value.elements));
            graph.numbers.emplace(std::move(value.name), value.type);
        }
    });
}

const Type& TypeTable::typeOf(GraphId graph, std::string_view value) const {
    static const Type unknown;
    for (auto scope = graphs_.find(graph); scope != graphs_.end(); scope = graphs_.find(scope->second.outer)) {
        if (const auto found = scope->second.numbers.find(value); found != scope->second.numbers.end())
            return types_.at(found->second);
    }
    return unknown;
}

const Shape* TypeTable::elementsOf(GraphId graph, std::string_view value) const {
    for (auto scope = graphs_.find(graph); scope != graphs_.end(); scope = graphs_.find(scope->second.outer)) {
        if (const auto found = scope->second.elements.find(value); found != scope->second.elements.end())
            return &found->second;
    }
    return nullptr;
}

TypeTable inferFacts(const Model& model, const std::set<std::string, std::less<>>& variables, const Job& job) {
    const Model bare = mapGraphs(withSortedNodes(model), [&](const GraphPtr& original, const GraphSite& site) {
        Graph graph = *original;
        graph.valueInfo.clear();
        for (ValueInfo& output : graph.outputs)
            output = {output.name};
        // What a Loop carries may change its shape.
        for (size_t i = 2; site.owner && site.owner->is("Loop") && i < graph.inputs.size(); ++i)
            graph.inputs[i].type.shape.reset();
        if (site.isMain())
            openInputs(graph, variables, model.listsInitializersAsInputs());
        return share(std::move(graph));
    });
    return {bare, askHelper(bare, Depth::Facts, job)};
}

Analysis analyze(const Model& model, const Job& job) {
    Analysis analysis{checkStructure(model), {}, computeModelStats(model)};
    analysis.parameters = countParameters(model);
    const Model sorted = withSortedNodes(model);
    try {
        const bool isSound = countOf(analysis.problems, Severity::Error) == 0;
        protocol::CheckReply reply = askHelper(sorted, isSound ? Depth::Whole : Depth::Parts, job);
        addFindings(sorted, reply.findings, analysis.problems);
        analysis.types = TypeTable(sorted, std::move(reply));
        analysis.schemas = SchemaTable(model, job);
        analysis.cost = countMultiplyAdds(model, analysis.types, assumeSizes(*model.graph, {}, analysis.types));
        offerFixes(model, analysis);
    } catch (const Error& error) {
        analysis.problems.push_back({Severity::Error, ProblemSource::Checker,
                                     formatMessage(Tr::tr("The model could not be checked. %1"), error.message())});
    }
    std::ranges::stable_sort(analysis.problems, {}, &Problem::severity);
    return analysis;
}

TypeTable inferTypes(const Model& model, const Job& job) {
    const Model sorted = withSortedNodes(model);
    return {sorted, askHelper(sorted, Depth::TypesOnly, job)};
}

} // namespace graft
