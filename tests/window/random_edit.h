#pragma once

#include "model/passes/pass.h"

#include <random>

namespace graft::test {

/// Any edit, in any graph. Many make no sense, and have to be refused or to leave an invalid model.
Step randomEdit(const ModelPtr& model, std::mt19937& random);

} // namespace graft::test
