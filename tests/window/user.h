#pragma once

#include "app/window/main_window.h"
#include "widgets/canvas/canvas.h"

#include <QAbstractItemView>
#include <QDialog>

namespace graft::test {

/// A window, and someone who works it with clicks and keys. What does not come about in time is thrown.
class User {
public:
    User();

    MainWindow& window() { return window_; }
    Document& document() const;
    Canvas& canvas() const;

    static void waitUntil(const char* what, const std::function<bool()>& holds);
    /// Until the picture, the check and the run are those of the current model.
    void settle();
    void open(const QString& path);

    /// The visible widget of that name, in the window or in one of its dialogs.
    template <class Widget>
    Widget& find(const char* name) {
        Widget* found = nullptr;
        waitUntil(name, [&] {
            const QList<Widget*> all = window_.findChildren<Widget*>(name);
            const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
            found = visible == all.end() ? nullptr : *visible;
            return found != nullptr;
        });
        showPanelOf(*found);
        return *found;
    }

    /// The dialog in front, once there is one.
    static QDialog& dialog();
    /// Presses the step dialog's main button, and waits for the result.
    void acceptDialog();
    /// Types a path into the file dialog in front.
    static void answerFileDialog(const QString& path);

    void click(const char* buttonName);
    void clickTool(const char* actionId);
    void chooseFromMenu(const char* actionId);
    void press(const QKeySequence& shortcut);
    void type(const char* fieldName, const QString& text);
    /// Opens a combo box, and clicks the entry that starts with `text`.
    void pick(const char* comboName, const QString& text);
    void clickOnCanvas(const ItemRef& item, Qt::KeyboardModifiers modifiers = {});
    /// Moves the mouse over the canvas with the left button down.
    void moveHeld(QPoint to, Qt::KeyboardModifiers modifiers = {});
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    /// Drops a file on the window, and waits for what follows.
    void drop(const QString& path, QPoint inWindow = {5, 5});
    /// Clicks the first row, at any depth, with a line that starts with `text`.
    void clickRow(const char* viewName, const QString& text, Qt::KeyboardModifiers modifiers = {});
    static QModelIndex rowOf(const QAbstractItemView& view, const QString& text);

    ItemRef value(const std::string& name) const;
    ItemRef producerOf(const std::string& name) const;
    QString textOf(const char* labelName);
    /// The number that the Run panel shows in the row that starts with `title`.
    double shownNumber(const QString& title);

private:
    /// Clicks the tab of the panel that holds `widget`, if another is in front of it.
    void showPanelOf(const QWidget& widget);

    Preferences preferences_{Preferences::Storage::User};
    MainWindow window_{preferences_};
};

} // namespace graft::test
