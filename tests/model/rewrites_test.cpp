#include "model/annotations/trainable.h"
#include "model/io/load.h"
#include "model/passes/recipe.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/rewriting.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

class RewritesTest : public QObject {
    Q_OBJECT

    static Model verified(const Model& model, const QString& pass) { return *test::verified(model, pass).model; }

    static Model mlModel(const QString& graph) { return modelOf(graph, 15, 8, R"(, "ai.onnx.ml" : 1)"); }

private slots:
    void noGradInEveryTypeAndDepth() {
        for (const auto& [element, type] :
             {std::pair("float", DataType::Float32), std::pair("double", DataType::Float64),
              std::pair("float16", DataType::Float16)}) {
            const Model model = verified(modelOf(formatMessage(R"(g (%1[2] x, bool c) => (%1[2] y) { r = Reciprocal(x)
                y = If(c) <then_branch = a () => (%1[2] p) { i = Reciprocal(r) p = Sum(i, r, x) }, else_branch = b () => (%1[2] q) { q = Sum(r) }> })",
                                                               element)),
                                         "rewrite-no-grad");
            QCOMPARE(countNodes(model, "Reciprocal") + countNodes(model, "Sum"), 0);
            VERIFY_NONE(fullCheckOf(model));
            VERIFY_NONE(mismatch(
                computed(model, {floats("x", {2}, {2, -4}, type), floats("c", {}, {1}, DataType::Bool)}, "y").numbers(),
                {4.5, -8.25}));
        }
    }

    void noGradInAFunction() {
        const Model model = verified(modelOf(R"(g (double[1] x) => (double[1] y) { y = local.Invert(x) }
            <domain: "local", opset_import: ["" : 17]> Invert (a) => (b) { b = Reciprocal(a) })",
                                             17, 8, R"(, "local" : 1)"),
                                     "rewrite-no-grad");
        QCOMPARE(countNodes(model, "Reciprocal"), 0);
        QCOMPARE(computed(model, {floats("x", {1}, {4}, DataType::Float64)}, "y").numberAt(0), 0.25);
    }

    void aBranchsUseIsAUse() {
        const Model model =
            verified(modelOf(R"(g (float[2] x, bool c) => (float[2] y) <float[2] w = {1,2}, float[1] spare = {0}> {
            t = Relu(x) dead = local.Idle(t)
            y = If(c) <then_branch = a () => (float[2] p) { p = Add(t, w) unread = Abs(t) }, else_branch = b () => (float[2] q) { q = Neg(t) }> }
            <domain: "local", opset_import: ["" : 17]> Idle (a) => (b) { b = Exp(a) })",
                             17, 8, R"(, "local" : 1)"),
                     "remove-unused");
        QCOMPARE(countNodes(model, "Idle") + countNodes(model, "Abs") + countNodes(model, "Exp"), 0);
        QCOMPARE(model.graph->initializers.size(), 1U);
        VERIFY_NONE(mismatch(
            computed(model, {floats("x", {2}, {1, -1}), floats("c", {}, {1}, DataType::Bool)}, "y").numbers(), {2, 2}));
        VERIFY_NONE(
            mismatch(computed(model, {floats("x", {2}, {1, -1}), floats("c", {}, {0}, DataType::Bool)}, "y").numbers(),
                     {-1, 0}));
    }

    void aPassWithNothingToDoChangesNothing() {
        const Model model = linearModel();
        for (const char* pass :
             {"remove-unused", "rewrite-no-grad", "lift-ml-ops", "sort-nodes", "make-names-unique"}) {
            const AppliedStep step = applyStep(model, stepOf(pass), Verification::On, job());
            QVERIFY2(!step.change.changesModel, pass);
            VERIFY_NONE(differenceOf(model, *step.model));
        }
    }

    void liftMatchesTheRuntime_data() {
        QTest::addColumn<QString>("graph");
        for (const char* transform : {"NONE", "LOGISTIC", "SOFTMAX"}) {
            const QString classifier =
                R"(g (float[N,2] x) => (%1[N] label, float[N,%2] p) { label, p = ai.onnx.ml.LinearClassifier<post_transform = "%3", %4>(x) })";
            QTest::addRow("three classes %s", transform) << formatMessage(
                classifier, "int64", 3, transform,
                "classlabels_ints = [5,7,9], coefficients = [1.0,-2.0,0.5,0.5,-1.0,1.0], intercepts = [0.1,0.2,0.3]");
            QTest::addRow("named classes %s", transform) << formatMessage(
                classifier, "string", 2, transform,
                R"(classlabels_strings = ["no","yes"], coefficients = [1.0,-2.0,-1.0,2.0], intercepts = [0.1,-0.1])");
            QTest::addRow("one row %s", transform)
                << formatMessage(classifier, "int64", 2, transform,
                                 "classlabels_ints = [0,1], coefficients = [1.0,-2.0], intercepts = [0.1]");
        }
        for (const char* norm : {"L1", "L2", "MAX"})
            QTest::newRow(norm) << formatMessage(
                R"(g (float[N,3] x) => (float[N,3] y) { y = ai.onnx.ml.Normalizer<norm = "%1">(x) })", norm);
        QTest::newRow("regressor") << "g (float[N,2] x) => (float[N,2] y) { y = ai.onnx.ml.LinearRegressor<targets = "
                                      "2, coefficients = [1.0,2.0,3.0,4.0], intercepts = [0.5,-0.5]>(x) }";
        QTest::newRow("scaler of integers")
            << "g (int64[N,2] x) => (float[N,2] y) { y = ai.onnx.ml.Scaler<offset = [1.0,2.0], scale = [0.5,3.0]>(x) }";
    }

    void liftMatchesTheRuntime() {
        QFETCH(const QString, graph);
        Model model;
        VERIFY_NONE(refusalOf([&] { model = verified(mlModel(graph), "lift-ml-ops"); }));
        VERIFY_NONE(fullCheckOf(model));
        QVERIFY(std::ranges::all_of(model.graph->nodes, &Node::isStandard));
    }

    void liftOnRealExports() {
        REQUIRE_CORPUS();
        for (const char* name : {"linear_attributes", "logistic_zipmap"}) {
            const Model before = loadModel(corpusModel(name));
            const Model after = verified(before, "lift-ml-ops");
            VERIFY_NONE(fullCheckOf(after));
            QCOMPARE(outputNames(*after.graph), outputNames(*before.graph));
            QCOMPARE(trainableTensors(*after.graph).size(), 2U);
        }
    }

    void aDifferenceIsCaught() {
        const Model relu = modelOf("g (float[N,8] x) => (float[N,8] y) { y = Relu(x) }");
        const Model identity = modelOf("g (float[N,8] x) => (float[N,8] y) { y = Identity(x) }");
        QCOMPARE(compareByRunning(relu, inferTypes(relu, job()), identity, job()).kind, Verdict::Kind::Different);
    }

    void whatCannotRunIsNotCalledTheSame() {
        const Model model =
            modelOf("g (float[2] x) => (float[2] y) { t = acme.Magic(x) y = Sum(t, x) }", 17, 8, R"(, "acme" : 1)");
        QCOMPARE(applyStep(model, stepOf("rewrite-no-grad"), Verification::On, job()).verdict.kind,
                 Verdict::Kind::NotChecked);
    }

    void settingsAndStatisticsAreNotTrainable() {
        const Model model = modelOf(R"(g (float[1,1,2,2] x) => (float[1,1,?,?] y)
            <float[1] gain = {1}, float[1] bias = {0}, float[1] mean = {0}, float[1] variance = {1}, float top = {6}, float[4] scales = {1,1,2,2}, int64[1] k = {1}> {
            n = BatchNormalization(x, gain, bias, mean, variance) c = Clip(n, , top) y = Resize(c, , scales) })");
        QCOMPARE(trainableTensors(*model.graph), TensorNames({"bias", "gain"}));
        const Model chosen = applied(applied(model, "set-trainable", R"({"tensors": ["top"]})"), "set-trainable",
                                     R"({"tensors": ["gain"], "trainable": false})");
        const Folder folder;
        QCOMPARE(trainableTensors(*loadModel(folder.save("m.onnx", chosen)).graph), TensorNames({"bias", "top"}));
    }

    void recipesRoundTrip() {
        const Folder folder;
        const std::vector<Step> steps{stepOf("add-loss", R"({"score": "huber", "delta": 0.1, "penalty": {"W": 1e-7}})"),
                                      stepOf("remove-unused")};
        writeRecipe(steps, folder.path("r.json"));
        QVERIFY(readRecipe(folder.path("r.json")) == steps);
    }

    void wrongRecipes_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("syntax") << QByteArray("{\n\"steps\": [\n}") << "line 3";
        QTest::newRow("encoding") << QByteArray("{\n\"\xe9\": 1}") << "Line 2 is not valid UTF-8";
        QTest::newRow("newer") << QByteArray(R"({"format_version": 9, "steps": []})") << "9";
        QTest::newRow("pass")
            << QByteArray(R"({"format_version": 1, "steps": [{"pass": "remove-unused"}, {"pass": "add-los"}]})")
            << "'add-loss'";
        QTest::newRow("no such pass") << QByteArray(R"({"format_version": 1, "steps": [{"pass": "make-it-fast"}]})")
                                      << "onnx-graft passes";
        QTest::newRow("place")
            << QByteArray(
                   R"({"format_version": 1, "steps": [{"pass": "remove-unused"}, {"pass": "add-loss", "delta": "x"}]})")
            << "tep 2";
    }

    void wrongRecipes() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, cause);
        const Folder folder;
        VERIFY_CONTAINS(refusalOf([&] { checkSteps(readRecipe(folder.write("r.json", text))); }), cause);
    }
};

const bool rewritesSuite = registerSuite<RewritesTest>("rewrites");

} // namespace graft::test

#include "rewrites_test.moc"
