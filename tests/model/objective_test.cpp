#include "model/base/random.h"
#include "model/inputs/feed.h"
#include "model/losses/loss_suggestion.h"
#include "model/losses/loss_target.h"
#include "model/runtime/run.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QTest>

namespace graft::test {

/// Training minimizes the loss that a run shows for all rows, whatever the batch size.
class ObjectiveTest : public QObject {
    Q_OBJECT

    static constexpr int rowCount = 12;
    static constexpr std::array<int64_t, 3> batchSizes{1, 5, rowCount};

    struct Row {
        double x;
        double label;
        double weight;
    };

    /// `weights` is "none", "positive" or "zeros".
    static std::vector<Row> randomRows(const QString& weights, uint64_t seed) {
        Random random(seed, weights.toStdString());
        std::vector<Row> rows;
        for (int i = 0; i < rowCount; ++i) {
            const double weight = weights == u"none" ? 1 : (weights == u"zeros" && i % 3 > 0 ? 0 : 1 + random.below(4));
            rows.push_back({random.below(5) - 2, random.below(5) + weight, weight});
        }
        return rows;
    }

    QString tableOf(const std::vector<Row>& rows) {
        QString text = "x,weight,label\n";
        for (const Row& row : rows)
            text += formatMessage("%1,%2,%3\n", row.x, row.weight, row.label);
        return folder_.write(formatMessage("rows%1.csv", ++tables_), text.toUtf8());
    }

    static Model shifting() {
        return modelOf("g (float[N,1] x) => (float[N,1] y) <float[1] b = {-3}> { y = Add(x, b) }");
    }

    static Trained converged(const Model& model, const QString& data, int64_t batchSize, double rate) {
        return train(model, {.inputs = {.data = {data}},
                             .learningRate = rate,
                             .schedule = Schedule::Cosine,
                             .epochs = 300,
                             .batchSize = batchSize});
    }

    static double lossInARun(const Model& model, const QString& data) {
        return computed(model, feedFor(model, inferTypes(model, job()), {.data = {data}}, job()).values, "loss")
            .numberAt(0);
    }

    static double lossOf(const Model& model, const NamedValues& inputs) {
        return computed(model, inputs, "loss").numberAt(0);
    }

    static Model through(const QString& shape, const QString& nodes, int opset = 17) {
        return modelOf(formatMessage("g (float[%1] x) => (float[%1] y) { %2 }", shape, nodes), opset);
    }

    Folder folder_;
    int tables_ = 0;

private slots:
    void optimum_data() {
        QTest::addColumn<QString>("reduction");
        QTest::addColumn<QString>("weights");
        for (const char* reduction : {"sum", "mean", "none"}) {
            for (const char* weights : {"none", "positive", "zeros"})
                QTest::addRow("%s, %s", reduction, weights) << reduction << weights;
        }
    }

    /// Of Σ w ((x + b − label)² + μ (x + b)²) / divisor + λ b².
    void optimum() {
        QFETCH(const QString, reduction);
        QFETCH(const QString, weights);
        const double onActivation = reduction == u"none" ? 0 : 0.25;
        const double onWeight = reduction == u"none" ? 0 : 0.5;
        const std::vector<Row> rows = randomRows(weights, 1);
        double total = 0;
        double pull = 0;
        for (const Row& row : rows) {
            total += row.weight;
            pull += row.weight * (row.label - row.x - onActivation * row.x);
        }
        const double divisor = reduction == u"mean" ? total : 1;
        const double expected = pull / (total * (1 + onActivation) + onWeight * divisor);

        QJsonObject options{{"reduction", reduction}};
        if (weights != u"none")
            options["weight_name"] = "weight";
        if (reduction != u"none")
            options["penalty"] = QJsonObject{{"y", onActivation}, {"b", onWeight}};
        const Model model = *applyStep(shifting(), {"add-loss", options}, Verification::Off, job()).model;
        for (const int64_t batchSize : batchSizes)
            VERIFY_NONE(mismatch(converged(model, tableOf(rows), batchSize, 0.02).weight("b"), {expected}, 0.02));
    }

