#pragma once

#include "widgets/panels/document_panel.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QToolButton;

namespace graft {

class OperatorTimePlot;
class OutcomeView;
class ProblemList;
class SampleEntry;

/// Whether the model is valid, and what it computes. It follows every edit by itself.
class RunPanel : public DocumentPanel {
    Q_OBJECT

public:
    RunPanel();

    QSize sizeHint() const override { return {330, 560}; }
    void showAnswer();
    /// Hides the controls above the values.
    void setPlain(bool isPlain);

protected:
    void documentChanged() override;

private:
    QLayout* createTools();
    void refresh();
    void refreshOverlays();
    QString runText() const;

    QToolButton* statusIcon_;
    QLabel* status_;
    QLabel* detail_;
    QLabel* notice_;
    QToolButton* newInputs_;
    QToolButton* run_;
    QToolButton* cancel_;
    QComboBox* overlay_;
    QLabel* overlayStatus_;
    ProblemList* problems_;
    OperatorTimePlot* times_;
    SampleEntry* entry_;
    OutcomeView* outcome_;
    QWidget* heading_ = new QWidget;
    QTimer busyDelay_;
};

} // namespace graft
