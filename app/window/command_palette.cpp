#include "app/window/command_palette.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/common/views.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

namespace graft {
CommandPalette::CommandPalette(QMenuBar& menus)
    : QDialog(menus.window()), words_(new QLineEdit), list_(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Commands"));
    words_->setObjectName("commandWords");
    words_->setAccessibleName(tr("Search"));
    words_->setPlaceholderText(tr("Type a command"));
    list_->setObjectName("commands");
    list_->setAccessibleName(windowTitle());
    styleAsPanelTree(*list_);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setColumnCount(3);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(words_);
    layout->addWidget(list_);
    resize(640, 400);

    collect(menus.actions(), {});
    std::ranges::stable_partition(commands_, [](const Command& command) { return command.action->isEnabled(); });
    connect(words_, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    filter();
}

void CommandPalette::collect(const QList<QAction*>& actions, const QString& place) {
    for (QAction* action : actions) {
        // The recent files' entries come and go.
        if (action->menu() && action->menu()->objectName() != u"recentFiles")
            collect(action->menu()->actions(), (place.isEmpty() ? place : place + " ▸ ") + plainTitle(action->text()));
        else if (!action->menu() && !action->isSeparator() && action->objectName() != u"commandPalette")
            commands_.push_back({action, place});
    }
}

void CommandPalette::filter() {
    const QStringList words = words_->text().split(u' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<Command> hits;
    std::ranges::copy_if(commands_, std::back_inserter(hits), [&](const Command& command) {
        return holdsAll(plainTitle(command.action->text()) + u' ' + command.place);
    });
    std::ranges::stable_sort(hits, {}, [&](const Command& command) {
        const QString title = plainTitle(command.action->text());
        return std::tuple(!command.action->isEnabled(), !holdsAll(title),
                          !title.startsWith(words.value(0), Qt::CaseInsensitive));
    });
    list_->clear();
    shown_.clear();
    for (const auto& [action, place] : hits) {
        auto* row = new QTreeWidgetItem(
            list_, {plainTitle(action->text()), place, action->shortcut().toString(QKeySequence::NativeText)});
        row->setDisabled(!action->isEnabled());
        if (action->isEnabled())
            row->setForeground(1, currentTheme().faintText);
        shown_.push_back(action);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

void CommandPalette::runCurrent() {
    const int row = list_->currentIndex().row();
    if (row < 0 || !shown_.at(row)->isEnabled())
        return;
    accept();
    QMetaObject::invokeMethod(shown_.at(row), &QAction::trigger, Qt::QueuedConnection);
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        runCurrent();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        const int stride =
            (key == Qt::Key_Up || key == Qt::Key_PageUp ? -1 : 1) * (key == Qt::Key_Up || key == Qt::Key_Down ? 1 : 10);
        list_->setCurrentItem(list_->topLevelItem(
            std::max(0, std::min(list_->currentIndex().row() + stride, list_->topLevelItemCount() - 1))));
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace graft
