#include "model/annotations/loss_record.h"
#include "model/annotations/trainable.h"
#include "model/io/load.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

/// Values worked by hand, and the ordinary models on which a loss is easily attached wrongly.
class LossValuesTest : public QObject {
    Q_OBJECT

    static Model passThrough(const QString& shape, int opset = 17) {
        return modelOf(formatMessage("g (float[%1] x) => (float[%1] y) { y = Identity(x) }", shape), opset);
    }

    static QString lossFault(const Model& model, const NamedValues& inputs, const std::vector<double>& expected,
                             const std::string& loss = "loss") {
        return fullCheckOf(model) + mismatch(computed(model, inputs, loss).numbers(), expected, 1e-6);
    }

private slots:
    void linear_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<double>("expected");
        const std::vector<std::pair<const char*, double>> cases{
            {R"({})", 20.75},
            {R"({"score": "l1"})", 7.5},
            {R"({"score_name": "l2", "output_index": 0})", 20.75},
            {R"({"score": "elastic"})", 14.125},
            {R"({"score": "elastic", "l1_weight": 0.1, "l2_weight": 0.9})", 19.425},
            {R"({"score": "absolute_error", "weight_name": "weight"})", 17},
            {R"({"score": "squared_error", "weight_name": "weight"})", 51.5},
            {R"({"score": "elastic", "weight_name": "weight"})", 34.25},
            {R"({"penalty": {"W": {"l1": 0.5}}})", 22.25},
            {R"({"penalty": {"W": {"l2": 0.25}}})", 22},
            {R"({"penalty": {"W": {"l1": 0.5, "l2": 0.25}}})", 23.5},
            {R"({"penalty": {"W": {"l1": 0.5, "l2": 0.25}, "B": 1}})", 23.75},
            {R"({"penalty": {"X": {"l1": 1}, "XW": 1}})", 20.75 + 21 + 83},
            {R"({"score": "huber", "delta": 2})", 9.125},
            {R"({"weight_name": "weight", "reduction": "mean"})", 8.583333},
            {R"({"output": "XW"})", 4 + 9 + 16},
            {R"({"scale": 2})", 41.5},
        };
        for (const auto& [options, expected] : cases)
            QTest::newRow(options) << options << expected;
    }

    void linear() {
        QFETCH(const QString, options);
        QFETCH(const double, expected);
        const Model model = applied(linearModel(), "add-loss", options);
        NamedValues inputs = linearInputs();
        if (options.contains("weight_name"))
            inputs.push_back(floats("weight", {3}, {1, 2, 3}));
        VERIFY_NONE(lossFault(model, inputs, {expected}));
        QCOMPARE(model.graph->outputs.front().name, "loss");
        QCOMPARE(typeText(model.graph->outputs.front().type), "float32[1, 1]");
        QCOMPARE(typeText(model.graph->findInput("label")->type), "float32[N, 1]");
        QCOMPARE(trainableTensors(*model.graph), TensorNames({"B", "W"}));
    }

    void logitsOfOneHundredAreStable() {
        VERIFY_NONE(lossFault(applied(passThrough("N,3"), "add-loss", R"({"score": "cross_entropy"})"),
                              {floats("x", {2, 3}, {1, 2, 3, 100, 0, 0}), integers("label", {2}, {2, 1})},
                              {50.203803}));
        VERIFY_NONE(lossFault(applied(passThrough("N"), "add-loss", R"({"score": "bce_logits"})"),
                              {floats("x", {3}, {0, 100, -100}), floats("label", {3}, {1, 0, 0})}, {33.564382}));
    }

    void classesOnAnotherAxis() {
        VERIFY_NONE(lossFault(applied(passThrough("1,3,2"), "add-loss", R"({"score": "cross_entropy", "axis": 1})"),
                              {floats("x", {1, 3, 2}, {1, 100, 2, 0, 3, 0}), integers("label", {1, 2}, {2, 1})},
                              {50.203803}));
    }

    void logLossAtEveryOpset() {
        const NamedValue label = integers("label", {3, 1}, {1, 0, 0});
        const NamedValue twoColumns = floats("x", {3, 2}, {0.1, 0.9, 0.8, 0.2, 0.4, 0.6});
        for (int opset = 7; opset <= 25; ++opset) {
            VERIFY_NONE(lossFault(applied(passThrough("N,2", opset), "add-loss", R"({"score": "log"})"),
                                  {twoColumns, label}, {0.4149316}));
            VERIFY_NONE(
                lossFault(applied(passThrough("N,2", opset), "add-loss", R"({"score": "log", "weight_name": "w"})"),
                          {twoColumns, label, floats("w", {3}, {1, 2, 3})}, {0.5500866}));
            VERIFY_NONE(lossFault(applied(passThrough("N,1", opset), "add-loss", R"({"score": "log"})"),
                                  {floats("x", {3, 1}, {0.9, 0.2, 0.6}), label}, {0.4149316}));
        }
    }

    void halfPrecisionDoesNotOverflow() {
        const Model model = applied(modelOf("g (float16[N] x) => (float16[N] y) { y = Identity(x) }"), "add-loss");
        const Array loss = computed(
            model, {floats("x", {1}, {300}, DataType::Float16), floats("label", {1}, {0}, DataType::Float16)}, "loss");
        QCOMPARE(loss.type, DataType::Float32);
        QCOMPARE(loss.numberAt(0), 90000);
    }

    void scoredOutputIsNamedLabel() {
        const AppliedStep step = applyStep(modelOf("g (float[N] x) => (float[N] label) { label = Neg(x) }"),
                                           stepOf("add-loss"), Verification::On, job());
        VERIFY_NONE(lossFault(*step.model, {floats("x", {2}, {1, 2}), floats("label", {2}, {1, 1})}, {4 + 9}));
        VERIFY_CONTAINS(step.notes.join(u' '), "'label'");
    }

    void branchReadsAnOuterLabel() {
        const Model model = applied(modelOf(R"(g (float[2] x, bool c) => (float[2] y) {
            label = Relu(x)
            y = If(c) <then_branch = a () => (float[2] p) { p = Neg(label) }, else_branch = b () => (float[2] q) { q = Abs(label) }>
        })"),
                                    "add-loss");
        VERIFY_NONE(lossFault(
            model, {floats("x", {2}, {1, -1}), floats("c", {}, {1}, DataType::Bool), floats("label", {2}, {5, 7})},
            {36 + 49}));
    }

    void initializerIsNamedWeight() {
        const Model model =
            applied(modelOf("g (float[N] x) => (float[N] y) <float[1] weight = {3}> { y = Mul(x, weight) }"),
                    "add-loss", R"({"weight_name": "weight", "penalty": {"weight": 1}})");
        VERIFY_NONE(lossFault(model,
                              {floats("x", {2}, {1, 2}), floats("label", {2}, {0, 0}), floats("weight", {2}, {10, 1})},
                              {90 + 36 + 9}));
    }

    void keepsFunctionsValueInfoAndMetadata() {
        Model before = modelOf(R"(g (float[N] x) => (float[N] y) <float[N] t> { t = Relu(x) y = local.Twice(t) }
            <domain: "local", opset_import: ["" : 17]> Twice (a) => (b) { b = Add(a, a) })",
                               17, 8, R"(, "local" : 1)");
        setEntry(before.metadata, "licence", "CC0");
        const Model after = applied(before, "add-loss");
        VERIFY_NONE(lossFault(after, {floats("x", {2}, {1, -1}), floats("label", {2}, {0, 1})}, {5}));
        QCOMPARE(after.functions.size(), 1U);
        QCOMPARE(after.graph->valueInfo.front()->name, "t");
        QCOMPARE(*findEntry(after.metadata, "licence"), "CC0");
    }

    void irVersionThree() {
        const Model model = applied(modelOf("g (float[N] x, float[1] w = {2}) => (float[N] y) { y = Mul(x, w) }", 8, 3),
                                    "add-loss", R"({"score": "huber", "penalty": {"w": 0.5}})");
        QCOMPARE(model.irVersion, 3);
        VERIFY_NONE(lossFault(model, {floats("x", {1}, {2}), floats("label", {1}, {0})}, {3.5 + 2}));
    }

    void secondLoss() {
        const Model first = applied(linearModel(), "add-loss");
        NamedValues inputs = linearInputs();
        inputs.push_back(floats("other", {3, 1}, {0, 0, 0}));
        const Model separate =
            applied(first, "add-loss", R"({"score": "l1", "loss_name": "second", "label_name": "other"})");
        VERIFY_NONE(lossFault(separate, inputs, {20.75}));
        VERIFY_NONE(lossFault(separate, inputs, {13.5}, "second"));
        const Model joined =
            applied(first, "add-loss", R"({"score": "l1", "add_to": "loss", "scale": 0.5, "label_name": "other"})");
        VERIFY_NONE(lossFault(joined, inputs, {20.75 + 6.75}));
    }

    void secondLossWithTheSameNames() {
        const Model model = applied(applied(linearModel(), "add-loss"), "add-loss", R"({"score": "l1"})");
        QCOMPARE(readLossRecord(model).losses.size(), 2U);
        NamedValues inputs = linearInputs();
        inputs.push_back(floats("label_1", {3, 1}, {0, 0, 0}));
        VERIFY_NONE(lossFault(model, inputs, {7.5}));
        VERIFY_NONE(lossFault(model, inputs, {6.25 + 20.25 + 42.25}, "loss_1"));
    }

    void droppingTheOtherOutputs() {
        const Model model = applied(
            modelOf("g (float[N] x) => (float[N] y, float[N] z) <float[1] w = {1}> { y = Neg(x) z = Mul(x, w) }"),
            "add-loss", R"({"output": "y", "keep_outputs": false})");
        QCOMPARE(outputNames(*model.graph), std::vector<std::string>({"loss", "y"}));
        QVERIFY(model.graph->initializers.empty());
        VERIFY_NONE(fullCheckOf(model));
    }

    void termsSurviveReopeningAndAddUp() {
        const Folder folder;
        const Model built = applied(applied(linearModel(), "add-loss"), "add-penalty",
                                    R"({"penalty": {"W": {"l1": 0.5, "l2": 0.25}}})");
        const Model model =
            applied(applied(loadModel(folder.save("m.onnx", built)), "rewrite-no-grad"), "remove-unused");
        const LossRecord record = readLossRecord(model);
        QCOMPARE(record.warnings, QStringList());
        std::vector<double> terms;
        for (const LossTerm& term : record.losses.at(0).terms())
            terms.push_back(computed(model, linearInputs(), term.value).numberAt(0));
        VERIFY_NONE(mismatch(terms, {20.75, 1.5, 1.25}));
        VERIFY_NONE(lossFault(model, linearInputs(), {23.5}));
    }

    void staleRecordIsIgnoredWithAWarning() {
        Model stale = linearModel();
        stale.metadata = applied(stale, "add-loss").metadata;
        QVERIFY(readLossRecord(stale).losses.empty());
        const Problems problems = analyze(stale, job()).problems;
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems.front().severity, Severity::Warning);
    }

    void refusals_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("reason");
        const std::vector<std::pair<const char*, const char*>> cases{
            {R"({})", "several"},
            {R"({"output": "best"})", "int64"},
            {R"({"output": "yy"})", "'y'"},
            {R"({"output": 7})", "7"},
            {R"({"output": "y", "penalty": {"v": 1}})", "'v'"},
            {R"({"output": "y", "penalty": {"w": -1}})", "negative"},
            {R"({"output": "y", "penalty": {"w": {"l1": 0, "l2": 0}}})", "zero"},
            {R"({"output": "y", "penalty": {"w": 1}, "reduction": "none"})", "none"},
            {R"({"output": "y", "score": "elastic", "l1_weight": -1})", "negative"},
            {R"({"output": "y", "delta": 2})", "does not use the option 'delta'"},
            {R"({"output": "y", "score": "hubert"})", "huber"},
            {R"({"output": "y", "reducton": "sum"})", "'reduction'"},
            {R"({"output": "y", "score": "cross_entropy", "axis": 2})", "axis"},
            {R"({"output": "y", "add_to": "loss"})", "'loss'"},
        };
        for (const auto& [options, reason] : cases)
            QTest::newRow(options) << options << reason;
    }

    void refusals() {
        QFETCH(const QString, options);
        QFETCH(const QString, reason);
        const Model model = modelOf("g (float[N,3] x) => (float[N,3] y, int64[N,1] best) <float[3] w = {1,2,3}> { y = "
                                    "Mul(x, w) best = ArgMax<axis = 1>(y) }");
        VERIFY_CONTAINS(refusalOf([&] { applied(model, "add-loss", options); }), reason);
    }
};

const bool lossValuesSuite = registerSuite<LossValuesTest>("loss_values");

} // namespace graft::test

#include "loss_values_test.moc"
