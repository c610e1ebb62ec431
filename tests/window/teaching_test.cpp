#include "model/document/playground.h"
#include "model/passes/training/dense_network.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/window/gestures.h"
#include "widgets/answers/class_bars.h"
#include "widgets/answers/picture_view.h"
#include "widgets/train/plane_view.h"

#include <QApplication>
#include <QDockWidget>
#include <QSettings>
#include <QTest>
#include <QToolBar>

namespace graft::test {

/// The Origin panel, what-if, the playground and the presentation mode.
class TeachingTest : public QObject {
    Q_OBJECT

    static void train(User& user) {
        user.click("trainPlayground");
        QTRY_VERIFY(user.document().training().progress().steps > 0);
        user.document().training().setAnimated(false);
        QTRY_VERIFY_WITH_TIMEOUT(user.document().training().outcome(), 60'000);
        user.settle();
        QTRY_VERIFY(!Playground::of(user.document())->isBusy());
    }

private slots:
    // A lesson would go on where an earlier test has left it.
    void init() { QSettings().clear(); }

    void thePlaygroundGoesOnAfterASave() {
        const Folder folder;
        User user;
        user.chooseFromMenu("playground");
        user.settle();
        user.document().keepRecoveryIn(folder.path());
        user.click("newWeights");
        QTRY_COMPARE(user.document().history().index(), 1);
        user.chooseFromMenu("saveAs");
        User::answerFileDialog(folder.path("network.onnx"));
        QTRY_COMPARE(user.document().displayName(), "network.onnx");
        user.click("addLayer");
        QTRY_COMPARE(user.document().history().index(), 2);
        QTRY_VERIFY(user.document().isRecoverable());
    }

    void theLossCardFallsWhileThePlaygroundTrains() {
        User user;
        user.chooseFromMenu("playground");
        user.settle();
        const auto shownLoss = [&]() -> double {
            const Thumbnail* card = user.document().cardValues().find(
                ItemRef::ofValue(ItemRef::Kind::Output, user.document().shownGraph(), "loss"));
            return card ? card->lines.value(0).toDouble() : NAN;
        };
        QTRY_VERIFY(shownLoss() > 0);
        const double start = shownLoss();
        user.click("trainPlayground");
        QTRY_VERIFY_WITH_TIMEOUT(shownLoss() < start / 2, 60'000);
        QVERIFY(user.document().training().isUnderWay());
    }

    void aNumberIsFollowedBackToTheInput() {
        User user;
        user.chooseFromMenu("lesson:basics");
        user.settle();
        user.clickOnCanvas(user.value("y"));
        user.press(Qt::CTRL | Qt::Key_J);
        QTRY_COMPARE(user.textOf("arithmetic").remove(u'\u200B'), "Relu: Relu(5.5) = 5.5");
        user.click("source0");
        QTRY_COMPARE(user.textOf("arithmetic").remove(u'\u200B'), "Add: 5 + 0.5 = 5.5");
        QVERIFY(user.document().selection().items() == ItemSet{user.producerOf("shifted")});
        user.click("source0");
        QTRY_COMPARE(user.textOf("arithmetic").remove(u'\u200B'), "MatMul: 1 × 1 + 2 × 2 = 5");
        QTest::keyClick(&user.find<QWidget>("originIndex1"), Qt::Key_Up);
        QTRY_COMPARE(user.textOf("arithmetic").remove(u'\u200B'), "MatMul: 1 × 0 + 2 × 1 = 2");
        user.clickRow("terms", "0,1");
        QTRY_COMPARE(user.textOf("arithmetic").remove(u'\u200B'), "It is an input.");
        user.click("originBack");
        QTRY_VERIFY(user.textOf("arithmetic").contains("MatMul"));
    }

    void paintingChangesTheAnswerAndNotTheModel() {
        User user;
        user.chooseFromMenu("lesson:why");
        user.settle();
        const auto& bars = user.find<ClassBars>("classBars");
        QCOMPARE(bars.classes().front().label, "cross");
        auto& picture = user.find<PictureView>("inputPicture");
        const auto dab = [&](double x, double y) {
            const QRect shown = picture.pictureRect();
            QTest::mouseClick(&picture, Qt::LeftButton, {},
                              shown.topLeft() + QPointF(x * shown.width(), y * shown.height()).toPoint());
        };
        dab(0.27, 0.27);
        user.pick("brush", "Black");
        for (int y = 2; y < 9; ++y) {
            for (int x = 2; x < 9; ++x)
                dab((x + 0.5) / 20, (y + 0.5) / 20);
        }
        QTRY_COMPARE(bars.classes().front().label, "plus");
        QCOMPARE(user.document().history().count(), 0);
        user.click("resetWhatIf");
        QCOMPARE(bars.classes().front().label, "cross");
    }

    void thePlaygroundLearnsPointsThatWereClickedIn() {
        User user;
        user.click("playgroundTile");
        user.settle();
        user.pick("pointShape", "Your own");
        user.click("trainPlayground");
        VERIFY_CONTAINS(user.textOf("playgroundStatus"), "both");
        auto& plane = user.find<PlaneView>("plane");
        // No line parts these.
        for (const QPointF corner : {QPointF(2, 2), QPointF(-2, -2), QPointF(2, -2), QPointF(-2, 2)})
            QTest::mouseClick(&plane, corner.x() == corner.y() ? Qt::LeftButton : Qt::RightButton, {},
                              plane.toView(corner).toPoint());
        user.click("addLayer");
        QTRY_COMPARE(DenseNetwork::of(*user.document().model()).layers, Sizes({4, 4}));
        train(user);
        const Array scores = computed(applied(*user.document().model(), "remove-loss"),
                                      {floats("points", {2, 2}, {2, 2, -2, 2})}, "scores");
        QVERIFY(scores.numberAt(0) > scores.numberAt(1) && scores.numberAt(2) < scores.numberAt(3));
        const QImage& decision = Playground::of(user.document())->decision();
        QCOMPARE(decision.pixelColor(decision.width() * 5 / 6, decision.height() / 6).rgb(), colorOfLabel(0).rgb());
        QCOMPARE(decision.pixelColor(decision.width() / 6, decision.height() / 6).rgb(), colorOfLabel(1).rgb());
        const ItemRef hidden = ItemRef::ofValue(ItemRef::Kind::Value, user.document().shownGraph(), "hidden2");
        QCOMPARE(user.document().cardValues().find(hidden)->pictures.size(), 4U);
    }

    void aPresentationLeavesTheGraphTheLessonAndTheValue() {
        User user;
        user.chooseFromMenu("lesson:basics");
        user.settle();
        const auto shownDocks = [&] {
            QStringList names;
            for (const QDockWidget* dock : user.window().findChildren<QDockWidget*>())
                names << (dock->isVisible() ? dock->objectName() : QString());
            names.removeAll(QString());
            names.sort();
            return names;
        };
        const QStringList before = shownDocks();
        const int line = user.find<QWidget>("lessonText").fontMetrics().height();
        user.press(Qt::Key_F11);
        QCOMPARE(shownDocks(), QStringList({"lessonDock", "runDock"}));
        QVERIFY(!user.window().findChild<QToolBar*>()->isVisible());
        QTRY_VERIFY(user.find<QWidget>("lessonText").fontMetrics().height() > line * 4 / 3);
        user.press(Qt::Key_F11);
        QCOMPARE(shownDocks(), before);
        QTRY_COMPARE(user.find<QWidget>("lessonText").fontMetrics().height(), line);
    }

    void aViewFillsASlide() {
        const Folder folder;
        User user;
        user.chooseFromMenu("lesson:basics");
        user.settle();
        user.chooseFromMenu("exportSlide");
        User::answerFileDialog(folder.path("slide.png"));
        QTRY_VERIFY(QFileInfo::exists(folder.path("slide.png")));
        const QImage slide(folder.path("slide.png"));
        QCOMPARE(slide.size(), QSize(1920, 1080));
        std::set<int> inkedRows;
        for (int y = 0; y < slide.height(); ++y) {
            if (slide.pixelColor(slide.width() / 2, y) != Qt::white)
                inkedRows.insert(y);
        }
        QVERIFY(*inkedRows.begin() > 0 && *inkedRows.begin() < 120);
        QVERIFY(*inkedRows.rbegin() < 1079 && *inkedRows.rbegin() > 960);
    }
};

const bool teachingSuite = registerSuite<TeachingTest>("teaching");

} // namespace graft::test

#include "teaching_test.moc"
