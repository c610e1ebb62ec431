#include "model/io/load.h"
#include "model/layout/layout_builder.h"
#include "model/layout/search.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"

#include <QLineF>
#include <QProcess>
#include <QTest>

#include <clocale>

namespace graft::test {
namespace {

CardFonts evenFonts() {
    FontWidths widths{.other = 7};
    widths.latin.fill(7);
    return {widths, widths};
}

GraphLayoutPtr pictureOf(const Model& model, const ViewOptions& options = {.folding = FoldState()},
                         const Job& with = job()) {
    return LayoutBuilder(evenFonts()).make(share(model), options, with);
}

/// Finds the cards near a rectangle, so that checking a picture takes linear time.
class CardGrid {
public:
    explicit CardGrid(const GraphLayout& graphLayout) : graphLayout_(graphLayout) {
        for (size_t item = 0; item < graphLayout.items.size(); ++item)
            forEachCell(graphLayout.items[item].rect,
                        [&](Cell cell) { cells_[cell].push_back(static_cast<int>(item)); });
    }

    /// A card other than `except` whose inside touches the area, or -1.
    int intruder(const QRectF& area, int except = -1) {
        int found = -1;
        forEachCell(area, [&](Cell cell) {
            for (const int item : cells_[cell]) {
                if (item != except && graphLayout_.items[item].rect.adjusted(1, 1, -1, -1).intersects(area))
                    found = item;
            }
        });
        return found;
    }

private:
    using Cell = std::pair<int, int>;

    static void forEachCell(const QRectF& area, const std::function<void(Cell)>& visit) {
        const auto cell = [](double place) { return static_cast<int>(std::floor(place / 2000)); };
        for (int x = cell(area.left()); x <= cell(area.right()); ++x) {
            for (int y = cell(area.top()); y <= cell(area.bottom()); ++y)
                visit({x, y});
        }
    }

