#pragma once

#include "model/annotations/parameters.h"
#include "model/graph/model.h"
#include "model/graph/model_stats.h"
#include "model/ipc/helper_process.h"
#include "model/runtime/cost.h"
#include "model/runtime/problem.h"

#include <unordered_map>

namespace graft {

/// The inferred types of a model's values, in all of its graphs.
class TypeTable {
public:
    TypeTable() = default;
    TypeTable(const Model& model, protocol::CheckReply reply);

    bool isEmpty() const { return graphs_.empty(); }

    /// Also finds the values of the graphs around `graph`. An unknown type if there is none.
    const Type& typeOf(GraphId graph, std::string_view value) const;
    /// As protocol::TypedValue describes them; null if they are not followed. Only inferFacts() gives any.
    const Shape* elementsOf(GraphId graph, std::string_view value) const;

private:
    struct NameHash {
        using is_transparent = void;
        size_t operator()(std::string_view name) const { return std::hash<std::string_view>()(name); }
    };
    struct GraphTypes {
        GraphId outer = GraphId::None;
        std::unordered_map<std::string, uint32_t, NameHash, std::equal_to<>> numbers;
        std::unordered_map<std::string, Shape, NameHash, std::equal_to<>> elements;
    };

    std::vector<Type> types_;
    std::unordered_map<GraphId, GraphTypes> graphs_;
};

/// All that can be said of a model without running it.
struct Analysis {
    Problems problems;
    TypeTable types;
    ModelStats stats{};
    SchemaTable schemas{};
    Parameters parameters{};
    /// At the sizes that assumeSizes() gives when none is chosen.
    Cost cost{};
    /// What keeps the loss from reaching a trainable weight. Only the window works it out.
    Problems obstacles{};
};

/// Checks the structure here, and has the helper run ONNX's checker and shape inference. The helper's death is one
/// more problem, so that the others are not lost with it.
Analysis analyze(const Model& model, const Job& job);

TypeTable inferTypes(const Model& model, const Job& job);
/// What holds in every run. It believes only the inputs' declarations, and takes neither a default for an input nor
/// one of the `variables` for a constant. Dimensions without a name get one.
TypeTable inferFacts(const Model& model, const std::set<std::string, std::less<>>& variables, const Job& job);

} // namespace graft
