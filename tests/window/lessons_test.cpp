#include "model/lessons/lesson_run.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/window/gestures.h"
#include "widgets/canvas/geometry.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QTextBrowser>

#include <QApplication>
#include <QMouseEvent>

namespace graft::test {

/// A learner who does what each step asks, with the mouse and the keys.
class LessonsTest : public QObject {
    Q_OBJECT

    using Deeds = std::vector<std::function<void()>>;

    static void setFirstNumber(User& user, const char* weight, const QString& text) {
        doubleClickOnCanvas(user, user.value(weight));
        auto& table = user.find<QAbstractItemView>("elementTable");
        User::waitUntil("the elements", [&] { return table.model()->index(0, 0).data().isValid(); });
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(0, 0)).center());
        QTest::keyClick(&table, Qt::Key_F2);
        QTest::keyClicks(table.findChildren<QLineEdit*>().last(), text);
        QTest::keyClick(table.findChildren<QLineEdit*>().last(), Qt::Key_Return);
        User::waitUntil("the edit", [&] { return user.document().history().undoText().contains(weight); });
        table.window()->close();
    }

    static void clickNode(User& user, const std::string& output) { user.clickOnCanvas(user.producerOf(output)); }

    static void openSubgraph(User& user, const std::string& output, const char* attribute) {
        const GraphId wanted =
            user.document().model()->graph->findProducer(output)->attribute(attribute)->graphs()[0]->id;
        for (QPoint at = user.canvas().viewRectOf(user.producerOf(output)).center().toPoint();
             user.canvas().rect().contains(at); at.ry() += 2) {
            if (const CardRow* row = user.canvas().hitAt(at).row; row && row->subgraph == wanted) {
                QTest::mouseClick(&user.canvas(), Qt::LeftButton, {}, at);
                return;
            }
        }
    }

    static void clickInnerOutput(User& user, const char* name) {
        user.clickOnCanvas(ItemRef::ofValue(ItemRef::Kind::Output, user.document().shownGraph(), name));
    }

    static void goBack(User& user) {
        user.click("crumb");
        user.settle();
    }

    static void play(User& user, const char* lesson, const Deeds& deeds) {
        user.chooseFromMenu(lesson);
        user.settle();
        const LessonRun& run = *LessonRun::of(user.document());
        QCOMPARE(deeds.size(), run.lesson().steps.size());
        for (const auto& deed : deeds) {
            const QByteArray task = run.step().task.toUtf8();
            user.settle();
            QTest::qWait(20);
            QVERIFY2(!run.isStepDone(), task);
            QVERIFY2(!user.document().view().spotlight().empty() || user.find<QWidget>("controlRing").isVisible(),
                     task);
            deed();
            QTRY_VERIFY2(run.isStepDone(), task);
            VERIFY_CONTAINS(user.find<QTextBrowser>("lessonText").toPlainText(), "Done.");
            user.click("lessonNext");
        }
        QVERIFY(!user.window().findChild<QWidget*>("lessonDock")->isVisible());
    }

