#pragma once

#include "model/document/selection.h"
#include "model/layout/diagram.h"
#include "model/passes/pass.h"

namespace graft {

class Document;

/// The selection in the shown graph, in the form that passes take as options. The document must have a layout.
class SelectedParts {
public:
    explicit SelectedParts(Document& document);

    const Model& model() const { return *diagram_->model; }
    const Graph& graph() const { return diagram_->index.graph(); }
    bool isInMainGraph() const { return graph().id == model().graph->id; }

    bool has(ItemRef::Kind kind) const;
    std::vector<std::string> namesOf(const std::set<ItemRef::Kind>& kinds) const;
    std::vector<const Node*> nodes() const;
    std::vector<std::string> nodeKeys() const;
    /// Every node of the graph that has the operator of a selected one.
    ItemSet allOfSameOperators() const;
    /// The selected values, and the first outputs of the selected nodes, that are not outputs of the graph.
    std::vector<std::string> unexposedValues() const;
    /// Null unless one node is all that is selected.
    const Node* node() const;
    /// The one selected value, or the one selected node's first output; otherwise empty.
    std::string value() const;
    Type type() const;
    /// Whether that value is an initializer or a Constant.
    bool isStored() const;
    Model fragment() const;

    Step step(const QString& pass, const QJsonObject& options = {}) const;
    Step stepOnNodes(const QString& pass, QJsonObject options) const;

private:
    std::shared_ptr<const Diagram> diagram_;
    std::shared_ptr<const Analysis> analysis_;
    const ItemSet* items_;
};

} // namespace graft
