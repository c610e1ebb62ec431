#include "widgets/help/manual_view.h"

#include "widgets/common/theme.h"
#include "widgets/help/manual_pages.h"
#include "widgets/help/page_style.h"

#include <QFile>
#include <QPixmap>
#include <QRegularExpression>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextList>

#include <algorithm>

namespace graft {

namespace {

QString readMarkdown(const QUrl& url) {
    QFile file(manualFilePath(url));
    if (!file.exists() || !file.open(QIODevice::ReadOnly))
        return ManualView::tr("This page is not part of the manual.");
    // Qt would show a comment as an empty paragraph.
    static const QRegularExpression comment("^<!--.*-->$", QRegularExpression::MultilineOption);
    return QString::fromUtf8(file.readAll()).remove(comment);
}

} // namespace

ManualView::ManualView() {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    // Otherwise fitting the images could hide the scroll bar, which would change the width again.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::followLink);
}

void ManualView::showPage(const QUrl& url) {
    if (url != currentUrl()) {
        history_.resize(std::min(history_.size(), current_ + 1));
        history_.push_back({url});
        goToHistoryEntry(history_.size() - 1);
    }
    if (url.hasFragment())
        scrollToAnchor(url.fragment());
}

void ManualView::backward() {
    if (current_ > 0)
        goToHistoryEntry(current_ - 1);
}

void ManualView::forward() {
    if (current_ + 1 < history_.size())
        goToHistoryEntry(current_ + 1);
}

bool ManualView::findText(const QString& text, Direction direction) {
    const bool isBackward = direction == Direction::Backward;
    const QTextDocument::FindFlags flags = isBackward ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor match = document()->find(text, textCursor(), flags);
    if (match.isNull())
        match = document()->find(text, isBackward ? document()->characterCount() - 1 : 0, flags);
    if (!match.isNull())
        setTextCursor(match);
    return !match.isNull();
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        stylePage(*document(), currentTheme());
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitImages(*document());
}

void ManualView::followLink(const QUrl& link) {
    const QUrl url = currentUrl().resolved(link);
    if (manualFilePath(url).endsWith(u".md"))
        showPage(url);
    else
        emit externalLinkClicked(url);
}

void ManualView::goToHistoryEntry(size_t index) {
    history_[current_].scrollPosition = verticalScrollBar()->value();
    current_ = index;
    loadCurrentPage();
    verticalScrollBar()->setValue(history_[current_].scrollPosition);
    emit backwardAvailable(current_ > 0);
    emit forwardAvailable(current_ + 1 < history_.size());
    emit pageChanged(currentUrl());
}

void ManualView::loadCurrentPage() {
    auto* page = new QTextDocument(this);
    page->setUndoRedoEnabled(false);
    page->setDefaultFont(font());
    page->setMarkdown(readMarkdown(currentUrl()));
    page->setDocumentMargin(20);
    page->setIndentWidth(24);
    addHeadingAnchors(*page);
    stylePage(*page, currentTheme());
    fitImages(*page);
    // QTextEdit deletes only the document that it started with.
    if (document()->parent() == this)
        document()->deleteLater();
    setDocument(page);
    // Qt lays a long page out bit by bit, but scrolling needs the whole range now.
    verticalScrollBar()->setMaximum(std::max(0, qRound(page->size().height()) - viewport()->height()));
}

void ManualView::fitImages(QTextDocument& page) const {
    for (TextRun& run : textRunsOf(page)) {
        QTextImageFormat format = run.format.toImageFormat();
        const QPixmap image(format.isValid() ? manualFilePath(currentUrl().resolved(format.name())) : QString());
        if (image.isNull())
            continue;
        const QTextList* list = run.cursor.currentList();
        const int indent = run.cursor.blockFormat().indent() + (list ? list->format().indent() : 0);
        const double room = viewport()->width() - 2 * page.documentMargin() - indent * page.indentWidth();
        const double width = std::clamp<double>(room, 1, image.width());
        // Qt's text layout scales without smoothing, which makes the text in a screenshot unreadable.
        page.addResource(QTextDocument::ImageResource, format.name(),
                         image.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation));
        format.setWidth(width);
        format.setHeight(width * image.height() / image.width());
        run.cursor.setCharFormat(format);
    }
}

} // namespace graft
