#include "model/io/load.h"
#include "model/training/augmentation.h"
#include "model/training/row_order.h"
#include "tests/support/media.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/tokenizers.h"
#include "tests/support/training.h"

#include <QJsonArray>
#include <QTest>

namespace graft::test {

/// What a training chooses, keeps and remembers.
class TrainingCourseTest : public QObject {
    Q_OBJECT

    static InputSource typed(const char* text) { return {.kind = InputSource::Kind::Typed, .text = text}; }

    Outcome graft(const QString& call) const { return runGraft(call.split(u' '), folder_); }

    std::vector<double> weightIn(const QString& file, const std::string& name = "W") const {
        return loadModel(folder_.path(file)).graph->findInitializer(name)->toArray().numbers();
    }

    /// Two layers on each token, and their mean over the mask.
    static Model twoLayerEncoder() {
        return applied(modelOf(R"(g (int64[N,T] input_ids, int64[N,T] attention_mask) => (float[N,T,2] hidden)
            <float[14,2] table = {5,5, 0,0, 1,0, 0,1, 0,0, 0.5,0.2, 0,2, 2,0, 1,1, 0.1,0.3, 0,0, 0,0, 0,0, 0,0}, float[2,2] early = {1,0.5,-0.5,1}, float[2,2] late = {0.7,0.1,0.2,0.9}> {
            e = Gather(table, input_ids) a = MatMul(e, early) t = Tanh(a) s = Shape(t) b = MatMul(t, late) hidden = Reshape(b, s) })"),
                       "replace-head", R"({"classes": 2})");
    }

    Folder folder_;

private slots:
    void initTestCase() {
        folder_.save("linear.onnx", applied(linearModel(), "add-loss"));
        // target = 30 a − 20 b + 5
        QByteArray rows = "a,b,target\n";
        for (int row = 0; row < 120; ++row)
            rows +=
                formatMessage("%1,%2,%3\n", row % 11 - 5, row % 13 - 6, 30 * (row % 11 - 5) - 20 * (row % 13 - 6) + 5)
                    .toUtf8();
        folder_.write("rows.csv", rows);
        folder_.write("tokenizer.json", wordPieceTokenizer());
        folder_.write("texts.csv",
                      "text,label\na fine,good\nfilm,bad\na fine fine film.,good\nfilms.,bad\nfine,good\na film film "
                      "film,bad\na fine a fine a fine,good\n");
    }

    void decayAndClippingWorkedByHand() {
        // For y = x w at w = 2, x = 1 and the label 0, the gradient is 4.
        const Model model =
            applied(modelOf("g (double[N,1] x) => (double[N,1] y) <double[1] w = {2}> { y = Mul(x, w) }"), "add-loss");
        for (const auto& [optimizer, expected] : {std::pair(Optimizer::Sgd, 2 - 0.1 * (1 + 0.5 * 2)),
                                                  {Optimizer::Nesterov, 2 - 0.1 * 1.9 * 2},
                                                  {Optimizer::Adam, 1.9},
                                                  {Optimizer::AdamW, 2 * 0.95 - 0.1}}) {
            const TrainSettings settings{.inputs = {.sources = {{"x", typed("1")}, {"label", typed("0")}}},
                                         .optimizer = optimizer,
                                         .learningRate = 0.1,
                                         .epochs = 1,
                                         .weightDecay = 0.5,
                                         .maxGradientNorm = 1};
            VERIFY_NONE(mismatch(train(model, settings).weight("w"), {expected}));
            const Model step = Trainer(model, settings, job()).exportableStep(job());
            const std::map<std::string, double> start{{"x", 1}, {"w", 2}, {"learning_rate", 0.1}};
            NamedValues inputs;
            for (const ValueInfo& input : step.graph->inputs)
                inputs.push_back(floats(input.name, Sizes(input.type.dims().size(), 1),
                                        {start.contains(input.name) ? start.at(input.name) : 0}, DataType::Float64));
            VERIFY_NONE(mismatch(computed(step, inputs, "w_next").numbers(), {expected}));
        }
    }

