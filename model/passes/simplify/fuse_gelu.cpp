// Finds Gelu as exporters spell it out, with Erf or with Tanh. Leaves alone float64, and an opset that lacks the
// operator.

#include "model/passes/simplify/formula_matching.h"

#include <cmath>
#include <numbers>

namespace graft {
namespace {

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
        if (std::erase_if(factors, [&](const std::string& factor) { return isScalarNear(sweep, factor, 0.5); }) != 1)
            continue;
        for (const size_t x : {0, 1}) {
            if (const char* approximation = approximationIn(sweep, factors[1 - x], factors[x]);
                approximation && canFuseFormula(sweep, factors[x], "Gelu", 20)) {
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

Rule fuseGeluRule() {
    return {"fuse-gelu",
            Tr::tr("Fuse Gelu"),
            Tr::tr("Replaces its formula with Erf or Tanh by one node, from opset 20 on."),
            Pass::Group::Fuse,
            {"Mul"},
            fuseGelu};
}

} // namespace graft
