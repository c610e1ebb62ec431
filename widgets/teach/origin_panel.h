#pragma once

#include "model/origin/derivation.h"
#include "widgets/panels/document_panel.h"

class QHBoxLayout;
class QLabel;
class QSpinBox;
class QToolButton;
class QTreeWidget;
class QVBoxLayout;

namespace graft {

class ElidedLabel;
class PatchView;
class PictureView;

/// Shows how one number of the run was computed. A click on one of its sources goes back to that.
class OriginPanel : public DocumentPanel {
    Q_OBJECT

public:
    OriginPanel();

    /// While it is, selecting a value shows one of its numbers.
    void setInFront(bool isInFront) { isInFront_ = isInFront; }

protected:
    void documentChanged() override;

private:
    QWidget* createContent();
    void followSelection();
    void follow(Element source);
    void pickInPlane(QPointF fractions);
    void showInGraph();
    void refresh();
    void showPlace(const Derivation& derivation);
    void showOthers(const Derivation& derivation);
    void showTerms(const Derivation& derivation);

    QToolButton* back_;
    ElidedLabel* title_;
    QLabel* message_;
    QHBoxLayout* placeRow_;
    std::vector<QSpinBox*> place_;
    PictureView* plane_;
    PictureView* field_;
    QLabel* fieldText_;
    QLabel* arithmetic_;
    PatchView* patch_;
    QVBoxLayout* othersColumn_;
    std::vector<QToolButton*> others_;
    QLabel* termsCaption_;
    QTreeWidget* terms_;
    QWidget* content_;
    bool isInFront_ = false;
    /// The selection is being changed by the panel itself.
    bool isSelecting_ = false;
};

} // namespace graft