    void optimumWithIgnoredLabels_data() { optimum_data(); }

    /// With logits that are a bias alone, their difference becomes the logarithm of the odds.
    void optimumWithIgnoredLabels() {
        QFETCH(const QString, reduction);
        QFETCH(const QString, weights);
        std::vector<Row> rows = randomRows(weights, 2);
        std::array<double, 2> totals{};
        for (size_t i = 0; i < rows.size(); ++i) {
            rows[i].label = std::array{0, 1, -100, 1, 1, -100, 1, 0, -100, -100, 1, 1}.at(i);
            if (rows[i].label >= 0)
                totals.at(static_cast<size_t>(rows[i].label)) += rows[i].weight;
        }
        QJsonObject options{{"score", "cross_entropy"}, {"reduction", reduction}};
        if (weights != u"none")
            options["weight_name"] = "weight";
        const Model bias = modelOf("g (float[N,1] x) => (float[N,2] y) <float[2] b = {2,-2}> { y = Add(x, b) }");
        const Model model = *applyStep(bias, {"add-loss", options}, Verification::Off, job()).model;
        // Few rows count here, so the noise of a short last batch would outlast the schedule.
        for (const int64_t batchSize : {1, 4, rowCount}) {
            const std::vector<double> b = converged(model, tableOf(rows), batchSize, 0.3).weight("b");
            VERIFY_NONE(mismatch({b[1] - b[0]}, {std::log(totals[1] / totals[0])}, 0.04));
        }
    }

    void trainAndRunShowTheSameLoss_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("divisor");
        QTest::newRow("weighted mean") << R"({"reduction": "mean", "weight_name": "weight"})" << 1;
        QTest::newRow("activation") << R"({"reduction": "mean", "penalty": {"y": {"l1": 0.5, "l2": 2}, "b": 1}})" << 1;
        QTest::newRow("sum") << R"({"weight_name": "weight", "penalty": {"y": 2, "b": 1}})" << rowCount;
    }

    void trainAndRunShowTheSameLoss() {
        QFETCH(const QString, options);
        QFETCH(const int, divisor);
        const Model model = applied(shifting(), "add-loss", options);
        const QString data = tableOf(randomRows("zeros", 3));
        for (const int64_t batchSize : batchSizes) {
            const Metrics shown = train(model, standingStill(data, batchSize)).epochs.at(0).training;
            VERIFY_NONE(mismatch({shown.loss * divisor}, {lossInARun(model, data)}));
            QCOMPARE(shown.text().contains(u"per row"), divisor > 1);
        }
    }

