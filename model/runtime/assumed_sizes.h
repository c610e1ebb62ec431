#pragma once

#include "model/graph/model.h"
#include "model/graph/size_formula.h"

namespace graft {

class TypeTable;

/// The names that the inputs' dimensions are made of, in the order of the inputs.
std::vector<std::string> inputDimNames(const Graph& graph);

/// The sizes at which a model's cost is counted. A name that is not `chosen` is 1, with three exceptions: the length of
/// a cache's past is 0, a total length is the past's and the new tokens' together, and a head size is the one that the
/// attention has. That last one is left out unless the `types` tell it.
DimSizes assumeSizes(const Graph& graph, const DimSizes& chosen, const TypeTable& types);

/// Whether the caches hold any earlier tokens.
bool hasPastTokens(const Graph& graph, const DimSizes& sizes);

/// The model with those sizes as numbers in its inputs. A first axis without a name is a batch of 1.
Model withInputSizes(Model model, const DimSizes& sizes);

} // namespace graft
