// Finds LayerNormalization and Gelu as exporters spell them out. Leaves alone float64, in which the two operators
// would compute less exactly or not at all, and an opset that lacks them.

#include "model/graph/builder.h"
#include "model/passes/simplify/patterns.h"

#include <cmath>
#include <numbers>

namespace graft {
namespace {

/// The constant must not add axes to x.
bool isNear(const Sweep& sweep, const std::string& value, double number) {
    // Exporters round √2 and its like, but have no reason to round 3 or ½.
    const double tolerance = 2 * number == std::round(2 * number) ? 0 : 1e-4;
    return std::abs(sweep.scalarOf(value).value_or(NAN) - number) <= tolerance * number &&
           sweep.constantOf(value)->dims.empty();
}

/// The x of `value` = x <op> number, if nothing else uses that; empty otherwise.
std::string operandBeside(const Sweep& sweep, const std::string& value, std::string_view opType, double number) {
    const Node* node = sweep.soleProducerOf(value, opType);
    const std::optional<Operands> operands = node ? withConstantOperand(sweep, *node) : std::nullopt;
    return operands && isNear(sweep, operands->constant, number) ? operands->variable : std::string();
}

bool canFuse(Sweep& sweep, const std::string& x, const char* opType, int64_t since) {
    const DataType type = sweep.typeOf(x).element;
    if (sweep.opset() < since)
        sweep.leaveAlone(
            formatMessage(Tr::tr("It ends a %1, which is an operator only from opset %2 on."), opType, since));
    return sweep.opset() >= since && (type == DataType::Float32 || type == DataType::Float16);
}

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
    if (!sizes || !canFuse(sweep, x, "LayerNormalization", 17))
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

/// Whether `value` is x³, in any of its spellings.
bool isCubeOf(const Sweep& sweep, const std::string& value, const std::string& x) {
    const Node* outer = sweep.soleProducerOf(value, "Mul");
    const Node* inner = outer ? sweep.producerOf(outer->input(outer->input(0) == x ? 1 : 0), "Mul") : nullptr;
    return operandBeside(sweep, value, "Pow", 3) == x ||
           (inner && std::ranges::count(outer->inputs, x) == 1 && std::ranges::count(inner->inputs, x) == 2);
}

/// "none" if `value` is 1 + erf(x / √2), "tanh" for the approximation, and null otherwise.
const char* approximationIn(const Sweep& sweep, const std::string& value, const std::string& x) {
    const Node* curve = sweep.soleProducerOf(operandBeside(sweep, value, "Add", 1));
    if (curve && curve->is("Erf") &&
        (operandBeside(sweep, curve->input(0), "Div", std::numbers::sqrt2) == x ||
         operandBeside(sweep, curve->input(0), "Mul", 1 / std::numbers::sqrt2) == x))
        return "none";
    const Node* sum =
        curve && curve->is("Tanh")
            ? sweep.soleProducerOf(operandBeside(sweep, curve->input(0), "Mul", std::sqrt(2 / std::numbers::pi)), "Add")
            : nullptr;
    if (sum && std::ranges::count(sum->inputs, x) == 1 &&
        isCubeOf(sweep, operandBeside(sweep, sum->input(sum->input(0) == x ? 1 : 0), "Mul", 0.044715), x))
        return "tanh";
    return nullptr;
}

/// At the last Mul of ½ × x × (1 + …), in whichever order.
void fuseGelu(Sweep& sweep, const Node& node) {
    for (const size_t slot : {0, 1}) {
        const Node* inner = sweep.soleProducerOf(node.input(slot), "Mul");
        std::vector<std::string> factors =
            inner ? std::vector{inner->input(0), inner->input(1), node.input(1 - slot)} : std::vector<std::string>();
        if (std::erase_if(factors, [&](const std::string& factor) { return isNear(sweep, factor, 0.5); }) != 1)
            continue;
        for (const size_t x : {0, 1}) {
            if (const char* approximation = approximationIn(sweep, factors[1 - x], factors[x]);
                approximation && canFuse(sweep, factors[x], "Gelu", 20)) {
                sweep.replace({.opType = "Gelu",
                               .name = node.name,
                               .inputs = {factors[x]},
                               .outputs = node.outputs,
                               .attributes = {Attribute::of("approximate", std::string(approximation))},
                               .metadata = node.metadata});
                return;
            }
        }
    }
}

} // namespace

Rule fuseLayerNormRule() {
    return {"fuse-layer-norm",
            Tr::tr("Fuse LayerNormalization"),
            Tr::tr("Makes one node of its spelt-out formula, from opset 17 on."),
            Pass::Group::Fuse,
            {"Div", "Mul", "Add"},
            fuseLayerNorm};
}

Rule fuseGeluRule() {
    return {"fuse-gelu",
            Tr::tr("Fuse Gelu"),
            Tr::tr("Makes one node of its formula with Erf or with Tanh, from opset 20 on."),
            Pass::Group::Fuse,
            {"Mul"},
            fuseGelu};
}

} // namespace graft
