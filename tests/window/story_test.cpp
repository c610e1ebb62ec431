#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"
#include "tests/window/gestures.h"
#include "widgets/dialogs/options_form.h"
#include "widgets/plots/histogram_plot.h"

#include <QComboBox>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

#include <QApplication>
#include <QMouseEvent>
#include <QPlainTextEdit>

namespace graft::test {

/// Graft's main job: open, add a loss and penalties, rewrite, watch, undo, save.
class StoryTest : public QObject {
    Q_OBJECT

    static void showPage(User& user, int page) { clickTab(user, "pages", page); }

    /// Σ (x₁ − 2x₂ + 0.5 − label)², on the inputs that the panel drew.
    static double squaredErrorByHand(const NamedValues& inputs) {
        const std::vector<double> x = findValue(inputs, "X")->array.numbers();
        const std::vector<double> label = findValue(inputs, "label")->array.numbers();
        double sum = 0;
        for (size_t i = 0; i < label.size(); ++i)
            sum += std::pow(x[2 * i] - 2 * x[2 * i + 1] + 0.5 - label[i], 2);
        return sum;
    }

private slots:
    void fromOpeningToSaving() {
        const Folder folder;
        const QString path = folder.save("linear.onnx", linearModel());
        const QByteArray original = readWholeFile(path);
        User user;
        user.click("browse");
        User::answerFileDialog(path);
        user.settle();
        QCOMPARE(user.textOf("validity"), "Valid");

        user.clickOnCanvas(user.value("Y"));
        user.clickTool("addLoss");
        QCOMPARE(user.find<QComboBox>("score").currentText(), "Squared error (suggested)");
        QTRY_VERIFY(user.textOf("previewHeading").contains("added"));

        user.acceptDialog();
        const double error = squaredErrorByHand(user.document().live().report()->trial.feed->values);
        VERIFY_NONE(mismatch({user.shownNumber("loss")}, {error}));
        QVERIFY(user.canvas().rect().contains(user.canvas().viewRectOf(user.value("loss")).toRect()));
        QVERIFY(
            user.canvas().marks().of(itemsShowing(*user.canvas().graphLayout(), {user.value("loss")}).at(0)).isAdded);

        user.clickRow("outline", "W");
        user.chooseFromMenu("addPenalty");
        user.type("allL1", "0,5");
        user.type("allL2", "2.5e-1");
        user.acceptDialog();
        VERIFY_NONE(mismatch({user.shownNumber("loss"), user.shownNumber("Squared"), user.shownNumber("0.5 × L1"),
                              user.shownNumber("0.25 × L2")},
                             {error + 2.75, error, 1.5, 1.25}));
        user.clickRow("results", "X");
        QCOMPARE(user.find<QWidget>("runDock").findChild<HistogramPlot*>()->plottedCount(), 8);

        const ModelPtr edited = user.document().model();
        QCOMPARE(user.find<QAbstractItemView>("history").model()->rowCount(), 3);
        user.press(QKeySequence::Undo);
        user.settle();
        VERIFY_NONE(mismatch({user.shownNumber("loss")}, {error}));
        user.clickRow("history", "As opened");
        VERIFY_NONE(differenceOf(original, bytesOf(*user.document().model())));
        user.clickTool("redo");
        user.clickTool("redo");
        user.settle();

        user.chooseFromMenu("saveRecipe");
        User::answerFileDialog(folder.path("steps"));
        user.settle();
        user.press(QKeySequence::Save);
        user.settle();
        QVERIFY(!user.document().isModified());
        QCOMPARE(computed(loadModel(path), linearInputs(), "loss").numberAt(0), 23.5);

        user.chooseFromMenu("closeTab");
        user.click("tile");
        user.settle();
        QCOMPARE(user.document().path(), path);
        VERIFY_NONE(mismatch({user.shownNumber("loss"), user.shownNumber("0.25 × L2")}, {error + 2.75, 1.25}));
        std::set<Family> families;
        for (const GraphLayout::Item& item : user.canvas().graphLayout()->items)
            families.insert(item.card->family);
        QVERIFY(families.contains(Family::Loss) && families.contains(Family::Penalty));

        user.open(folder.write("again.onnx", original));
        user.chooseFromMenu("applyRecipe");
        User::answerFileDialog(folder.path("steps.json"));
        user.settle();
        VERIFY_NONE(differenceOf(*edited, *user.document().model()));
    }

    void realExports_data() {
        QTest::addColumn<QString>("score");
        QTest::newRow("linear_matmul") << "Squared error";
        QTest::newRow("logistic_zipmap") << "Log loss";
        QTest::newRow("mlp_iris") << "Log loss";
        QTest::newRow("cnn_digits") << "Cross-entropy";
        QTest::newRow("bert_2l") << "Cross-entropy";
    }

