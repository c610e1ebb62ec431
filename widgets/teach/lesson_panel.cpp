#include "widgets/teach/lesson_panel.h"

#include "model/document/document.h"
#include "model/lessons/lesson_run.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/common/views.h"
#include "widgets/teach/control_ring.h"

#include <QTextBrowser>
#include <QToolButton>

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>
#include <QScreen>
#include <QTextBlock>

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
      back_(iconButton("lessonBack", "left", tr("Back"))),
      startOver_(iconButton("lessonStartOver", "undo", tr("Start over"))),
      showMe_(iconButton("lessonShowMe", "run", tr("Show me"))), next_(secondaryButton("lessonNext", tr("Next"))),
      page_(new LessonText) {
    title_->setObjectName("lessonTitle");
    page_->setObjectName("lessonText");
    page_->setAccessibleName(tr("Lesson"));
    page_->setFrameShape(QFrame::NoFrame);
    page_->setOpenLinks(false);
    page_->document()->setDocumentMargin(8);
    startOver_->setToolTip(tr("Brings back the model with which this step begins"));
    showMe_->setToolTip(tr("Does this step for you"));
    for (QToolButton* button : {startOver_, showMe_}) {
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        setTone(*button, Tone::Link);
    }
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 0, 4, 0);
    bar->addWidget(mark_);
    bar->addWidget(title_, 1);
    bar->addWidget(back_);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 0, 8, 4);
    buttons->setSpacing(0);
    buttons->addWidget(showMe_);
    buttons->addWidget(startOver_);
    buttons->addStretch();
    buttons->addWidget(next_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(page_, 1);
    layout->addLayout(buttons);
    connect(back_, &QToolButton::clicked, this, [this] { run()->goTo(run()->position() - 1); });
    connect(startOver_, &QToolButton::clicked, this, [this] {
        DocumentDialogs::of(*document()).closeAll();
        run()->startOver();
    });
    connect(showMe_, &QToolButton::clicked, this, [this] {
        DocumentDialogs::of(*document()).closeAll();
        run()->showMe();
    });
    connect(next_, &QPushButton::clicked, this, &LessonPanel::advance);
}

LessonRun* LessonPanel::run() const {
    return document() ? LessonRun::of(*document()) : nullptr;
}

void LessonPanel::advance() {
    // A dialog that was left open would do its step a second time, or cover the next.
    DocumentDialogs::of(*document()).closeAll();
    if (run()->isAtRecap())
        emit finished(lessonAfter(run()->lesson().path));
    else if (run()->isStepDone() || run()->step().goals.empty())
        run()->goTo(run()->position() + 1);
    else
        run()->skip();
}

void LessonPanel::documentChanged() {
    qApp->removeEventFilter(this);
    if (run()) {
        qApp->installEventFilter(this);
        subscribe(*run(), &LessonRun::changed, [this] { refresh(); });
        subscribe(*run(), &LessonRun::panelNeeded, [this](const QString& name) { ring_->bringToFront(name); });
    }
    refresh();
}

bool LessonPanel::eventFilter(QObject* watched, QEvent* event) {
    constexpr int gap = 12;
    auto* dialog = event->type() == QEvent::Show && !event->spontaneous() ? qobject_cast<QDialog*>(watched) : nullptr;
    if (!dialog || !dialog->parentWidget() || !isVisible())
        return false;
    const QRect panel(mapToGlobal(QPoint()), size());
    QRect room = window()->geometry().united(screen()->availableGeometry());
    if (panel.center().x() < window()->geometry().center().x())
        room.setLeft(panel.right() + gap);
    else
        room.setRight(panel.left() - gap);
    dialog->resize(dialog->size().boundedTo(room.size()));
    QRect place = dialog->rect();
    place.moveCenter(window()->geometry().center());
    place.moveRight(std::min(place.right(), room.right()));
    place.moveLeft(std::max(place.left(), room.left()));
    place.moveTop(std::max(place.top() - gap, room.top()));
    dialog->move(place.topLeft());
    return false;
}

QString LessonPanel::pageText() const {
    const Lesson& lesson = run()->lesson();
    if (run()->isAtRecap()) {
        const QString next = lessonAfter(lesson.path);
        return formatMessage("**%1**\n\n%2\n\n%3", tr("You have finished this lesson."),
                             lesson.recap.isEmpty() ? lesson.summary : lesson.recap,
                             next.isEmpty() ? QString() : formatMessage(tr("Next: **%1**"), readLesson(next).title));
    }
    const LessonRun::Page& page = run()->page();
    QString text = page.text;
    if (run()->isStepDone() && !run()->step().goals.empty())
        text += formatMessage("\n\n**%1** %2", tr("Done."), page.outcome);
    else if (!page.task.isEmpty())
        text += formatMessage("\n\n**%1** %2", tr("Your turn:"), page.task);
    if (!run()->hint().isEmpty())
        text += formatMessage("\n\n**%1** %2", tr("Hint:"), run()->hint());
    return text;
}

void LessonPanel::refresh() {
    setEnabled(run() != nullptr);
    if (!run()) {
        title_->setText(tr("Choose a lesson in the Learn menu."));
        page_->clear();
        shownText_.clear();
        ring_->pointAt({});
        emit propertyLit({});
        return;
    }
    const Lesson& lesson = run()->lesson();
    const bool isRecap = run()->isAtRecap();
    const bool hasTask = !isRecap && !run()->step().goals.empty();
    const bool isOpen = hasTask && !run()->isStepDone();
    const bool isOver = isRecap || (hasTask && !isOpen);
    title_->setText(
        isRecap ? lesson.title
                : formatMessage(tr("%1  ·  %2 of %3"), lesson.title, run()->position() + 1, lesson.steps.size()));
    mark_->setIcon(isOver ? themedIcon("valid", &Theme::success) : themedIcon("lesson", &Theme::spotlight));
    for (QWidget* button : std::initializer_list<QWidget*>{startOver_, showMe_, next_})
        button->setEnabled(!run()->isPlaying());
    back_->setEnabled(run()->position() > 0 && !run()->isPlaying());
    showMe_->setVisible(isOpen);
    startOver_->setVisible(hasTask);
    const QString last = lessonAfter(lesson.path).isEmpty() ? tr("Finish") : tr("Next lesson");
    const QString onward = isRecap ? last : tr("Next");
    next_->setText(isOpen ? tr("Skip") : onward);
    QFont weight;
    weight.setBold(!isOpen);
    next_->setFont(weight);
    if (const QString text = pageText(); std::exchange(shownText_, text) != text) {
        page_->document()->setMarkdown(text, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                                 QTextDocument::MarkdownNoHTML);
        if (!run()->hint().isEmpty()) {
            QTextBlockFormat tinted;
            tinted.setBackground(blend(currentTheme().surface, currentTheme().warning, 0.2));
            QTextCursor(page_->document()->lastBlock()).mergeBlockFormat(tinted);
        }
        // What is new stands at the end.
        if (isOver || !run()->hint().isEmpty())
            page_->moveCursor(QTextCursor::End);
    }
    ring_->pointAt(isOver || run()->isPlaying() ? QString() : run()->step().spotlightControl);
    emit propertyLit(isOver ? QString() : run()->step().spotlightProperty);
}

} // namespace graft
