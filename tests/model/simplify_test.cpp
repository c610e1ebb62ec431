#include "model/annotations/loss_record.h"
#include "model/io/load.h"
#include "model/passes/registry.h"
#include "model/passes/trainable_marks.h"
#include "tests/support/oracle.h"
#include "tests/support/rewriting.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTest>

namespace graft::test {

class SimplifyTest : public QObject {
    Q_OBJECT

    static void row(const char* name, const QString& graph, const QString& left, const QString& note = {},
                    int opset = 17) {
        QTest::newRow(name) << graph << left << note << opset;
    }

private slots:
    /// A row's name starts with its pass.
    void rules_data() {
        QTest::addColumn<QString>("graph");
        QTest::addColumn<QString>("left");
        QTest::addColumn<QString>("note");
        QTest::addColumn<int>("opset");
        const QString image =
            "g (float[N,2,3] x) => (float[?,?,?] y%1) <float[2,2,1] w = {1,-2,3,0.5}, float[2] g = {2,-1}, float[2] v "
            "= {4,0.3}, float[2,1] k = {3,-2}, float[3] r = {1,2,3}, int64[6] p = {0,0,1,0,0,2}> { %2 }";
        const QString matrix = "g (float[N,2] x) => (float[?,?] y) <float[2,2] w = {1,-2,3,0.5}, float[2] g = {2,-1}, "
                               "float[2] v = {4,0.3}, float one = {1}, float two = {2}, float half = {0.5}, float root "
                               "= {1.4142135}, float e = {0.00001}> { %1 }";
        const auto onImage = [&](const char* nodes, const char* more = "") {
            return formatMessage(image, more, nodes);
        };
        row("remove-identity", matrix.arg("a = Identity(x) b = Neg(a) c = Dropout(b) y = Identity(c)"), "Neg");
        row("remove-identity, input to output", matrix.arg("y = Identity(x)"), "Identity");
        row("remove-no-ops",
            matrix.arg("a = Cast<to = 1>(x) b = Transpose<perm = [0,1]>(a) c = Mul(one, b) d = Flatten(c) y = Neg(d)"),
            "Neg");
        row("merge-duplicate-nodes",
            matrix.arg("a = Elu<alpha = 1.0>(x) b = Elu<alpha = 1.0>(x) c = Elu<alpha = 2.0>(x) y = Sum(a, b, c)"),
            "Elu Elu Sum");
        row("merge-duplicate-weights, empty and 0",
            "g (int64[1] x) => (int64[1] y) <int64 a = {0}, int64[0] b = {}> { s = Add(x, a) y = Concat<axis = 0>(s, "
            "b) }",
            "Add Concat");
        row("lift-constants", matrix.arg("c = Constant<value_floats = [1.0, 2.0]>() y = Mul(x, c)"), "Mul");
        row("fold-if",
            "g (float[2] x) => (float[2] y) <bool c = {0}> { y = If(c) <then_branch = a () => (float[2] p) { p = "
            "Abs(x) }, else_branch = b () => (float[2] p) <float[2] w = {1,2}> { p = Add(x, w) }> }",
            "Add");
        row("fold-constants", matrix.arg("t = Transpose(w) u = Exp(t) y = MatMul(x, u)"), "MatMul");
        row("fold-constants, too large",
            "g (float[1] x) => (float y) <float[1,1] c = {1}, int64[2] n = {4096,4096}> { t = Tile(c, n) m = Mul(t, x) "
            "y = ReduceMax<keepdims = 0>(m) }",
            "Tile Mul ReduceMax", "max_growth");
        row("fold-constants, overridable",
            "g (float[1] x, float[1] w) => (float[1] y) <float[1] w = {3}> { t = Neg(w) y = Mul(x, t) }", "Neg Mul",
            "override");
        row("fold-shapes",
            "g (float[N,S,6] x) => (float[N,S,2,3] y) <int64[2] k = {2,3}> { s = Shape<end = 2>(x) t = Concat<axis = "
            "0>(s, k) y = Reshape(x, t) }",
            "Reshape");
        row("fuse-batch-norm", onImage("c = Conv(x, w) y = BatchNormalization(c, g, g, g, v)"), "Conv");
        row("fuse-batch-norm, shared weight",
            onImage("c = Conv(x, w, g) y = BatchNormalization(c, g, g, g, v) z = Conv(x, w, g)", ", float[N,2,3] z"),
            "Conv Conv");
        row("fuse-batch-norm, shared result",
            onImage("z = Conv(x, w) y = BatchNormalization(z, g, g, g, v)", ", float[N,2,3] z"),
            "Conv BatchNormalization", "used elsewhere");
        row("fuse-batch-norm, groups",
            "g (float[N,2,3] x) => (float[N,4,3] y) <float[2,2,1] w = {1,-2,3,0.5}, float[4] v = {1,2,3,4}> { c = "
            "ConvTranspose<group = 2>(x, w) y = BatchNormalization(c, v, v, v, v) }",
            "ConvTranspose");
        row("fuse-batch-norm, Gemm",
            matrix.arg("c = Gemm<alpha = 2.0, beta = 0.5, transB = 1>(x, w, g) y = BatchNormalization(c, g, v, g, v)"),
            "Gemm");
        row("fuse-mul-add", onImage("c = Conv(x, w) m = Mul(k, c) y = Sub(m, k)"), "Conv");
        row("fuse-mul-add, another axis", onImage("c = Conv(x, w) y = Mul(c, r)"), "Conv Mul", "each channel");
        row("fuse-matmul-add", matrix.arg("m = MatMul(x, w) y = Add(g, m)"), "Gemm");
        row("fuse-pad", onImage("t = Pad(x, p) y = Conv(t, w)"), "Conv");
        row("fuse-pad, MaxPool", onImage("t = Pad(x, p) y = MaxPool<kernel_shape = [2]>(t)"), "Pad MaxPool", "Pooling");
        row("fuse-transposes", onImage("t = Transpose<perm = [1,2,0]>(x) y = Transpose(t)"), "Transpose");
        row("fuse-reshapes",
            "g (float[N,6] x) => (float[N,3,2] y) <int64[3] a = {0,2,3}, int64[3] b = {0,0,2}, int64[3] c = {0,3,2}> { "
            "t = Reshape(x, c) y = Reshape(t, b) }",
            "Reshape");
        row("fuse-slices",
            "g (float[9] x) => (float[?] y) <int64[1] a = {2}, int64[1] b = {6}> { t = Slice(x, a, b) y = Slice(t, a, "
            "b) }",
            "Slice");
        row("fuse-layer-norm",
            matrix.arg("m = ReduceMean<axes = [-1]>(x) d = Sub(x, m) s = Pow(d, two) q = ReduceMean<axes = [1]>(s) a = "
                       "Add(q, e) r = Sqrt(a) n = Div(d, r) c = Mul(n, g) y = Add(c, v)"),
            "LayerNormalization");
        const QString gelu = matrix.arg("d = Div(x, root) f = Erf(d) a = Add(f, one) m = Mul(x, a) y = Mul(m, half)");
        row("fuse-gelu", gelu, "Gelu", {}, 20);
        row("fuse-gelu, old opset", gelu, "Div Erf Add Mul Mul", "opset 20");
        row("simplify, over no axes",
            "g (float[2] x) => (float[2] y) { t = ReduceSumSquare<noop_with_empty_axes = 1>(x) y = Neg(t) }",
            "ReduceSumSquare Neg", {}, 18);
        row("simplify, a size that may be 0",
            "g (float[N] x) => (bool y) <int64 z = {0}> { n = Size(x) y = Equal(n, z) }", "Size Equal");
        row("simplify, a wrong declaration", "g (float[N] x) => (int64[1] y) <float[4] t> { t = Neg(x) y = Shape(t) }",
            "Neg Shape");
    }
    void rules() {
        QFETCH(const QString, graph);
        QFETCH(const QString, left);
        QFETCH(const QString, note);
        QFETCH(const int, opset);
        AppliedStep step;
        const Model model = withExactlyTrainable(modelOf(graph, opset), {});
        VERIFY_NONE(refusalOf([&] { step = verified(model, QString(QTest::currentDataTag()).section(u',', 0, 0)); }));
        QCOMPARE(operatorsOf(*step.model), left);
        VERIFY_CONTAINS(step.notes.join(u' '), note);
    }

