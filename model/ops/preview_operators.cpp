// The operators that ONNX defines on trial, in domains of their own.

#include "model/ops/operator_table.h"

namespace graft::ops {

Table previewOperators() {
    return {"ai.onnx.preview", {{"FlexAttention", Family::Layer, {data(), data(), data()}}}};
}

Table previewTrainingOperators() {
    // clang-format off
    return {"ai.onnx.preview.training", {
        {"Gradient", Family::Gradient, {data().variadic()}},
        {"Adagrad Adam Momentum", Family::Arithmetic, {setting(), setting(), data().variadic()}},
    }};
    // clang-format on
}

} // namespace graft::ops
