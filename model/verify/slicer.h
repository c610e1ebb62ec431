#pragma once

#include "model/graph/names.h"
#include "model/runtime/analysis.h"

namespace graft {

/// A part of a model that runs by itself.
struct Slice {
    Model model;
    /// Its outputs, in the order of the values that were wanted.
    std::vector<std::string> results;
};

/// Cuts a model's main graph into slices. The model and its types must outlive it.
class Slicer {
public:
    /// The element type with which a value is fed to a slice; nothing if the slice has to compute it.
    using GivenType = std::function<std::optional<DataType>(const std::string&)>;
    using ValueTest = std::function<bool(const GraphIndex::Value&)>;

    Slicer(const Model& model, const TypeTable& types);

    const Model& model() const { return *model_; }
    const GraphIndex& index() const { return index_; }
    const Type& typeOf(std::string_view value) const { return types_->typeOf(model_->graph->id, value); }
    /// The nodes' positions in the graph, in execution order. A node's place in this list is its turn.
    const std::vector<int>& order() const { return order_; }
    /// -1 for a value that no node makes.
    int turnOf(const GraphIndex::Value& value) const;

    /// Whether the value can be carried from one slice to the next: a tensor that a node computes from the inputs, or
    /// a small one of floats. Weights stay where they are, and sequences are computed again.
    bool isPortable(const GraphIndex::Value& value) const { return isPortable_[numberOf(value)]; }
    /// Whether it follows from sizes and constants alone.
    bool isSizeArithmetic(const GraphIndex::Value& value) const;

    /// Computes each wanted value from the nearest given ones before it, even if it is given itself.
    Slice slice(const std::vector<std::string>& wanted, const GivenType& givenType);

    /// For slices that compute the values of `due` at those turns: the last turn at which each given value is read.
    std::unordered_map<std::string, int> lastReads(const std::unordered_map<std::string, int>& due,
                                                   const ValueTest& isGiven) const;

private:
    enum class Origin : uint8_t { Constants, Sizes, Data };

    size_t numberOf(const GraphIndex::Value& value) const { return &value - index_.values().data(); }
    bool givesTensor(const Node& node, const std::string& output) const;
    void addSource(Graph& graph, const GraphIndex::Value& value) const;

    const Model* model_;
    const TypeTable* types_;
    GraphIndex index_;
    NamePool names_;
    std::vector<int> order_;
    std::vector<int> turns_;
    /// By the values' numbers.
    std::vector<Origin> origins_;
    std::vector<bool> isPortable_;
    std::unordered_map<std::string_view, TensorPtr> initializers_;
};

} // namespace graft
