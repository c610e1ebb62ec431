#pragma once

#include "model/graph/builder.h"
#include "model/passes/shapes/axis_factors.h"

#include <map>

namespace graft {

/// One entry of a list of sizes: a number, or a value of one element that a run computes.
using SizeEntry = std::variant<int64_t, Builder::Value>;

/// Builds the nodes that compute lists of sizes in one graph. Equal constants and Shape nodes are made only once.
class SizeBuilder {
public:
    SizeBuilder(NamePool& names, int64_t opset) : builder_(names, opset, {}) {}

    Builder& builder() { return builder_; }
    SizeEntry entryFor(const FactoredAxis& axis);
    /// An element of a list of int64.
    SizeEntry elementOf(const Builder::Value& list, int64_t index);
    Builder::Value listOf(const std::vector<SizeEntry>& entries);

private:
    Builder::Value integers(const Sizes& numbers);
    Builder::Value sizeFrom(const SizeSource& source);

    Builder builder_;
    std::map<Sizes, Builder::Value> constants_;
    std::map<std::string, Builder::Value> shapes_;
    std::map<SizeSource, Builder::Value> sizes_;
};

} // namespace graft