    void aNewHeadMayHaveItsOwnRate() {
        // Adam's first step is as large as its rate.
        const Model model = applied(twoLayerEncoder(), "add-loss", R"({"score": "cross_entropy"})");
        const Trained trained =
            train(model, {.inputs = {.data = {folder_.path("texts.csv")}, .tokenizer = folder_.path("tokenizer.json")},
                          .optimizer = Optimizer::Adam,
                          .learningRate = 0.001,
                          .epochs = 1,
                          .only = {"head", "late"},
                          .headRateFactor = 20});
        VERIFY_NONE(mismatch({std::abs(trained.weight("head.bias")[0]), std::abs(trained.weight("late")[0] - 0.7)},
                             {0.02, 0.001}));
    }

    void theRateWarmsUpAndFalls() {
        const TrainPlan plan{
            .learningRate = 6, .schedule = Schedule::Linear, .warmUpSteps = 2, .epochs = 2, .stepsPerEpoch = 3};
        VERIFY_NONE(
            mismatch({plan.rateAt(0, 0), plan.rateAt(1, 0), plan.rateAt(2, 0), plan.rateAt(5, 0)}, {2, 4, 6, 1.5}));
    }

    void withoutSettingsItFindsTheSolutionAndStops() {
        const Outcome outcome = graft("train linear.onnx --data rows.csv -o auto.onnx --json");
        QCOMPARE(outcome.status, 0);
        VERIFY_NONE(mismatch(weightIn("auto.onnx"), {30, -20}, 1e-3));
        QCOMPARE(outcome.json["validation_rows"].toInt(), 12);
        QVERIFY(outcome.json["settings"]["trials"].toArray().size() > 2 &&
                outcome.json["epochs"].toArray().size() < 200);
        VERIFY_CONTAINS(outcome.err, "Chosen by");
        QCOMPARE(graft("train linear.onnx --data rows.csv -o again.onnx").status, 0);
        QCOMPARE(weightIn("again.onnx"), weightIn("auto.onnx"));
    }

    void theBestEpochOfOtherDataIsKept() {
        // W[0] rises from 1 toward 5, by a tenth of what is left in each step. The validation wants 2.084, the third
        // step's.
        folder_.write("up.csv", "a,b,target\n1,0,5.5\n");
        folder_.write("other.csv", "target,b,a\n2.584,0,1\n");
        const QString call = "train linear.onnx --data up.csv --validation-data other.csv --only W --learning-rate "
                             "0.05 --epochs 6 --json -o ";
        const Outcome best = graft(call + "best.onnx");
        QCOMPARE(best.json["kept_step"].toInt(), 3);
        VERIFY_NONE(mismatch(
            {weightIn("best.onnx")[0], best.json["before"]["loss"].toDouble(), best.json["after"]["loss"].toDouble(1)},
            {2.084, 1.084 * 1.084, 0}));
        QCOMPARE(graft(call + "last.onnx --keep last").json["kept_step"].toInt(), 6);
        QCOMPARE(graft(call + "early.onnx --patience 2").json["epochs"].toArray().size(), 5);
        folder_.write("other.csv", "a,b,target\noops,0,1\n");
        VERIFY_CONTAINS(graft(call + "never.onnx").err, "In the validation data");
    }

