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
    /// The learner has left the recap. `next` is the lesson to open instead, or empty.
    void finished(const QString& next);
    /// The name of the Inspector's row that the step is about; empty for none.
    void propertyLit(const QString& name);

protected:
    void documentChanged() override;
    /// Moves each dialog that opens off the panel.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    LessonRun* run() const;
    void advance();
    QString pageText() const;
    void refresh();

    ControlRing* ring_;
    QToolButton* mark_;
    QLabel* title_;
    QToolButton* back_;
    QToolButton* startOver_;
    QToolButton* showMe_;
    QPushButton* next_;
    QTextBrowser* page_;
    QString shownText_;
};

} // namespace graft
