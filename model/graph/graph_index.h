#pragma once

#include "model/graph/model.h"

#include <span>

namespace graft {

/// Who makes and who reads each value of one graph. Nodes are given by their positions. The graph must outlive it.
class GraphIndex {
public:
    static constexpr int none = -1;

    struct Value {
        std::string_view name;
        int producer = none;
        /// The position among the graph's inputs.
        int input = none;
        const Tensor* initializer = nullptr;
        const SparseTensor* sparseInitializer = nullptr;
        bool isOutput = false;
        /// One entry for each read, subgraphs' reads included.
        std::span<const int> readers{};

        bool isStored() const { return initializer || sparseInitializer; }
        /// False for a value of an enclosing graph, and for one that nothing defines.
        bool isDefined() const { return producer != none || input != none || isStored(); }
    };

    struct Read {
        int value;
        /// The node's input slot, or `none` for a value that its subgraphs capture.
        int slot;
    };

    explicit GraphIndex(const Graph& graph);
    GraphIndex(const GraphIndex&) = delete;
    GraphIndex& operator=(const GraphIndex&) = delete;
    ~GraphIndex() = default;

    const Graph& graph() const { return *graph_; }
    const std::vector<Value>& values() const { return values_; }
    const Value& value(int number) const { return values_[static_cast<size_t>(number)]; }
    const Node& node(int position) const { return *graph_->nodes[static_cast<size_t>(position)]; }
    int nodeCount() const { return static_cast<int>(graph_->nodes.size()); }

    /// The value's number, or `none`.
    int numberOf(std::string_view name) const;
    const Value* find(std::string_view name) const;
    const Node* producerOf(std::string_view name) const;
    std::span<const Read> readsOf(int position) const;

    /// Marks the nodes that the named values depend on.
    std::vector<bool> ancestorsOf(const std::vector<std::string_view>& names) const;

private:
    size_t slotOf(std::string_view name) const;
    int intern(std::string_view name);
    void listReaders();

    const Graph* graph_;
    std::vector<Value> values_;
    /// An open-addressed table of value numbers: several times as fast to fill as std::unordered_map.
    std::vector<int> table_;
    std::vector<Read> reads_;
    std::vector<size_t> firstRead_;
    std::vector<int> readers_;
};

/// The same index for all who ask about one of the last few graphs: after an edit the pass, the picture and the check
/// all need it. Any thread may call it.
std::shared_ptr<const GraphIndex> sharedIndex(const GraphPtr& graph);

struct ExecutionOrder {
    /// All nodes' positions, producers first wherever no cycle prevents it. A sorted graph keeps its order.
    std::vector<int> nodes;
    /// One node of each cycle that had to be broken.
    std::vector<int> cycleNodes;
};

ExecutionOrder executionOrder(const GraphIndex& index);

/// The model with every graph in execution order.
Model withSortedNodes(const Model& model);

} // namespace graft