    void handBuiltLosses_data() {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<bool>("sums");
        QTest::newRow("sum") << "l = ReduceSum<keepdims=0>(e)" << true;
        QTest::newRow("mean") << "l = ReduceMean<keepdims=0>(e)" << false;
        QTest::newRow("weighted mean")
            << "p = Mul(e, weight) n = ReduceSum<keepdims=0>(p) w = ReduceSum<keepdims=0>(weight) l = Div(n, w)"
            << false;
        QTest::newRow("hidden mean") << "n = Size(e) f = Cast<to=1>(n) p = Div(e, f) l = ReduceSum<keepdims=0>(p)"
                                     << false;
        QTest::newRow("ONNX's own")
            << R"(c = Concat<axis=1>(y, d) k = Constant<value=int64[1]{-1}>() r = Reshape(weight, k)
            i = Cast<to=7>(r) t = Constant<value=int64{2}>() m = Mod(i, t) l = SoftmaxCrossEntropyLoss<ignore_index=0>(c, m))"
            << false;
    }

    void handBuiltLosses() {
        QFETCH(const QString, nodes);
        QFETCH(const bool, sums);
        const Model model =
            modelOf(formatMessage(R"(g (float[N,1] x, float[N,1] weight, float[N,1] label) => (float loss, float[N,1] y)
            <float[1] b = {-3}> { y = Add(x, b) d = Sub(y, label) e = Mul(d, d) %1
            s = ReduceSumSquare<keepdims=0>(b) loss = Add(l, s) })",
                                  nodes));
        const QString data = tableOf(randomRows("positive", 4));
        for (const int64_t batchSize : batchSizes) {
            const double shown = train(model, standingStill(data, batchSize)).epochs.at(0).training.loss;
            VERIFY_NONE(mismatch({shown * (sums ? rowCount : 1)}, {lossInARun(model, data)}));
        }
        const Model bare = applied(model, "remove-loss");
        QCOMPARE(outputNames(*bare.graph), std::vector<std::string>{"y"});
        QVERIFY(!bare.graph->findInput("label"));
    }

    void aLossThatIsNoSumSaysSo() {
        const Model model = modelOf(R"(g (float[N,1] x, float[N,1] label) => (float loss) <float[1] b = {-3}> {
            y = Add(x, b) d = Sub(y, label) e = Mul(d, d) m = ReduceMean<keepdims=0>(e) loss = Sqrt(m) })");
        VERIFY_CONTAINS(train(model, standingStill(tableOf(randomRows("none", 5)))).notes.join(u' '),
                        "not a sum over the samples");
        VERIFY_CONTAINS(applyStep(model, stepOf("remove-loss"), Verification::Off, job()).notes.join(u' '),
                        "'loss' stays");
    }

    void aPenaltyOnAnActivationIsReducedAsTheLossIs() {
        // Y is −2.5, −4.5 and −6.5, and the squared errors add up to 20.75.
        const Model mean = applied(linearModel(), "add-loss", R"({"reduction": "mean"})");
        VERIFY_NONE(
            mismatch({lossOf(applied(mean, "add-penalty", R"({"penalty": {"Y": {"l1": 1}, "W": 1}})"), linearInputs())},
                     {(20.75 + 13.5) / 3 + 5}));
    }

    void anAddedTermTakesTheReductionOfItsLoss() {
        const Model first = applied(through("N,2", "y = Identity(x)"), "add-loss", R"({"score": "cross_entropy"})");
        const NamedValues inputs{floats("x", {2, 2}, {1, 1, 2, 2}), integers("label", {2}, {0, 1}),
                                 floats("other", {2, 2}, {0, 0, 0, 0})};
        const QString options = R"({"output": "y", "add_to": "loss", "label_name": "other"%1})";
        VERIFY_NONE(mismatch({lossOf(applied(first, "add-loss", options.arg("")), inputs),
                              lossOf(applied(first, "add-loss", options.arg(R"(, "reduction": "sum")")), inputs)},
                             {std::log(2) + 5, std::log(2) + 10}));
    }

    void theLabelMinus100IsLeftOut() {
        for (const int opset : {7, 11, 17}) {
            const Model model =
                applied(through("N,3", "y = Identity(x)", opset), "add-loss", R"({"score": "cross_entropy"})");
            VERIFY_NONE(fullCheckOf(model));
            VERIFY_NONE(mismatch(
                {lossOf(model, {floats("x", {2, 3}, {1, 2, 3, 100, 0, 0}), integers("label", {2}, {2, -100})})},
                {0.4076059}));
            for (const char* labels : {"2, -1", "2, 3"}) {
                const InputSettings settings{
                    .sources = {{"label", {.kind = InputSource::Kind::Typed, .text = labels}}}};
                VERIFY_CONTAINS(refusalOf([&] { feedFor(model, inferTypes(model, job()), settings, job()); }),
                                "Row 2 of 'label'");
            }
        }
    }

    void probabilitiesAreNotSquashedTwice_data() {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("score");
        QTest::addColumn<double>("expected");
        const double first = std::log(1 + std::exp(-3));
        QTest::newRow("Softmax") << "y = Softmax(x)" << "cross_entropy" << first;
        QTest::newRow("reshaped") << "u = Flatten<axis=0>(x) s = Softmax(u) k = Shape(x) y = Reshape(s, k)"
                                  << "cross_entropy" << first;
        QTest::newRow("normalised") << "s = Softmax(x) t = ReduceL1<axes=[1]>(s) y = Div(s, t)" << "cross_entropy"
                                    << first;
        QTest::newRow("LogSoftmax") << "y = LogSoftmax(x)" << "log" << first;
        QTest::newRow("Sigmoid") << "y = Sigmoid(x)" << "bce_logits" << (first + std::log(2)) / 2;
        QTest::newRow("Softmax, yes or no") << "y = Softmax(x)" << "bce_logits" << first;
    }

    void probabilitiesAreNotSquashedTwice() {
        QFETCH(const QString, nodes);
        QFETCH(const QString, score);
        QFETCH(const double, expected);
        const AppliedStep step =
            applyStep(through("N,2", nodes), {"add-loss", {{"score", score}}}, Verification::Off, job());
        const NamedValue label = score == u"bce_logits"
                                     ? floats("label", {1, 2}, {1, 0})
                                     : integers("label", score == u"log" ? Sizes{1, 1} : Sizes{1}, {0});
        VERIFY_NONE(fullCheckOf(*step.model) +
                    mismatch({lossOf(*step.model, {floats("x", {1, 2}, {3, 0}), label})}, {expected}));
        VERIFY_CONTAINS(step.notes.join(u' '), "'y' holds");
        QCOMPARE(readLossRecord(*step.model).losses.size(), 1U);
    }

    void theAxisOfTheClasses() {
        const auto suggested = [](const Model& model) {
            const TypeTable types = inferTypes(model, job());
            return suggestLoss(model, types, findLossTarget(model, types, "y"), false).axis;
        };
        for (const char* shape : {"N,3,8,8", "N,21,H,W", "N,3,8,16", "N,5,T"})
            QCOMPARE(suggested(through(shape, "y = Relu(x)")), 1);
        for (const char* shape : {"N,3", "N,8,8,3", "N,H,W,3", "N,T,100", "N,8,100"})
            QCOMPARE(suggested(through(shape, "y = Relu(x)")), -1);

        const QString convolution =
            "g (float[N,1,2,2] x) => (float[N,2,2,2] y) <float[2,1,1,1] w = {1,2}> { c = Conv(x, w) y = %1(c) }";
        const auto axisOf = [&](const char* last) {
            return readLossRecord(applied(modelOf(convolution.arg(last)), "add-loss", R"({"score": "cross_entropy"})"))
                .losses.at(0)
                .dataTerms.at(0)
                .axis;
        };
        QCOMPARE(axisOf("Relu"), 1);
        QCOMPARE(axisOf("Transpose<perm=[0,2,3,1]>"), 3);
    }

    void anEditedTermSaysWhatItIs() {
        const Model model = applied(linearModel(), "add-loss", R"({"penalty": {"W": {"l1": 0.5}}})");
        const auto title = [](const Model& edited) { return readLossRecord(edited).losses.at(0).terms().at(1).title; };
        const QString factor =
            toQString(model.graph->findProducer(readLossRecord(model).losses.at(0).penalties.at(0).value)->input(1));
        const Model doubled = applied(model, "set-tensor", formatMessage(R"({"name": "%1", "values": 2})", factor));
        QCOMPARE(title(doubled), "2 × L1 of W");
        VERIFY_CONTAINS(toQString(*findEntry(doubled.metadata, "graft.losses")), "\"coefficient\":2");
        QCOMPARE(title(applied(model, "change-op", R"({"node": "loss/penalty/Abs", "op_type": "Relu"})")),
                 "0.5 × L1 of W (edited)");
    }
};

const bool objectiveSuite = registerSuite<ObjectiveTest>("objective");

} // namespace graft::test

#include "objective_test.moc"
