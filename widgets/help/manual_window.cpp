#include "widgets/help/manual_window.h"

#include "model/base/text.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/help/manual_pages.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QShortcut>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

namespace graft {
namespace {

constexpr int pageUrlRole = Qt::UserRole;

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), pages_(new QTreeWidget), view_(new ManualView), search_(new QLineEdit), message_(plainLabel()) {
    setObjectName("manualWindow");
    setWindowTitle(tr("Graft manual"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    setAttribute(Qt::WA_DeleteOnClose);
    pages_->setObjectName("manualPages");
    pages_->setAccessibleName(tr("Pages"));
    styleAsPanelTree(*pages_);
    listPages();
    view_->setObjectName("manualText");
    view_->setAccessibleName(windowTitle());
    message_->setObjectName("manualMessage");
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message_->setMargin(6);
    message_->hide();

    auto* splitter = new QSplitter;
    splitter->addWidget(pages_);
    splitter->addWidget(view_);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({250, 810});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(createToolRow());
    layout->addWidget(splitter, 1);
    layout->addWidget(message_);
    // With its frame, this fits a screen of 1366 by 768.
    resize(1060, 660);
    view_->setFocus();

    connect(pages_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        const QUrl url = row ? row->data(0, pageUrlRole).toUrl() : QUrl();
        if (!url.isEmpty() && !url.matches(view_->currentUrl(), QUrl::RemoveFragment))
            showPage(url);
    });
    connect(view_, &ManualView::pageChanged, this, &ManualWindow::onPageChanged);
    connect(view_, &ManualView::externalLinkClicked, this, [this](const QUrl& url) {
        const QString address = url.scheme() == u"qrc" ? url.fileName() : url.toDisplayString();
        showText(*message_,
                 formatMessage(tr("This link leads outside the manual, so Graft does not open it: %1"), address));
    });
}

void ManualWindow::showPage(const QUrl& url) {
    view_->showPage(url);
}

QLayout* ManualWindow::createToolRow() {
    QToolButton* back = iconButton("manualBack", "left", tr("Back"));
    QToolButton* forward = iconButton("manualForward", "right", tr("Forward"));
    QToolButton* previous = iconButton("manualFindPrevious", "up", tr("Previous match"));
    QToolButton* next = iconButton("manualFindNext", "down", tr("Next match"));
    back->setShortcut(Qt::ALT | Qt::Key_Left);
    forward->setShortcut(Qt::ALT | Qt::Key_Right);
    previous->setShortcut(Qt::SHIFT | Qt::Key_F3);
    next->setShortcut(Qt::Key_F3);
    back->setEnabled(false);
    forward->setEnabled(false);
    search_->setObjectName("manualSearch");
    search_->setPlaceholderText(tr("Find on this page"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->setFixedWidth(260);

    connect(back, &QToolButton::clicked, view_, &QTextBrowser::backward);
    connect(forward, &QToolButton::clicked, view_, &QTextBrowser::forward);
    connect(view_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(view_, &QTextBrowser::forwardAvailable, forward, &QWidget::setEnabled);
    connect(previous, &QToolButton::clicked, this, [this] { findText(ManualView::Direction::Backward); });
    connect(next, &QToolButton::clicked, this, [this] { findText(ManualView::Direction::Forward); });
    connect(search_, &QLineEdit::returnPressed, next, &QToolButton::click);
    connect(search_, &QLineEdit::textChanged, this, [this] {
        // Search from the start of the current match, so that it grows as the user types.
        QTextCursor cursor = view_->textCursor();
        cursor.setPosition(cursor.selectionStart());
        view_->setTextCursor(cursor);
        findText(ManualView::Direction::Forward);
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(2);
    row->addWidget(back);
    row->addWidget(forward);
    row->addStretch();
    row->addWidget(search_);
    row->addWidget(previous);
    row->addWidget(next);
    return row;
}

void ManualWindow::listPages() {
    QTreeWidgetItem* howTos = nullptr;
    for (const ManualPage& page : manualPages()) {
        if (page.isHowTo && !howTos)
            howTos = new QTreeWidgetItem(pages_, {tr("How-to guides")});
        auto* row = new QTreeWidgetItem(page.isHowTo ? howTos : pages_->invisibleRootItem(), {page.title});
        row->setData(0, pageUrlRole, page.url);
        row->setToolTip(0, plainToolTip(page.title));
    }
    pages_->expandAll();
}

void ManualWindow::onPageChanged(const QUrl& url) {
    message_->hide();
    for (QTreeWidgetItemIterator row(pages_); *row; ++row) {
        if (url.matches((*row)->data(0, pageUrlRole).toUrl(), QUrl::RemoveFragment))
            pages_->setCurrentItem(*row);
    }
}

void ManualWindow::findText(ManualView::Direction direction) {
    const QString text = search_->text();
    const bool isMissing = !text.isEmpty() && !view_->findText(text, direction);
    showText(*message_, isMissing ? formatMessage(tr("This page does not contain '%1'."), text) : QString());
}

} // namespace graft
