#include "model/inspect/node_measurements.h"

#include "model/base/logging.h"
#include "model/graph/graph_index.h"
#include "model/graph/traversal.h"

namespace graft {
namespace {

using Measures = std::map<std::string, ValueStatistics>;

/// Of the nodes' outputs, and of the stored values that they read.
Measures measureGraph(const RunContext& subject, const Graph& graph, const Job& job) {
    const GraphIndex index(graph);
    std::vector<bool> isLost(graph.nodes.size());
    for (std::optional<Problem> first;;) {
        std::vector<std::string> names;
        for (const int position : executionOrder(index).nodes) {
            for (const GraphIndex::Read& read : index.readsOf(position)) {
                const int producer = index.value(read.value).producer;
                isLost[position] = isLost[position] || (producer != GraphIndex::none && isLost[producer]);
            }
            if (!isLost[position])
                std::ranges::remove_copy(index.node(position).outputs, std::back_inserter(names), std::string());
        }
        RunResult result = names.empty() ? RunResult() : probeMeasures(subject, graph.id, names, job);
        if (!result.failure && (!first || !names.empty()))
            return std::move(result.measures);
        if (!first)
            first = explained(*result.failure, subject, job);
        const std::optional<ItemRef> cause = result.failure ? result.failure->item : std::nullopt;
        const NodeId failed = cause ? itemWithin(subject.model, graph.id, *cause).node : NodeId::None;
        const size_t position = std::ranges::find(graph.nodes, failed, &Node::id) - graph.nodes.begin();
        if (position == graph.nodes.size() || isLost[position] || graph.id != subject.model.graph->id)
            throw Error(first->textWithPlace());
        isLost[position] = true;
    }
}

QString countsText(const ValueStatistics& measure) {
    if (measure.nans > 0 && measure.infinities > 0)
        return formatMessage(Tr::tr("%1 NaN and %2 infinite among %3"), measure.nans, measure.infinities,
                             measure.count);
    return formatMessage(measure.nans > 0 ? Tr::tr("%1 NaN among %2") : Tr::tr("%1 infinite among %2"),
                         measure.nans + measure.infinities, measure.count);
}

class NonFiniteSearch {
public:
    NonFiniteSearch(const RunContext& subject, const Job& job) : subject_(subject), job_(job) {}

    std::optional<NonFinite> first(bool onlyNan) {
        onlyNan_ = onlyNan;
        const Graph& graph = *subject_.model.graph;
        for (const auto& [name, value] : subject_.inputs) {
            if (const ValueStatistics measure = statisticsOf(value); isWanted(measure))
                return NonFinite{
                    refToValue(graph, name),
                    name,
                    {},
                    formatMessage(Tr::tr("The input '%1' has %2."), toSingleLine(name), countsText(measure))};
        }
        return firstIn(graph);
    }

    bool foundNan() const { return foundNan_; }

private:
    bool isWanted(const ValueStatistics& measure) {
        const bool wanted = measure.nans > 0 || (!onlyNan_ && measure.infinities > 0);
        foundNan_ = wanted ? measure.nans > 0 : foundNan_;
        return wanted;
    }

    const Measures& measuresOf(const Graph& graph) {
        if (!measures_.contains(graph.id))
            measures_[graph.id] = measureGraph(subject_, graph, job_);
        return measures_[graph.id];
    }

    std::optional<NonFinite> firstIn(const Graph& graph) {
        const Measures& measures = measuresOf(graph);
        for (const int position : executionOrder(GraphIndex(graph)).nodes) {
            const Node& node = *graph.nodes[position];
            for (const std::string& output : node.outputs) {
                const auto found = measures.find(output);
                if (found == measures.end() || !isWanted(found->second))
                    continue;
                if (std::optional<NonFinite> inner = firstInside(node))
                    return inner;
                return NonFinite{ItemRef::ofNode(graph.id, node.id), output, node.label(),
                                 formatMessage(Tr::tr("%1 '%2' gives %3."), toSingleLine(node.opType),
                                               toSingleLine(node.label(), 60), countsText(found->second)) +
                                     inputsText(node, graph)};
            }
        }
        return std::nullopt;
    }

    std::optional<NonFinite> firstInside(const Node& node) {
        std::vector<GraphPtr> bodies;
        for (const Attribute& attribute : node.attributes)
            std::ranges::copy(attribute.graphs(), std::back_inserter(bodies));
        for (const Function& function : subject_.model.functions) {
            if (function.isCalledBy(node))
                bodies.push_back(function.body);
        }
        for (const GraphPtr& body : bodies) {
            try {
                if (std::optional<NonFinite> found = firstIn(*body))
                    return found;
            } catch (const Error& error) {
                qCWarning(lcRun, "Cannot look inside a node: %s", error.what());
                return std::nullopt; // the node around it is still an answer
            }
        }
        return std::nullopt;
    }

    /// The ranges of its inputs usually tell why, such as a 0 before a Log.
    QString inputsText(const Node& node, const Graph& graph) const {
        constexpr size_t maxListed = 4;
        std::vector<std::string> names;
        std::ranges::copy_if(node.inputs, std::back_inserter(names),
                             [&](const std::string& name) { return !name.empty() && names.size() < maxListed; });
        const Measures measures = names.empty() ? Measures() : probeMeasures(subject_, graph.id, names, job_).measures;
        QString text;
        for (const auto& [name, measure] : measures) {
            if (!measure.isFinite())
                text +=
                    u' ' + formatMessage(Tr::tr("'%1' already has %2."), toSingleLine(name, 48), countsText(measure));
            else if (measure.hasRange())
                text +=
                    u' ' + formatMessage(Tr::tr("'%1' is from %2 to %3."), toSingleLine(name, 48),
                                         QString::number(measure.min, 'g', 4), QString::number(measure.max, 'g', 4));
        }
        return text;
    }

    const RunContext& subject_;
    const Job& job_;
    std::map<GraphId, Measures> measures_;
    bool onlyNan_ = false;
    bool foundNan_ = false;
};

} // namespace

NodeMeasures measureNodes(const RunContext& subject, GraphId graph, const Job& job) {
    const Graph& measured = *findGraph(subject.model, graph);
    const Measures measures = measureGraph(subject, measured, job);
    NodeMeasures byNode;
    for (const NodePtr& node : measured.nodes) {
        for (const std::string& output : node->outputs) {
            if (const auto found = measures.find(output); found != measures.end() && found->second.count > 0)
                byNode[node->id].add(found->second);
        }
    }
    return byNode;
}

std::vector<NonFinite> findNonFinite(const RunContext& subject, const Job& job) {
    NonFiniteSearch search(subject, job);
    std::vector<NonFinite> found;
    for (const bool onlyNan : {false, true}) {
        const std::optional<NonFinite> next = search.first(onlyNan);
        if (next)
            found.push_back(*next);
        if (!next || search.foundNan())
            break;
    }
    return found;
}

} // namespace graft
