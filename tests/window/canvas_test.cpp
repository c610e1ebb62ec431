#include "app/window/graph_page.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"
#include "tests/window/user.h"
#include "widgets/canvas/minimap.h"
#include "widgets/dialogs/penalty_model.h"
#include "widgets/panels/outline_model.h"

#include <QAbstractItemModelTester>
#include <QTest>
#include <QWheelEvent>

namespace graft::test {

/// Moving about, selecting, folding and searching.
class CanvasTest : public QObject {
    Q_OBJECT

    static QRectF viewRectOfCard(User& user, const std::function<bool(const GraphLayout::Item&)>& matches) {
        const std::vector<GraphLayout::Item>& items = user.canvas().graphLayout()->items;
        const auto item = std::ranges::find_if(items, matches);
        return item == items.end() ? QRectF() : user.canvas().camera().transform().mapRect(item->rect);
    }

    static QRectF viewRectOfTitle(User& user, const QString& title) {
        return viewRectOfCard(user, [&](const GraphLayout::Item& item) { return item.card->title == title; });
    }

    static bool isNear(QPointF a, QPointF b) { return (a - b).manhattanLength() < 2; }

    Folder folder_;

private slots:
    void oneSelectionEverywhere() {
        User user;
        user.open(folder_.save("m.onnx", linearModel()));
        const ItemSet& selected = user.document().selection().items();
        const auto& outline = user.find<QAbstractItemView>("outline");
        user.clickOnCanvas(user.producerOf("XW"));
        QCOMPARE(user.textOf("inspectorTitle"), "MatMul");
        QVERIFY(outline.selectionModel()->isSelected(User::rowOf(outline, "XW")));
        user.clickRow("inspector", "B ");
        QTRY_COMPARE(selected, ItemSet{user.value("W")});
        user.clickOnCanvas(user.value("B"), Qt::ControlModifier);
        user.clickRow("outline", "Y", Qt::ControlModifier);
        QCOMPARE(selected, ItemSet({user.value("W"), user.value("B"), user.value("Y")}));

        const QRectF both =
            user.canvas().viewRectOf(user.producerOf("XW")) | user.canvas().viewRectOf(user.producerOf("Y"));
        user.drag(both.topLeft().toPoint() - QPoint(30, 2), both.bottomRight().toPoint(), Qt::ShiftModifier);
        QCOMPARE(selected, ItemSet({user.producerOf("XW"), user.producerOf("Y")}));
    }

    void panZoomAndFit() {
        User user;
        user.open(folder_.save("m.onnx", chainModel(28)));
        Canvas& canvas = user.canvas();
        const QPointF before = canvas.viewRectOf(user.value("x")).center();
        user.drag({20, 300}, {60, 350});
        QVERIFY(isNear(canvas.viewRectOf(user.value("x")).center(), before + QPointF(40, 50)));

        const QPointF cursor(200, 150);
        const QPointF underCursor = canvas.camera().toScene(cursor);
        const double zoom = canvas.camera().zoom();
        QWheelEvent wheel(cursor, canvas.mapToGlobal(cursor), {}, {0, 240}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
        QVERIFY(canvas.camera().zoom() > zoom);
        QVERIFY(isNear(canvas.camera().toView(underCursor), cursor));

        Minimap& minimap = user.window().currentPage()->minimap();
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, {minimap.width() / 2, minimap.height() - 8});
        QVERIFY(canvas.rect().intersects(canvas.viewRectOf(user.value("y")).toRect()));
        user.clickTool("fit");
        QVERIFY(canvas.camera().visible().contains(canvas.graphLayout()->bounds));
    }

