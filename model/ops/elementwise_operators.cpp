// Arithmetic, logic, and activations.

#include "model/ops/operator_table.h"

namespace graft::ops {

Table elementwiseOperators() {
    using enum OperatorFlag;
    // clang-format off
    return {standardDomain, {
        {"Add Mul Sub", Family::Arithmetic,
         {data("A"), data("B")}, Elementwise | Broadcasts | Arithmetic | ComputesSizes},
        {"Div", Family::Arithmetic,
         {data("A"), data("B").positive()}, Elementwise | Broadcasts | Arithmetic | ComputesSizes | KeepsClasses},
        {"Mod", Family::Arithmetic, {data("A"), setting("B").positive()}, Elementwise | Broadcasts | ComputesSizes},
        {"Pow", Family::Arithmetic, {data("X"), setting("Y")}, Elementwise | Broadcasts},
        {"Sum", Family::Arithmetic, {data().variadic()}, Elementwise | Broadcasts | Arithmetic},
        {"Mean", Family::Arithmetic, {data().variadic()}, Elementwise | Broadcasts},
        {"Min", Family::Arithmetic, {data().variadic()}, Elementwise | Broadcasts | ComputesSizes},
        {"Max", Family::Arithmetic, {data().variadic()}, Elementwise | Broadcasts | ComputesSizes | KeepsClasses},
        {"BitShift BitwiseAnd BitwiseOr BitwiseXor", Family::Arithmetic, {data(), data()}, Elementwise | Broadcasts},

        {"Abs Neg", Family::Arithmetic, {data()}, Elementwise | ComputesSizes},
        {"Ceil Floor", Family::Arithmetic, {data()}, Elementwise | ComputesSizes | NoWeights},
        {"Reciprocal Round Sqrt", Family::Arithmetic, {data()}, Elementwise | NoWeights},
        {"Exp Log", Family::Arithmetic, {data()}, Elementwise | Inexact | KeepsClasses},
        {"Cos Sin", Family::Arithmetic, {data()}, Elementwise | Inexact},
        {"Acos Acosh Asin Asinh Atan Atanh Cosh Sinh Tan", Family::Arithmetic, {data()}, Elementwise},
        {"BitCast BitwiseNot Sign", Family::Arithmetic, {data()}, Elementwise},

        {"Equal Greater Less", Family::Control,
         {data("A"), data("B")}, Elementwise | Broadcasts | ComputesSizes | NoWeights},
        {"GreaterOrEqual LessOrEqual", Family::Control, {data(), data()}, Elementwise | Broadcasts | NoWeights},
        {"And Or Xor", Family::Control, {data(), data()}, Elementwise | Broadcasts},
        {"Not", Family::Control, {data()}, Elementwise | ComputesSizes},
        {"IsInf IsNaN", Family::Control, {data()}, Elementwise},
        {"Where", Family::Control,
         {setting("condition"), data("X"), data("Y")}, Joins | Elementwise | Broadcasts | ComputesSizes},

        {"HardSigmoid HardSwish LeakyRelu Relu Shrink Softsign ThresholdedRelu", Family::Activation,
         {data()}, Elementwise},
        {"Celu Elu Erf Gelu Mish Selu Softplus Swish Tanh", Family::Activation, {data()}, Elementwise | Saturates},
        {"Sigmoid", Family::Activation, {data()}, Elementwise | Saturates | KeepsClasses},
        {"PRelu", Family::Activation, {data(), weight()}, Elementwise | BroadcastsToFirst},
        {"Clip", Family::Activation, {data("input"), setting("min"), setting("max")}, Elementwise | KeepsClasses},
        {"LogSoftmax Softmax", Family::Activation, {data()}, Saturates | KeepsClasses},
        {"Hardmax", Family::Activation, {data()}},
    }};
    // clang-format on
}

} // namespace graft::ops
