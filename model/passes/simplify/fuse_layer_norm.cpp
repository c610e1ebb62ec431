// Finds LayerNormalization as exporters spell it out. Leaves alone float64, and an opset that lacks the operator.

#include "model/graph/builder.h"
#include "model/passes/simplify/formula_matching.h"
#include "model/passes/simplify/patterns.h"

namespace graft {
namespace {

/// How many of the last axes a ReduceMean keeps as 1; 0 if it does anything else.
int64_t trailingAxesOf(const Sweep& sweep, const Node* mean, int64_t rank) {
    Sizes axes = mean && mean->attributeOr<int64_t>("keepdims", 1) != 0
                     ? sweep.listOf(*mean, "axes", 1).value_or(Sizes())
                     : Sizes();
    for (int64_t& axis : axes)
        axis += axis < 0 ? rank : 0;
    return std::ranges::is_permutation(axes, axisRange(rank - std::ssize(axes), rank)) ? std::ssize(axes) : 0;
}

/// At the Div of (x − mean) / √(mean((x − mean)²) + ε).
void fuseNormalization(Sweep& sweep, const Node& node) {
    const Node* centered = sweep.producerOf(node.input(0), "Sub");
    const Node* root = centered ? sweep.soleProducerOf(node.input(1), "Sqrt") : nullptr;
    const Node* sum = root ? sweep.soleProducerOf(root->input(0), "Add") : nullptr;
    const std::optional<Operands> terms = sum ? withConstantOperand(sweep, *sum) : std::nullopt;
    const Node* variance = terms ? sweep.soleProducerOf(terms->variable, "ReduceMean") : nullptr;
    if (!variance)
        return;
    const Node* square = sweep.soleProducerOf(variance->input(0), "Mul");
    const std::string squared = square && square->input(0) == square->input(1)
                                    ? square->input(0)
                                    : operandBeside(sweep, variance->input(0), "Pow", 2);
    const Node* mean = sweep.producerOf(centered->input(1), "ReduceMean");
    const std::string& x = centered->input(0);
    const Type type = sweep.typeOf(x);
    const int64_t count = trailingAxesOf(sweep, mean, std::ssize(type.dims()));
    const std::optional<double> epsilon = sweep.scalarOf(terms->constant);
    if (squared != node.input(0) || count == 0 || count > std::ssize(type.dims()) || mean->input(0) != x || !epsilon ||
        sweep.constantOf(terms->constant)->dims.size() > type.dims().size() ||
        trailingAxesOf(sweep, variance, std::ssize(type.dims())) != count)
        return;
    const std::optional<Sizes> sizes =
        fixedSizes(Type::tensor(type.element, Shape(type.dims().end() - count, type.dims().end())));
    if (!sizes || !canFuseFormula(sweep, x, "LayerNormalization", 17))
        return;
    const std::string ones = sweep.addConstant(
        node.output(0) + "_scale",
        Array::ofNumbers(type.element, *sizes, std::vector<double>(elementCount(*sizes).value_or(0), 1)));
    sweep.replace(
        {.opType = "LayerNormalization",
         .name = node.name,
         .inputs = {x, ones},
         .outputs = node.outputs,
         .attributes = {Attribute::of("axis", -count), Attribute::of("epsilon", static_cast<float>(*epsilon))},
         .metadata = node.metadata});
}

/// A Mul becomes the scale of a LayerNormalization whose scale is all ones, and an Add its bias.
void fuseGainOrBias(Sweep& sweep, const Node& node) {
    for (const size_t slot : {0, 1}) {
        const Node* norm = sweep.soleProducerOf(node.input(slot), "LayerNormalization");
        if (!norm || norm->outputs.size() > 1 || !norm->input(2).empty())
            continue;
        const std::string& parameter = node.input(1 - slot);
        const Type type = sweep.typeOf(parameter);
        const TensorPtr scale = sweep.constantOf(norm->input(1));
        if (!fixedSizes(type) || type != sweep.typeOf(norm->input(1)) ||
            (node.is("Mul") &&
             !(scale && std::ranges::all_of(scale->toArray().numbers(), [](double number) { return number == 1; }))))
            continue;
        Node fused = *norm;
        fused.inputs = {norm->input(0), node.is("Mul") ? parameter : norm->input(1)};
        if (node.is("Add"))
            fused.inputs.push_back(parameter);
        fused.outputs = node.outputs;
        sweep.replace(std::move(fused));
        return;
    }
}

void fuseLayerNorm(Sweep& sweep, const Node& node) {
    if (node.is("Div"))
        fuseNormalization(sweep, node);
    else
        fuseGainOrBias(sweep, node);
}

} // namespace

Rule fuseLayerNormRule() {
    return {"fuse-layer-norm",
            Tr::tr("Fuse LayerNormalization"),
            Tr::tr("Replaces its expanded formula by one node, from opset 17 on."),
            Pass::Group::Fuse,
            {"Div", "Mul", "Add"},
            fuseLayerNorm};
}

} // namespace graft