    void resumingEqualsNotStopping() {
        const QString call = "train linear.onnx --data rows.csv --json ";
        const QString settings =
            "--optimizer adam --learning-rate 0.3 --validation 0.2 --seed 5 --batch-size 7 --warmup 30 ";
        QCOMPARE(graft(call + settings + "--epochs 4 -o whole.onnx").status, 0);
        QCOMPARE(graft(call + settings + "--epochs 1 -o part.onnx --checkpoint c.onnx").status, 0);
        QCOMPARE(graft(call + "--epochs 2 -o part.onnx --resume c.onnx --checkpoint c.onnx").status, 0);
        QCOMPARE(graft(call + "--epochs 4 -o rest.onnx --resume c.onnx").json["epochs"].toArray().size(), 4);
        QCOMPARE(weightIn("rest.onnx"), weightIn("whole.onnx"));
        VERIFY_CONTAINS(graft(call + "-o never.onnx --resume linear.onnx").err, "not a checkpoint");
        folder_.write("few.csv", "a,b,target\n1,0,1\n0,1,2\n1,1,3\n");
        VERIFY_CONTAINS(graft("train linear.onnx --data few.csv -o never.onnx --resume c.onnx").err, "other data");
        VERIFY_CONTAINS(graft(call + "-o again.onnx --resume c.onnx").err, "ask for more epochs");
        folder_.save("other.onnx",
                     applied(loadModel(folder_.path("linear.onnx")), "add-penalty", R"({"penalty": {"W": 0.1}})"));
        VERIFY_CONTAINS(graft("train other.onnx --data rows.csv -o never.onnx --resume c.onnx").err, "another model");
    }

    void validationRowsThatAreTrainedOnAreCounted() {
        folder_.write("three.csv", "a,b,target\n1,0,1\n0,1,2\n1,1,3\n");
        folder_.write("two.csv", "a,b,target\n1,0,1\n2,2,6\n");
        VERIFY_CONTAINS(graft("train linear.onnx --data three.csv --validation-data two.csv --epochs 1 -o v.onnx").err,
                        "1 of the 2 validation rows");
    }

    void cachedFeaturesGiveTheSameWeights() {
        const Model model = applied(twoLayerEncoder(), "add-loss", R"({"score": "cross_entropy"})");
        for (const std::vector<std::string>& only : {std::vector<std::string>{"head"}, {"head", "late"}}) {
            TrainSettings settings{
                .inputs = {.data = {folder_.path("texts.csv")}, .tokenizer = folder_.path("tokenizer.json")},
                .learningRate = 0.5,
                .epochs = 2,
                .batchSize = 7,
                .only = only};
            QVERIFY(!Trainer(model, settings, job()).setup().stepped.graph->findInitializer("early"));
            const Trained cached = train(model, settings);
            // One epoch is not worth a cache.
            settings.epochs = 1;
            QVERIFY(Trainer(model, settings, job()).setup().stepped.graph->findInitializer("early"));
            const Trained plain = train(train(model, settings).model, settings);
            for (const char* name : {"head.weight", "late"})
                VERIFY_NONE(mismatch(cached.weight(name), plain.weight(name)));
            QVERIFY(cached.weight("head.bias")[0] != 0);
        }
    }

    void aBodyThatMixesItsSamplesIsNotCached() {
        const Model model = modelOf(
            R"(g (float[N,3,4,4] image) => (float[N,2] logits) <float[3,3] body = {1,0,0,0,1,0,0,0,1}, float[3,2] w = {1,2,3,4,5,7}> {
            p = GlobalAveragePool(image) f = Flatten(p) h = MatMul(f, body) zero = Constant<value_int = 0>() c = CumSum(h, zero) logits = MatMul(c, w) })");
        const TrainSettings settings{.inputs = {.data = {writeWarmAndColdPictures(folder_, "pictures")}},
                                     .frozen = {"body"}};
        QVERIFY(!Trainer(applied(model, "add-loss", R"({"score": "cross_entropy"})"), settings, job())
                     .setup()
                     .training.features);
    }

