#pragma once

#include "widgets/panels/document_panel.h"

class QLabel;
class QToolButton;

namespace graft {

class ProblemList;
class ResultsView;

/// Whether the model is valid, and what it computes. It follows every edit by itself.
class RunPanel : public DocumentPanel {
    Q_OBJECT

public:
    RunPanel();

    QSize sizeHint() const override { return {330, 560}; }

protected:
    void documentChanged() override;

private:
    void refresh();
    QString runText() const;

    QToolButton* statusIcon_;
    QLabel* status_;
    QLabel* detail_;
    QLabel* notice_;
    QToolButton* newInputs_;
    QToolButton* run_;
    QToolButton* cancel_;
    ProblemList* problems_;
    ResultsView* results_;
};

} // namespace graft
