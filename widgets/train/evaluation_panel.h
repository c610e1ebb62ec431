#pragma once

#include "model/training/evaluation.h"
#include "widgets/panels/document_panel.h"

class QLabel;
class QListWidget;
class QToolButton;

namespace graft {

class ConfusionMatrix;

/// How well the model does on the chosen data, and where it fails.
class EvaluationPanel : public DocumentPanel {
    Q_OBJECT

public:
    EvaluationPanel();

    QSize sizeHint() const override { return {330, 560}; }

signals:
    /// One of the worst samples has become the live input.
    void sampleChosen();

protected:
    void documentChanged() override;

private:
    QLayout* createBar();
    void refresh();
    void showResult(const std::shared_ptr<const Evaluation>& result);
    QString statusText() const;

    QToolButton* start_;
    QToolButton* cancel_;
    QLabel* status_;
    QLabel* notes_;
    QLabel* matrixCaption_;
    ConfusionMatrix* matrix_;
    QLabel* worstCaption_;
    QListWidget* worst_;
    std::shared_ptr<const Evaluation> shown_;
};

} // namespace graft
