#pragma once

#include "widgets/common/labels.h"
#include "widgets/panels/document_panel.h"

#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace graft {

class ElidedLabel;

/// The status bar's contents: the last notice, and long work with its progress and a way to cancel it.
class ActivityBar : public DocumentPanel {
    Q_OBJECT

public:
    ActivityBar();

protected:
    void documentChanged() override;

private:
    void showMessage(const QString& message, Tone tone);
    void onActivityChanged();
    void showWork(bool shown);

    ElidedLabel* notice_;
    QLabel* activity_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    /// Delays the progress bar, so that quick work does not make it flicker.
    QTimer busyDelay_;
};

} // namespace graft
