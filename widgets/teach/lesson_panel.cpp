#include "widgets/teach/lesson_panel.h"

#include "model/document/document.h"
#include "model/lessons/lesson_run.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/teach/control_ring.h"

#include <QTextBrowser>
#include <QToolButton>

#include <QBoxLayout>
#include <QPushButton>

namespace graft {
namespace {

/// A lesson may come from anyone, so it gets to show text and nothing else.
class LessonText : public QTextBrowser {
public:
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return QImage(1, 1, QImage::Format_Mono); }
};

} // namespace

LessonPanel::LessonPanel(QWidget& window)
    : ring_(new ControlRing(window)), mark_(iconMark()), title_(plainLabel({}, Tone::Strong)),
      back_(secondaryButton("lessonBack", tr("Back"))), next_(secondaryButton("lessonNext", tr("Next"))),
      page_(new LessonText) {
    title_->setObjectName("lessonTitle");
    page_->setObjectName("lessonText");
    page_->setAccessibleName(tr("Lesson"));
    page_->setFrameShape(QFrame::NoFrame);
    page_->setOpenLinks(false);
    page_->document()->setDocumentMargin(8);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 0, 8, 0);
    bar->addWidget(mark_);
    bar->addWidget(title_, 1);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(8, 0, 8, 4);
    buttons->addWidget(back_);
    buttons->addStretch();
    buttons->addWidget(next_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(page_, 1);
    layout->addLayout(buttons);
    connect(back_, &QPushButton::clicked, this, [this] { run()->goTo(run()->position() - 1); });
    connect(next_, &QPushButton::clicked, this, [this] {
        if (run()->position() + 1 < run()->lesson().steps.size()) {
            run()->goTo(run()->position() + 1);
            return;
        }
        ring_->pointAt({});
        emit finished();
    });
}

LessonRun* LessonPanel::run() const {
    return document() ? LessonRun::of(*document()) : nullptr;
}

void LessonPanel::documentChanged() {
    if (run())
        subscribe(*run(), &LessonRun::changed, [this] { refresh(); });
    refresh();
}

void LessonPanel::refresh() {
    setEnabled(run() != nullptr);
    if (!run()) {
        title_->setText(tr("Choose a lesson in the Learn menu."));
        page_->clear();
        ring_->pointAt({});
        return;
    }
    const LessonStep& step = run()->step();
    const size_t count = run()->lesson().steps.size();
    const bool isOpen = !run()->isStepDone() && !step.goals.empty();
    const bool isDone = run()->isStepDone() && !step.goals.empty();
    title_->setText(formatMessage(tr("%1  ·  %2 of %3"), run()->lesson().title, run()->position() + 1, count));
    mark_->setIcon(isDone ? themedIcon("valid", &Theme::success) : themedIcon("lesson", &Theme::spotlight));
    back_->setEnabled(run()->position() > 0);
    next_->setText(isOpen ? tr("Skip") : (run()->position() + 1 == count ? tr("Finish") : tr("Next")));
    next_->setFont(isOpen ? font() : boldFont());
    QString text = step.text;
    if (isDone)
        text += formatMessage("\n\n**%1** %2", tr("Done."), step.outcome);
    else if (!step.task.isEmpty())
        text += formatMessage("\n\n**%1** %2", tr("Your turn:"), step.task);
    page_->document()->setMarkdown(text, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                             QTextDocument::MarkdownNoHTML);
    ring_->pointAt(isDone ? QString() : step.spotlightControl);
}

} // namespace graft
