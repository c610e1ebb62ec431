// Branches, loops, sequences and optional values.

#include "model/ops/operator_table.h"

namespace graft::ops {

Table controlOperators() {
    using enum OperatorFlag;
    // clang-format off
    return {standardDomain, {
        {"If", Family::Control, {setting()}},
        {"Loop", Family::Control, {setting().positive(), setting(), data().variadic()}, GrowsWithValues},
        {"Scan", Family::Control, {data().variadic()}},
        {"SequenceMap", Family::Control, {data(), data().variadic()}},

        {"SequenceEmpty", Family::Data, {}, Container},
        {"SequenceConstruct", Family::Data, {data().variadic()}, Container},
        {"SequenceAt SequenceErase", Family::Data, {data(), indices()}, Container},
        {"SequenceInsert", Family::Data, {data(), data(), indices()}, Container},
        {"ConcatFromSequence SequenceLength", Family::Data, {data()}, Container},
        {"SplitToSequence", Family::Data, {data(), shape()}, Container},

        {"Optional OptionalGetElement OptionalHasElement", Family::Arithmetic, {data()}, Container},
    }};
    // clang-format on
}

} // namespace graft::ops
