// Random nodes of the element-wise operators.

#include "model/graph/builder.h"
#include "tests/model/gradient_case_makers.h"

namespace graft::test::gradient_cases {
namespace {

GradientCaseMaker unary(int64_t since, const std::vector<const char*>& factors = {}, double min = -3, double max = 3) {
    return {[=](Case& c) {
        c.chooseOpset(since);
        for (const char* attribute : factors)
            c.maybeSet(attribute, factor(c));
        c.finish({c.variable(c.anyShape(0, 3), min, max)});
    }};
}

GradientCaseMaker broadcasting(int64_t minInputs, int64_t maxInputs, double min = -2) {
    return {[=](Case& c) {
                c.chooseOpset(maxInputs > 2 ? 8 : 7);
                const Sizes whole = c.anyShape(0, 4);
                std::vector<Value> inputs(c.between(minInputs, maxInputs));
                for (size_t slot = 0; slot < inputs.size(); ++slot)
                    inputs[slot] = slot > 0 && c.chance(0.1) ? inputs[0] : c.variable(c.narrowed(whole), min);
                c.finish(inputs);
            },
            3};
}

void power(Case& c) {
    c.chooseOpset(7);
    const Sizes whole = c.anyShape(0, 3);
    if (c.chance()) {
        c.finish({c.variable(c.narrowed(whole), 0.5), c.variable(c.narrowed(whole))});
        return;
    }
    const DataType type = c.opset() >= 12 && c.chance() ? DataType::Int64 : c.type();
    const Sizes ones(c.between(0, 2), 1);
    c.finish({c.variable(whole), c.given(Array::ofNumbers(type, ones, {c.oneOf<double>({0, 1, 2, 3})}))});
}

void clip(Case& c) {
    c.chooseOpset(7);
    const Value x = c.variable(c.anyShape(0, 3));
    if (c.opset() < 11) {
        c.maybeSet("min", factor(c) - 1.5F);
        c.maybeSet("max", factor(c) - 0.5F);
        c.finish({x});
        return;
    }
    const auto bound = [&] { return c.chance(0.8) ? c.variable({}, -1, 1) : Value(); };
    c.finish({x, bound(), bound()});
}

void where(Case& c) {
    c.chooseOpset(9);
    const Sizes whole = c.anyShape(0, 4);
    c.finish({c.truths(c.narrowed(whole)), c.variable(c.narrowed(whole)), c.variable(c.narrowed(whole))});
}

void parametricRelu(Case& c) {
    c.chooseOpset(7);
    const Sizes whole = c.anyShape(1, 4);
    c.finish({c.variable(whole), c.variable(c.narrowed(whole))});
}

void gelu(Case& c) {
    c.chooseOpset(20);
    c.maybeSet("approximate", std::string("tanh"));
    c.finish({c.variable(c.anyShape(0, 3), -4, 4)});
}

void cast(Case& c) {
    const bool isLike = c.opType() == "CastLike";
    c.chooseOpset(isLike ? 15 : 7);
    c.roundsToFloat32();
    const auto target = c.oneOf<DataType>({DataType::Float32, DataType::Float64});
    if (!isLike)
        c.set("to", static_cast<int64_t>(target));
    c.finish({c.variable(c.anyShape(0, 3)), isLike ? c.given(Array::ofNumbers(target, {}, {0})) : Value()});
}

void dropout(Case& c) {
    c.chooseOpset(10);
    const bool hasInputs = c.opset() >= 12 && c.chance();
    const Value ratio = hasInputs ? c.given(Array::ofFloats({}, {0.5F})) : Value();
    c.finish({c.variable(c.anyShape(0, 3)), ratio}, c.between(1, 2));
}

/// Without a spread, since the differences need the same numbers in each run.
void randomLike(Case& c) {
    c.chooseOpset(7);
    c.set(c.opType() == "RandomNormalLike" ? "scale" : "high", 1e-12F);
    c.finish({c.variable(c.shape(1, 3))});
}

void eyeLike(Case& c) {
    c.chooseOpset(9);
    c.finish({c.variable(c.shape(2, 2))});
}

} // namespace

Makers elementwise() {
    Makers makers{{"Add", broadcasting(2, 2)},
                  {"Sub", broadcasting(2, 2)},
                  {"Mul", broadcasting(2, 2)},
                  {"Div", broadcasting(2, 2, 0.5)},
                  {"Sum", broadcasting(1, 3)},
                  {"Mean", broadcasting(1, 3)},
                  {"Min", broadcasting(1, 3)},
                  {"Max", broadcasting(1, 3)},
                  {"Pow", {power, several}},
                  {"Clip", {clip, several}},
                  {"Where", {where, 3}},
                  {"PRelu", {parametricRelu}},
                  {"Gelu", {gelu, 3}},
                  {"Cast", {cast}},
                  {"CastLike", {cast}},
                  {"Dropout", {dropout}},
                  {"EyeLike", {eyeLike}},
                  {"RandomNormalLike", {randomLike}},
                  {"RandomUniformLike", {randomLike}},
                  {"LeakyRelu", unary(7, {"alpha"})},
                  {"Elu", unary(7, {"alpha"})},
                  {"Celu", unary(12, {"alpha"})},
                  {"Selu", unary(7, {"alpha", "gamma"})},
                  {"ThresholdedRelu", unary(10, {"alpha"})},
                  {"HardSigmoid", unary(7, {"alpha", "beta"})},
                  {"Shrink", unary(9, {"bias", "lambd"})},
                  {"Swish", unary(24, {"alpha"})},
                  {"HardSwish", unary(14, {}, -4, 4)},
                  {"Mish", unary(18)},
                  {"Round", unary(11)},
                  {"Acosh", unary(9, {}, 1.25, 4)},
                  {"Atanh", unary(9, {}, -0.875, 0.875)}};
    for (const char* opType : {"Identity", "Floor", "Ceil", "Neg", "Abs", "Exp", "Sin", "Cos", "Atan", "Tanh",
                               "Sigmoid", "Relu", "Softplus", "Softsign"})
        makers[opType] = unary(7);
    for (const char* opType : {"Sign", "Sinh", "Cosh", "Asinh", "Erf"})
        makers[opType] = unary(9);
    for (const char* opType : {"Log", "Sqrt", "Reciprocal"})
        makers[opType] = unary(7, {}, 0.25, 4);
    for (const char* opType : {"Tan", "Asin", "Acos"})
        makers[opType] = unary(7, {}, -0.875, 0.875);
    return makers;
}

} // namespace graft::test::gradient_cases
