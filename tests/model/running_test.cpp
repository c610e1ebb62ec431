#include "model/graph/traversal.h"
#include "model/inspect/node_measurements.h"
#include "model/inspect/profile.h"
#include "model/inspect/shape_origin.h"
#include "model/io/array_file.h"
#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "model/verify/comparison.h"
#include "model/verify/trial.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QTest>

namespace graft::test {

/// Looking into a run, and the `run` command.
class RunningTest : public QObject {
    Q_OBJECT

    /// A model with all that a Subject refers to.
    struct Case {
        Model model;
        NamedValues inputs;
        TypeTable types = inferTypes(model, job());

        RunContext subject() const { return {model, types, inputs}; }

        /// The value, in whichever graph has it.
        RunValue probe(const std::string& name) const {
            GraphId home = GraphId::None;
            forEachGraph(model,
                         [&](const GraphSite& site) { home = site.graph->findProducer(name) ? site.graph->id : home; });
            const RunResult result = probeValues(subject(), home, {name}, job());
            if (result.failure)
                throw Error(result.failure->message);
            return result.values.front().value;
        }
    };

    static QString failureOf(const Model& model, const InputSettings& settings = {}) {
        return runTrial(model, inferTypes(model, job()), settings, job())
            .result.failure.value_or(Problem())
            .textWithPlace();
    }

    Outcome graft(const QString& call) const { return runGraft(call.split(u' '), folder_); }

