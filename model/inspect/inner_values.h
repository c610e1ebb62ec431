#pragma once

#include "model/graph/item_ref.h"
#include "model/graph/run_value.h"
#include "model/runtime/analysis.h"

namespace graft {

/// A copy of a model whose main graph also outputs values from inside one of its subgraphs or functions.
///
/// Such a value may be computed never, once or many times, and with another shape each time. So it is carried outward
/// in two vectors: one with all of its elements, and one with the rank and the sizes of each occurrence.
class InnerValues {
public:
    /// Leaves out values that are not tensors or whose element type is unknown. Throws if the graph is never used, or
    /// is the body of an operator other than If, Loop and Scan.
    InnerValues(const Model& model, const TypeTable& types, GraphId graph, const std::vector<std::string>& names);

    const Model& model() const { return model_; }
    /// The names of those vectors, which a run of model() has to compute.
    const std::vector<std::string>& carriers() const { return carriers_; }
    /// Rebuilds the values from the vectors. One that was computed once becomes a tensor, one computed several times a
    /// sequence, and one never computed Nothing.
    NamedValues unpack(const NamedValues& carried) const;

private:
    Model model_;
    std::vector<std::string> names_;
    std::vector<std::string> carriers_;
};

} // namespace graft
