// Arithmetic and activations. At a kink the gradient is the one that PyTorch gives.

#include "model/gradients/backward.h"

#include <numbers>

namespace graft {
namespace {

/// For an operator of one input, from its derivative.
GradientRule bySlope(Backward::Value (*slope)(Backward&)) {
    return [slope](Backward& d) { d.give(0, [&] { return d.b.mul(d.g(), slope(d)); }); };
}

/// From the reciprocal of its derivative.
GradientRule byRun(Backward::Value (*run)(Backward&)) {
    return [run](Backward& d) { d.give(0, [&] { return d.b.div(d.g(), run(d)); }); };
}

Backward::Value setting(Backward& d, const char* attribute, float fallback) {
    return d.number(d.node().attributeOr(attribute, fallback));
}

Backward::Value ifPositive(Backward& d, const Backward::Value& then, const Backward::Value& otherwise) {
    return d.b.op("Where", {d.b.op("Greater", {d.x(), d.number(0)}), then, otherwise});
}

Backward::Value oneMinusSquare(Backward& d, const Backward::Value& x) {
    return d.b.sub(d.number(1), d.b.mul(x, x));
}

Backward::Value bell(Backward& d, double width, double height) {
    return d.b.mul(d.b.op("Exp", {d.b.mul(d.b.mul(d.x(), d.x()), d.number(-width))}), d.number(height));
}

Backward::Value geluSlope(Backward& d) {
    Builder& b = d.b;
    const Backward::Value half = d.number(0.5);
    if (d.node().attributeOr<std::string>("approximate", "none") != "tanh") {
        const Backward::Value erf = b.op("Erf", {b.mul(d.x(), d.number(1 / std::numbers::sqrt2))});
        return b.add(b.add(half, b.mul(erf, half)),
                     b.mul(d.x(), bell(d, 0.5, std::numbers::inv_sqrtpi / std::numbers::sqrt2)));
    }
    const double root = std::numbers::sqrt2 * std::numbers::inv_sqrtpi;
    const Backward::Value square = b.mul(d.x(), d.x());
    const auto polynomial = [&](double factor) {
        return b.mul(d.x(), b.add(d.number(root), b.mul(square, d.number(factor * 0.044715 * root))));
    };
    const Backward::Value curve = b.op("Tanh", {polynomial(1)});
    return b.mul(half, b.add(b.add(d.number(1), curve), b.mul(oneMinusSquare(d, curve), polynomial(3))));
}

void powerRule(Backward& d) {
    Builder& b = d.b;
    d.giveBroadcast(0, [&] {
        const std::optional<Array> constant = d.constantOf(d.x(1));
        if (constant && constant->size() == 1 && constant->numberAt(0) == 2)
            return b.mul(d.g(), b.add(d.x(), d.x()));
        // With an exponent of 0 the power below would be infinite at x = 0.
        const Backward::Value exponent = b.cast(d.x(1), d.typeOf(d.x(1)), d.type());
        const Backward::Value lower = b.add(b.sub(exponent, d.number(1)), d.mask("Equal", exponent, d.number(0)));
        return b.mul(b.mul(d.g(), exponent), b.op("Pow", {d.x(), lower}));
    });
    d.giveBroadcast(1, [&] {
        const Backward::Value logarithm = b.op("Log", {b.add(d.x(), d.mask("Equal", d.x(), d.number(0)))});
        return b.cast(b.mul(b.mul(d.g(), d.y()), logarithm), d.type(), d.typeOf(d.x(1)));
    });
}

/// Equal inputs share the gradient.
void extremumRule(Backward& d) {
    std::vector<Backward::Value> masks;
    Backward::Value count;
    for (const std::string& input : d.node().inputs) {
        masks.push_back(d.mask("Equal", input, d.y()));
        count = count.empty() ? masks.back() : d.b.add(count, masks.back());
    }
    const Backward::Value portion = d.b.div(d.g(), count);
    for (size_t slot = 0; slot < masks.size(); ++slot)
        d.giveBroadcast(slot, [&] { return d.b.mul(portion, masks[slot]); });
}

void sumRule(Backward& d) {
    const auto count = static_cast<double>(d.node().inputs.size());
    const Backward::Value portion = d.node().is("Mean") ? d.b.div(d.g(), d.number(count)) : d.g();
    for (size_t slot = 0; slot < d.node().inputs.size(); ++slot)
        d.giveBroadcast(slot, [&] { return slot == 1 && d.node().is("Sub") ? d.b.op("Neg", {portion}) : portion; });
}

void passOn(Backward& d) {
    const std::optional<Array> trains = d.constantOf(d.x(2));
    if (!d.x(2).empty() && !(trains && trains->integerAt(0) == 0))
        throw Error(Tr::tr("It may run in training mode."));
    d.give(0, [&] { return d.b.cast(d.g(), d.type(), d.typeOf(d.x())); });
    d.giveZero(1);
}

void flatRule(Backward& d) {
    d.giveZero(0);
}

} // namespace

GradientRules elementwiseRules() {
    using D = Backward&;
    return {
        {"Identity", passOn},
        {"Dropout", passOn},
        {"Cast", passOn},
        {"CastLike", passOn},
        {"Floor", flatRule},
        {"Ceil", flatRule},
        {"Round", flatRule},
        {"Sign", flatRule},
        {"Hardmax", flatRule},
        {"EyeLike", flatRule},
        {"RandomNormalLike", flatRule},
        {"RandomUniformLike", flatRule},
        {"Add", sumRule},
        {"Sub", sumRule},
        {"Sum", sumRule},
        {"Mean", sumRule},
        {"Min", extremumRule},
        {"Max", extremumRule},
        {"Pow", powerRule},
        {"Mul",
         [](D d) {
             for (const size_t slot : {0, 1})
                 d.giveBroadcast(slot, [&] { return d.b.mul(d.g(), d.x(1 - slot)); });
         }},
        {"Div",
         [](D d) {
             const Backward::Value quotient = d.b.div(d.g(), d.x(1));
             d.giveBroadcast(0, [&] { return Backward::Value(quotient); });
             d.giveBroadcast(1, [&] { return d.b.op("Neg", {d.b.mul(quotient, d.y())}); });
         }},
        {"Where",
         [](D d) {
             d.giveBroadcast(1, [&] { return d.b.op("Where", {d.x(), d.g(), d.number(0)}); });
             d.giveBroadcast(2, [&] { return d.b.op("Where", {d.x(), d.number(0), d.g()}); });
         }},
        {"Clip",
         [](D d) {
             d.give(0, [&] { return d.b.mul(d.g(), d.mask("Equal", d.x(), d.y())); });
             d.giveBroadcast(1, [&] { return d.b.mul(d.g(), d.mask("Less", d.x(), d.y())); });
             d.giveBroadcast(2, [&] { return d.b.mul(d.g(), d.mask("Greater", d.x(), d.y())); });
         }},
        {"PRelu",
         [](D d) {
             d.give(0, [&] { return ifPositive(d, d.g(), d.b.mul(d.g(), d.x(1))); });
             d.giveBroadcast(1, [&] { return ifPositive(d, d.number(0), d.b.mul(d.g(), d.x())); });
         }},
        {"Neg", [](D d) { d.give(0, [&] { return d.b.op("Neg", {d.g()}); }); }},
        {"Abs", bySlope([](D d) { return d.b.op("Sign", {d.x()}); })},
        {"Exp", bySlope([](D d) { return d.y(); })},
        {"Log", byRun([](D d) { return d.x(); })},
        {"Sqrt", byRun([](D d) { return d.b.add(d.y(), d.y()); })},
        {"Reciprocal", bySlope([](D d) { return d.b.op("Neg", {d.b.mul(d.y(), d.y())}); })},
        {"Sin", bySlope([](D d) { return d.b.op("Sin", {d.b.add(d.x(), d.number(std::numbers::pi / 2))}); })},
        {"Cos", bySlope([](D d) { return d.b.op("Neg", {d.b.op("Sin", {d.x()})}); })},
        {"Tan", bySlope([](D d) { return d.b.add(d.number(1), d.b.mul(d.y(), d.y())); })},
        {"Asin", byRun([](D d) { return d.b.op("Sqrt", {oneMinusSquare(d, d.x())}); })},
        {"Acos", byRun([](D d) { return d.b.op("Neg", {d.b.op("Sqrt", {oneMinusSquare(d, d.x())})}); })},
        {"Atan", byRun([](D d) { return d.b.add(d.number(1), d.b.mul(d.x(), d.x())); })},
        {"Sinh", bySlope([](D d) { return d.b.op("Cosh", {d.x()}); })},
        {"Cosh", bySlope([](D d) { return d.b.op("Sinh", {d.x()}); })},
        {"Asinh", byRun([](D d) { return d.b.op("Cosh", {d.y()}); })},
        {"Acosh", byRun([](D d) { return d.b.op("Sinh", {d.y()}); })},
        {"Atanh", byRun([](D d) { return oneMinusSquare(d, d.x()); })},
        {"Erf", bySlope([](D d) { return bell(d, 1, 2 * std::numbers::inv_sqrtpi); })},
        {"Tanh", bySlope([](D d) { return oneMinusSquare(d, d.y()); })},
        {"Sigmoid", bySlope([](D d) { return d.b.mul(d.y(), d.b.sub(d.number(1), d.y())); })},
        {"Relu", bySlope([](D d) { return d.mask("Greater", d.y(), d.number(0)); })},
        {"LeakyRelu", bySlope([](D d) { return ifPositive(d, d.number(1), setting(d, "alpha", 0.01F)); })},
        {"ThresholdedRelu", bySlope([](D d) { return d.mask("Greater", d.x(), setting(d, "alpha", 1)); })},
        {"Elu", bySlope([](D d) { return ifPositive(d, d.number(1), d.b.add(d.y(), setting(d, "alpha", 1))); })},
        {"Celu", bySlope([](D d) {
             return ifPositive(d, d.number(1), d.b.add(d.b.div(d.y(), setting(d, "alpha", 1)), d.number(1)));
         })},
        {"Selu", bySlope([](D d) {
             const Backward::Value gamma = setting(d, "gamma", 1.050701F);
             return ifPositive(d, gamma, d.b.add(d.y(), d.b.mul(gamma, setting(d, "alpha", 1.6732632F))));
         })},
        {"Softplus", bySlope([](D d) { return d.b.op("Sigmoid", {d.x()}); })},
        {"HardSigmoid", bySlope([](D d) {
             return d.b.mul(d.mask("Greater", d.b.mul(d.y(), d.b.sub(d.number(1), d.y())), d.number(0)),
                            setting(d, "alpha", 0.2F));
         })},
        {"Gelu", bySlope(geluSlope)},
    };
}

} // namespace graft
