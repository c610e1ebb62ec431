#pragma once

#include "model/graph/graph_index.h"
#include "model/inputs/input_settings.h"
#include "model/runtime/analysis.h"

namespace graft {

/// The types of one graph's values, as far as a backward graph may rely on them. Where inference cannot tell an
/// element type or a rank that is needed, the model is run. The model and its index must outlive it.
class ForwardTypes {
public:
    /// The model's nodes must be sorted.
    ForwardTypes(const Model& model, const GraphIndex& index, const std::vector<std::string>& variables,
                 InputSettings inputs, RuntimeOptions runtime, const Job& job);

    /// For a subgraph of the outer one's graph. No run reveals its types, so its declarations are trusted instead.
    ForwardTypes(ForwardTypes& outer, const GraphIndex& index);

    const TypeTable& table() const { return outer_ ? outer_->table() : facts_; }
    /// The part of the type that is the same in every run. The rank, or even the element type, may be unknown.
    const Type& certainTypeOf(const std::string& value) const;
    /// The elements of a small integer tensor such as a shape; null unless they are certain.
    const Shape* elementsOf(const std::string& value) const;

    /// These two run the model if inference does not know, and throw an Error if that fails too.
    DataType elementTypeOf(const std::string& value);
    const Shape& dimsOf(const std::string& value);

private:
    void findDoubtedShapes();
    bool isCaptured(const std::string& value) const;
    const Type& observedTypeOf(const std::string& value);
    const TypeTable& inferredTypes();
    void observe();

    const Model& model_;
    const GraphIndex& index_;
    ForwardTypes* outer_ = nullptr;
    InputSettings inputs_;
    RuntimeOptions runtime_;
    const Job& job_;
    /// The types that follow if the model's declarations are trusted; empty until they are needed.
    TypeTable inferred_;
    TypeTable facts_;
    /// Values whose inferred shape may be wrong in a run, each with its type stripped of that shape.
    std::unordered_map<std::string, Type> doubted_;
    std::optional<std::unordered_map<std::string, Type>> observed_;
    QString runFailure_;
};

} // namespace graft
