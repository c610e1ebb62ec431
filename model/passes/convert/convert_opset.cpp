// First spells out the operators that the target lacks, and then adapts each node whose operator has changed. Refuses
// the whole if one node cannot keep its meaning. Leaves other domains alone.

#include "model/passes/convert/convert_opset.h"

#include "model/passes/contrib/lower_contrib_ops.h"
#include "model/passes/convert/expansion.h"
#include "model/passes/convert/opset_changes.h"
#include "model/passes/registry.h"
#include "model/passes/trainable_marks.h"

namespace graft {
namespace {

int64_t minIrVersionFor(int64_t opset) {
    int64_t version = 3;
    // The first opset of IR 4, 5, 6…
    for (const int64_t first : {9, 10, 11, 12, 15, 19, 21, 23, 24, 25})
        version += opset >= first ? 1 : 0;
    return version;
}

Model stamped(Model model, int64_t opset) {
    const auto stamp = [opset](Opsets& opsets) {
        if (opsetVersion(opsets) == 0)
            opsets.push_back({});
        for (OpsetImport& imported : opsets)
            imported.version = canonicalDomain(imported.domain).empty() ? opset : imported.version;
    };
    stamp(model.opsets);
    for (Function& function : model.functions)
        stamp(function.opsets);
    const bool listedWeights = model.listsInitializersAsInputs();
    model.irVersion = std::max(model.irVersion, minIrVersionFor(opset));
    Graph graph = *model.graph;
    // From IR 4 on, such an input would make a weight something that callers can override.
    if (listedWeights && !model.listsInitializersAsInputs())
        graph.inputs = graph.requiredInputs();
    model.graph = share(std::move(graph));
    return model;
}

void requireKnownOpset(int64_t opset, const Job& job) {
    const int64_t last = newestKnownOpset(job);
    if (opset < Builder::oldestOpset || opset > last)
        throw Error(Tr::tr("Graft supports the opsets from %1 to %2, so it cannot convert to %3."),
                    Builder::oldestOpset, last, opset);
}

} // namespace

int64_t newestKnownOpset(const Job& job) {
    static const int64_t last = [&job] {
        const Opsets beyond{{"", INT32_MAX}};
        const SchemaTable newest(beyond, job);
        int64_t since = 0;
        for (const OperatorSchema* schema : newest.all(beyond))
            since = std::max(since, schema->domain.empty() ? schema->since : 0);
        return since;
    }();
    return last;
}

QString unknownOpsetText(int64_t opset, const Job& job) {
    return formatMessage(
        Tr::tr("Graft knows the opsets up to %1, so it cannot tell what an operator means at opset %2."),
        newestKnownOpset(job), opset);
}

PassResult convertOpset(const Model& model, int64_t opset, PassContext& context) {
    bool isThere = opsetVersion(model.opsets) == opset;
    for (const Function& function : model.functions)
        isThere = isThere && (opsetVersion(function.opsets) == opset || opsetVersion(function.opsets) == 0);
    if (isThere)
        return {model, {formatMessage(Tr::tr("The model is at opset %1 already."), opset)}};
    forEachGraph(model, [&](const GraphSite& site) {
        if (const int64_t own = opsetVersion(*site.opsets); own > newestKnownOpset(context.job()))
            throw Error(Tr::tr("The model cannot be converted to opset %1. %2"), opset,
                        unknownOpsetText(own, context.job()));
    });
    const Opsets wanted{{"", opset}};
    const SchemaTable targets(wanted, context.job());

    // The operators that ONNX Runtime adds to the standard domain have no versions that could be converted. ONNX has
    // taken over LayerNormalization as it was.
    const std::unordered_set<NodeId> contrib = contribNodesOf(model);
    const PassResult lowered = lowerContribOperators(model, context, [&](const Node& node) {
        return node.isStandard() && !(node.is("LayerNormalization") && opset >= 17);
    });
    PassContext expanding = context.on(lowered.model);
    PassResult result = expandOperators(lowered.model, expanding, [&](const Node& node) {
        const OperatorSchema* target = targets.find(wanted, "", operatorAt(node, opset));
        return node.isStandard() && (!target || target->isContrib) &&
               std::ranges::none_of(model.functions,
                                    [&](const Function& function) { return function.isCalledBy(node); });
    });
    result.notes = lowered.notes + result.notes;
    const SchemaTable sources(model, context.job());
    std::set<NodeId> changed;
    forEachGraph(result.model, [&](const GraphSite& site) {
        for (const NodePtr& node : site.graph->nodes) {
            const OperatorSchema* before = sources.find(*site.opsets, *node);
            const OperatorSchema* after = targets.find(wanted, "", node->opType);
            const bool isCall = std::ranges::any_of(
                model.functions, [&](const Function& function) { return function.isCalledBy(*node); });
            if (node->isStandard() && !isCall && !(contrib.contains(node->id) && after) &&
                (!before || !after || before->since != after->since))
                changed.insert(node->id);
        }
    });
    SkippedNodes refusals;
    const auto adapt = [&](NodeRewrite& rewrite) {
        try {
            adaptToOpset(rewrite, opsetVersion(*rewrite.site().opsets), sources, targets);
        } catch (const SkipNode& reason) {
            refusals.add(rewrite.node(), reason.message());
            throw;
        }
    };
    PassContext stage = context.on(result.model);
    const PassResult adapted = rewriteNodes(
        result.model, stage, {[&](const Node& node) { return changed.contains(node.id); }, adapt, opset, true});
    if (const QStringList reasons = refusals.notes(); !reasons.isEmpty())
        throw Error(Tr::tr("The model cannot be converted to opset %1. %2"), opset, reasons.mid(0, 5).join(u' '));
    result.model = withTrainableAsBefore(model, stamped(adapted.model, opset));
    result.notes << formatMessage(
        Tr::tr("Converted from opset %1 to %2, which affects %n node(s).", nullptr, adapted.matches),
        opsetVersion(model.opsets), opset);
    if (result.model.irVersion != model.irVersion)
        result.notes << formatMessage(Tr::tr("Raised the IR version to %1."), result.model.irVersion);
    result.title = formatMessage(Tr::tr("Convert to opset %1"), opset);
    return result;
}

Pass convertOpsetPass() {
    return {"convert-opset",
            Tr::tr("Convert the opset"),
            Tr::tr("Converts the model to a newer or older opset. An operator that the opset lacks is expanded."),
            Pass::Purpose::Rewrite,
            {requiredOption("opset", OptionSpec::Kind::Integer, Tr::tr("Opset"),
                            Tr::tr("The version of the standard domain, from 7 on."))},
            [](const Model& model, const Options& options, PassContext& context) {
                requireKnownOpset(options.integer("opset"), context.job());
                return convertOpset(model, options.integer("opset"), context);
            },
            Pass::Group::Convert};
}

QString convertedFirstNote(int64_t opset) {
    return formatMessage(Tr::tr("The model was converted to opset %1 first."), opset);
}

} // namespace graft
