// Reductions, pooling, searching and resampling.

#include "model/ops/operator_table.h"

namespace graft::ops {

Table reductionOperators() {
    using enum OperatorFlag;
    // clang-format off
    return {standardDomain, {
        {"ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMax ReduceMin ReduceSum ReduceSumSquare",
         Family::Pooling,
         {data("data"), setting("axes")}, Reduces},
        {"ReduceMean", Family::Pooling, {data("data"), setting("axes")}, Reduces | Inexact},
        {"ReduceProd", Family::Pooling, {data("data"), setting("axes")}, Reduces | ComputesSizes},
        {"CumProd CumSum", Family::Pooling, {data(), setting()}},

        {"AveragePool", Family::Pooling, {data()}, SlidesKernel | KeepsAxes | Inexact},
        {"LpPool MaxPool", Family::Pooling, {data()}, SlidesKernel},
        {"GlobalAveragePool", Family::Pooling, {data()}, IgnoresLength | KeepsAxes | Inexact},
        {"GlobalMaxPool", Family::Pooling, {data()}, IgnoresLength},
        {"GlobalLpPool", Family::Pooling, {data()}},
        {"MaxRoiPool", Family::Pooling, {data(), setting()}},
        {"RoiAlign", Family::Pooling, {data(), setting(), indices()}, NoWeights},
        {"MaxUnpool", Family::Pooling, {data(), indices(), shape()}, GrowsWithValues},

        {"ArgMax ArgMin", Family::Pooling, {data()}},
        {"TopK", Family::Pooling, {data(), shape().positive()}},
        {"NonMaxSuppression", Family::Pooling,
         {data(), data(), shape(), setting(), setting()}, GrowsWithValues | NoWeights},

        {"Resize", Family::Pooling,
         {data("X"), setting("roi"), setting("scales"), shape("sizes")},
         Adjusts | Upsamples | KeepsAxes | GrowsWithValues},
        {"Upsample", Family::Pooling, {data(), setting()}, Adjusts | Upsamples | KeepsAxes},
        {"GridSample", Family::Pooling, {data(), setting()}},
    }};
    // clang-format on
}

} // namespace graft::ops
