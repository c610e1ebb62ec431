#pragma once

#include "model/inspect/probe.h"
#include "model/origin/arithmetic.h"

namespace graft {

// What can be found out about any operator by running one of its nodes alone.

/// Whether each element of the node's results is a copy of one of its inputs' elements, or is padding.
bool copiesElements(const Node& node);

/// Where a node that copies elements takes them from.
class ElementRoutes {
public:
    /// `types` has the actual type of each input, and `controls` the value of each one that is no data. Throws an Error
    /// if the node does not run.
    ElementRoutes(const RunContext& subject, GraphId graph, const Node& node, size_t outputSlot,
                  const std::vector<Type>& types, const std::vector<const Array*>& controls, const Job& job);

    /// Nothing for padding.
    std::optional<Arithmetic::Operand> sourceOf(int64_t position) const;

private:
    /// The inputs' elements are numbered through from 1. These are the first number of each data slot.
    std::map<int64_t, size_t> slotsByFirstNumber_;
    Array numbers_;
};

/// The elements that change the given one, each with its slope. Throws an Error if the node has no gradient.
Arithmetic slopesOf(const RunContext& subject, GraphId graph, const ComputedElement& element, const Job& job);

} // namespace graft
