// Operators on strings and encoded files.

#include "model/ops/operator_table.h"

namespace graft::ops {

Table textOperators() {
    using enum OperatorFlag;
    // clang-format off
    return {standardDomain, {
        {"StringNormalizer", Family::Arithmetic, {data()}, Picks},
        {"StringConcat", Family::Arithmetic, {data(), data()}},
        {"RegexFullMatch StringSplit TfIdfVectorizer", Family::Arithmetic, {data()}},
        {"ImageDecoder", Family::Arithmetic, {data()}},
    }};
    // clang-format on
}

} // namespace graft::ops
