#pragma once

#include "widgets/panels/document_panel.h"

class QLabel;
class QPushButton;
class QTextBrowser;
class QToolButton;

namespace graft {

class ControlRing;
class LessonRun;

/// The current step of the document's lesson: what to know, what to do, and whether it is done.
class LessonPanel : public DocumentPanel {
    Q_OBJECT

public:
    /// Lessons highlight controls in `window`.
    explicit LessonPanel(QWidget& window);

    QSize sizeHint() const override { return {260, 300}; }

signals:
    /// The learner has left the last step.
    void finished();

protected:
    void documentChanged() override;

private:
    LessonRun* run() const;
    void refresh();

    ControlRing* ring_;
    QToolButton* mark_;
    QLabel* title_;
    QPushButton* back_;
    QPushButton* next_;
    QTextBrowser* page_;
};

} // namespace graft
