#pragma once

#include "model/graph/names.h"
#include "model/passes/pass.h"

namespace graft {

/// The option by which an edit names its subgraph or function.
OptionSpec graphOption();
OptionSpec nodeOption();
OptionSpec nodesOption();

/// The graph that the option "graph" names; the main graph if it is not given.
GraphId namedGraph(const Model& model, const Options& options);

/// One edit of one graph, at any depth. Look-ups see the graph as it was before the edit.
class GraphEditor {
public:
    /// What finish() does with the declared types of outputs and intermediate values. Stay keeps them, and Follow
    /// infers them again. FollowChangedNodes first infers only the changed nodes, and the whole model only if their
    /// types have changed.
    enum class Declarations { Stay, FollowChangedNodes, Follow };

    /// Edits namedGraph(). The pass must declare graphOption().
    GraphEditor(const Model& model, const Options& options, PassContext& context);
    GraphEditor(const Model& model, GraphId id, PassContext& context);

    /// The copy being edited.
    Graph graph;
    QStringList notes;

    /// For changes beyond the graph: opsets, functions, metadata.
    Model& model() { return model_; }
    const GraphIndex& index() const { return *index_; }
    /// The graph before the edit, and those around it.
    const std::vector<const Graph*>& scopes() const { return scopes_; }
    bool isMain() const { return graph.id == before_->graph->id; }
    bool isFunctionBody() const { return function_ >= 0 && scopes_.size() == 1; }
    Opsets& opsets() { return function_ < 0 ? model_.opsets : model_.functions[function_].opsets; }
    PassContext& context() const { return *context_; }

    Node node(const QString& key) const;
    std::vector<NodePtr> nodes(const std::vector<std::string>& keys) const;
    const OperatorSchema* schemaOf(const Node& node);
    Type typeOf(const std::string& value) const;
    bool isVisible(const std::string& value) const;
    /// Throws an Error that offers the nearest name.
    void requireVisible(const std::string& value) const;
    std::string freshName(const std::string& hint);
    /// Throws if the name is empty, or is that of a value which this graph or one inside it can see.
    void requireFreeName(const std::string& name) const;

    /// Imports the node's domain if it is not imported yet, at `version` unless that is 0.
    void importDomainOf(const Node& node, int64_t version = 0);
    /// Appends the node, and imports its domain.
    void add(Node node, int64_t version = 0);
    /// Replaces the node that has the same id.
    void replace(Node node);
    void remove(NodeId node);
    /// Adds the input before those that only list initializers, so that feeding by position keeps working.
    void addInput(ValueInfo input);
    /// Adds an initializer where the graph can have one, and a Constant node elsewhere.
    void addWeight(Tensor tensor);
    /// Gives an initializer or a Constant node other elements, and updates its declarations.
    void setStored(const std::string& value, Array elements);
    /// The same with a changed copy of the tensor.
    void replaceStored(const std::string& value, const std::function<Tensor(const Tensor&)>& change);

    /// Renames the value in this graph and in those inside it. `to` must be free.
    void rename(const std::string& from, const std::string& to);
    /// Tells the loss record that the value lives on under another name.
    void recordRename(const std::string& from, const std::string& to) { renames_.emplace_back(from, to); }
    /// Lets freshName() hand out a name that a rename has freed.
    void releaseName(const std::string& name) { names_->release(name); }
    /// Nodes that read `from` now read `to`, in subgraphs too.
    void redirect(const std::string& from, const std::string& to);
    /// Renames the value only where it is defined, and returns the new name. Readers and outputs keep the old name,
    /// which the caller has to define again.
    std::string detach(const std::string& value);
    /// Defines the name `output`, which nothing may define at present, as another name for `value`.
    void bindOutput(const std::string& output, const std::string& value);

    PassResult finish(const QString& title, Declarations declarations);

private:
    void importDomain(Opsets& opsets, const std::string& domain, int64_t version);
    bool changesTypes(const Model& after) const;

    const Model* before_;
    Model model_;
    PassContext* context_;
    std::vector<const Graph*> scopes_;
    std::shared_ptr<const GraphIndex> index_;
    ptrdiff_t function_ = -1;
    std::optional<NamePool> names_;
    std::optional<SchemaTable> schemas_;
    std::vector<std::pair<std::string, std::string>> renames_;
};

} // namespace graft
