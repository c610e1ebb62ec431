// Converts all floats to one type. Keeps the old type for operators of other domains, for inputs that take no other,
// for losses that would drop below float32, for numbers that float16 cannot hold, and for operators that ONNX Runtime
// lacks in float64.

#include "model/debug/survey.h"
#include "model/feed/feed.h"
#include "model/graph/graph_index.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/passes/convert/float16_limits.h"
#include "model/passes/registry.h"
#include "model/training/loss_record.h"

namespace graft {
namespace {

/// The CPU computes float16 in float32, so a run of the result would not overflow where a GPU does. This runs the
/// original with its constants limited as the result's are, and measures every node.
std::optional<Verdict> findOverflow(const Model& model, const PrecisionPlan& plan, PassContext& context,
                                    QStringList& notes) {
    if (!context.verifies())
        return std::nullopt;
    const Model shadow = mapTensors(model, [&](const TensorPtr& tensor) {
        if (!plan.limited.contains(tensor))
            return tensor;
        const Array limited = inPrecision(wholeArray(*tensor), DataType::Float16);
        return share(withElements(*tensor, inPrecision(limited, tensor->type)));
    });
    // A mask that is added to a score, or to another mask, goes beyond the range and still does its job.
    const double lowest = plan.limited.empty() ? -greatestFloat16 : -2.1 * greatestFloat16;
    std::optional<Verdict> verdict;
    try {
        const NamedValues inputs =
            feedFor(model, context.infer(), context.circumstances().inputs, context.job()).values;
        const Subject subject{shadow, context.infer(), inputs, context.circumstances().runtime};
        forEachGraph(shadow, [&](const GraphSite& site) {
            const NodeMeasures measures =
                verdict ? NodeMeasures() : measureNodes(subject, site.graph->id, context.job());
            for (const NodePtr& node : site.graph->nodes) {
                const auto found = measures.find(node->id);
                if (verdict || found == measures.end() ||
                    !isFloat(context.infer().typeOf(site.graph->id, node->firstOutput()).element) ||
                    plan.kept.contains(node->id) ||
                    (found->second.max <= greatestFloat16 && found->second.min >= lowest))
                    continue;
                verdict = {Verdict::Kind::Different,
                           fillIn(Tr::tr("The %1 '%2' reaches %3, which overflows float16, though the CPU runtime "
                                         "would hide that. Name it and the nodes that read it in keep."),
                                  oneLine(node->opType), oneLine(node->label()),
                                  QString::number(found->second.largestMagnitude(), 'g', 3)),
                           HUGE_VAL, ItemRef::ofNode(site.graph->id, node->id)};
            }
        });
    } catch (const Error& error) {
        notes << fillIn(Tr::tr("Not all intermediate values could be checked against the range of float16: %1"),
                        error.message());
    }
    return verdict;
}

PrecisionPlan planFor(const Model& model, const Options& options, const PassContext& context, QStringList& notes) {
    PrecisionPlan plan{dataTypeNamed(options.text("to")).value_or(DataType::Float32), options.flag("keep_io")};
    const std::vector<std::string> listed = options.names("keep");
    std::set<std::string> keys(listed.begin(), listed.end());
    std::set<std::string> unmatched = keys;
    for (const Loss& loss : plan.target == DataType::Float16 ? readLossRecord(model).losses : std::vector<Loss>()) {
        keys.insert(loss.lossNodes.begin(), loss.lossNodes.end());
        keys.insert(loss.penaltyNodes.begin(), loss.penaltyNodes.end());
        notes << fillIn(Tr::tr("The loss '%1' keeps its type, since squares overflow float16."), oneLine(loss.output));
    }
    forEachNode(model, [&](const Node& node) {
        for (const std::string& key : {node.opType, node.name, node.firstOutput()}) {
            if (unmatched.erase(key); keys.contains(key) || !context.isChosen(node))
                plan.kept.insert(node.id);
        }
    });
    if (!unmatched.empty())
        notes << fillIn(Tr::tr("No node or operator is called %1."), quotedList({unmatched.begin(), unmatched.end()}));
    return plan;
}

PassResult convertPrecision(const Model& original, const Options& options, PassContext& context) {
    const Model model = withSortedNodes(original);
    PassResult result{original};
    PrecisionPlan plan = planFor(model, options, context, result.notes);
    bool hasOthers = false;
    bool isCoarse = plan.target == DataType::Float16;
    forEachGraph(model, [&](const GraphSite& site) {
        forEachDefinition(*site.graph, [&](std::string_view name) {
            const DataType type = context.infer().typeOf(site.graph->id, name).element;
            hasOthers = hasOthers || (isFloat(type) && type != plan.target);
            isCoarse = isCoarse || (isFloat(type) && bitWidth(type) == 16);
        });
    });
    if (!hasOthers)
        return {original, {fillIn(Tr::tr("All floats are %1 already."), typeName(plan.target))}};
    if (plan.target == DataType::Float16)
        result.notes << planAroundFloat16Limits(model, context.infer(), context.job().task, plan);
    const SchemaTable schemas(model, context.job());
    for (std::vector<std::string> lacking;;) {
        result.model = withPrecision(model, context.infer(), schemas, plan, context.job().task);
        const std::optional<Problem> failure =
            plan.target == DataType::Float64 ? runModel(result.model, {}, {}, context.job()).failure : std::nullopt;
        const NodePtr cause = failure && failure->item
                                  ? findGraph(result.model, failure->item->graph)->findNode(failure->item->node)
                                  : nullptr;
        if (!cause || !failure->message.contains(u"an implementation") ||
            std::ranges::count(lacking, cause->opType) > 0) {
            if (!lacking.empty())
                result.notes << fillIn(
                    Tr::tr("ONNX Runtime lacks %1 in float64, so those nodes keep their type, with Casts around them."),
                    quotedList(lacking));
            break;
        }
        lacking.push_back(cause->opType);
        forEachNode(model, [&](const Node& node) {
            if (node.opType == cause->opType)
                plan.kept.insert(node.id);
        });
    }
    if (plan.target == DataType::Float16)
        result.objection = findOverflow(model, plan, context, result.notes);
    result.tolerance = options.isGiven("tolerance") ? options.number("tolerance") : (isCoarse ? 0.02 : 1e-4);
    result.title = fillIn(Tr::tr("Convert to %1"), typeName(plan.target));
    return result;
}

} // namespace

Pass convertPrecisionPass() {
    using Kind = OptionSpec::Kind;
    OptionSpec to = requiredOption("to", Kind::Choice, Tr::tr("To"), Tr::tr("The type for all floats."));
    to.choices = {"float16", "float32", "float64"};
    return {"convert-precision",
            Tr::tr("Convert the precision"),
            Tr::tr("Gives all floats another type. For float16 it also checks the range of every intermediate value."),
            Pass::Purpose::Rewrite,
            {to,
             optionalOption("keep_io", Kind::Flag, Tr::tr("Keep inputs and outputs"),
                            Tr::tr("They keep their types, with Casts."), true),
             optionalOption("keep", Kind::Names, Tr::tr("Keep"),
                            Tr::tr("Nodes or operators that go on computing in their old type.")),
             optionalOption("tolerance", Kind::Number, Tr::tr("Tolerance"),
                            Tr::tr("The error to allow, as a share of an output's largest magnitude; 0.02 with "
                                   "float16, and otherwise 0.0001.")),
             limitOption()},
            convertPrecision,
            Pass::Group::Convert};
}

} // namespace graft