    void realExports() {
        REQUIRE_CORPUS();
        QFETCH(const QString, score);
        const QString path = corpusModel(QTest::currentDataTag());
        User user;
        user.open(path);
        user.press(Qt::CTRL | Qt::Key_L);
        QCOMPARE(user.find<QComboBox>("score").currentText(), score + " (suggested)");
        user.acceptDialog();
        const double plain = user.shownNumber("loss");
        QVERIFY(plain > 0);

        user.clickTool("addPenalty");
        if (User::dialog().findChild<QPushButton*>("lift")->isVisible()) {
            user.click("lift");
            user.settle();
        } else {
            user.click("tickAll");
        }
        user.acceptDialog();
        QVERIFY(user.shownNumber("loss") > plain);
        QCOMPARE(user.textOf("validity"), "Valid");
        VERIFY_NONE(fullCheckOf(*user.document().model()));
        user.clickRow("history", "As opened");
        VERIFY_NONE(differenceOf(readWholeFile(path), bytesOf(*user.document().model())));
    }

    void theLossDialogSaysWhatDoesNotApply() {
        const Folder folder;
        User user;
        user.open(folder.save("m.onnx", modelOf("g (float[N,2,3] x) => (float[N,2,3] y) { y = Relu(x) }")));
        QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, {5, 5});
        QApplication::sendEvent(&user.canvas(), &event);
        user.chooseFromMenu("addLoss");
        QVERIFY(!User::rowOf(*user.find<QComboBox>("score").view(), "Log loss").flags().testFlag(Qt::ItemIsEnabled));
        VERIFY_CONTAINS(User::rowOf(*user.find<QComboBox>("score").view(), "Log loss").data(Qt::ToolTipRole).toString(),
                        "N×2×3");
        QVERIFY(!User::dialog().findChild<QLineEdit*>("delta")->isVisible());

        user.pick("score", "Huber");
        VERIFY_CONTAINS(user.find<QPlainTextEdit>("formula").toPlainText(), "where(");
        user.type("delta", "wide");
        VERIFY_CONTAINS(user.textOf("previewFailure"), "'wide'");
        QVERIFY(!user.find<QPushButton>("accept").isEnabled());
        user.type("delta", "2");
        user.pick("reduction", "Mean");
        showPage(user, 2);
        user.click("isWeighted");
        user.type("lossName", "cost");
        user.acceptDialog();
        QVERIFY(
            user.document().recipe() ==
            std::vector{stepOf(
                "add-loss",
                R"({"score": "huber", "delta": 2, "output": "y", "reduction": "mean", "weight_name": "weight", "loss_name": "cost"})")});
    }

    void aPenaltyWithoutALossLeadsToOne() {
        const Folder folder;
        User user;
        user.open(folder.save("m.onnx", linearModel()));
        user.clickOnCanvas(user.value("B"));
        user.clickTool("addPenalty");
        user.click("addLossFirst");
        user.acceptDialog();
        VERIFY_NONE(mismatch({user.shownNumber("0.01 × L2")}, {0.01 * 0.25}, 1e-8));
    }

    void rewriting() {
        User user;
        user.open(":/examples/edge_filter.onnxtxt");
        user.clickTool("rewrite");
        user.clickRow("passes", "Remove unused");
        QTRY_COMPARE(user.textOf("previewHeading"), "Nothing to change");
        QVERIFY(!user.find<QPushButton>("accept").isEnabled());
        user.clickRow("passes", "Replace Reciprocal");
        QTRY_COMPARE(user.textOf("previewHeading"), "1 node added, 1 node removed");
        user.acceptDialog();
        QCOMPARE(countNodes(*user.document().model(), "Sum"), 0);
    }

    void aFormIsBuiltFromOptions() {
        using Kind = OptionSpec::Kind;
        OptionsForm form({{"keep", Kind::Flag, true},
                          {"limit", Kind::Number, 1},
                          {"to", Kind::Choice, "a", {}, {"a", "b"}},
                          {"ops", Kind::Names}},
                         {});
        QCOMPARE(form.options(), QJsonObject());
        QTest::keyClick(form.findChild<QWidget*>("keep"), Qt::Key_Space);
        QTest::keyClick(form.findChild<QWidget*>("limit"), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(form.findChild<QWidget*>("limit"), "1e3");
        QTest::keyClick(form.findChild<QWidget*>("to"), Qt::Key_Down);
        QTest::keyClicks(form.findChild<QWidget*>("ops"), "Sum, Max");
        QCOMPARE(form.options(),
                 stepOf({}, R"({"keep": false, "limit": 1000, "to": "b", "ops": ["Sum", "Max"]})").options);
    }
};

const bool storySuite = registerSuite<StoryTest>("story");

} // namespace graft::test

#include "story_test.moc"
