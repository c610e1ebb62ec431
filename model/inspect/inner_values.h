#pragma once

#include "model/graph/item_ref.h"
#include "model/graph/run_value.h"
#include "model/runtime/analysis.h"

namespace graft {

/// A copy of a model whose main graph gives out values of one of its subgraphs or functions.
///
/// Such a value may be computed never, once or many times, and with another shape each time. So two vectors carry it
/// outward: all of its elements, and for each time its rank and its sizes.
class InnerValues {
public:
    /// Leaves out the values that are no tensors or whose element type is not known. Throws if the graph is never
    /// used, or is the body of an operator other than If, Loop and Scan.
    InnerValues(const Model& model, const TypeTable& types, GraphId graph, const std::vector<std::string>& names);

    const Model& model() const { return model_; }
    /// The values of its main graph to compute.
    const std::vector<std::string>& carriers() const { return carriers_; }
    /// A value that was computed once is a tensor, one that was computed more often a sequence, and any other Nothing.
    NamedValues unpack(const NamedValues& carried) const;

private:
    Model model_;
    std::vector<std::string> names_;
    std::vector<std::string> carriers_;
};

} // namespace graft
