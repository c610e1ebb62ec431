// Puts a copy of another model, taken to this one's opset, in the place of each node of an operator. Leaves alone a
// node with more inputs or outputs than that model has, or without an input that it needs.

#include "model/passes/convert/convert_opset.h"
#include "model/passes/node_rewriter.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

void requireFittingPorts(const Node& node, const Graph& body) {
    for (size_t slot = 0; slot < std::max(node.inputs.size(), body.inputs.size()); ++slot) {
        if (slot < body.inputs.size() ? node.input(slot).empty() && !body.findInitializer(body.inputs[slot].name)
                                      : !node.input(slot).empty())
            throw SkipNode(formatMessage(Tr::tr("It has %1 inputs, and the replacement takes %2."), node.inputs.size(),
                                         body.requiredInputs().size()));
    }
    for (size_t slot = body.outputs.size(); slot < node.outputs.size(); ++slot) {
        if (!node.output(slot).empty())
            throw SkipNode(formatMessage(Tr::tr("It has %1 outputs, and the replacement gives %2."),
                                         node.outputs.size(), body.outputs.size()));
    }
}

PassResult replaceOp(const Model& model, const Options& options, PassContext& context) {
    const std::string wanted = options.text("op_type");
    const Model& file = *options.attachment("file").model;
    PassContext inlining(file, context.job(), Verification::Off);
    const Model flat = inlineFunctionsPass().apply(file, {{}, {}}, inlining).model;
    std::map<int64_t, GraphPtr> bodies;
    const auto replace = [&](NodeRewrite& rewrite) {
        GraphPtr& body = bodies[rewrite.builder().opset()];
        if (PassContext converting(flat, context.job(), Verification::Off); !body)
            body = convertOpset(flat, rewrite.builder().opset(), converting).model.graph;
        requireFittingPorts(rewrite.node(), *body);
        rewrite.replaceBy(*body);
    };
    const auto matches = [&](const Node& node) {
        return node.opType == wanted || node.domain + '.' + node.opType == wanted;
    };
    const int64_t own = opsetVersion(model.opsets);
    PassResult result = rewriteNodes(
        model, context, {matches, replace, own > 0 ? std::nullopt : std::optional(opsetVersion(flat.opsets))});
    if (result.matches == 0 && !result.notes.isEmpty())
        throw Error(result.notes.join(u' '));
    if (result.matches == 0)
        return {model, {formatMessage(Tr::tr("The model has no %1 node."), toSingleLine(wanted))}};
    std::vector<Opsets*> imports{&result.model.opsets};
    for (Function& function : result.model.functions)
        imports.push_back(&function.opsets);
    for (Opsets* opsets : imports)
        std::ranges::copy_if(flat.opsets, std::back_inserter(*opsets),
                             [&](const OpsetImport& opset) { return opsetVersion(*opsets, opset.domain) == 0; });
    result.title = formatMessage(Tr::tr("Replace %1"), toSingleLine(wanted, 60));
    return result;
}

} // namespace

Pass replaceOpPass() {
    return {"replace-op",
            Tr::tr("Replace an operator"),
            Tr::tr("Replaces each node of an operator by another model, with inputs and outputs bound by position."),
            Pass::Purpose::Rewrite,
            {requiredOption("op_type", OptionSpec::Kind::Text, Tr::tr("Operator"),
                            Tr::tr("Such as Gelu, or com.microsoft.Gelu for that domain alone.")),
             requiredOption("file", OptionSpec::Kind::ModelFile, Tr::tr("Model"),
                            Tr::tr("The model that replaces each node.")),
             limitOption()},
            replaceOp,
            Pass::Group::Convert};
}

} // namespace graft
