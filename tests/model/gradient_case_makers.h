#pragma once

#include "tests/model/gradient_case.h"

// For each operator, how to draw a valid node of it. A draw that the runtime cannot run is replaced by the next.

namespace graft::test::gradient_cases {

using Case = GradientCase;
using Value = GradientCase::Value;
using Makers = std::map<std::string, GradientCaseMaker>;

inline constexpr int several = 5;
inline constexpr int many = 14;

inline Sizes joined(Sizes front, const Sizes& back) {
    front.insert(front.end(), back.begin(), back.end());
    return front;
}

inline float factor(Case& c) {
    return static_cast<float>(c.between(1, 8)) / 4;
}

Makers elementwise();
Makers layers();
Makers movement();

} // namespace graft::test::gradient_cases
