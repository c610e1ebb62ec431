#pragma once

#include <array>

namespace graft {

/// Those whose result has the shape of all inputs broadcast together.
inline constexpr auto broadcastingOperators = std::to_array<const char*>({"Add",
                                                                          "Sub",
                                                                          "Mul",
                                                                          "Div",
                                                                          "Pow",
                                                                          "Mod",
                                                                          "Min",
                                                                          "Max",
                                                                          "Sum",
                                                                          "Mean",
                                                                          "Where",
                                                                          "And",
                                                                          "Or",
                                                                          "Xor",
                                                                          "Equal",
                                                                          "Less",
                                                                          "Greater",
                                                                          "LessOrEqual",
                                                                          "GreaterOrEqual",
                                                                          "BitShift",
                                                                          "BitwiseAnd",
                                                                          "BitwiseOr",
                                                                          "BitwiseXor"});

} // namespace graft
