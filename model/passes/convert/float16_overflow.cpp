#include "model/passes/convert/float16_overflow.h"

#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/inputs/feed.h"
#include "model/inspect/node_measurements.h"
#include "model/verify/staged_run.h"

namespace graft {
namespace {

/// In stages, since all values of a large graph do not fit in memory at once. Where a node fails, the measures of the
/// stages before it are kept, and `failure` says why there are no more.
NodeMeasures measureMainFloats(const RunContext& subject, const Job& job, std::optional<Problem>& failure) {
    Slicer slicer(subject.model, subject.types);
    std::unordered_map<std::string, int> watched;
    for (const GraphIndex::Value& value : slicer.index().values()) {
        const Type& type = slicer.typeOf(value.name);
        if (value.producer != GraphIndex::none && type.isTensor() && isFloat(type.element))
            watched[std::string(value.name)] = slicer.turnOf(value);
    }
    StagedRun staged(slicer, {&subject.inputs}, watched, subject.options);
    NodeMeasures measures;
    for (int turn = 0; staged.advance(job) && !staged.failure(0);) {
        for (; turn < staged.end(); ++turn) {
            const Node& node = slicer.index().node(slicer.order()[turn]);
            for (const std::string& output : node.outputs) {
                if (watched.contains(output))
                    measures[node.id].add(staged.find(0, output)->array);
            }
        }
    }
    failure = staged.failure(0);
    return measures;
}

std::optional<Verdict> firstOverflowIn(const Graph& graph, const NodeMeasures& measures, const PrecisionPlan& plan,
                                       const TypeTable& types) {
    // A mask that is added to a score, or to another mask, goes beyond the range and still does its job.
    const double lowest = plan.limited.empty() ? -maxFloat16 : -2.1 * maxFloat16;
    for (const NodePtr& node : graph.nodes) {
        const auto found = measures.find(node->id);
        if (found == measures.end() || !isFloat(types.typeOf(graph.id, node->firstOutput()).element) ||
            plan.kept.contains(node->id) || (found->second.max <= maxFloat16 && found->second.min >= lowest))
            continue;
        return Verdict{Verdict::Kind::Different,
                       formatMessage(Tr::tr("The %1 '%2' reaches %3, which overflows float16, although the CPU runtime "
                                            "would hide that. Add it and the nodes that read it to the option 'keep'."),
                                     toSingleLine(node->opType), toSingleLine(node->label()),
                                     QString::number(found->second.largestMagnitude(), 'g', 3)),
                       HUGE_VAL, ItemRef::ofNode(graph.id, node->id)};
    }
    return std::nullopt;
}

} // namespace

std::optional<Verdict> findFloat16Overflow(const Model& model, const PrecisionPlan& plan, PassContext& context) {
    const Model shadow = mapTensors(model, [&](const TensorPtr& tensor) {
        if (!plan.limited.contains(tensor))
            return tensor;
        const Array limited = inPrecision(readWholeArray(*tensor), DataType::Float16);
        return share(withElements(*tensor, inPrecision(limited, tensor->type)));
    });
    const Job& job = context.job();
    const TypeTable& types = context.infer();
    const auto limit = job.helpers.runtime.limitCalls(timeLimitFor(model));
    const NamedValues inputs = feedFor(model, types, context.environment().inputs, job).values;
    const RunContext subject{shadow, types, inputs, context.environment().runtime};

    std::optional<Problem> failure;
    std::optional<Verdict> verdict =
        firstOverflowIn(*shadow.graph, measureMainFloats(subject, job, failure), plan, types);
    if (!verdict && failure)
        throw Error(failure->textWithPlace());
    forEachGraph(shadow, [&](const GraphSite& site) {
        if (!verdict && !site.isMain())
            verdict = firstOverflowIn(*site.graph, measureNodes(subject, site.graph->id, job), plan, types);
    });
    return verdict;
}

} // namespace graft
