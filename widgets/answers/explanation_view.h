#pragma once

#include "widgets/panels/document_panel.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace graft {

class AttributionView;

/// The part of the answer that says why: the method, the colored words or columns, and what they mean. A picture's heat
/// map takes the place of the picture itself.
class ExplanationView : public DocumentPanel {
    Q_OBJECT

public:
    ExplanationView();

protected:
    void documentChanged() override;

private:
    /// The selected value of the main graph, or the selected node's output; empty if there is none.
    std::string selectedValue() const;
    void refresh();

    QComboBox* method_;
    QToolButton* close_;
    AttributionView* parts_;
    QLabel* meaning_;
    QToolButton* lookAt_;
};

} // namespace graft
