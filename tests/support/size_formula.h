#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace graft::test {

/// The value of a dimension's label, such as "floor((H + 1)/2)". Throws std::logic_error if it cannot be read.
int64_t valueOfSizeFormula(const std::string& formula, const std::map<std::string, int64_t>& names);

} // namespace graft::test