    const GraphLayout& graphLayout_;
    std::map<Cell, std::vector<int>> cells_;
};

QString wireFault(const GraphLayout& graphLayout, const GraphLayout::Wire& wire, CardGrid& grid) {
    const std::span<const QPointF> points = graphLayout.pointsOf(wire);
    const auto touches = [&](int item, QPointF point) {
        return graphLayout.items[item].rect.adjusted(-0.5, -0.5, 0.5, 0.5).contains(point);
    };
    if (points.size() < 2 || !touches(wire.from, points.front()) || !touches(wire.to, points.back()))
        return "does not join its ends";
    for (size_t i = 1; i < points.size(); ++i) {
        const QPointF step = points[i] - points[i - 1];
        if ((graphLayout.flow == Flow::Down ? step.y() : step.x()) < -0.01)
            return "runs against the flow";
        // An S-curve stays within the box of its two ends.
        if (const int card =
                grid.intruder(QRectF(points[i - 1], points[i]).normalized().adjusted(-0.1, -0.1, 0.1, 0.1));
            card >= 0)
            return "crosses " + graphLayout.items[card].card->title;
    }
    return {};
}

/// Every read of a value that has a card must arrive at the reader, unless a folded block hides both.
QString missingLink(const GraphLayout& graphLayout) {
    std::multiset<std::pair<int, int>> arrivals;
    std::set<std::pair<int, int>> bundles;
    // One bundle may stand for several groups of inputs or outputs.
    const auto endOf = [&](int item) {
        const int block = graphLayout.items[item].block;
        return block >= 0 && graphLayout.diagram->blocks[block].kind == Block::Kind::Terminals ? -1 : item;
    };
    for (const GraphLayout::Wire& wire : graphLayout.wires) {
        // A stub may stand in for either end.
        const int stubFor = graphLayout.items[wire.from].otherEnd;
        const int source = stubFor >= 0 ? stubFor : wire.from;
        const int reader = graphLayout.items[wire.to].otherEnd >= 0 ? graphLayout.items[wire.to].otherEnd : wire.to;
        arrivals.emplace(reader, wire.value);
        if (wire.isBundle)
            bundles.emplace(endOf(source), endOf(reader));
    }
    std::map<std::pair<int, int>, size_t> wanted;
    for (const Link& link : graphLayout.diagram->links) {
        const int reader = graphLayout.itemOfCard[link.to];
        const bool isFolded = graphLayout.items[reader].block >= 0;
        const int source = graphLayout.itemOfCard[link.from];
        if ((!isFolded || reader != source) && !bundles.contains({endOf(source), endOf(reader)}))
            wanted[{reader, link.value}] = isFolded ? 1 : wanted[{reader, link.value}] + 1;
    }
    for (const auto& [arrival, count] : wanted) {
        if (arrivals.count(arrival) < count)
            return formatMessage("%1 does not arrive at %2", graphLayout.diagram->valueName(arrival.second),
                                 graphLayout.items[arrival.first].card->title);
    }
    return {};
}

QString struckTitle(const GraphLayout& graphLayout) {
    constexpr size_t maxFrames = 40;
    for (size_t i = 0; i < std::min(maxFrames, graphLayout.frames.size()); ++i) {
        const QString& title = graphLayout.diagram->blocks[graphLayout.frames[i].block].title;
        const QRectF text(
            graphLayout.frames[i].rect.topLeft() + QPointF(1, 1),
            QSizeF(metrics::frameTitleIndent + evenFonts().title.widthOf(title), metrics::frameHeader - 4));
        for (const GraphLayout::Wire& wire : graphLayout.wires) {
            const std::span<const QPointF> points = graphLayout.pointsOf(wire);
            for (size_t point = 1; wire.bounds.intersects(text) && point < points.size(); ++point) {
                if (QRectF(points[point - 1], points[point])
                        .normalized()
                        .adjusted(-0.1, -0.1, 0.1, 0.1)
                        .intersects(text))
                    return "a wire runs through " + title;
            }
        }
    }
    return {};
}

QString geometryFault(const GraphLayout& graphLayout) {
    CardGrid grid(graphLayout);
    std::map<int, QRectF> frames{{0, graphLayout.bounds}};
    for (const GraphLayout::Frame& frame : graphLayout.frames)
        frames[frame.block] = frame.rect;
    for (size_t i = 0; i < graphLayout.items.size(); ++i) {
        const GraphLayout::Item& item = graphLayout.items[i];
        if (item.rect.isEmpty() || grid.intruder(item.rect, static_cast<int>(i)) >= 0)
            return item.card->title + " overlaps another card";
        if (!frames.at(item.parent).adjusted(-0.5, -0.5, 0.5, 0.5).contains(item.rect))
            return item.card->title + " sticks out of its block";
    }
    for (const GraphLayout::Wire& wire : graphLayout.wires) {
        if (const QString fault = wireFault(graphLayout, wire, grid); !fault.isEmpty())
            return formatMessage("the wire of %1 %2", graphLayout.valueName(wire), fault);
    }
    return missingLink(graphLayout) + struckTitle(graphLayout);
}

QStringList titlesOf(const GraphLayout& graphLayout) {
    QStringList titles;
    for (const GraphLayout::Item& item : graphLayout.items)
        titles << item.card->title;
    return titles;
}

/// Layers without names, each with a cache.
Model cachedModel(int layers) {
    QString inputs;
    QString outputs;
    QString nodes;
    for (int layer = 0; layer < layers; ++layer) {
        inputs += formatMessage(", float[2] past%1", layer);
        outputs += formatMessage(", float[2] present%1", layer);
        nodes += formatMessage("present%1 = Add(x%1, past%1) a%1 = Relu(present%1) b%1 = Tanh(a%1) c%1 = Neg(b%1) "
                               "d%1 = Abs(c%1) x%2 = Mul(d%1, x%1) ",
                               layer, layer + 1);
    }
    return modelOf(
        formatMessage("g (float[2] x0%1) => (float[2] y%2) { %3 y = Exp(x%4) }", inputs, outputs, nodes, layers));
}

std::vector<QRectF> rectsOf(const GraphLayout& graphLayout) {
    std::vector<QRectF> rects;
    std::ranges::transform(graphLayout.items, std::back_inserter(rects), &GraphLayout::Item::rect);
    return rects;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

    static QString faultInAnyView(const Model& model) {
        const std::vector<ViewOptions> views{
            {},
            {.folding = FoldState()},
            {.folding = FoldState{false}},
            {.folding = FoldState(), .showEveryNode = true},
            {.flow = Flow::Right, .hideShapeArithmetic = true, .folding = FoldState()}};
        for (size_t view = 0; view < views.size(); ++view) {
            const GraphLayoutPtr graphLayout = pictureOf(model, views[view]);
            if (const QString fault = graphLayout->warning + geometryFault(*graphLayout); !fault.isEmpty())
                return formatMessage("view %1: %2", view, fault);
        }
        return {};
    }

private slots:
    void longDimensionNamesGetDistinctShortForms() {
        const Model model = modelOf(
            R"(g (float[batch_size,sequence_length,S] x, float[beam_width,"past_length + sequence_length"] m) => (y) { y = Neg(x) })");
        const DimensionLegend legend(*model.graph);
        QCOMPARE(legend.entries(),
                 QStringList({"B = batch_size", "SL = sequence_length", "BW = beam_width", "P = past_length"}));
        QCOMPARE(shapeText(legend.shortened(model.graph->inputs[0].type).dims()), "B×SL×S");
        QCOMPARE(legend.shortened(model.graph->inputs[1].type).dims()[1].name, "P+SL");
    }

    void realExports() {
        REQUIRE_CORPUS();
        for (const QString& name : corpusModelNames()) {
            const QString fault = faultInAnyView(loadModel(corpusModel(name)));
            QVERIFY2(fault.isEmpty(), qPrintable(name + ", " + fault));
        }
    }

    void awkwardGraphs() {
        VERIFY_NONE(faultInAnyView(chainModel(50'000)));
        VERIFY_NONE(faultInAnyView(wideModel(3000)));
        VERIFY_NONE(faultInAnyView(withShuffledNodes(layeredModel(60), 1)));
        VERIFY_NONE(faultInAnyView(
            modelOf("g (float[2] x) => (float[2] y, float[2] x, float[2] nothing) { t = Add(x, y) y = Add(t, y) }")));
        VERIFY_NONE(faultInAnyView(modelOf("g () => () { }")));
        for (uint32_t seed = 0; seed < 6; ++seed)
            VERIFY_NONE(faultInAnyView(withShuffledNodes(randomModel(30 << seed, seed), seed)));
    }

    void bothInputsOfASquareAreDrawn() {
        const GraphLayoutPtr graphLayout = pictureOf(modelOf("g (float[2] x) => (float[2] y) { y = Mul(x, x) }"));
        QCOMPARE(graphLayout->wires.size(), 3U);
        QVERIFY(QLineF(graphLayout->pointsOf(graphLayout->wires[0]).back(),
                       graphLayout->pointsOf(graphLayout->wires[1]).back())
                    .length() > 8);
    }

    void anEmptySlotIsNotDrawn() {
        const GraphLayoutPtr graphLayout =
            pictureOf(modelOf("g (float[2] x) => (float[2] y) <float top = {1}> { y = Clip(x, , top) }"));
        QCOMPARE(graphLayout->items.size(), 3U);
        QCOMPARE(graphLayout->wires.size(), 2U);
        QCOMPARE(graphLayout->items[1].card->rows.size(), 1U);
    }

    void inputsKeepTheirOrder() {
        const GraphLayoutPtr graphLayout = pictureOf(modelOf(
            "g (float[2] x) => (float[6] y) { a = Abs(x) b = Neg(x) c = Relu(x) y = Concat<axis = 0>(c, a, b) }"));
        std::map<double, QString> leftToRight;
        for (const GraphLayout::Wire& wire : graphLayout->wires) {
            if (graphLayout->items[wire.to].card->title == "Concat")
                leftToRight[graphLayout->items[wire.from].rect.x()] = graphLayout->items[wire.from].card->title;
        }
        QStringList titles;
        for (const auto& [x, title] : leftToRight)
            titles << title;
        QCOMPARE(titles, QStringList({"Relu", "Abs", "Neg"}));
    }

    void farValuesBecomeStubs() {
        const GraphLayoutPtr graphLayout = pictureOf(layeredModel(100));
        const auto isStub = [](const GraphLayout::Item& item) { return item.card->kind == Card::Kind::Stub; };
        QVERIFY(std::ranges::count_if(graphLayout->items, isStub) > 50);
        for (const GraphLayout::Wire& wire : graphLayout->wires) {
            const GraphLayout::Item& source = graphLayout->items[wire.from];
            QVERIFY(!isStub(source) || graphLayout->items.at(source.otherEnd).card->title == "Sigmoid");
        }
    }

    void aLargeModelOpensAsItsArchitecture() {
        const GraphLayoutPtr graphLayout = pictureOf(layeredModel(64), {});
        QVERIFY(graphLayout->items.size() < 12);
        const auto stack = std::ranges::find_if(
            graphLayout->items, [](const GraphLayout::Item& item) { return item.card->title == "layers 0–63 ×64"; });
        QVERIFY(stack != graphLayout->items.end());
        const Block& block = graphLayout->diagram->blocks[stack->block];
        QCOMPARE(block.nodeCount, 640);
        QCOMPARE(block.parameters, 64 * 16);
        QCOMPARE(graphLayout->diagram->blocks[block.members.back().index].twins, 64);
    }

    void repeatsAndCachesAreOneCardEach() {
        const Model model = cachedModel(12);
        const GraphLayoutPtr overview = pictureOf(model, {});
        QStringList titles = titlesOf(*overview);
        titles.sort();
        QCOMPARE(titles, QStringList({"Exp", "blocks 0–11 ×12", "past* ×12", "present* ×12", "x0", "y"}));
        QCOMPARE(overview->wires.size(), 5U);
        VERIFY_NONE(faultInAnyView(model));

        const ItemRef input = ItemRef::ofValue(ItemRef::Kind::Input, model.graph->id, "past7");
        QVERIFY(titlesOf(*pictureOf(model, {.reveal = {input}})).contains("past7"));
    }

    void quantizationNodesNeedNoCards() {
        const Model model = modelOf(R"(g (float[1,2] x) => (float[1,2] y)
            <float s = {0.5}, int8 z = {0}, int8[2,2] w = {1, 2, 3, 4}> {
            q = QuantizeLinear(x, s, z) d = DequantizeLinear(q, s, z) f = DequantizeLinear(w, s, z) y = MatMul(d, f) })");
        const GraphLayoutPtr graphLayout = pictureOf(model);
        QCOMPARE(titlesOf(*graphLayout), QStringList({"x", "MatMul", "y"}));
        QVERIFY(graphLayout->wires[0].isQuantized && !graphLayout->wires[1].isQuantized);
        for (const NodePtr& node : model.graph->nodes)
            QCOMPARE(graphLayout->diagram->cardsShowing({ItemRef::ofNode(model.graph->id, node->id)}), std::vector{1});
        QCOMPARE(pictureOf(model, {.showEveryNode = true})->items.size(), 6U);
    }

    void aLoneIfShowsItsBranches() {
        const Model model = modelOf(R"(g (bool c, float[2] x) => (float[2] y) <float[2] w = {1, 2}> {
            y = If(c) <then_branch = a () => (float[2] p) { p = Add(x, w) },
                       else_branch = b () => (float[2] q) { q = Mul(x, w) }> })");
        const GraphLayoutPtr graphLayout = pictureOf(model, {});
        QStringList titles = titlesOf(*graphLayout);
        titles.sort();
        QCOMPARE(titles, QStringList({"Add", "If", "Mul", "c", "x", "y"}));
        QCOMPARE(graphLayout->frames.size(), 2U);
        for (const GraphLayout::Frame& frame : graphLayout->frames)
            QCOMPARE(graphLayout->diagram->blocks[frame.block].parameters, 2);
        VERIFY_NONE(faultInAnyView(model));
    }

    void exportsFitOnASmallScreen_data() {
        QTest::addColumn<QString>("part");
        QTest::newRow("genai_int4") << "layers 0–5 ×6";
        QTest::newRow("gpt2_past") << "past_key_values.* ×8";
        QTest::newRow("bert_dynamo") << "BertEmbeddings";
        QTest::newRow("bert_fused") << "masks and shapes";
        QTest::newRow("decoder_merged") << "layers 0–1 ×2";
    }

    void exportsFitOnASmallScreen() {
        REQUIRE_CORPUS();
        QFETCH(const QString, part);
        const Model model = loadModel(formatMessage("%1/producers/%2.onnx", qEnvironmentVariable("GRAFT_CORPUS"),
                                                    QString(QTest::currentDataTag())));
        const GraphLayoutPtr graphLayout = pictureOf(model, {});
        QVERIFY(titlesOf(*graphLayout).contains(part));
        QVERIFY(graphLayout->bounds.width() < 790 / 0.5 && graphLayout->bounds.height() < 600 / 0.55);
        VERIFY_NONE(faultInAnyView(model));
    }

    void withoutGraphvizThePlacementIsPlain() {
        Helpers helpers{.layout = HelperProcess("no-such-program")};
        const GraphLayoutPtr graphLayout =
            pictureOf(randomModel(300, 1), {.folding = FoldState()}, {helpers, job().task});
        QVERIFY(!graphLayout->warning.isEmpty());
        VERIFY_NONE(geometryFault(*graphLayout));
    }

    void aDecimalCommaChangesNothing() {
        const Model model = randomModel(200, 3);
        const GraphLayoutPtr expected = pictureOf(model);
        const auto restore =
            qScopeGuard([before = std::string(std::setlocale(LC_ALL, nullptr)), variable = qgetenv("LC_ALL")] {
                std::setlocale(LC_ALL, before.c_str());
                qputenv("LC_ALL", variable);
                qunsetenv("LOCPATH");
            });
        const Folder locales;
        QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", locales.path("de_DE.UTF-8")});
        qputenv("LOCPATH", locales.path(".").toLocal8Bit());
        if (!std::setlocale(LC_ALL, "de_DE.UTF-8"))
            QSKIP("The locale de_DE.UTF-8 cannot be made");
        QCOMPARE(std::localeconv()->decimal_point, ",");
        qputenv("LC_ALL", "de_DE.UTF-8");
        Helpers helpers;
        const GraphLayoutPtr graphLayout = pictureOf(model, {.folding = FoldState()}, {helpers, job().task});
        VERIFY_NONE(graphLayout->warning + geometryFault(*graphLayout));
        QVERIFY(rectsOf(*graphLayout) == rectsOf(*expected));
    }

    void searching() {
        const Model model = modelOf(
            "g (float[2,8] x) => (float[8,2] y) { [first] s = Softmax<axis = 1>(x) [second] y = Transpose(s) }");
        const TypeTable types = inferTypes(model, job());
        const auto firstHit = [&](const QString& query) {
            return searchModel(model, types, query, job().task).at(0).node;
        };
        QCOMPARE(firstHit("secon"), model.graph->nodes[1]->id);
        QCOMPARE(firstHit("softmax"), model.graph->nodes[0]->id);
        QCOMPARE(firstHit("axis=1"), model.graph->nodes[0]->id);
        QCOMPARE(firstHit("8x2 transp"), model.graph->nodes[1]->id);
        QVERIFY(searchModel(model, types, "axis=2", job().task).empty());
    }
};

const bool layoutSuite = registerSuite<LayoutTest>("layout");

} // namespace graft::test

#include "layout_test.moc"