    void arrowKeysFollowEdges() {
        User user;
        user.open(folder_.save("m.onnx", linearModel()));
        user.clickOnCanvas(user.value("X"));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Up})
            user.press(key);
        QCOMPARE(user.document().selection().items(), ItemSet{user.producerOf("XW")});
    }

    void tracingDimsTheRest() {
        User user;
        user.open(
            folder_.save("m.onnx", modelOf("g (float[2] x) => (float[2] y) { a = Abs(x) b = Neg(x) y = Add(a, b) }")));
        user.clickOnCanvas(user.producerOf("a"));
        user.chooseFromMenu("trace");
        QStringList dimmed;
        for (size_t item = 0; item < user.canvas().graphLayout()->items.size(); ++item) {
            if (user.canvas().marks().of(item).isDimmed)
                dimmed << user.canvas().graphLayout()->items[item].card->title;
        }
        QCOMPARE(dimmed, QStringList("Neg"));
    }

    void unfoldingHappensInPlace() {
        User user;
        user.open(folder_.save("m.onnx", layeredModel(64)));
        const QRectF folded = viewRectOfTitle(user, "layers 0–63 ×64");
        QTest::mouseDClick(&user.canvas(), Qt::LeftButton, {}, folded.center().toPoint());
        user.settle();
        const QRectF first = viewRectOfTitle(user, "layers.0");
        QVERIFY(!first.isEmpty());
        QVERIFY(std::abs(first.top() - folded.top()) < 120 && user.canvas().rect().contains(first.toRect()));
    }

    void searchUnfoldsToTheHitAndUndoKeepsThePlace() {
        User user;
        user.open(folder_.save("m.onnx", layeredModel(64)));
        user.clickTool("addLoss");
        user.acceptDialog();
        user.press(QKeySequence::Find);
        QTest::keyClicks(user.window().focusWidget(), "layers.40/ softmax");
        const ItemRef hit = user.producerOf("v403");
        QTRY_COMPARE(user.document().selection().items(), ItemSet{hit});
        user.settle();
        QCOMPARE(user.canvas().hitAt(user.canvas().viewRectOf(hit).center()).item,
                 itemsShowing(*user.canvas().graphLayout(), {hit}).at(0));
        const QPointF place = user.canvas().viewRectOf(hit).center();
        QVERIFY(user.canvas().rect().contains(place.toPoint()));
        user.clickTool("undo");
        user.settle();
        QVERIFY(isNear(user.canvas().viewRectOf(hit).center(), place));
    }

    void aStubJumpsToItsOtherEnd() {
        User user;
        user.open(folder_.save("m.onnx", layeredModel(64)));
        user.clickTool("unfoldAll");
        user.settle();
        const GraphLayoutPtr graphLayout = user.canvas().graphLayout();
        const auto stub = std::ranges::find_if(graphLayout->items.rbegin(), graphLayout->items.rend(),
                                               [](const GraphLayout::Item& item) { return item.otherEnd >= 0; });
        user.canvas().moveCamera([&](Camera& camera) { camera.show(stub->rect.center(), 1); });
        QVERIFY(!user.canvas().camera().visible().intersects(graphLayout->items[stub->otherEnd].rect));
        QTest::mouseClick(&user.canvas(), Qt::LeftButton, {}, user.canvas().rect().center());
        QVERIFY(user.canvas().camera().visible().contains(graphLayout->items[stub->otherEnd].rect));
    }

    void aPenaltyOnManyWeightsIsOneFoldedBlock() {
        User user;
        user.open(folder_.save("m.onnx", layeredModel(64)));
        user.clickTool("addLoss");
        user.acceptDialog();
        user.clickTool("addPenalty");
        user.type("filter", "layers.1");
        user.click("tickAll");
        user.type("allL1", "1");
        user.acceptDialog();
        QCOMPARE(user.document().recipe().back().options["penalty"].toObject().size(), 11);
        QVERIFY(user.canvas().rect().contains(viewRectOfTitle(user, "penalty").center().toPoint()) &&
                !viewRectOfTitle(user, "penalty").isEmpty());
    }

    void subgraphsOpenWithBreadcrumbs() {
        User user;
        user.open(":/examples/branches.onnxtxt");
        QTest::mouseDClick(&user.canvas(), Qt::LeftButton, {},
                           user.canvas().viewRectOf(user.producerOf("result")).center().toPoint());
        user.settle();
        QVERIFY(!viewRectOfTitle(user, "Div").isEmpty());
        user.click("crumb");
        user.settle();
        QVERIFY(!viewRectOfTitle(user, "If").isEmpty());
    }

    void itemModelsKeepQtsRules() {
        User user;
        user.open(folder_.save("m.onnx", layeredModel(3)));
        OutlineModel outline;
        PenaltyModel penalties;
        const QAbstractItemModelTester outlineTester(&outline);
        const QAbstractItemModelTester penaltyTester(&penalties);
        outline.setDiagram(user.canvas().graphLayout()->diagram);
        penalties.setTensors(*user.document().model(), user.document().live().types(), {{"x", 1, 0}});
        penalties.checkTrainable();
        // The nodes are a tree by scope: the mask's, the embedding's, and those of three layers.
        const QModelIndex nodes = outline.index(OutlineModel::Nodes, 0);
        QCOMPARE(nodes.siblingAtColumn(OutlineModel::Detail).data().toString(), "33");
        QVERIFY(outline.rowCount(nodes) < 5);
        const QModelIndexList softmaxes =
            outline.match(nodes, Qt::DisplayRole, "Softmax", -1, Qt::MatchContains | Qt::MatchRecursive);
        QCOMPARE(softmaxes.size(), 3);
        QCOMPARE(softmaxes.last().parent().data().toString(), "gate");
        QCOMPARE(softmaxes.last().parent().parent().data().toString(), "layers.2");
        QCOMPARE(penalties.penalties().size(), 4U);
    }
};

const bool canvasSuite = registerSuite<CanvasTest>("canvas");

} // namespace graft::test

#include "canvas_test.moc"
