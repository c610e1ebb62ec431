#include "tests/window/user.h"

#include "app/window/graph_page.h"
#include "widgets/dialogs/step_dialog.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QTest>
#include <QToolBar>

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QMimeData>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QTabBar>

namespace graft::test {
namespace {

void clickIndex(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers = {}) {
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(index).center());
}

QtMessageHandler passOn = nullptr;

/// They would bury a failure, and use up Qt Test's allowance of messages.
void dropOffscreenComplaints(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    if (!text.startsWith(u"This plugin does not support"))
        passOn(type, context, text);
}

} // namespace

User::User() {
    if (const QtMessageHandler former = qInstallMessageHandler(dropOffscreenComplaints);
        former != dropOffscreenComplaints)
        passOn = former;
    window_.show();
    waitUntil("the window", [this] { return window_.isActiveWindow(); });
}

Document& User::document() const {
    return window_.currentPage()->document();
}

Canvas& User::canvas() const {
    return window_.currentPage()->canvas();
}

void User::waitUntil(const char* what, const std::function<bool()>& holds) {
    if (!QTest::qWaitFor(holds, 20'000))
        throw std::runtime_error(std::string("Waited in vain for ") + what);
}

void User::settle() {
    waitUntil("the document to settle", [this] {
        if (!window_.currentPage() || !document().activity().isEmpty() || !document().view().isUpToDate())
            return false;
        return document().live().hasSettled() && !document().answers().isBusy();
    });
}

void User::open(const QString& path) {
    window_.open(path);
    settle();
}

QDialog& User::dialog() {
    QDialog* front = nullptr;
    waitUntil("a dialog", [&] {
        front = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (!front && window->isVisible())
                front = qobject_cast<StepDialog*>(window);
        }
        return front != nullptr;
    });
    return *front;
}

void User::acceptDialog() {
    const QPointer<QDialog> front = &dialog();
    click("accept");
    waitUntil("the dialog to close",
              [&] { return !front || !front->isVisible() || !find<QAbstractButton>("accept").isEnabled(); });
    if (front && front->isVisible())
        throw std::runtime_error(formatMessage("%1: %2 %3", front->windowTitle(), textOf("previewHeading"),
                                               front->findChild<QLabel*>("previewFailure")->text())
                                     .toStdString());
    settle();
}

void User::answerFileDialog(const QString& path) {
    const QPointer<QDialog> front = &dialog();
    auto* field = front->findChild<QLineEdit*>("fileNameEdit");
    field->setText(path);
    QTest::keyClick(field, Qt::Key_Return);
    waitUntil("the file dialog to close", [&] { return !front || !front->isVisible(); });
}

void User::click(const char* buttonName) {
    auto& button = find<QAbstractButton>(buttonName);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
}

void User::clickTool(const char* actionId) {
    QTest::mouseClick(find<QToolBar>("toolBar").widgetForAction(window_.findChild<QAction*>(actionId)), Qt::LeftButton);
}

void User::chooseFromMenu(const char* actionId) {
    auto* action = window_.findChild<QAction*>(actionId);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* title : window_.menuBar()->actions()) {
        if (!menu && title->menu()->actions().contains(action)) {
            QTest::mouseClick(window_.menuBar(), Qt::LeftButton, {}, window_.menuBar()->actionGeometry(title).center());
            menu = title->menu();
        }
    }
    waitUntil("the menu", [&] { return menu && menu->isVisible(); });
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
}

void User::press(const QKeySequence& shortcut) {
    window_.activateWindow();
    waitUntil("the window to have the keys", [this] { return window_.isActiveWindow(); });
    QTest::keySequence(window_.focusWidget() ? window_.focusWidget() : &window_, shortcut);
}

void User::type(const char* fieldName, const QString& text) {
    auto& field = find<QLineEdit>(fieldName);
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
}

void User::pick(const char* comboName, const QString& text) {
    auto& combo = find<QComboBox>(comboName);
    QTest::mouseClick(&combo, Qt::LeftButton);
    QTest::keyClick(combo.view(), Qt::Key_Home);
    for (int steps = 0; steps < combo.count() && !combo.view()->currentIndex().data().toString().startsWith(text);
         ++steps)
        QTest::keyClick(combo.view(), Qt::Key_Down);
    if (!combo.view()->currentIndex().data().toString().startsWith(text))
        throw std::runtime_error("There is no choice " + text.toStdString());
    QTest::keyClick(combo.view(), Qt::Key_Return);
}

void User::clickOnCanvas(const ItemRef& item, Qt::KeyboardModifiers modifiers) {
    const QPoint at = canvas().viewRectOf(item).center().toPoint();
    if (canvas().viewRectOf(item).isEmpty() || !canvas().rect().contains(at))
        throw std::runtime_error("The item is not in view");
    QTest::mouseClick(&canvas(), Qt::LeftButton, modifiers, at);
}

void User::moveHeld(QPoint to, Qt::KeyboardModifiers modifiers) {
    // QTest::mouseMove takes no modifiers.
    QMouseEvent move(QEvent::MouseMove, to, canvas().mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
    QApplication::sendEvent(&canvas(), &move);
}

void User::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(&canvas(), Qt::LeftButton, modifiers, from);
    moveHeld(to, modifiers);
    QTest::mouseRelease(&canvas(), Qt::LeftButton, modifiers, to);
}

QModelIndex User::rowOf(const QAbstractItemView& view, const QString& text) {
    const QRegularExpression start(u'^' + QRegularExpression::escape(text), QRegularExpression::MultilineOption);
    const QModelIndexList rows = view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, start, 1,
                                                     Qt::MatchRegularExpression | Qt::MatchRecursive);
    if (rows.isEmpty())
        throw std::runtime_error("There is no row " + text.toStdString());
    return rows.first();
}

void User::clickRow(const char* viewName, const QString& text, Qt::KeyboardModifiers modifiers) {
    auto& view = find<QAbstractItemView>(viewName);
    clickIndex(view, rowOf(view, text), modifiers);
}

void User::drop(const QString& path, QPoint inWindow) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(inWindow, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped(inWindow, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window_, &enter);
    QApplication::sendEvent(&window_, &dropped);
    settle();
}

void User::showPanelOf(const QWidget& widget) {
    for (const QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
        if (!dock->isAncestorOf(&widget))
            continue;
        for (QTabBar* bar : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
            for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
                if (tab != bar->currentIndex() && bar->tabText(tab) == dock->windowTitle())
                    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
            }
        }
    }
}

ItemRef User::value(const std::string& name) const {
    return refToValue(*document().model()->graph, name);
}

ItemRef User::producerOf(const std::string& name) const {
    const Graph& graph = *document().model()->graph;
    return ItemRef::ofNode(graph.id, graph.findProducer(name)->id);
}

QString User::textOf(const char* labelName) {
    return find<QLabel>(labelName).text();
}

double User::shownNumber(const QString& title) {
    return rowOf(find<QAbstractItemView>("results"), title).siblingAtColumn(1).data().toString().toDouble();
}

} // namespace graft::test
