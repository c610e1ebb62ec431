#pragma once

#include "model/passes/apply.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace graft {

/// What a step would add and remove, with its notes and its verdict; or why it cannot be made.
class StepPreview : public QWidget {
    Q_OBJECT

public:
    StepPreview();

    /// Greys out what is shown.
    void showPending();
    void showStep(const AppliedStep& step);
    void showFailure(const QString& message);

private:
    void addRow(bool isAdded, const QString& kind, const QString& detail);

    QLabel* heading_;
    QTreeWidget* changes_;
    QLabel* notes_;
    QLabel* failure_;
};

} // namespace graft
