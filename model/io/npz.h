#pragma once

#include "model/graph/array.h"

namespace graft {

struct NamedArray {
    std::string name;
    Array array;
};

/// NumPy's archive of arrays, compressed or not.
std::vector<NamedArray> decodeNpz(std::string_view bytes);
std::string encodeNpz(const std::vector<NamedArray>& arrays);

} // namespace graft
