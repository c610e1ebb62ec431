// Replaces an operator by Graft's formula for it, or else by the function body of its schema, which is taken to the
// model's opset first. Leaves alone an operator that has neither.

#include "model/io/load.h"
#include "model/io/onnx_codec.h"
#include "model/passes/convert/convert_opset.h"
#include "model/passes/convert/expansion.h"
#include "model/passes/convert/formulas.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

void expandByBody(NodeRewrite& rewrite) {
    constexpr int64_t irVersion = 10;
    const Node& node = rewrite.node();
    const int64_t opset = rewrite.builder().opset();
    if (node.is("Shrink") && isInteger(rewrite.typeOf(node.input(0)).element))
        throw SkipNode(Tr::tr("ONNX's definition would round its attributes to whole numbers."));
    Node call{.opType = node.opType, .inputs = node.inputs, .outputs = node.outputs, .attributes = node.attributes};
    Graph alone{.name = "node"};
    for (size_t slot = 0; slot < call.inputs.size(); ++slot) {
        const Type& type = rewrite.typeOf(node.input(slot));
        call.inputs[slot] = node.input(slot).empty() ? std::string() : "input_" + std::to_string(slot);
        alone.inputs.push_back({call.inputs[slot], type});
    }
    for (size_t slot = 0; slot < call.outputs.size(); ++slot)
        alone.outputs.push_back({call.outputs[slot] = "output_" + std::to_string(slot)});
    alone.nodes = {share(call)};
    Model model{.irVersion = irVersion, .opsets = {{"", opset}}, .graph = share(alone)};
    const Job& job = rewrite.context().job();
    const std::string reply =
        hasSubgraphs(node) ? std::string()
                           : job.helpers.runtime.call(protocol::BodyRequest{encodeModel(model).flattened()}, job.task);
    if (reply.empty())
        throw SkipNode(Tr::tr("ONNX has no expansion for it, or the expansion needs types that are not known."));
    Function body = loadModelFromBytes(reply, toQString(node.opType)).functions.at(0);
    if (opsetVersion(body.opsets) <= opset) {
        rewrite.replaceBy(*body.body, body.attributeDefaults);
        return;
    }
    model.opsets = body.opsets;
    model.functions = {body};
    try {
        PassContext inlining(model, job, Verification::Off);
        const Model inlined = inlineFunctionsPass().apply(model, {{}, {}}, inlining).model;
        PassContext converting(inlined, job, Verification::Off);
        rewrite.replaceBy(*convertOpset(inlined, opset, converting).model.graph);
    } catch (const Error& error) {
        throw SkipNode(formatMessage(Tr::tr("ONNX defines it by operators that need opset %1. %2"),
                                     opsetVersion(body.opsets), error.message()));
    }
}

PassResult expandOps(const Model& model, const Options& options, PassContext& context) {
    // Every runtime has the others that ONNX defines by a body.
    static const std::vector<std::string> usual{"AffineGrid",
                                                "Attention",
                                                "BlackmanWindow",
                                                "CastLike",
                                                "Celu",
                                                "CenterCropPad",
                                                "DynamicQuantizeLinear",
                                                "Elu",
                                                "Expand",
                                                "Gelu",
                                                "GreaterOrEqual",
                                                "GroupNormalization",
                                                "HammingWindow",
                                                "HannWindow",
                                                "HardSigmoid",
                                                "HardSwish",
                                                "LayerNormalization",
                                                "LessOrEqual",
                                                "MeanVarianceNormalization",
                                                "Mish",
                                                "NegativeLogLikelihoodLoss",
                                                "RMSNormalization",
                                                "ReduceL1",
                                                "ReduceL2",
                                                "ReduceLogSum",
                                                "ReduceLogSumExp",
                                                "ReduceSumSquare",
                                                "RotaryEmbedding",
                                                "Selu",
                                                "Shrink",
                                                "SoftmaxCrossEntropyLoss",
                                                "Softplus",
                                                "Softsign",
                                                "Swish",
                                                "ThresholdedRelu",
                                                "Trilu"};
    const std::vector<std::string> wanted = options.isGiven("ops") ? options.names("ops") : usual;
    if (options.isGiven("ops")) {
        const Opsets newest{{"", INT32_MAX}};
        const SchemaTable schemas(newest, context.job());
        std::vector<std::string> known;
        std::ranges::transform(schemas.all(newest), std::back_inserter(known), &OperatorSchema::name);
        for (const std::string& name : wanted) {
            if (std::ranges::count(known, name) == 0)
                throw Error(Tr::tr("ONNX has no operator '%1'. %2"), toSingleLine(name),
                            nameHint(name, known, Tr::tr("ONNX's documentation lists its operators.")));
        }
    }
    PassResult result = expandOperators(model, context, [&](const Node& node) {
        return node.isStandard() && std::ranges::count(wanted, node.opType) > 0;
    });
    if (result.notes.isEmpty())
        result.notes << Tr::tr("The model has no such operator.");
    return result;
}

} // namespace

PassResult expandOperators(const Model& model, PassContext& context, const std::function<bool(const Node&)>& matches) {
    constexpr int maxRounds = 8;
    PassResult whole{model};
    std::set<NodeId> tried;
    const NodeRule rule{[&](const Node& node) { return matches(node) && !tried.contains(node.id); },
                        [&](NodeRewrite& rewrite) {
                            tried.insert(rewrite.node().id);
                            if (const int64_t opset = rewrite.builder().opset();
                                opset > newestKnownOpset(context.job()))
                                throw SkipNode(unknownOpsetText(opset, context.job()));
                            if (!expandByFormula(rewrite))
                                expandByBody(rewrite);
                        }};
    for (int round = 0; round < maxRounds; ++round) {
        PassContext stage = context.on(whole.model);
        PassResult part = rewriteNodes(whole.model, stage, rule);
        whole.notes += part.notes;
        if (part.matches == 0)
            break;
        whole.model = std::move(part.model);
        whole.matches += round == 0 ? part.matches : 0;
    }
    return whole;
}

Pass expandOpsPass() {
    return {"expand-ops",
            Tr::tr("Expand operators"),
            Tr::tr("Replaces composite operators by simpler ones: those that ONNX defines by a function, the composite "
                   "reductions, Expand and Trilu."),
            Pass::Purpose::Rewrite,
            {optionalOption(
                 "ops", OptionSpec::Kind::Names, Tr::tr("Operators"),
                 Tr::tr("The operators to expand. By default, all but the most common, such as Relu and Softmax.")),
             limitOption()},
            expandOps,
            Pass::Group::Convert};
}

} // namespace graft
