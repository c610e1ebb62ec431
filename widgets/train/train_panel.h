#pragma once

#include "widgets/common/elided_label.h"
#include "widgets/panels/document_panel.h"

class QAction;
class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace graft {

class CurvePlot;
class HistogramPlot;
class OutcomeTable;
class TrainForm;

/// Trains the model on the Run panel's data, with live curves and the histogram of the selected weight.
class TrainPanel : public DocumentPanel {
    Q_OBJECT

public:
    TrainPanel();

    QSize sizeHint() const override { return {330, 560}; }

signals:
    void evaluationStarted();

protected:
    void documentChanged() override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* createSetupBar();
    QLayout* createRunBar();
    QLayout* createResultBar();
    void onModelChanged();
    void begin(bool pauses, const QString& checkpoint = {});
    QString statusText() const;
    QString paceText() const;
    void refresh();
    void refreshButtons();
    void drawCurves();

    TrainForm* form_;
    QToolButton* weights_;
    QToolButton* start_;
    QToolButton* pause_;
    QToolButton* step_;
    QToolButton* stop_;
    QToolButton* keep_;
    QPushButton* export_;
    QPushButton* mistakes_;
    QAction* exportStep_ = nullptr;
    QAction* saveCheckpoint_ = nullptr;
    QAction* resume_ = nullptr;
    QComboBox* shown_;
    QLabel* status_;
    QLabel* pace_;
    QLabel* notes_;
    OutcomeTable* outcome_;
    ElidedLabel* watchedName_;
    QLabel* caption_;
    CurvePlot* curves_;
    HistogramPlot* histogram_;
    /// A summary of the weights that training the current model would change.
    QString plan_;
};

} // namespace graft
