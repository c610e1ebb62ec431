#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"
#include "tests/window/user.h"
#include "widgets/panels/welcome_page.h"

#include <QDir>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTest>

#include <csignal>

namespace graft::test {

/// Opening, closing, and what goes wrong on the way.
class FilesTest : public QObject {
    Q_OBJECT

    static QString answerBox(QMessageBox::StandardButton button) {
        auto* box = qobject_cast<QMessageBox*>(&User::dialog());
        QString text = box->text();
        QTest::mouseClick(box->button(button), Qt::LeftButton);
        return text;
    }

    /// The runtime helpers of this process, but for the one that the fixtures use.
    static std::vector<pid_t> windowHelpers() {
        std::vector<pid_t> helpers = helperIds(QCoreApplication::applicationPid());
        std::erase(helpers, job().helpers.runtime.processId());
        return helpers;
    }

private slots:
    void everyExampleIsValidAndRuns() {
        User user;
        for (const Example& example : bundledExamples()) {
            user.open(example.path);
            QCOMPARE(user.textOf("validity"), "Valid");
            VERIFY_CONTAINS(user.textOf("runState"), "Ran in");
        }
    }

    void dropping() {
        const Folder folder;
        User user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.save("a b é.onnx", linearModel()))});
        QDragEnterEvent enter({400, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({400, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &enter);
        QVERIFY(enter.isAccepted());
        QApplication::sendEvent(&user.window(), &drop);
        user.settle();
        VERIFY_CONTAINS(user.window().windowTitle(), "a b é.onnx");
    }

    void aBadFileIsExplained() {
        const Folder folder;
        User user;
        user.window().open(folder.write("nothing.onnx", {}));
        VERIFY_CONTAINS(answerBox(QMessageBox::Ok), "empty");
        QCOMPARE(user.window().currentPage(), nullptr);
    }

    void aWrongRecipeChangesNothing() {
        const Folder folder;
        User user;
        user.open(folder.save("m.onnx", linearModel()));
        user.chooseFromMenu("applyRecipe");
        User::answerFileDialog(folder.write(
            "r.json",
            R"({"format_version": 1, "steps": [{"pass": "add-loss"}, {"pass": "add-penalty", "penalty": {"V": 1}}]})"));
        VERIFY_CONTAINS(answerBox(QMessageBox::Ok), "'V'");
        QCOMPARE(user.document().history().count(), 0);
    }

    void closingAsksFirst() {
        const Folder folder;
        const QString path = folder.save("m.onnx", linearModel());
        User user;
        user.open(path);
        user.clickTool("addLoss");
        user.acceptDialog();
        user.chooseFromMenu("quit");
        VERIFY_CONTAINS(answerBox(QMessageBox::Cancel), "m.onnx");
        user.settle();
        QVERIFY(user.window().isVisible() && user.document().isModified());
        user.chooseFromMenu("quit");
        answerBox(QMessageBox::Save);
        QTRY_VERIFY(!user.window().isVisible());
        QVERIFY(loadModel(path).graph->findOutput("loss"));
    }

    void aFileThatChangedIsNeitherOverwrittenUnaskedNorShownStale() {
        const Folder folder;
        const QString path = folder.save("m.onnx", linearModel());
        User user;
        user.open(path);
        user.clickTool("addLoss");
        user.acceptDialog();
        folder.save("m.onnx", chainModel(7));
        user.clickTool("save");
        VERIFY_CONTAINS(answerBox(QMessageBox::Cancel), "changed");
        user.open(path);
        QCOMPARE(countNodes(*user.document().model(), "Relu"), 7);
    }

    void discardingLeavesTheFile() {
        const Folder folder;
        const QString path = folder.save("m.onnx", linearModel());
        User user;
        user.open(path);
        user.clickTool("addLoss");
        user.acceptDialog();
        user.chooseFromMenu("closeTab");
        answerBox(QMessageBox::Discard);
        QTRY_COMPARE(user.window().currentPage(), nullptr);
        QVERIFY(!loadModel(path).graph->findOutput("loss"));
    }

    void anExampleIsSavedUnderANewName() {
        const Folder folder;
        User user;
        user.open(bundledExamples().front().path);
        user.clickTool("save");
        User::answerFileDialog(folder.path("mine"));
        user.settle();
        QCOMPARE(user.document().path(), folder.path("mine.onnx"));
        user.chooseFromMenu("exportPicture");
        User::answerFileDialog(folder.path("mine"));
        user.settle();
        QVERIFY(readWholeFile(folder.path("mine.svg")).contains("MatMul"));
    }

    void anInvalidModelDrawsAndItsProblemsLeadToTheirNodes() {
        const Folder folder;
        User user;
        user.open(folder.save("m.onnx", modelOf("g (float[2,3] x) => (float[2,3] y, float[2,3] z) { y = Neg(t) t = "
                                                "Relu(x) [skew] z = MatMul(x, x) }")));
        QCOMPARE(user.textOf("validity"), "Not valid: 2 errors");
        user.clickRow("problems", "Shape inference");
        QCOMPARE(user.document().selection().items(), ItemSet{user.producerOf("z")});
        user.click("fix");
        user.settle();
        QCOMPARE(user.textOf("validity"), "Not valid: 1 error");
    }

    void aDeadHelperIsReportedAndReplaced() {
        const Folder folder;
        User user;
        user.open(folder.save("m.onnx", linearModel()));
        QVERIFY(!windowHelpers().empty());
        for (const pid_t helper : windowHelpers())
            kill(helper, SIGKILL);
        VERIFY_CONTAINS(user.textOf("helperNotice"), "onnx-graft-runtime");
        user.clickTool("addLoss");
        user.acceptDialog();
        QVERIFY(user.shownNumber("loss") > 0);
    }

    void aLargeModelRunsOnRequest() {
        const Folder folder;
        User user;
        user.open(folder.save("m.onnx", chainModel(LiveCheck::maxLiveNodes + 1)));
        QCOMPARE(user.textOf("validity"), "Valid");
        VERIFY_CONTAINS(user.textOf("runState"), "when you press Run");
        user.click("run");
        user.settle();
        VERIFY_CONTAINS(user.textOf("runState"), "Ran in");
    }

    void anEndlessRunCanBeCancelled() {
        const Folder folder;
        User user;
        user.window().open(folder.save("m.onnx", endlessModel()));
        user.click("cancelRun");
        VERIFY_CONTAINS(user.textOf("runState"), "canceled");
    }
};

const bool filesSuite = registerSuite<FilesTest>("files");

} // namespace graft::test

#include "files_test.moc"
