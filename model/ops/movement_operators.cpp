// Operators that reshape, cut, join, gather and scatter.

#include "model/ops/operator_table.h"

namespace graft::ops {

Table movementOperators() {
    using enum OperatorFlag;
    // clang-format off
    return {standardDomain, {
        {"Cast Identity", Family::Shape, {data()}, Reshapes | Elementwise | ComputesSizes},
        {"CastLike", Family::Shape, {data(), setting()}, Reshapes},
        {"Reshape", Family::Shape, {data("data"), shape("shape").positive()}, Reshapes | ComputesSizes},
        {"Squeeze Unsqueeze", Family::Shape, {data("data"), setting("axes")}, Reshapes | ComputesSizes},
        {"Flatten", Family::Shape, {data()}, Reshapes},
        {"Transpose", Family::Shape, {data()}, Permutes | ComputesSizes},
        {"DepthToSpace", Family::Shape, {data()}, Upsamples},
        {"SpaceToDepth", Family::Shape, {data()}},
        {"Expand", Family::Shape, {data("input"), shape("shape").positive()}, Repeats | GrowsWithValues},
        {"Tile", Family::Shape, {data("input"), shape("repeats").positive()}, Repeats | GrowsWithValues},
        {"Pad", Family::Shape,
         {data("data"), shape("pads"), setting("value"), setting("axes")}, Adjusts | KeepsAxes | GrowsWithValues},
        {"Shape Size", Family::Shape, {data()}, IgnoresLength | NoWeights},
        {"CenterCropPad", Family::Arithmetic, {data(), shape()}, GrowsWithValues},
        {"Col2Im", Family::Arithmetic, {data(), shape(), shape()}, GrowsWithValues},

        {"Slice", Family::Data,
         {data("data"), setting("starts"), setting("ends"), setting("axes"), setting("steps").positive()},
         Slices | KeepsAxes | ComputesSizes},
        {"Split", Family::Data, {data("input"), shape("split")}, Slices | ComputesSizes},
        {"Concat", Family::Data, {data().variadic()}, Joins | ComputesSizes},
        {"Trilu", Family::Data, {data(), setting()}, NoWeights},
        {"ReverseSequence", Family::Data, {data(), setting().means(InputRole::Lengths)}},

        {"Gather", Family::Data,
         {table("data").channels(axisOrFirst), indices("indices").into(0, axisOrFirst)}, Picks | ComputesSizes},
        {"GatherElements", Family::Data, {table(), indices().into(0, axisOrFirst)}},
        {"GatherND", Family::Data, {table(), indices()}},
        {"Scatter ScatterElements", Family::Data, {data(), indices().into(0, axisOrFirst), data()}},
        {"ScatterND", Family::Data, {data(), indices(), data()}},
        {"TensorScatter", Family::Arithmetic, {data(), data(), indices()}},
        {"Compress", Family::Data, {data(), setting()}},
        {"NonZero", Family::Data, {data()}, IgnoresLength},
        {"Unique", Family::Data, {data()}},
    }};
    // clang-format on
}

} // namespace graft::ops
