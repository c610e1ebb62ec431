#include "app/window/graph_page.h"
#include "tests/support/suite.h"
#include "tests/window/user.h"
#include "widgets/common/document_dialogs.h"

#include <QApplication>
#include <QPointer>
#include <QTabWidget>
#include <QTest>

namespace graft::test {

/// A document's dialogs close with it, and no others do.
class DocumentDialogsTest : public QObject {
    Q_OBJECT

    /// Without a click, since a modal dialog blocks those. A save or a reload that ends closes a tab like this too.
    static void closeTab(User& user, int index) { emit user.find<QTabWidget>("tabs").tabCloseRequested(index); }

private slots:
    void aModalDialogClosesWithItsDocument_data() {
        QTest::addColumn<QByteArray>("action");
        for (const char* id : {"addLoss", "rewrite", "inputs", "runtime", "saveAs", "exportPicture"})
            QTest::newRow(id) << QByteArray(id);
    }

    void aModalDialogClosesWithItsDocument() {
        QFETCH(const QByteArray, action);
        User user;
        user.open(":/examples/linear_regression.onnxtxt");
        user.chooseFromMenu(action.constData());
        const QPointer<QDialog> dialog = &User::dialog();
        QCOMPARE(dialog->parentWidget(), &user.window().currentPage()->dialogs());
        closeTab(user, 0);
        QVERIFY(!QApplication::activeModalWidget());
        QTRY_VERIFY(dialog.isNull());
    }

    void otherDocumentsKeepTheirWindows() {
        User user;
        const auto openWithTextWindow = [&user](const QString& path) {
            user.open(path);
            user.chooseFromMenu("onnxText");
            return QPointer(user.window().currentPage()->dialogs().findChild<QWidget*>("viewedText")->window());
        };
        const QPointer<QWidget> first = openWithTextWindow(":/examples/linear_regression.onnxtxt");
        const QPointer<QWidget> second = openWithTextWindow(":/examples/small_classifier.onnxtxt");
        user.chooseFromMenu("manual");
        closeTab(user, 0);
        QTRY_VERIFY(first.isNull());
        QVERIFY(second && second->isVisible());
        closeTab(user, 0);
        QTRY_COMPARE(user.window().findChildren<QDialog*>(), QList{&user.find<QDialog>("manualWindow")});
    }
};

const bool documentDialogsSuite = registerSuite<DocumentDialogsTest>("document_dialogs");

} // namespace graft::test

#include "document_dialogs_test.moc"
