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
    /// The element type of a value that is fed to a slice as an input; nothing if the slice has to compute the value.
    using GivenType = std::function<std::optional<DataType>(const std::string&)>;
    using ValueTest = std::function<bool(const GraphIndex::Value&)>;

    Slicer(const Model& model, const TypeTable& types);

    const Model& model() const { return *model_; }
    const GraphIndex& index() const { return index_; }
    const Type& typeOf(std::string_view value) const { return types_->typeOf(model_->graph->id, value); }
    /// The nodes' positions in the graph, in execution order. A node's index in this list is called its turn.
    const std::vector<int>& order() const { return order_; }
    /// The turn of the node that computes the value; -1 if no node does.
    int turnOf(const GraphIndex::Value& value) const;

    /// Whether the value can be passed from one slice to the next. That holds for a tensor computed from the inputs,
    /// and for a small computed float tensor. Each slice reads weights itself, and computes sequences again.
    bool isPortable(const GraphIndex::Value& value) const { return isPortable_[numberOf(value)]; }
    /// Whether it follows from sizes and constants alone.
    bool isSizeArithmetic(const GraphIndex::Value& value) const;

    /// The slice that computes the wanted values from the nearest given ones upstream. A wanted value is computed even
    /// if it is given too.
    Slice slice(const std::vector<std::string>& wanted, const GivenType& givenType);

    /// Suppose that each value of `due` is computed by a slice at the turn listed for it. Returns the last turn at
    /// which each given value is then read.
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