    Folder folder_;

private slots:
    void valuesInsideSubgraphsAndFunctions() {
        const Case nested{modelOf(R"(g (float[1] x) => (float[?] y) <int64 n = {3}, bool go = {1}, int64 one = {1}> {
            y = Loop(n, go, x) <body = b (int64 i, bool c, float[?] s) => (bool d, float[?] longer) {
                d = Identity(c)
                second = Equal(i, one)
                more = If(second) <then_branch = t () => (float[?] p) { p = local.Twice(s) },
                                   else_branch = e () => (float[?] q) { q = Neg(x) }>
                longer = Concat<axis = 0>(s, more) }> }
            <domain: "local", opset_import: ["" : 17]> Twice (a) => (sum) { sum = Add(a, a) })",
                                  17, 8, R"(, "local" : 1)"),
                          {floats("x", {1}, {5})}};
        const RunValue turns = nested.probe("longer");
        QCOMPARE(turns.items.size(), 3U);
        QCOMPARE(turns.items[2].array.numbers(), std::vector<double>({5, -5, 10, -10, -5}));
        QCOMPARE(nested.probe("q").items.size(), 2U);
        QCOMPARE(nested.probe("sum").array.numbers(), std::vector<double>({10, -10}));
    }

    void valuesInsideAScan() {
        const Case scan{modelOf(R"(g (float[3] x) => (float y) <float zero = {0}> {
            y = Scan<num_scan_inputs = 1, body = b (float s, float e) => (float t) { t = Add(s, e) }>(zero, x) })"),
                        {floats("x", {3}, {1, 2, 4})}};
        QCOMPARE(scan.probe("t").items.at(1).array.numberAt(0), 3);
    }

    void theFirstNanAndTheInfinityBeforeIt() {
        const Case spoilt{modelOf("g (float[2] x) => (float[2] y) { r = Relu(x) l = Log(r) d = Sub(l, l) y = Exp(d) }"),
                          {floats("x", {2}, {1, -1})}};
        const std::vector<NonFinite> found = findNonFinite(spoilt.subject(), job());
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].value, "l");
        VERIFY_CONTAINS(found[0].text, "'r' is from 0 to 1");
        QCOMPARE(found[1].value, "d");
        QVERIFY(findNonFinite(Case{spoilt.model, {floats("x", {2}, {1, 2})}}.subject(), job()).empty());
    }

    void measuresAndTimes() {
        const Case relu{modelOf("g (float[4] x) => (float[4] y) { r = Relu(x) y = Relu(r) }"),
                        {floats("x", {4}, {-1, -2, 0, 3})}};
        const NodeId first = relu.model.graph->nodes[0]->id;
        const ValueStatistics measure = measureNodes(relu.subject(), relu.model.graph->id, job()).at(first);
        QCOMPARE(std::tuple(measure.zeros, measure.min, measure.max), std::tuple(int64_t{3}, 0.0, 3.0));
        const Profile profile = profileNodes(relu.subject(), job());
        QVERIFY(profile.milliseconds.contains(first));
        QCOMPARE(profile.operators.at(0).calls, 2);
    }

    void thousandsOfConstantsKeepTheirValues() {
        constexpr int count = 2100;
        QString nodes;
        double sum = 0;
        for (int i = 0; i < count; ++i) {
            const QString form = i % 2 == 0 ? "value_float = %1.0" : "value = float[2] {%1, 0}";
            nodes += formatMessage("k%1 = Constant<%2>() v%3 = Add(v%1, k%1)\n", i, formatMessage(form, i % 7), i + 1);
            sum += i % 7;
        }
        for (const int opset : {13, 18}) {
            const Model model = modelOf(formatMessage("g (float[2] v0) => (float[2] v%1) { %2 }", count, nodes), opset);
            QCOMPARE(computed(model, {floats("v0", {2}, {0, 0})}, "v2100").numbers(), std::vector({sum, sum / 2}));
        }
    }

    void failuresArePlain_data() {
        QTest::addColumn<QString>("graph");
        QTest::addColumn<QString>("cause");
        QTest::newRow("broadcast")
            << "g (float[2,A] x, float[B] z) => (float[?,?] y) { y = Add(x, z) }"
            << "8 and 4 differ, and neither is 1. It got 'x' as float32[2, 8], 'z' as float32[4]";
        QTest::newRow("product") << "g (float[2,A] x, float[B,2] z) => (float[?,?] y) { y = MatMul(x, z) }"
                                 << "8 columns and the second 4 rows";
        QTest::newRow("reshape")
            << "g (float[N] x) => (float[3] y) <int64[1] s = {3}> { t = Abs(x) [r] y = Reshape(t, s) }"
            << "node 'r': Reshape failed. 4 elements cannot take the shape [3]";
        QTest::newRow("kernel") << "g (double[2] x) => (double[2] y) { y = Atan(x) }" << "convert-precision";
        QTest::newRow("complex") << "g (complex64[2] x) => (complex64[2] y) { y = Identity(x) }"
                                 << "no complex numbers";
        QTest::newRow("operator") << "g (float[2] x) => (float[2] y) { y = acme.Magic(x) }" << "replace-op";
    }
    void failuresArePlain() {
        QFETCH(const QString, graph);
        QFETCH(const QString, cause);
        const InputSettings sizes{.dims = {{"A", 8}, {"B", 4}, {"N", 4}}};
        VERIFY_CONTAINS(failureOf(modelOf(graph, 17, 8, R"(, "acme" : 1)"), sizes), cause);
    }

    void shapesAreExplained() {
        const Model model = modelOf("g (float[N,1] x, float[3] b) => (float[N,3] y) { y = Add(x, b) }");
        const QString story = explainShape(model, GraphIndex(*model.graph), inferTypes(model, job()), "y").join(u' ');
        VERIFY_CONTAINS(story, "stretched from 1 to 3 on axis 1");
        VERIFY_CONTAINS(story, "repeated along a new axis of N");
        VERIFY_CONTAINS(story, "N is axis 0 of the input 'x'");
    }

    void aTableInAndAnArchiveOut() {
        folder_.save("loss.onnx", applied(linearModel(), "add-loss"));
        folder_.write("rows.csv", "a;b;target\n1;2;-1\n3;4;-2\n5;6;-3\n");
        const Outcome outcome = graft("run loss.onnx --data rows.csv --value XW -o out.npz --json");
        QCOMPARE(outcome.json["outputs"][0]["values"][0], 20.75);
        const auto arrays = decodeArrays(readWholeFile(folder_.path("out.npz")).toStdString(), "out.npz", {});
        QCOMPARE(std::ranges::find(arrays, "XW", &NamedArray::name)->array.numbers(),
                 std::vector<double>({-3, -5, -7}));
        QCOMPARE(graft("run loss.onnx --data rows.csv --expect out.npz").status, 0);
        const Outcome other = graft("run loss.onnx --data rows.csv --set label=0,0,0 --expect out.npz");
        QCOMPARE(other.status, 1);
        VERIFY_CONTAINS(other.out, "68.75 instead of 20.75");
        folder_.write("gap.csv", "a,b,target\n1,,3\n");
        QCOMPARE(graft("run loss.onnx --data gap.csv").status, 2);
    }

    void aFixedBatchTakesAWholeTable() {
        folder_.save("one.onnx", modelOf("g (float[1,2] x) => (float[1,2] y) { y = Neg(x) }"));
        folder_.write("two.csv", "a,b\n1,2\n3,4\n");
        QCOMPARE(numbersOf(graft("run one.onnx --data two.csv --json").json["outputs"][0]["values"]),
                 std::vector<double>({-1, -2, -3, -4}));
    }

    void customOperatorsLoadOnlyOnRequest() {
        folder_.save("custom.onnx",
                     modelOf("g (float[1] x) => (float[1] y) { y = acme.Twice(x) }", 17, 8, R"(, "acme" : 1)"));
        QCOMPARE(graft("run custom.onnx").status, 1);
        const Outcome outcome =
            runGraft({"run", "custom.onnx", "--set", "x=21", "--json", "--custom-ops", GRAFT_CUSTOM_OPS}, folder_);
        QCOMPARE(outcome.json["outputs"][0]["values"][0], 42);
        VERIFY_CONTAINS(graft("run custom.onnx --provider Abacus").err, "'CPU'");
    }

    /// Sequences, optionals and strings are among them. docs/running.md has the counts for all of the data.
    void onnxTestData() {
        if (onnxTestDataFolder().isEmpty())
            QSKIP("libonnx-testdata is not installed");
        for (const char* name :
             {"node/test_loop13_seq", "node/test_if_opt", "node/test_identity_opt", "node/test_lstm_defaults",
              "node/test_sequence_insert_at_front", "node/test_cast_STRING_to_FLOAT", "node/test_cast_FLOAT_to_FLOAT16",
              "simple/test_sequence_model8"}) {
            const QString folder = onnxTestDataFolder() + u'/' + name;
            const Outcome outcome =
                runGraft({"run", folder + "/model.onnx", "--data", folder, "--expect", folder}, folder_);
            QVERIFY2(outcome.status == 0, qPrintable(name + outcome.out + outcome.err));
        }
    }
};

const bool runningSuite = registerSuite<RunningTest>("running");

} // namespace graft::test

#include "running_test.moc"
