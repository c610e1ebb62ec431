#pragma once

#include "widgets/common/elided_label.h"
#include "widgets/panels/document_panel.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace graft {

class CurvePlot;
class HistogramPlot;
class TrainForm;

/// Trains the model on the Run panel's data, with live curves and the histogram of the selected weight.
class TrainPanel : public DocumentPanel {
    Q_OBJECT

public:
    TrainPanel();

    QSize sizeHint() const override { return {330, 560}; }

protected:
    void documentChanged() override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* createSetupBar();
    QLayout* createRunBar();
    void onModelChanged();
    void begin(bool pauses);
    void exportModel(bool isStep);
    QString statusText() const;
    void refresh();
    void drawCurves();

    TrainForm* form_;
    QToolButton* weights_;
    QToolButton* start_;
    QToolButton* pause_;
    QToolButton* step_;
    QToolButton* stop_;
    QToolButton* keep_;
    QToolButton* export_;
    QComboBox* shown_;
    QLabel* status_;
    ElidedLabel* watchedName_;
    QLabel* caption_;
    CurvePlot* curves_;
    HistogramPlot* histogram_;
    /// A summary of the weights that training the current model would change.
    QString plan_;
};

} // namespace graft