    void anInputsDefaultIsFoldedOnRequest() {
        const Model model =
            modelOf("g (float[1] x, float[1] w) => (float[1] y) <float[1] w = {3}> { t = Neg(w) y = Mul(x, t) }");
        QCOMPARE(operatorsOf(*verified(model, "simplify", R"({"freeze_inputs": true})").model), "Mul");
    }

    void insideBranchesAndFunctions() {
        const Model model =
            modelOf(R"(g (float[2] x, bool c) => (float[2] y) <float[2] w = {1,2}, float[2] twin = {1,2}> {
            t = Identity(x)
            y = If(c) <then_branch = a () => (float[2] p) { n = Neg(w) p = Add(t, n) }, else_branch = b () => (float[2] q) { q = local.F<k = 3.0>(t, twin) }> }
            <domain: "local", opset_import: ["" : 17]> F <k> (a, b) => (r) { i = Identity(a) e = Elu<alpha: float = @k>(i) r = Mul(e, b) })",
                    17, 8, R"(, "local" : 1)");
        QCOMPARE(countNodes(*verified(model, "remove-identity").model, "Identity"), 0);
        QCOMPARE(verified(model, "merge-duplicate-weights").model->graph->initializers.size(), 1U);
        const Model simple = *verified(withExactlyTrainable(model, {}), "simplify").model;
        QCOMPARE(countNodes(simple, "Neg") + countNodes(simple, "F") + std::ssize(simple.functions), 0);
        VERIFY_NONE(
            mismatch(computed(simple, {floats("x", {2}, {5, -1}), floats("c", {}, {0}, DataType::Bool)}, "y").numbers(),
                     {5, 6 * std::expm1(-1)}));
    }

    void aLossStaysTrainable() {
        const Model simple =
            *verified(applied(linearModel(), "add-loss", R"({"penalty": {"W": 0.25}})"), "simplify").model;
        QCOMPARE(readLossRecord(simple).losses.at(0).penalties.size(), 1U);
        QCOMPARE(
            computed(applied(simple, "set-tensor", R"({"name": "W", "values": [[0], [0]]})"), linearInputs(), "loss")
                .numberAt(0),
            20.75);
    }

    void aSelectionLimitsIt() {
        const Model model =
            modelOf("g (float[2] x) => (float[2] y) { a = Identity(x) b = Neg(a) c = Identity(b) y = Abs(c) }");
        QCOMPARE(operatorsOf(*verified(model, "simplify", R"({"only": ["c"]})").model), "Identity Neg Abs");
        VERIFY_CONTAINS(refusalOf([&] { applied(model, "simplify", R"({"only": ["d"]})"); }), "'d'");
    }

    void shapesAndDocStrings() {
        const Model stored =
            *verified(applied(linearModel(), "set-info", R"({"doc_string": "secret"})"), "store-shapes").model;
        QCOMPARE(typeText(stored.graph->valueInfo.at(0)->type), "float32[N, 1]");
        QVERIFY(verified(stored, "strip-shapes").model->graph->valueInfo.empty());
        QVERIFY(!bytesOf(*verified(stored, "strip-doc-strings").model).contains("secret"));
    }

    void aWrongPassIsCaughtAtItsFirstNode() {
        const Folder folder;
        const Model model = modelOf("g (float[N,4] x) => (float[N,4] y) { a = Neg(x) b = Relu(a) y = Exp(b) }");
        const Step wrong{
            "replace-op",
            {{"op_type", "Relu"},
             {"file", folder.save("abs.onnx", modelOf("g (float[N,4] i) => (float[N,4] o) { o = Abs(i) }"))}}};
        const AppliedStep step = applyStep(model, wrong, Verification::On, job());
        QCOMPARE(step.verdict.kind, Verdict::Kind::Different);
        QVERIFY(step.verdict.culprit == ItemRef::ofNode(model.graph->id, step.model->graph->findProducer("b")->id));
        VERIFY_CONTAINS(refusalOf([&] { applySteps(model, {wrong}, Verification::On, job()); }), "diverges is the Abs");
        QCOMPARE(applySteps(model, {wrong}, Verification::Off, job()).size(), 1U);
    }

    void theVerdictTriesTwoSizesAndTheUsersData() {
        const auto verdictOn = [](const char* before, const char* after, const InputSettings& inputs) {
            const QString graph = "g (float[N] x) => (float[?] y) <int64[1] a = {0}, int64[1] b = {4}, int64[1] three "
                                  "= {-4}, float top = {1e6}> { %1 }";
            return compareByRunning(modelOf(graph.arg(before)), {}, modelOf(graph.arg(after)), job(), {inputs}).kind;
        };
        QCOMPARE(verdictOn("y = Identity(x)", "y = Expand(x, b)", {}), Verdict::Kind::Different);
        QCOMPARE(verdictOn("y = Identity(x)", "y = Min(x, top)", {}), Verdict::Kind::Same);
        QCOMPARE(
            verdictOn("y = Identity(x)", "y = Min(x, top)", {.sources = {{"x", {InputSource::Kind::Constant, 2e6}}}}),
            Verdict::Kind::Different);
    }

    void randomGraphs() {
        for (uint64_t seed = 0; seed < 40; ++seed) {
            const Model model = randomRewritableModel(seed, seed % 2 == 0 ? 12 : 18);
            const QString fault = refusalOf([&] {
                if (verified(*verified(model, "simplify").model, "simplify").change.changesModel)
                    throw Error("simplify has more to do");
                verified(model, "convert-opset", seed % 2 == 0 ? R"({"opset": 21})" : R"({"opset": 11})");
                for (size_t i = seed % 5; i < allPasses().size(); i += 5) {
                    const Pass& pass = allPasses()[i];
                    if (pass.purpose == Pass::Purpose::Rewrite &&
                        std::ranges::none_of(pass.options, &OptionSpec::isRequired))
                        verified(model, pass.name);
                }
            });
            QVERIFY2(fault.isEmpty(), qPrintable(formatMessage("Seed %1: %2", seed, fault)));
        }
    }

    void realExports() {
        REQUIRE_CORPUS();
        for (const QString& name : corpusModelNames()) {
            const Verdict verdict =
                applyStep(loadModel(corpusModel(name)), stepOf("simplify"), Verification::On, job()).verdict;
            QVERIFY2(verdict.kind == Verdict::Kind::Same, qPrintable(name + ": " + verdict.text));
        }
    }

    void onnxTestData() {
        if (onnxTestDataFolder().isEmpty())
            QSKIP("libonnx-testdata is not installed");
        QStringList faults;
        int changed = 0;
        for (QDirIterator files(onnxTestDataFolder(), {"model.onnx"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            const AppliedStep step = applyStep(loadModel(path), stepOf("simplify"), Verification::On, job(),
                                               {.inputs = {.data = {QFileInfo(path).path()}}});
            changed += step.change.changesModel && step.verdict.kind == Verdict::Kind::Same ? 1 : 0;
            if (step.verdict.kind == Verdict::Kind::Different)
                faults << path + ": " + step.verdict.text;
        }
        VERIFY_NONE(faults.join(u'\n'));
        QVERIFY(changed > 100);
    }
};

const bool simplifySuite = registerSuite<SimplifyTest>("simplify");

} // namespace graft::test

#include "simplify_test.moc"
