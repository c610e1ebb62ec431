#pragma once

#include "model/diff/model_diff.h"
#include "model/passes/apply.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace graft {

class DiffView;

/// What a step would add and remove, with its notes and its verdict; or why it cannot be made.
class StepPreview : public QWidget {
    Q_OBJECT

public:
    StepPreview();

    /// Grays out what is shown.
    void showPending();
    void showProgress(double fraction);
    /// Also shows the changes on a graph. showStep() then needs a `diff`.
    void addGraph();
    /// Shows only the heading and the notes, for a dialog whose step is on the document's own graph.
    void leaveOutList();
    void showStep(const AppliedStep& step, const std::shared_ptr<const ModelDiff>& diff);
    void showFailure(const QString& message);

private:
    void addRow(bool isAdded, const QString& kind, const QString& detail);

    QLabel* heading_;
    QTreeWidget* changes_;
    QLabel* notes_;
    QLabel* failure_;
    QLabel* size_;
    QLabel* verdict_;
    DiffView* graph_ = nullptr;
};

} // namespace graft
