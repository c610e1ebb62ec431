// Arithmetic and activations. At a kink the gradient is the one that PyTorch gives.

#include "model/gradients/backward.h"
#include "model/runtime/training_kernels.h"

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

/// For an operator that passes its input on where that is above a bound, and is flat elsewhere.
void passAbove(Backward& d, const Backward::Value& value, const Backward::Value& bound) {
    d.give(0, [&] { return d.onlyWhere(d.b.op("Greater", {value, bound}), d.g()); });
}

void reluRule(Backward& d) {
    if (d.mayUseKernels())
        d.give(0, [&] { return d.kernel(training_kernels::reluGradient, {d.y(), d.g()}); });
    else
        passAbove(d, d.y(), d.number(0));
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
    // Further out the slope is 0 or 1, and the cube would blow up the rounding of the Tanh.
    constexpr double flatFrom = 8;
    const Backward::Value x = b.op("Clip", {d.x(), d.number(-flatFrom), d.number(flatFrom)});
    const double root = std::numbers::sqrt2 * std::numbers::inv_sqrtpi;
    const Backward::Value square = b.mul(x, x);
    const auto polynomial = [&](double factor) {
        return b.mul(x, b.add(d.number(root), b.mul(square, d.number(factor * 0.044715 * root))));
    };
    const Backward::Value curve = b.op("Tanh", {polynomial(1)});
    return b.mul(half, b.add(b.add(d.number(1), curve), b.mul(oneMinusSquare(d, curve), polynomial(3))));
}

Backward::Value cosineOfInput(Backward& d) {
    if (d.type() != DataType::Float64)
        return d.b.op("Cos", {d.x()});
    // ONNX Runtime has only the sine in float64. Halving is exact, while adding π/2 to a large number is not.
    const Backward::Value sine = d.b.op("Sin", {d.b.mul(d.x(), d.number(0.5))});
    return d.b.sub(d.number(1), d.b.mul(d.b.mul(sine, sine), d.number(2)));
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
    Builder& b = d.b;
    // A runtime may round 16-bit floats at some nodes and not at others, and then no input would equal the output.
    std::vector<Backward::Value> inputs = d.node().inputs;
    for (Backward::Value& input : inputs)
        input = d.widened(input);
    const Backward::Value extremum = d.type() == d.wideType() ? d.y() : b.op(d.node().opType, inputs);
    std::vector<Backward::Value> wins;
    Backward::Value winners;
    for (const Backward::Value& input : inputs) {
        wins.push_back(b.op("Equal", {input, extremum}));
        const Backward::Value one = b.cast(wins.back(), DataType::Bool, d.type());
        winners = winners.empty() ? one : b.add(winners, one);
    }
    const Backward::Value portion = b.div(d.g(), winners);
    for (size_t slot = 0; slot < wins.size(); ++slot)
        d.giveBroadcast(slot, [&] { return d.onlyWhere(wins[slot], portion); });
}

/// Clip is min(max(x, low), high), so with bounds that cross, the upper one wins everywhere.
void clipRule(Backward& d) {
    Builder& b = d.b;
    const Backward::Value& low = d.x(1);
    const Backward::Value& high = d.x(2);
    const auto unless = [&](const Backward::Value& condition, const Backward::Value& gradient) {
        return condition.empty() ? gradient : b.op("Where", {condition, d.number(0), gradient});
    };
    const Backward::Value isRaised = low.empty() ? Backward::Value() : b.op("Less", {d.x(), low});
    Backward::Value isLowered = high.empty() ? Backward::Value() : b.op("Greater", {d.x(), high});
    if (!low.empty() && !high.empty())
        isLowered = b.op("Or", {isLowered, b.op("Greater", {low, high})});
    d.give(0, [&] { return unless(isRaised, unless(isLowered, d.g())); });
    d.giveBroadcast(1, [&] { return d.onlyWhere(isRaised, unless(isLowered, d.g())); });
    d.giveBroadcast(2, [&] { return d.onlyWhere(isLowered, d.g()); });
}

void hardSigmoidRule(Backward& d) {
    d.give(0, [&] {
        Builder& b = d.b;
        const Backward::Value isOnSlope =
            b.op("And", {b.op("Greater", {d.y(), d.number(0)}), b.op("Less", {d.y(), d.number(1)})});
        return d.onlyWhere(isOnSlope, b.mul(d.g(), setting(d, "alpha", 0.2F)));
    });
}

void sumRule(Backward& d) {
    const auto count = static_cast<double>(d.node().inputs.size());
    const Backward::Value portion = d.node().is("Mean") ? d.b.div(d.g(), d.number(count)) : d.g();
    for (size_t slot = 0; slot < d.node().inputs.size(); ++slot)
        d.giveBroadcast(slot, [&] { return slot == 1 && d.node().is("Sub") ? d.b.op("Neg", {portion}) : portion; });
}

void passOn(Backward& d) {
    d.give(0, [&] { return d.node().is("Identity") ? d.g() : d.b.cast(d.g(), d.type(), d.typeOf(d.x())); });
    // CastLike's example of a type, and the ratio of a Dropout that drops nothing.
    d.giveZero(1);
}

void dropoutRule(Backward& d) {
    const std::optional<Array> trains = d.constantOf(d.x(2));
    const bool isOff = d.x(2).empty() || (trains && trains->integers() == Sizes{0});
    if (isOff) {
        passOn(d);
        return;
    }
    d.give(0, [&] {
        Builder& b = d.b;
        const Backward::Value ratio = d.x(1).empty() ? d.number(0.5) : b.cast(d.x(1), d.typeOf(d.x(1)), d.type());
        const Backward::Value dropped = b.mul(ratio, b.cast(d.x(2), DataType::Bool, d.type()));
        return d.onlyWhere(d.requireOutput(1), b.div(d.g(), b.sub(d.number(1), dropped)));
    });
}

void flatRule(Backward& d) {
    d.giveZero(0);
}

} // namespace

GradientRules elementwiseRules() {
    using D = Backward&;
    return {
        {"Identity", passOn},
        {"Dropout", dropoutRule},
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
             d.giveBroadcast(1, [&] { return d.onlyWhere(d.x(), d.g()); });
             d.giveBroadcast(2, [&] { return d.b.op("Where", {d.x(), d.number(0), d.g()}); });
         }},
        {"Clip", clipRule},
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
        {"Sin", bySlope(cosineOfInput)},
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
        {"Relu", reluRule},
        {"LeakyRelu", bySlope([](D d) { return ifPositive(d, d.number(1), setting(d, "alpha", 0.01F)); })},
        {"ThresholdedRelu", [](D d) { passAbove(d, d.x(), setting(d, "alpha", 1)); }},
        {"Elu", bySlope([](D d) { return ifPositive(d, d.number(1), d.b.add(d.y(), setting(d, "alpha", 1))); })},
        {"Celu", bySlope([](D d) {
             return ifPositive(d, d.number(1), d.b.add(d.b.div(d.y(), setting(d, "alpha", 1)), d.number(1)));
         })},
        {"Selu", bySlope([](D d) {
             const Backward::Value gamma = setting(d, "gamma", 1.050701F);
             return ifPositive(d, gamma, d.b.add(d.y(), d.b.mul(gamma, setting(d, "alpha", 1.6732632F))));
         })},
        {"Softplus", bySlope([](D d) { return d.b.op("Sigmoid", {d.x()}); })},
        {"HardSigmoid", hardSigmoidRule},
        {"Gelu", bySlope(geluSlope)},
    };
}

} // namespace graft
