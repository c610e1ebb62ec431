// Reciprocal becomes 1 / x, and Sum a chain of Add, at every depth.
// Leaves alone a Reciprocal whose type is open, below opset 15, where there is no CastLike.

#include "model/passes/node_rewriter.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

Builder::Value oneLike(NodeRewrite& rewrite, const std::string& x) {
    Builder& builder = rewrite.builder();

    if (const DataType type = rewrite.typeOf(x).element; isFloat(type))
        return builder.scalar(1, type);
    if (builder.opset() >= 15)
        return builder.op("CastLike", {builder.scalar(1, DataType::Float32), x});
    throw SkipNode(Tr::tr("The type of its input is not fixed."));
}

void replaceWithoutGradient(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& builder = rewrite.builder();
    if (node.input(0).empty() || node.output(0).empty())
        throw SkipNode(Tr::tr("It lacks its input or its output."));
    Builder::Value result = node.input(0);
    if (node.is("Reciprocal"))
        result = builder.div(oneLike(rewrite, result), result);
    for (size_t slot = 1; slot < node.inputs.size(); ++slot)
        result = builder.add(result, node.input(slot));
    builder.bind(result, node.output(0));
}

PassResult rewriteNoGrad(const Model& model, const Options& /*options*/, PassContext& context) {
    PassResult result = rewriteNodes(
        model, context,
        {[](const Node& node) { return node.is("Reciprocal") || node.is("Sum"); }, replaceWithoutGradient});
    if (result.notes.isEmpty())
        result.notes << Tr::tr("The model has no Reciprocal or Sum node.");
    return result;
}

} // namespace

Pass rewriteNoGradPass() {
    return {"rewrite-no-grad",
            Tr::tr("Replace Reciprocal and Sum"),
            Tr::tr("Reciprocal becomes Div, and Sum a chain of Add, for trainers that lack their gradients."),
            Pass::Purpose::Rewrite,
            {limitOption()},
            rewriteNoGrad,
            Pass::Group::Training};
}

} // namespace graft
