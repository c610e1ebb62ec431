#pragma once

#include "model/passes/simplify/simplify_state.h"

namespace graft {

/// One walk through a sorted graph and its subgraphs, which shows each node to the rules. What loses its last reader
/// on the way is dropped, so a rule only says what takes the place of the current node.
class Sweep {
public:
    /// The graph itself if no rule applies.
    static GraphPtr run(const GraphPtr& graph, const Opsets& opsets, bool isFunction, SimplifyState& state);

    SimplifyState& state() const { return state_; }
    GraphId graphId() const { return graph_.id; }
    const Opsets& opsets() const { return opsets_; }
    int64_t opset() const { return opsetVersion(opsets_); }
    bool isInFunction() const { return isInFunction_; }

    /// Unknown inside a function, which may be called with any, unless the value is a constant.
    Type typeOf(const std::string& value) const;
    /// As TypeTable::elementsOf() gives them.
    const Shape* elementsOf(const std::string& value) const;
    /// Null for a value that is computed, can be overridden, or is trainable.
    TensorPtr constantOf(const std::string& value) const;
    /// Also a trainable tensor, where the model has no loss and a trainable one can take its place.
    TensorPtr storedOf(const std::string& value) const;
    bool isTrainable(const std::string& value) const;
    /// The number in a constant of one element.
    std::optional<double> scalarOf(const std::string& value) const;
    /// A list that is an attribute in old opsets and a constant input in new ones. Empty if it is absent, and nothing
    /// if it is computed.
    std::optional<Sizes> listOf(const Node& node, const char* attribute, size_t slot) const;
    /// The node of this graph that gives the value, if it is of that standard operator and may be changed.
    const Node* producerOf(const std::string& value, std::string_view opType = {}) const;
    /// The same, if the value has no other use than one.
    const Node* soleProducerOf(const std::string& value, std::string_view opType = {}) const;
    /// An output of the graph counts as a use.
    int usesOf(const std::string& value) const;
    bool isOutput(const std::string& value) const;
    /// The value that was noted under the key, if that is still there. Otherwise notes `value`.
    std::optional<std::string> earlierWithKey(std::string key, const std::string& value);
    /// Whether an initializer can stand for the value here.
    bool canStore(const std::string& value) const;

    /// A new initializer, or a Constant node where there can be none.
    std::string addConstant(const std::string& hint, Array array);
    /// The same, with the tensor's name as the hint.
    std::string addTensor(Tensor tensor, bool isTrainable);

    // What becomes of the current node. A rule calls at most one of these.

    void replace(Node node) { replace({share(std::move(node))}, {}); }
    void replace(const std::vector<NodePtr>& nodes, const std::vector<TensorPtr>& weights);
    /// Its first outputs are these values. It stays if that would take an output of the graph its name.
    void forward(const std::vector<std::string>& values);
    /// Its outputs are these tensors.
    void store(std::vector<Tensor> tensors);
    void leaveAlone(const QString& reason) { state_.skipped.add(*current_, reason); }

private:
    struct Value {
        int uses = 0;
        /// The position in `nodes_`.
        int producer = -1;
        TensorPtr constant{};
        /// The position among the graph's initializers.
        int initializer = -1;
        /// The value that has taken over its uses.
        std::string successor{};
        bool isLocal = false;
        bool isOutput = false;
        /// It has lost its last use.
        bool isDropped = false;
    };

    Sweep(const Graph& graph, const Opsets& opsets, const Sweep* outer, bool isInFunction, SimplifyState& state);

    GraphPtr sweep(const GraphPtr& original);
    GraphPtr assemble();
    void visit(NodePtr node);
    void applyRules(const NodePtr& node);
    NodePtr withCurrentReads(const NodePtr& node) const;
    NodePtr withSweptSubgraphs(const NodePtr& node);
    void keep(const NodePtr& node);
    void addStored(const TensorPtr& tensor);
    void mergeWithTwin(const TensorPtr& tensor);
    bool mayChange(const Node& node) const;
    const Value* find(const std::string& name) const;
    const std::string& resolved(const std::string& name) const;
    void passUses(const std::string& from, const std::string& to);
    void retainReads(const Node& node);
    void releaseReads(const Node& node);
    /// The current node is gone.
    void settle();

    Graph graph_;
    const Opsets& opsets_;
    const Sweep* outer_;
    bool isInFunction_;
    SimplifyState& state_;
    std::unordered_map<std::string, Value> values_;
    /// Those that have been visited; null where one has been dropped since.
    std::vector<NodePtr> nodes_;
    std::unordered_map<std::string, std::string> valueByKey_;
    /// Values that take over the name of an output.
    std::unordered_map<std::string, std::string> renames_;
    NodePtr current_;
    const Rule* currentRule_ = nullptr;
    /// To be visited before the next node of the graph, the first one last.
    std::vector<NodePtr> pending_;
    bool isChanged_ = false;
};

} // namespace graft
