#include "model/io/load.h"
#include "model/verify/trial.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

class SetShapeTest : public QObject {
    Q_OBJECT

    /// A batch of 3 in the dynamic model must give what the original gives for each of the three.
    static QString batchFault(const Model& single, const Model& batched) {
        const Trial trial = runTrial(batched, inferTypes(batched, job()), {.dims = {{"N", 3}}}, job());
        if (trial.result.failure)
            return trial.result.failure->message;
        std::vector<double> expected;
        for (size_t sample = 0; sample < 3; ++sample) {
            NamedValues inputs = trial.feed->values;
            for (NamedValue& input : inputs) {
                Array& array = input.value.array;
                array.bytes = array.bytes.substr(sample * array.bytes.size() / 3, array.bytes.size() / 3);
                array.dims.front() = 1;
            }
            std::ranges::copy(computed(single, inputs, single.graph->outputs.front().name).numbers(),
                              std::back_inserter(expected));
        }
        return fullCheckOf(batched) + mismatch(trial.result.values.front().value.array.numbers(), expected);
    }

private slots:
    void aDynamicBatch_data() {
        QTest::addColumn<QString>("graph");
        QTest::addColumn<QString>("output");
        QTest::newRow("flatten") << "(float[1,8] y) <int64[2] s = {1,8}> { y = Reshape(x, s) }" << "float32[N, 8]";
        QTest::newRow("an open size") << "(float[1,8] y) <int64[2] s = {1,-1}> { y = Reshape(x, s) }"
                                      << "float32[N, 8]";
        QTest::newRow("a shared constant") << "(float[1,8] y) <int64[2] s = {1,8}, float[8] w = {1,2,3,4,5,6,7,8}> { a "
                                              "= Reshape(x, s) b = Reshape(w, s) y = Add(a, b) }"
                                           << "float32[N, 8]";
        QTest::newRow("merged and split") << "(float[1,4,2] y) <int64[2] s = {4,2}, int64[3] r = {1,4,2}> { a = "
                                             "Reshape(x, s) b = Softmax(a) y = Reshape(b, r) }"
                                          << "float32[N, 4, 2]";
        QTest::newRow("not on the first axis")
            << "(float[1,2,4] y) <int64[4] s = {2,2,1,-1}, int64[3] r = {4,1,2}> { t = Transpose<perm = [1,0,2]>(x) a "
               "= Reshape(t, s) b = Reshape(a, r) y = Transpose<perm = [1,2,0]>(b) }"
            << "float32[N, 2, 4]";
        QTest::newRow("resize") << "(float[1,4,4] y) <int64[3] s = {1,4,4}> { y = Resize(x, , , s) }"
                                << "float32[N, 4, 4]";
    }

    void aDynamicBatch() {
        QFETCH(const QString, graph);
        QFETCH(const QString, output);
        const Model model = modelOf("g (float[1,4,2] x) => " + graph);
        Model batched;
        VERIFY_NONE(
            refusalOf([&] { batched = applied(model, "set-shape", R"({"input": "x", "shape": ["N", 4, 2]})"); }));
        QCOMPARE(typeText(batched.graph->outputs.front().type), output);
        VERIFY_NONE(batchFault(model, batched));
    }

    void twoDynamicDimensions() {
        const Model model = applied(modelOf("g (float[1,4,6] x) => (float[1,4,6] y) <int64[3] s = {2,4,3}, int64[4] h "
                                            "= {1,4,2,3}, int64[4] u = {1,2,4,3}, int64[3] r = {1,4,6}> "
                                            "{ a = Reshape(x, h) b = Transpose<perm = [0,2,1,3]>(a) c = Reshape(b, s) "
                                            "d = Reshape(c, u) e = Transpose<perm = [0,2,1,3]>(d) y = Reshape(e, r) }"),
                                    "set-shape", R"({"input": "x", "shape": ["N", "S", 6]})");
        const Trial trial = runTrial(model, inferTypes(model, job()), {.dims = {{"N", 5}, {"S", 3}}}, job());
        QVERIFY(trial.result.values.at(0).value.array == trial.feed->values.front().value.array);
    }

    void fixingANameGivesANumberEverywhere() {
        const Model model =
            applied(applied(linearModel(), "add-loss"), "set-shape", R"({"input": "X", "shape": [1, 2]})");
        for (const ValueInfo* value :
             {model.graph->findInput("X"), model.graph->findInput("label"), model.graph->findOutput("Y")})
            QCOMPARE(value->type.dims().front(), Dim::of(1));
    }

    void otherInputsFollowWhereTheyMust() {
        const Model model = modelOf("g (float[1,2] x, float[1,2] z) => (float[1,4] y) { y = Concat<axis = 1>(x, z) }");
        VERIFY_NONE(batchFault(model, applied(model, "set-shape", R"({"input": "x", "shape": ["N", 2]})")));
    }

    void theNodeInTheWayIsNamed() {
        VERIFY_CONTAINS(
            refusalOf([] {
                applied(
                    modelOf("g (float[1,2] x) => (float[1,1] y) <float[2,1] w = {1,2}> { [dense] y = MatMul(x, w) }"),
                    "set-shape", R"({"input": "x", "shape": [1, "K"]})");
            }),
            "'dense'");
    }

    void whatARunDoesNotShowIsWarnedOf() {
        const auto notesOn = [](const QString& graph, const char* shape) {
            return applyStep(modelOf(graph),
                             stepOf("set-shape", formatMessage("{\"input\": \"x\", \"shape\": %1}", shape)),
                             Verification::On, job())
                .notes.join(u' ');
        };
        VERIFY_CONTAINS(notesOn("g (float[1,4] x) => (float[1,4] y) { y = Softmax<axis = 0>(x) }", "[\"N\", 4]"),
                        "one by one");
        QVERIFY(!notesOn("g (float[1,4] x) => (float[1,4] y) { y = Softmax(x) }", "[\"N\", 4]").contains("Warning"));
        VERIFY_CONTAINS(notesOn("g (float[2] x) => (float[2] y) <float[2] w = {1,2}, bool c = {0}> { y = If(c) "
                                "<then_branch = a () => (float[2] p) { [sum] p = Add(x, w) }, "
                                "else_branch = b () => (float[2] q) { q = Neg(x) }> }",
                                "[\"N\"]"),
                        "'sum'");
        VERIFY_CONTAINS(refusalOf([&] {
                            notesOn("g (float[1,4,1] x) => (float[4] y) { [drop] y = Squeeze(x) }", "[\"N\", 4, 1]");
                        }),
                        "'drop'");
    }

    void shufflenet() {
        REQUIRE_CORPUS();
        const Model model = loadModel(corpusModel("shufflenet_batch1"));
        const ValueInfo& input = model.graph->inputs.front();
        const Shape& dims = input.type.dims();
        const Model batched = applied(model, "set-shape",
                                      formatMessage(R"({"input": "%1", "shape": ["N", 3, %2, %3]})", input.name,
                                                    dims[2].number(), dims[3].number()));
        QCOMPARE(batched.graph->outputs.front().type.dims().front().name, "N");
        VERIFY_NONE(batchFault(model, batched));
    }
};

const bool setShapeSuite = registerSuite<SetShapeTest>("set_shape");

} // namespace graft::test

#include "set_shape_test.moc"