private slots:
    void everyLessonIsPlayedHere() { QCOMPARE(bundledLessonPaths().size(), 9); }

    void basics() {
        User user;
        play(user, "lesson:1_basics",
             {[&] { clickNode(user, "product"); }, [&] { clickWire(user, "product"); },
              [&] { setFirstNumber(user, "b", "10"); },
              [&] {
                  for (int step = 0; step < 3; ++step)
                      user.press(Qt::Key_F8);
              },
              [&] {
                  QTest::mouseClick(&user.canvas(), Qt::LeftButton, {}, {4, 4});
                  editProperty(user, "ai.onnx", "22");
              }});
    }

    void convTranspose() {
        User user;
        const auto output = [&] { return user.document().model()->graph->nodes.at(0)->firstOutput(); };
        play(user, "lesson:2_conv_transpose",
             {[&] {
                  user.clickOnCanvas(user.value("X"));
                  user.clickRow("palette", "ConvTranspose");
                  auto& palette = user.find<QAbstractItemView>("palette");
                  QTest::mouseDClick(palette.viewport(), Qt::LeftButton, {},
                                     palette.visualRect(palette.currentIndex()).center());
              },
              [&] { dragWire(user, user.value("W"), user.producerOf(output()), 1); },
              [&] {
                  const QPoint at =
                      user.canvas().viewRectOf(user.producerOf(output())).topLeft().toPoint() + QPoint(30, 8);
                  QTest::mouseClick(&user.canvas(), Qt::RightButton, {}, at);
                  QContextMenuEvent request(QContextMenuEvent::Mouse, at, user.canvas().mapToGlobal(at));
                  QApplication::sendEvent(&user.canvas(), &request);
                  user.chooseFromMenu("makeOutput");
              },
              [&] { dragWire(user, user.value("B"), user.producerOf(output()), 2); }, [&] { user.click("fix"); },
              [&] {
                  clickNode(user, output());
                  editProperty(user, "strides", "2, 2");
              }});
    }

    void loss() {
        User user;
        const auto penalize = [&](const char* l1) {
            user.clickOnCanvas(user.value("W"));
            user.clickTool("addPenalty");
            if (l1)
                user.type("allL1", l1);
            user.acceptDialog();
        };
        play(user, "lesson:3_loss",
             {[&] {
                  user.clickOnCanvas(user.value("Y"));
                  user.clickTool("addLoss");
                  user.acceptDialog();
              },
              [&] { user.press(QKeySequence::Undo); },
              [&] {
                  user.clickTool("addLoss");
                  clickTab(user, "pages", 2);
                  user.click("isWeighted");
                  user.acceptDialog();
              },
              [&] { penalize(nullptr); }, [&] { penalize("0.5"); }});
    }

    void reductions() {
        User user;
        const auto set = [&](const char* node, const char* attribute, const char* value) {
            clickNode(user, node);
            editProperty(user, attribute, value);
        };
        play(user, "lesson:4_reductions",
             {[&] { user.clickOnCanvas(user.value("sums")); }, [&] { set("sums", "keepdims", "0"); },
              [&] { setFirstNumber(user, "axes", "0"); }, [&] { set("squares", "noop_with_empty_axes", "1"); },
              [&] {
                  user.chooseFromMenu("changeOperator");
                  user.type("op_type", "ReduceL1");
                  user.acceptDialog();
              }});
    }

    void layouts() {
        User user;
        const auto transpose = [&](const char* value) {
            user.clickOnCanvas(user.value(value));
            user.chooseFromMenu("transposeIo");
            user.acceptDialog();
        };
        play(user, "lesson:5_layouts",
             {[&] { user.clickOnCanvas(user.value("image")); },
              [&] {
                  user.clickOnCanvas(user.value("mix"));
                  user.chooseFromMenu("fillWeight");
                  user.pick("fill", "zeros");
                  user.acceptDialog();
              },
              [&] { setFirstNumber(user, "mix", "1"); }, [&] { transpose("image"); }, [&] { transpose("grey"); }});
    }

    void spectrum() {
        User user;
        play(user, "lesson:6_spectrum",
             {[&] { clickWire(user, "re"); },
              [&] {
                  user.clickOnCanvas(user.value("restored"));
                  user.press(Qt::CTRL | Qt::Key_P);
              },
              [&] { user.click("findNan"); },
              [&] { dragWire(user, user.producerOf("phase"), user.producerOf("angle"), 0); },
              [&] { doubleClickOnCanvas(user, user.producerOf("phase")); }});
    }

    void controlFlow() {
        User user;
        play(user, "lesson:7_control_flow",
             {[&] { openSubgraph(user, "grown", "body"); }, [&] { clickInnerOutput(user, "doubled"); },
              [&] {
                  goBack(user);
                  openSubgraph(user, "y", "then_branch");
              },
              [&] { clickInnerOutput(user, "shrunk"); },
              [&] {
                  goBack(user);
                  setFirstNumber(user, "times", "4");
              }});
    }

    void backpropagation() {
        User user;
        play(user, "lesson:8_backpropagation",
             {[&] {
                  user.chooseFromMenu("addGradients");
                  user.acceptDialog();
                  user.clickTool("fit");
              },
              [&] { clickNode(user, "y"); },
              [&] {
                  for (int step = 0;
                       step < 20 && user.document().selection().items() != ItemSet{user.producerOf("w_grad")}; ++step)
                      user.press(Qt::Key_F8);
              },
              [&] {
                  user.clickTool("fit");
                  setFirstNumber(user, "w", "0.8");
              }});
    }

    void ridgeAgainstLasso() {
        User user;
        const auto penalize = [&](const char* l1, const char* l2) {
            user.clickRow("outline", "W");
            user.clickTool("addPenalty");
            user.type("allL1", l1);
            user.type("allL2", l2);
            user.acceptDialog();
        };
        const auto train = [&](const std::vector<double>& promised) {
            const int steps = user.document().history().index();
            user.click("startTraining");

            QTRY_COMPARE(user.document().history().index(), steps + 1);
            VERIFY_NONE(
                mismatch(user.document().model()->graph->findInitializer("W")->toArray().numbers(), promised, 0.03));
        };
        play(user, "lesson:9_ridge_lasso",
             {[&] {
                  user.clickTool("addLoss");
                  user.acceptDialog();
              },
              [&] { penalize("0", "4"); }, [&] { train({1.5, 0.2, 0.1}); },
              [&] {
                  user.press(QKeySequence::Undo);
                  user.press(QKeySequence::Undo);
                  user.settle();
                  penalize("4", "0");
              },
              [&] { train({2.5, 0, 0}); }});
    }

    void aTeachersMistakeIsNamed() {
        const Folder folder;
        const QString path = folder.write("mine.lesson.json", R"({"format_version": 1, "title": "T", "model": "m.onnx",
            "steps": [{"text": "a"}, {"text": "b", "done_when": [{"selcted": "x"}]}]})");
        VERIFY_CONTAINS(refusalOf([&] { readLesson(path); }), "tep 2");
        VERIFY_CONTAINS(refusalOf([&] { readLesson(path); }), "selcted");
    }
};

const bool lessonsSuite = registerSuite<LessonsTest>("lessons");

} // namespace graft::test

#include "lessons_test.moc"
