// Adds the output "explanation": a heat map for each sample's top class, in standard operators.

#include "model/graph/names.h"
#include "model/graph/prune.h"
#include "model/passes/explain/attribution_graph.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult addExplanation(const Model& model, const Options& options, PassContext& context) {
    const std::string name = "explanation";
    if (usesValueName(model, name))
        throw Error(Tr::tr("The model has a value '%1' already."), name);
    const ExplainedParts parts = findExplainedParts(model, context.infer(), options.text("output"));
    const bool suitsGradCam = parts.kind == ExplainedParts::InputKind::Picture || options.isGiven("at");
    const bool isGradCam = options.isGiven("method") ? options.text("method") == "gradcam" : suitsGradCam;
    if (!isGradCam && options.isGiven("at"))
        throw Error(Tr::tr("Only Grad-CAM looks at an inner value."));
    if (isGradCam && parts.kind != ExplainedParts::InputKind::Picture)
        throw Error("%1 %2", Tr::tr("Grad-CAM needs a model that takes pictures."),
                    formatMessage(Tr::tr("The method '%1' would work."), "saliency"));
    const ExplainMethod method = isGradCam ? ExplainMethod::GradCam : ExplainMethod::Saliency;
    const AttributionGraph built = buildAttributionGraph(model, parts, {method, options.text("at"), false}, context);

    PassResult result{built.model, built.notes,
                      formatMessage(Tr::tr("Add an explanation: %1"), explainMethodTitle(method))};
    Graph graph = *built.model.graph;
    graph.nodes.push_back(share(
        Node{.opType = "Identity", .name = "explanation/output", .inputs = {built.attribution}, .outputs = {name}}));
    result.model.graph = share(graph);
    Type type = context.on(result.model).infer().typeOf(graph.id, name);
    // The checker wants a rank, and inference may lose it in the backward nodes.
    if (!type.hasRank() || type.element == DataType::Undefined)
        type = context.on(result.model).typeByRunning(name);
    graph.outputs.push_back({name, type});
    result.model.graph = share(std::move(graph));
    result.model = withoutNewlyUnused(model, result.model);
    if (isGradCam)
        result.notes << formatMessage(Tr::tr("Grad-CAM looks at '%1'."), toSingleLine(built.at));
    return result;
}

} // namespace

Pass addExplanationPass() {
    using Kind = OptionSpec::Kind;
    OptionSpec method = optionalOption("method", Kind::Choice, Tr::tr("Method"),
                                       Tr::tr("By default gradcam for pictures, and otherwise saliency."));
    method.choices = explainMethodNames().first(2);
    return {
        "add-explanation",
        Tr::tr("Add an explanation"),
        Tr::tr("Adds the output 'explanation', with a heat map for each sample's top class, in standard operators."),
        Pass::Purpose::Edit,
        {method,
         optionalOption("at", Kind::Value, Tr::tr("Look at"),
                        Tr::tr("The value that Grad-CAM looks at. By default the last with a height and a width.")),
         optionalOption("output", Kind::Value, Tr::tr("Output"),
                        Tr::tr("The output to explain. By default the first with scores."))},
        addExplanation};
}

} // namespace graft
