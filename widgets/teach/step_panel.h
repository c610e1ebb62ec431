#pragma once

#include "model/graph/item_ref.h"
#include "widgets/panels/document_panel.h"

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace graft {

class ElidedLabel;
class OperatorPanel;
class ValueDetails;

/// Goes through the shown graph node by node. The selected node is the current one, so a click jumps to any.
class StepPanel : public DocumentPanel {
    Q_OBJECT

public:
    StepPanel();

    /// Moves by that many nodes in execution order, starting at the first node.
    void advance(int nodes);
    QSize sizeHint() const override { return {330, 560}; }

protected:
    void documentChanged() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setStepping(bool stepping);
    /// The nodes to step through, which leaves out those without a card, and the current one's position among them or
    /// -1.
    std::pair<std::vector<const Node*>, ptrdiff_t> steppableNodes() const;
    void refresh();
    void showValues(const Node& node);

    Document* stepped_ = nullptr;
    QToolButton* back_;
    QToolButton* forward_;
    ElidedLabel* position_;
    OperatorPanel* documentation_;
    QVBoxLayout* values_;
    std::vector<ValueDetails*> cards_;
    QLabel* story_;
};

} // namespace graft
