#include "model/lessons/lesson_run.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/window/gestures.h"
#include "widgets/answers/class_bars.h"
#include "widgets/answers/picture_view.h"
#include "widgets/canvas/geometry.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTest>
#include <QTextBrowser>

#include <QApplication>
#include <QMouseEvent>

namespace graft::test {

/// A learner who does what each step asks, with the mouse and the keys.
class LessonsTest : public QObject {
    Q_OBJECT

    using Deeds = std::vector<std::function<void()>>;

    static void setNumber(User& user, const char* weight, int row, const QString& text) {
        const int steps = user.document().history().index();
        doubleClickOnCanvas(user, user.value(weight));
        auto& table = user.find<QAbstractItemView>("elementTable");
        User::waitUntil("the elements", [&] { return table.model()->index(0, 0).data().isValid(); });
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, 0)).center());
        QTest::keyClick(&table, Qt::Key_F2);
        QTest::keyClicks(table.findChildren<QLineEdit*>().last(), text);
        QTest::keyClick(table.findChildren<QLineEdit*>().last(), Qt::Key_Return);
        User::waitUntil("the edit", [&] { return user.document().history().index() > steps; });
        table.window()->close();
    }

    static void setFirstNumber(User& user, const char* weight, const QString& text) {
        setNumber(user, weight, 0, text);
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

    static const LessonRun& runOf(User& user) { return *LessonRun::of(user.document()); }
    static QString pageOf(User& user) { return user.find<QTextBrowser>("lessonText").toPlainText(); }

    static void waitForLesson(User& user) {
        User::waitUntil("the lesson", [&] { return isAtRest(user.document()) && runOf(user).isUpToDate(); });
    }

    static void start(User& user, const QByteArray& lesson) {
        user.window().resize(1366, 740);
        user.chooseFromMenu(lesson.constData());
        waitForLesson(user);
    }

    /// Empty if the step is done, and the model had every number of its text.
    static QString faultOfFinishedStep(User& user) {
        waitForLesson(user);
        const QString page = pageOf(user);

        const bool lacksNumber = page.contains(QRegularExpression(R"((^|[ \[])\?|\{\{|[ \[]…[ .,])"));
        return runOf(user).isStepDone() && page.contains("Done.") && !lacksNumber ? QString() : page;
    }

    static bool isLitInView(User& user) {
        const auto isInView = [&](const ItemRef& item) {
            return item.graph != user.document().shownGraph() || item.kind == ItemRef::Kind::Value ||
                   QRectF(user.canvas().rect()).contains(user.canvas().viewRectOf(item).center());
        };
        const ItemSet& lit = user.document().view().spotlight();
        return std::ranges::all_of(lit, isInView) &&
               (!lit.empty() || user.document().watch().isStepping() || user.find<QWidget>("controlRing").isVisible());
    }

    static void play(User& user, const char* lesson, const Deeds& deeds) {
        start(user, lesson);
        const LessonRun& run = runOf(user);
        QCOMPARE(deeds.size(), run.lesson().steps.size());
        for (const auto& deed : deeds) {
            const QByteArray task = run.step().task.toUtf8();
            waitForLesson(user);
            QVERIFY2(!run.isStepDone() && run.hint().isEmpty(), task);
            QVERIFY2(isLitInView(user), task);
            deed();
            QTRY_VERIFY2_WITH_TIMEOUT(run.isStepDone(), task + run.hint().toUtf8(), 60'000);
            VERIFY_NONE(faultOfFinishedStep(user));
            user.click("lessonNext");
        }
        VERIFY_CONTAINS(pageOf(user), "You have finished");
        QVERIFY(!run.lesson().recap.isEmpty());
    }

    static void ask(User& user, const ItemRef& item, const char* question) {
        user.clickOnCanvas(item);
        user.chooseFromMenu(question);
    }

    static void clickClass(User& user, int64_t index) {
        auto& bars = user.find<ClassBars>("classBars");
        const auto row = std::ranges::find(bars.classes(), index, &ClassScore::index) - bars.classes().begin();
        QTest::mouseClick(&bars, Qt::LeftButton, {}, bars.rectOf(row).center().toPoint());
    }

    /// Deletes a node or, where there is none, a weight.
    static void breakTheModel(User& user) {
        const Graph& graph = *user.document().model()->graph;
        user.document().goTo({graph.nodes.empty() ? user.value(graph.initializers.front()->name)
                                                  : ItemRef::ofNode(graph.id, graph.nodes.front()->id)});
        user.settle();
        user.clickTool("delete");
    }

private slots:
    // A lesson would go on where an earlier test has left it.
    void init() { QSettings().clear(); }

    void everyLessonIsPlayedHere() { QCOMPARE(bundledLessonPaths().size(), 15); }

    void aMistakeAtEachStepGetsAHint_data() {
        QTest::addColumn<QByteArray>("lesson");
        for (const QString& path : bundledLessonPaths()) {
            const QByteArray name = QFileInfo(path).baseName().section(u'_', 1).toUtf8();
            QTest::newRow(name) << "lesson:" + name;
        }
    }

    void aMistakeAtEachStepGetsAHint() {
        QFETCH(const QByteArray, lesson);
        User user;
        start(user, lesson);
        const LessonRun& run = runOf(user);
        while (!run.isAtRecap()) {
            const QByteArray task = run.step().task.toUtf8();
            const std::vector<Step> before = user.document().recipe();
            breakTheModel(user);
            QTRY_VERIFY2(pageOf(user).contains("is not part of this step"), task);
            QVERIFY2(!run.isStepDone(), task);
            user.click("lessonStartOver");
            waitForLesson(user);
            QVERIFY2(user.document().recipe() == before, task);
            QVERIFY2(!pageOf(user).contains("Hint:"), task);

            breakTheModel(user);
            waitForLesson(user);
            const size_t position = run.position();
            user.click("lessonNext");
            QTRY_COMPARE_WITH_TIMEOUT(run.position(), position + 1, 60'000);
            user.click("lessonBack");
            VERIFY_NONE(faultOfFinishedStep(user));
            user.click("lessonNext");
            waitForLesson(user);
        }
    }

    void aWrongClickAndAWrongNumberAreNamed() {
        User user;
        start(user, "lesson:basics");
        clickNode(user, "y");
        QTRY_VERIFY(pageOf(user).contains("You have selected Relu"));
        user.click("lessonShowMe");
        VERIFY_NONE(faultOfFinishedStep(user));
        user.click("lessonNext");
        user.clickOnCanvas(user.value("b"));
        QTRY_VERIFY(pageOf(user).contains("You have selected 'b'"));
        clickNode(user, "product");
        QTRY_VERIFY(pageOf(user).contains("That is the node"));
        user.click("lessonNext");
        waitForLesson(user);
        setFirstNumber(user, "b", "7");
        QTRY_VERIFY(pageOf(user).contains("'b' has 7, where the step expects 10"));
        user.click("lessonShowMe");
        waitForLesson(user);
        // x·W is [5, 2, −3], and the other biases are 0.5.
        VERIFY_CONTAINS(pageOf(user), "from [5.5, 2.5, 0] to [15, 2.5, 0]");
    }

    void theDefaultPenaltyIsNotTakenForTheAskedOne() {
        User user;
        start(user, "lesson:ridge_lasso");
        user.click("lessonNext");
        waitForLesson(user);
        user.clickOnCanvas(user.value("W"));
        user.clickTool("addPenalty");
        const QWidget& panel = user.find<QWidget>("lessonDock");
        QVERIFY(!User::dialog().geometry().intersects({panel.mapToGlobal(QPoint()), panel.size()}));
        user.acceptDialog();
        QTRY_VERIFY(pageOf(user).contains("and should be 4"));
    }

    void startingOverMendsAnEarlierStep() {
        User user;
        start(user, "lesson:basics");
        clickNode(user, "product");
        QTRY_VERIFY(runOf(user).isStepDone());
        breakTheModel(user);
        waitForLesson(user);
        user.click("lessonNext");
        user.click("lessonStartOver");
        waitForLesson(user);
        QCOMPARE(user.document().model()->graph->nodes.size(), 3U);
        QCOMPARE(runOf(user).position(), 1U);
    }

    void progressIsRememberedAndClosingAsksNothing() {
        User user;
        start(user, "lesson:loss");
        for (int step = 0; step < 3; ++step) {
            user.click("lessonNext");
            waitForLesson(user);
        }
        user.press(Qt::CTRL | Qt::Key_W);
        QTRY_VERIFY(!user.window().currentPage());
        start(user, "lesson:loss");
        QCOMPARE(runOf(user).position(), 3U);
        QVERIFY(user.document().model()->graph->findInput("weight"));
        while (!runOf(user).isAtRecap()) {
            user.click("lessonNext");
            waitForLesson(user);
        }
        VERIFY_CONTAINS(pageOf(user), "Next: Backpropagation");
        user.click("lessonNext");
        waitForLesson(user);
        QCOMPARE(runOf(user).lesson().title, "Backpropagation");
        QVERIFY(!user.window().findChild<QAction*>("lesson:loss")->icon().isNull());
    }

    void aLitRowIsHitInItsMiddle() {
        User user;
        start(user, "lesson:basics");
        const QPoint middle = user.canvas().viewRectOf(user.value("b")).center().toPoint();
        QTest::mouseClick(&user.canvas(), Qt::LeftButton, {}, middle + QPoint(0, 3));
        QVERIFY(user.document().selection().items() == ItemSet{user.value("b")});
    }

    void convolution() {
        User user;
        play(user, "lesson:convolution",
             {[&] { user.pick("overlay", "Outputs"); }, [&] { ask(user, user.producerOf("edges"), "traceNumber"); },
              [&] { clickNode(user, "pooled"); },
              [&] {
                  clickNode(user, "edges");
                  editProperty(user, "pads", "1, 1, 1, 1");
              }});
    }

    void overfitting() {
        User user;
        std::vector<BeforeAndAfter> results;
        const auto train = [&] {
            user.click("trainPlayground");
            // At the pace for watching, it would take ten seconds.
            user.document().training().setAnimated(false);
            QTRY_VERIFY_WITH_TIMEOUT(user.document().training().outcome(), 60'000);
            results.push_back(user.document().training().outcome()->comparison);
        };
        const auto addLayers = [&] {
            for (int layer = 0; layer < 2; ++layer) {
                user.click("addLayer");
                waitForLesson(user);
            }
        };
        play(user, "lesson:overfitting",
             {train, addLayers, train, [&] { user.pick("playgroundPenalty", "L2"); }, train});
        // The lesson's story: the large network is worse on new points than the line, and the penalty mends that.
        QVERIFY(results.at(1).after.accuracy < results.at(0).after.accuracy);
        QVERIFY(results.at(2).after.accuracy > results.at(1).after.accuracy);
    }

    void attention() {
        User user;
        play(user, "lesson:attention",
             {[&] { clickWire(user, "queries"); }, [&] { ask(user, user.producerOf("weights"), "traceNumber"); },
              [&] { clickNode(user, "mixed"); }, [&] { setNumber(user, "Wq", 2, "0"); }});
    }

    void whyThisAnswer() {
        User user;
        const auto paint = [&] {
            auto& picture = user.find<PictureView>("inputPicture");
            const QRect shown = picture.pictureRect();
            const auto dabAt = [&](double share) {
                QTest::mouseClick(&picture, Qt::LeftButton, {},
                                  shown.topLeft() + QPoint(shown.width(), shown.height()) * share);
                waitForLesson(user);
            };
            dabAt(0.73);
            VERIFY_CONTAINS(runOf(user).hint(), "still sees");
            QCOMPARE(picture.pictureRect(), shown);
            user.click("resetWhatIf");
            dabAt(0.27);
        };
        const auto switchOff = [&] {
            user.click("resetWhatIf");
            ask(user, user.producerOf("parts"), "switchOff");
            waitForLesson(user);
            for (int press = 0; press < 3; ++press)
                QTest::keyClick(&user.find<QWidget>("switchedPart"), Qt::Key_Up);
        };
        play(user, "lesson:why", {[&] { clickClass(user, 1); }, [&] { clickClass(user, 2); }, paint, switchOff});
    }

    void fineTuning() {
        User user;
        play(user, "lesson:fine_tuning",
             {[&] { user.click("nextSample"); },
              [&] {
                  user.chooseFromMenu("replaceHead");
                  user.type("classes", "2");
                  user.acceptDialog();
              },
              [&] {
                  user.clickTool("addLoss");
                  user.acceptDialog();
              },
              [&] { user.click("startTraining"); }});
        QVERIFY(user.document().training().progress().epochs.back().training.accuracy > 0.9);
    }

    void quantization() {
        User user;
        play(user, "lesson:quantization",
             {[&] { user.clickOnCanvas(user.value("levels")); }, [&] { setFirstNumber(user, "scale", "0.01"); },
              [&] { ask(user, user.value("levels"), "traceNumber"); }, [&] { setFirstNumber(user, "scale", "0.02"); }});
    }

    void basics() {
        User user;
        play(user, "lesson:basics",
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
        play(user, "lesson:conv_transpose",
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
        play(user, "lesson:loss",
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
        play(user, "lesson:reductions",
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
        play(user, "lesson:layouts",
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
        play(user, "lesson:spectrum",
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
        play(user, "lesson:control_flow",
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
        const auto showNumbers = [&] {
            user.pick("overlay", "Backpropagation");
            const ItemRef y = ItemRef::ofValue(ItemRef::Kind::Value, user.document().shownGraph(), "y");
            QTRY_VERIFY(user.document().cardValues().find(y) &&
                        !user.document().cardValues().find(y)->valueText.isEmpty());
            // y = 3 × 2, and the loss (y − 2)² has the slope 2 × 4.
            const Thumbnail& numbers = *user.document().cardValues().find(y);
            QCOMPARE(numbers.valueText, "6");
            QCOMPARE(numbers.gradientText, "8");
            QCOMPARE(numbers.lines, QStringList({"x: 8 × 2 = 16", "w: 8 × 3 = 24"}));
        };
        play(user, "lesson:backpropagation",
             {showNumbers, [&] { clickNode(user, "loss"); }, [&] { clickNode(user, "y"); },
              [&] { setFirstNumber(user, "w", "0.8"); },
              [&] {
                  user.chooseFromMenu("addGradients");
                  user.acceptDialog();
              }});
    }

    void ridgeAgainstLasso() {
        User user;
        const auto penalize = [&](const char* l1, const char* l2) {
            user.clickOnCanvas(user.value("W"));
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
        play(user, "lesson:ridge_lasso",
             {[&] {
                  user.clickTool("addLoss");
                  user.acceptDialog();
              },
              [&] { penalize("0", "4"); }, [&] { train({1.5, 0.2, 0.1}); },
              [&] {
                  user.press(QKeySequence::Undo);
                  user.press(QKeySequence::Undo);
                  waitForLesson(user);
                  penalize("4", "0");
              },
              [&] { train({2.5, 0, 0}); }});
    }

    void aLessonOfFormat1GetsHintsAndSkipping() {
        const Folder folder;
        folder.save("m.onnx", linearModel());
        User user;
        user.open(folder.write("old.lesson.json", R"({"format_version": 1, "title": "T", "model": "m.onnx", "steps": [
        {"text": "Braces {{W}} are text.", "done_when": [{"value": "W", "values": [7]}]},
        {"text": "b", "highlight": {"values": ["Y"]}, "done_when": [{"selected": "Y"}]}]})"));
        waitForLesson(user);
        VERIFY_CONTAINS(pageOf(user), "Braces {{W}} are text.");
        user.click("lessonNext");
        waitForLesson(user);
        QCOMPARE(user.document().model()->graph->findInitializer("W")->toArray().numberAt(0), 7.0);
        user.clickOnCanvas(user.value("X"));
        QTRY_VERIFY(pageOf(user).contains("You have selected 'X'"));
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
