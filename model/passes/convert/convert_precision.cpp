// Converts all floats to one type. Keeps the old type for operators of other domains, for inputs that take no other,
// for losses that would drop below float32, for numbers that float16 cannot hold, and for operators that ONNX Runtime
// lacks in float64.

#include "model/annotations/loss_record.h"
#include "model/graph/graph_index.h"
#include "model/graph/traversal.h"
#include "model/passes/contrib/lower_contrib_ops.h"
#include "model/passes/convert/float16_limits.h"
#include "model/passes/convert/float16_overflow.h"
#include "model/passes/registry.h"
#include "model/runtime/run.h"

namespace graft {
namespace {

PrecisionPlan planFor(const Model& model, DataType target, const Options& options, const PassContext& context,
                      QStringList& notes) {
    PrecisionPlan plan{target, options.flag("keep_io")};
    const std::vector<std::string> listed = options.names("keep");
    std::set<std::string> keys(listed.begin(), listed.end());
    std::set<std::string> unmatched = keys;
    for (const Loss& loss : plan.target == DataType::Float16 ? readLossRecord(model).losses : std::vector<Loss>()) {
        keys.insert(loss.lossNodes.begin(), loss.lossNodes.end());
        keys.insert(loss.penaltyNodes.begin(), loss.penaltyNodes.end());
        notes << formatMessage(Tr::tr("The loss '%1' keeps its type, since squares overflow float16."),
                               toSingleLine(loss.output));
    }
    forEachNode(model, [&](const Node& node) {
        for (const std::string& key : {node.opType, node.name, node.firstOutput()}) {
            if (unmatched.erase(key); keys.contains(key) || !context.isChosen(node))
                plan.kept.insert(node.id);
        }
    });
    if (!unmatched.empty())
        notes << formatMessage(Tr::tr("No node or operator is called %1."),
                               quotedList({unmatched.begin(), unmatched.end()}));
    return plan;
}

/// ONNX Runtime's own operators take few types. Those on integers have no floats but their scales.
PassResult withStandardFloatOperators(const Model& model, const Options& options, PassContext& context) {
    const std::vector<std::string> kept = options.names("keep");
    return lowerContribOperators(model, context, [&](const Node& node) {
        return !node.opType.starts_with("QLinear") && node.opType != "QGemm" &&
               std::ranges::none_of(kept, [&](const std::string& key) {
                   return key == node.opType || key == node.name || key == node.firstOutput();
               });
    });
}

/// The runtime's normalizations take their statistics in float32, since squares overflow float16. So do the formulas
/// that have replaced them.
void keepLoweredNormalizations(const Model& original, const Model& lowered, PrecisionPlan& plan) {
    std::unordered_set<NodeId> old;
    forEachNode(original, [&](const Node& node) { old.insert(node.id); });
    forEachGraph(lowered, [&](const GraphSite& site) {
        // A formula runs from its first mean, or from the square before it, to its division.
        std::unordered_set<std::string_view> statistics;
        for (const NodePtr& node : site.graph->nodes) {
            if (old.contains(node->id))
                continue;
            if (node->is("ReduceMean")) {
                const NodePtr square = site.graph->findProducer(node->input(0));
                if (square && square->is("Mul") && !old.contains(square->id))
                    plan.kept.insert(square->id);
            } else if (std::ranges::none_of(node->inputs,
                                            [&](const auto& input) { return statistics.contains(input); })) {
                continue;
            }
            plan.kept.insert(node->id);
            if (!node->is("Div"))
                statistics.insert(node->output(0));
        }
    });
}

PassResult convertPrecision(const Model& original, const Options& options, PassContext& originalContext) {
    const DataType target = dataTypeNamed(options.text("to")).value_or(DataType::Float32);
    bool hasOthers = false;
    bool isLossy = false;
    forEachGraph(original, [&](const GraphSite& site) {
        forEachDefinition(*site.graph, [&](std::string_view name) {
            const DataType type = originalContext.infer().typeOf(site.graph->id, name).element;
            hasOthers = hasOthers || (isFloat(type) && type != target);
            isLossy = isLossy || (isFloat(type) && type != target && bitWidth(type) >= bitWidth(target));
        });
    });
    if (!hasOthers)
        return {original, {formatMessage(Tr::tr("All floats are %1 already."), typeName(target))}};
    PassResult result = withStandardFloatOperators(original, options, originalContext);
    const Model model = withSortedNodes(result.model);
    PassContext context = originalContext.on(model);
    PrecisionPlan plan = planFor(model, target, options, context, result.notes);
    if (plan.target == DataType::Float16) {
        keepLoweredNormalizations(original, model, plan);
        result.notes << planAroundFloat16Limits(model, context.infer(), context.job().task, plan);
    }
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
                result.notes << formatMessage(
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
    try {
        if (plan.target == DataType::Float16 && context.verifies())
            result.objection = findFloat16Overflow(model, plan, context);
    } catch (const Error& error) {
        result.notes << formatMessage(
            Tr::tr("Not all intermediate values could be checked against the range of float16: %1"), error.message());
    }
    if (isLossy)
        result.tolerance = plan.target == DataType::Float16 ? 0.02 : 1e-4;
    result.title = formatMessage(Tr::tr("Convert to %1"), typeName(plan.target));
    return result;
}

} // namespace

Pass convertPrecisionPass() {
    using Kind = OptionSpec::Kind;
    OptionSpec to = requiredOption("to", Kind::Choice, Tr::tr("To"), Tr::tr("The type for all floats."));
    to.choices = {"float16", "float32", "float64"};
    return {
        "convert-precision",
        Tr::tr("Convert the precision"),
        Tr::tr(
            "Converts all floats to another type. For float16 it also checks the range of every intermediate value."),
        Pass::Purpose::Rewrite,
        {to,
         optionalOption("keep_io", Kind::Flag, Tr::tr("Keep inputs and outputs"),
                        Tr::tr("Inputs and outputs keep their types, through Cast nodes."), true),
         optionalOption("keep", Kind::Names, Tr::tr("Keep"), Tr::tr("Nodes or operators that keep their old type."))
             .naming(OptionSpec::Target::Node),
         optionalOption("tolerance", Kind::Number, Tr::tr("Tolerance"),
                        Tr::tr("The relative error to accept; 0.02 for float16, and 0.0001 from float64 to float32.")),
         limitOption()},
        convertPrecision,
        Pass::Group::Convert};
}

} // namespace graft
