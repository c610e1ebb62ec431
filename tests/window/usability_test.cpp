
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/window/user.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QSettings>
#include <QTest>

namespace graft::test {

/// Finding one's way: the palette, the keyboard, the layout, the settings, and names for screen readers.
class UsabilityTest : public QObject {
    Q_OBJECT

    static QString namelessIn(const QWidget& top) {
        QStringList nameless;
        for (QWidget* widget : top.findChildren<QWidget*>()) {
            const bool isPart = widget->focusProxy() || widget->objectName().startsWith(u"qt_") ||
                                widget->inherits("QTabBar") || widget->parentWidget()->inherits("QComboBox") ||
                                widget->window()->windowType() == Qt::Popup;
            // A combo box gives its choice as its name, and its label as a relation.
            const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
            const bool isNamed = qobject_cast<QComboBox*>(widget) ? !widget->accessibleName().isEmpty() ||
                                                                        !face->relations(QAccessible::Label).isEmpty()
                                                                  : !face->text(QAccessible::Name).isEmpty();
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart && !isNamed && !widget->isHidden())
                nameless << formatMessage("%1 '%2' in %3", widget->metaObject()->className(), widget->objectName(),
                                          widget->parent()->metaObject()->className());
        }
        return nameless.join(u'\n');
    }

private slots:
    void thePaletteRunsACommand() {
        User user;
        user.open(":/examples/linear_regression.onnxtxt");
        user.press(Qt::CTRL | Qt::Key_K);
        user.type("commandWords", "loss add");
        QTest::keyClick(&user.find<QLineEdit>("commandWords"), Qt::Key_Return);
        user.find<QWidget>("accept");
        user.acceptDialog();
        QVERIFY(user.document().model()->graph->findOutput("loss"));
    }

    void theWindowFitsASmallScreen() {
        User user;
        QVERIFY(user.window().minimumSizeHint().height() < 540);
        user.open(":/examples/linear_regression.onnxtxt");
        user.press(Qt::Key_F9);
        QVERIFY(user.window().minimumSizeHint().height() < 700);
    }

    void theKeyboardReachesEveryPanel() {
        User user;
        user.open(":/examples/linear_regression.onnxtxt");
        QSet<QString> reached;
        for (int presses = 0; presses < 7; ++presses) {
            user.press(Qt::Key_F6);
            for (const QDockWidget* dock : user.window().findChildren<QDockWidget*>()) {
                if (dock->isAncestorOf(QApplication::focusWidget()))
                    reached << dock->objectName();
            }
        }
        QVERIFY(user.canvas().hasFocus());
        QVERIFY(reached.contains(
            QSet<QString>{"runDock", "historyDock", "outlineDock", "paletteDock", "inspectorDock", "operatorDock"}));
    }

    void everyControlHasAName() {
        User user;
        user.open(":/examples/small_classifier.onnxtxt");
        QString nameless = namelessIn(user.window());
        for (const char* id : {"addLoss", "addPenalty", "rewrite", "inputs", "addInput", "addWeight", "merge",
                               "runtime", "settings", "commandPalette", "summary", "onnxText", "compareVersions"}) {
            user.window().findChild<QAction*>(id)->trigger();
            QPointer<QDialog> dialog;
            User::waitUntil(id, [&] { return (dialog = user.window().findChild<QDialog*>()) != nullptr; });
            nameless += u'\n' + namelessIn(*dialog);
            dialog->reject();
            User::waitUntil("it to close", [&] { return dialog.isNull(); });
        }
        VERIFY_NONE(nameless.trimmed());
    }

    void theLayoutFitsASmallScreenIsRememberedAndCanBeReset() {
        {
            User user;
            user.open(":/examples/linear_regression.onnxtxt");
            user.clickTool("train");
            QTRY_VERIFY(user.window().minimumSizeHint().height() <= 700 &&
                        user.window().minimumSizeHint().width() <= 1350);
            user.find<QDockWidget>("runDock").close();
            user.window().close();
        }
        User user;
        user.open(":/examples/linear_regression.onnxtxt");
        QVERIFY(user.window().findChild<QDockWidget*>("runDock")->isHidden());
        user.chooseFromMenu("resetLayout");
        user.find<QDockWidget>("runDock");
        QVERIFY(user.window().findChild<QDockWidget*>("trainDock")->isHidden());
        QTRY_VERIFY(2 * user.canvas().width() > user.window().width());
        QSettings().clear();
    }

    void theGraphKeepsHalfOfTheWindowWithEveryPanelOpen() {
        User user;
        user.window().resize(1366, 740);
        user.chooseFromMenu("lesson:ridge_lasso");
        user.settle();
        user.chooseFromMenu("resetLayout");
        for (QDockWidget* dock : user.window().findChildren<QDockWidget*>()) {
            if (dock->isHidden())
                dock->toggleViewAction()->trigger();
        }
        QCoreApplication::processEvents();
        QCOMPARE(user.window().size(), QSize(1366, 740));
        const QSize graph = user.window().centralWidget()->size();
        QCOMPARE_GE(2 * graph.width() * graph.height(), 1366 * 740);
    }

    void noTwoCommandsShareAKey() {
        User user;
        QMap<QKeySequence, QString> owners;
        for (const QAction* action : user.window().findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts()) {
                QCOMPARE(owners.value(key, action->objectName()), action->objectName());
                owners[key] = action->objectName();
            }
        }
        QVERIFY(owners.size() > 40);
    }

    void settingsAreKept() {
        User user;
        user.chooseFromMenu("settings");
        user.pick("theme", "Dark");
        user.pick("language", "Deutsch");
        QVERIFY(currentTheme().isDark);
        QCOMPARE(Preferences(Preferences::Storage::User).language(), "de");
        user.pick("theme", "Light");
        User::dialog().reject();
        user.chooseFromMenu("about");
        VERIFY_CONTAINS(dynamic_cast<QMessageBox&>(User::dialog()).informativeText(), "General Public License");
    }
};

const bool usabilitySuite = registerSuite<UsabilityTest>("usability");

} // namespace graft::test

#include "usability_test.moc"
