// Operators that make a tensor from sizes, settings or chance.

#include "model/ops/operator_table.h"

namespace graft::ops {

Table generatorOperators() {
    using enum OperatorFlag;
    // clang-format off
    return {standardDomain, {
        {"Constant", Family::Data, {}},
        {"ConstantOfShape", Family::Data, {shape("shape").positive()}, GrowsWithValues},
        {"Range", Family::Data,
         {setting("start"), setting("limit"), setting("delta").positive()}, GrowsWithValues | IgnoresLength},
        {"OneHot", Family::Data, {indices(), shape().positive(), setting()}, GrowsWithValues},
        {"EyeLike", Family::Data, {data()}},
        {"AffineGrid", Family::Arithmetic, {data(), shape()}, GrowsWithValues},
        {"BlackmanWindow HammingWindow HannWindow", Family::Arithmetic, {shape()}, GrowsWithValues},
        {"MelWeightMatrix", Family::Arithmetic, {shape(), shape(), setting(), setting(), setting()}, GrowsWithValues},

        {"RandomNormal RandomUniform", Family::Data, {}, DrawsRandom},
        {"RandomNormalLike RandomUniformLike", Family::Data, {data()}, DrawsRandom},
        {"Bernoulli Multinomial", Family::Arithmetic, {data()}, DrawsRandom},
    }};
    // clang-format on
}

} // namespace graft::ops