    void tiedWeightsStayTied() {
        const Model model = applied(
            modelOf(
                R"(g (int64[N] ids) => (float[N,5] logits) <float[5,2] table = {1,2, 3,1, 0,2, 2,5, 1,0}, float[2,5] copy = {1,3,0,2,1, 2,1,2,5,0}, float[5] bias = {0,0,0,0,0}> {
            e = Gather(table, ids) p = MatMul(e, copy) logits = Add(p, bias) })"),
            "add-loss", R"({"score": "cross_entropy"})");
        TrainSettings settings{.inputs = {.sources = {{"ids", typed("0, 1")}, {"label", typed("1, 2")}}},
                               .learningRate = 0.01,
                               .epochs = 3};
        const Trained trained = train(model, settings);
        const std::vector<double> table = trained.weight("table");
        QVERIFY(table[0] != 1);
        QCOMPARE(trained.weight("copy"), std::vector({table[0], table[2], table[4], table[6], table[8], table[1],
                                                      table[3], table[5], table[7], table[9]}));
        settings.frozen = {"table"};
        QCOMPARE(train(model, settings).weight("copy")[0], 1);
    }

    void aRunThatWillNotFitIsRefusedWithABatchSize() {
        // Each row takes 4 MB in each of its values.
        folder_.save(
            "wide.onnx",
            applied(modelOf(R"(g (float[N,2] X) => (float[N,1] Y) <float[2,1] W = {1,1}, int64[2] wide = {1,1000000}> {
            p = MatMul(X, W) e = Expand(p, wide) t = Tanh(e) Y = ReduceMean<axes = [1]>(t) })"),
                    "add-loss"));
        const QString call = "train wide.onnx --data rows.csv -o fits.onnx --memory 200 --epochs 1 --learning-rate "
                             "1e-9 --validation 0.9 --batch-size ";
        const Outcome refused = graft(call + "12");
        QVERIFY(refused.status == 1 && !folder_.entries().contains("fits.onnx"));
        const QString size = QRegularExpression("A batch size of (\\d+) would fit").match(refused.err).captured(1);
        QVERIFY2(!size.isEmpty(), qPrintable(refused.err));
        QCOMPARE(graft(call + size).status, 0);
    }

    void batchesHoldTextsOfLikeLength() {
        Random random(3, "lengths");
        const Sizes rows = consecutive(0, 43);
        Sizes lengths;
        std::ranges::transform(rows, std::back_inserter(lengths), [](int64_t row) { return row * 7 % 43; });
        const Sizes order = shuffledBatches(rows, lengths, 4, random);
        QVERIFY(std::ranges::is_permutation(order, rows));
        // Only the three rows of the last batch can leave gaps.
        for (size_t first = 0; first < 40; first += 4)
            QVERIFY(lengths[order[first]] < lengths[order[first + 3]] &&
                    lengths[order[first + 3]] - lengths[order[first]] <= 6);
    }

    void picturesAreFlippedAndCropped() {
        Random random(1, "pictures");
        std::set<std::vector<double>> seen;
        for (int draw = 0; draw < 20; ++draw) {
            Array flipped = Array::ofFloats({1, 1, 1, 3}, {1, 2, 4});
            augment(flipped, false, {.flips = true}, random);
            seen.insert(flipped.numbers());
            // A part of a ramp is a flatter ramp.
            Array cropped = Array::ofFloats({1, 1, 1, 5}, {0, 1, 2, 3, 4});
            augment(cropped, false, {.crops = true}, random);
            const double slope = cropped.numberAt(1) - cropped.numberAt(0);
            QVERIFY(slope > std::sqrt(0.6) && slope < 1 &&
                    std::abs(cropped.numberAt(4) - cropped.numberAt(0) - 4 * slope) < 1e-5);
        }
        QCOMPARE(seen, (std::set<std::vector<double>>{{1, 2, 4}, {4, 2, 1}}));
        VERIFY_CONTAINS(graft("train linear.onnx --data rows.csv -o never.onnx --augment flip").err, "pictures");
    }
};

const bool trainingCourseSuite = registerSuite<TrainingCourseTest>("training_course");

} // namespace graft::test

#include "training_course_test.moc"
