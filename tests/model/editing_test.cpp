#include "model/annotations/loss_record.h"
#include "model/graph/address.h"
#include "model/graph/traversal.h"
#include "model/io/load.h"
#include "model/passes/recipe.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

/// Edits of nodes, wires, names and the interface.
class EditingTest : public QObject {
    Q_OBJECT

    /// t = Relu(x); y = t + w if c, or else −t.
    static Model capturing() {
        return modelOf(R"(g (float[2] x, bool c) => (float[2] y) <float[2] w = {1,2}> { t = Relu(x)
            y = If(c) <then_branch = a () => (float[2] p) { p = Add(t, w) }, else_branch = b () => (float[2] q) { q = Neg(t) }> })");
    }

    static QString branchFault(const Model& model, const std::vector<double>& ifTrue,
                               const std::vector<double>& ifFalse, const std::string& prefix = {}) {
        const auto result = [&](double c) {
            return computed(model, {floats(prefix + "x", {2}, {1, -1}), floats(prefix + "c", {}, {c}, DataType::Bool)},
                            prefix + "y")
                .numbers();
        };
        return fullCheckOf(model) + mismatch(result(1), ifTrue) + mismatch(result(0), ifFalse);
    }

    static QString resultFault(const Model& model, const NamedValues& inputs, const std::vector<double>& expected,
                               const std::string& output = "y") {
        return fullCheckOf(model) + mismatch(computed(model, inputs, output).numbers(), expected);
    }

    static QString outputType(const Model& model) { return typeText(model.graph->outputs.back().type); }

    static QString fixOf(const Model& model) {
        const Problems problems = analyze(model, job()).problems;
        return problems.empty() ? QString() : problems.front().fixPass;
    }

private slots:
    void branchesFollowARename() {
        VERIFY_NONE(branchFault(applied(applied(capturing(), "rename", R"({"from": "t", "to": "u"})"), "rename",
                                        R"({"from": "w", "to": "v"})"),
                                {2, 2}, {-1, 0}));
        VERIFY_NONE(branchFault(applied(capturing(), "rename", R"({"from": "t", "to": "p"})"), {2, 2}, {-1, 0}));
        VERIFY_NONE(branchFault(applied(capturing(), "rename", R"({"from": "q", "to": "negated"})"), {2, 2}, {-1, 0}));
        VERIFY_NONE(branchFault(applied(capturing(), "prefix-names", R"({"prefix": "m/"})"), {2, 2}, {-1, 0}, "m/"));
        VERIFY_CONTAINS(refusalOf([] { applied(capturing(), "rename", R"({"from": "t", "to": "w"})"); }), "already");
        VERIFY_CONTAINS(refusalOf([] { applied(capturing(), "rename", R"({"from": "p", "to": "x"})"); }), "already");
    }

    void theLossRecordFollowsRenames() {
        const Model model = applied(applied(applied(linearModel(), "add-loss", R"({"penalty": {"W": 1}})"), "rename",
                                            R"({"from": "W", "to": "V"})"),
                                    "prefix-names", R"({"prefix": "a."})");
        const LossRecord record = readLossRecord(model);
        QCOMPARE(record.warnings, QStringList());
        QCOMPARE(record.losses.at(0).penalties.at(0).tensor, "a.V");
    }

    void extractTakesWhatBranchesRead() {
        VERIFY_NONE(branchFault(applied(capturing(), "extract", R"({"inputs": ["x", "c"], "outputs": ["y"]})"), {2, 2},
                                {-1, 0}));
        const Model part = applied(capturing(), "extract", R"({"inputs": ["t"], "outputs": ["y"]})");
        QCOMPARE(countNodes(part, "Relu"), 0);
        VERIFY_NONE(resultFault(part, {floats("t", {2}, {-3, 3}), floats("c", {}, {1}, DataType::Bool)}, {-2, 5}));
    }

    void editsWorkInsideBranches() {
        const QString inThen = R"("graph": ["y", "then_branch"])";
        VERIFY_NONE(branchFault(
            applied(capturing(), "change-op", formatMessage(R"({%1, "node": "p", "op_type": "Sub"})", inThen)), {0, -2},
            {-1, 0}));
        VERIFY_NONE(branchFault(
            applied(capturing(), "add-node", formatMessage(R"({%1, "op_type": "Neg", "after": "p"})", inThen)),
            {-2, -2}, {-1, 0}));
        VERIFY_NONE(branchFault(
            applied(capturing(), "connect", formatMessage(R"({%1, "node": "p", "slot": 1, "value": "x"})", inThen)),
            {2, -1}, {-1, 0}));
        VERIFY_NONE(branchFault(applied(capturing(), "bypass", formatMessage(R"({%1, "nodes": ["p"]})", inThen)),
                                {1, 0}, {-1, 0}));
        VERIFY_NONE(branchFault(applied(capturing(), "bypass", R"({"nodes": ["t"]})"), {2, 1}, {-1, 1}));
        VERIFY_CONTAINS(refusalOf([&] {
                            applied(capturing(), "connect",
                                    formatMessage(R"({%1, "node": "p", "value": "y"})", inThen));
                        }),
                        "cycle");
    }

    void editsWorkInsideFunctions() {
        Model model = modelOf(R"(g (float[2] x) => (float[2] y) { y = local.F(x) }
            <domain: "local", opset_import: ["" : 17]> F (a) => (b) { b = Add(a, a) })",
                              17, 8, R"(, "local" : 1)");
        QCOMPARE(pathOf(model, model.functions.front().body->id), QStringList("function:local.F"));
        model = applied(
            model, "add-weight",
            R"({"graph": ["function:local.F"], "name": "k", "shape": [2], "value": 10, "node": "b", "slot": 1})");
        model = applied(
            model, "add-node",
            R"({"graph": ["function:local.F"], "op_type": "LeakyRelu", "attributes": {"alpha": 2}, "after": "b"})");
        VERIFY_NONE(resultFault(model, {floats("x", {2}, {1, -11})}, {11, -2}));
    }

    void declaredShapesFollowABypass() {
        const Model model =
            modelOf(R"(g (float[N,1,8,8] x) => (float[N,1,4,4] y) <float[1,1,1,1] w = {2}, float[N,1,4,4] c> {
            p = MaxPool<kernel_shape = [2,2], strides = [2,2]>(x) c = Conv(p, w) y = Relu(c) })");
        const Model bypassed = applied(model, "bypass", R"({"nodes": ["p"]})");
        QCOMPARE(outputType(bypassed), "float32[N, 1, 8, 8]");
        VERIFY_NONE(fullCheckOf(bypassed));
        QCOMPARE(outputType(applied(model, "set-attribute", R"({"node": "p", "name": "strides", "value": [4, 4]})")),
                 "float32[N, 1, 2, 2]");
        QCOMPARE(outputType(applied(model, "add-output", R"({"value": "p"})")), "float32[N, 1, 4, 4]");
        QCOMPARE(outputType(applied(model, "add-node",
                                    R"({"op_type": "Cast", "attributes": {"to": "float16"}, "after": "y"})")),
                 "float16[N, 1, 4, 4]");
    }

    void splicingIntoOneEdge() {
        const Model model = modelOf("g (float[1] x) => (float[1] y) { y = Sub(x, x) }");
        VERIFY_NONE(
            resultFault(applied(model, "add-node", R"({"op_type": "Neg", "after": "x", "before": "y", "slot": 1})"),
                        {floats("x", {1}, {3})}, {6}));
    }

    void cyclesAreRefusedAndMismatchesExplained() {
        const Model model = modelOf("g (float[2] x, int64[2] k) => (float[2] y) { t = Add(x, x) y = Neg(t) }");
        VERIFY_CONTAINS(refusalOf([&] { applied(model, "connect", R"({"node": "t", "slot": 1, "value": "y"})"); }),
                        "cycle");
        VERIFY_CONTAINS(
            applyStep(model, stepOf("connect", R"({"node": "t", "slot": 1, "value": "k"})"), Verification::On, job())
                .notes.join(u' '),
            "same type");
        VERIFY_NONE(resultFault(applied(model, "connect-output", R"({"output": "y", "value": "t"})"),
                                {floats("x", {2}, {1, 2}), integers("k", {2}, {0, 0})}, {2, 4}));
    }

    void deletingWithAllThatOnlyItNeeds() {
        const Model model = applied(modelOf("g (float[1] x) => (float[1] y, float[1] z) <float[1] w = {2}> { s = "
                                            "Abs(x) m = Mul(s, w) z = Exp(m) y = Neg(s) }"),
                                    "delete", R"({"outputs": ["z"], "with_feeders": true})");
        QCOMPARE(model.graph->nodes.size(), 2U);
        QVERIFY(model.graph->initializers.empty());
        VERIFY_NONE(resultFault(model, {floats("x", {1}, {-3})}, {-3}));
    }

    void inputsBecomeWeightsAndBack() {
        for (const int irVersion : {3, 8}) {
            const Model model = modelOf("g (float[2] x, float[2] k) => (float[2] y) { y = Mul(x, k) }", 8, irVersion);
            const Model fixed = applied(model, "input-to-weight", R"({"name": "k", "fill": "range", "value": 5})");
            VERIFY_NONE(resultFault(fixed, {floats("x", {2}, {1, 2})}, {0, 10}));
            VERIFY_NONE(differenceOf(model, applied(fixed, "weight-to-input", R"({"name": "k"})")));
        }
    }

    void transposedInputsAndOutputsKeepTheirNames() {
        const Model model = modelOf("g (float[1,2,3] x) => (float[1,2,3] y) { y = Neg(x) }");
        const Model fed = applied(model, "transpose-io", R"({"name": "x", "perm": [2, 0, 1]})");
        QCOMPARE(typeText(fed.graph->inputs.front().type), "float32[3, 1, 2]");
        VERIFY_NONE(resultFault(fed, {floats("x", {3, 1, 2}, {1, 4, 2, 5, 3, 6})}, {-1, -2, -3, -4, -5, -6}));
        const Model given = applied(model, "transpose-io", R"({"name": "y", "perm": [2, 0, 1]})");
        QCOMPARE(outputType(given), "float32[3, 1, 2]");
        VERIFY_NONE(resultFault(given, {floats("x", {1, 2, 3}, {1, 2, 3, 4, 5, 6})}, {-1, -4, -2, -5, -3, -6}));
        VERIFY_CONTAINS(refusalOf([&] { applied(model, "transpose-io", R"({"name": "y", "perm": [0, 1]})"); }),
                        "float32[1, 2, 3]");
    }

    void mergingAModelWithItsLike() {
        const Folder folder;
        const QString graph = "g (float[2] x) => (float[2] y) <float[2] w = {%1}> { [n] t = Mul(x, w) y = Relu(t) }";
        folder.save("next.onnx", modelOf(formatMessage(graph, "10,100"), 18));
        const QString recipe =
            folder.write("r.json", R"({"steps": [{"pass": "merge", "file": "next.onnx", "connect": {"y": "x"}}]})");
        const Model merged =
            *applySteps(modelOf(formatMessage(graph, "2,3"), 13), readRecipe(recipe), Verification::On, job())
                 .back()
                 .model;
        QCOMPARE(outputNames(*merged.graph), std::vector<std::string>{"y"});
        VERIFY_NONE(resultFault(merged, {floats("x", {2}, {1, 1})}, {20, 300}));
    }

    void parameterReplacementFiles() {
        const Folder folder;
        const Model model = modelOf(
            R"(g (float[2,3] x) => (float[2,3] y) <float[1] k = {1}> { ["/a/Mul"] t = Mul(x, k) ["/a/LeakyRelu"] y = LeakyRelu(t) })");
        const auto replaced = [&](const QByteArray& operations) {
            return applySteps(model,
                              readRecipe(folder.write("p.json",
                                                      "{\"format_version\": 1, \"operations\": [" + operations + "]}")),
                              Verification::On, job())
                .back();
        };
        const AppliedStep last =
            replaced(R"({"op_name": "wa/a/Mul", "param_target": "inputs", "param_name": "k", "values": [2]},
            {"op_name": "/a/LeakyRelu", "param_target": "attributes", "param_name": "alpha", "values": 0.5},
            {"op_name": "/a/LeakyRelu", "param_target": "outputs", "param_name": "y", "post_process_transpose_perm": [1, 0]})");
        VERIFY_NONE(resultFault(*last.model, {floats("x", {2, 3}, {1, 2, 3, -1, -2, -3})}, {2, -1, 4, -2, 6, -3}));
        VERIFY_CONTAINS(last.notes.join(u' '), "NHWC");
        VERIFY_CONTAINS(last.notes.join(u' '), "3×2");
        QCOMPARE(
            outputType(
                *replaced(
                     R"({"op_name": "/a/Mul", "param_target": "inputs", "param_name": "x", "pre_process_transpose_perm": [1, 0]})")
                     .model),
            "float32[3, 2]");
        VERIFY_CONTAINS(
            refusalOf([&] {
                replaced(R"({"op_name": "/a/Mul", "param_target": "inputs", "param_name": "x", "new_shape": [6]})");
            }),
            "'new_shape'");
    }

    void problemsOfferTheirFixes() {
        const std::vector<std::pair<Model, const char*>> cases{
            {modelOf("g (float[2] x) => (float[2] y) <int64[2] k = {1,2}> { y = Add(x, k) }"), "cast-initializers"},
            {modelOf("g (float[2] x) => (float[3] y) { y = Neg(x) }"), "refresh-shapes"},
            {modelOf("g (float[2] x) => (float[2] y) { y = ai.onnx.ml.Binarizer(x) }"), "import-opsets"}};
        for (const auto& [model, fix] : cases) {
            QCOMPARE(fixOf(model), fix);
            VERIFY_NONE(fullCheckOf(applied(model, fix)));
        }
    }

    void theMistypedBiasIsCast() {
        REQUIRE_CORPUS();
        const Model model = loadModel(corpusModel("conv_transpose_bad_bias"));
        const Model mended = applied(model, fixOf(model));
        NamedValues inputs;
        for (const ValueInfo& input : mended.graph->requiredInputs()) {
            const Sizes dims = fixedSizes(input.type).value_or(Sizes());
            inputs.push_back(
                floats(input.name, dims,
                       dims[1] == 1 ? std::vector<double>{0, 1, 2, 3, 4, 5, 6, 7, 8} : std::vector<double>(18, 1)));
        }
        VERIFY_NONE(resultFault(mended, inputs, convTransposeResult(), mended.graph->outputs.front().name));
    }

    void multiplyAddsWorkedByHand() {
        const Model model = modelOf(
            R"(g (float[N,2,5,5] x, float[4,2,3,3] k, float[36,7] w) => (float[N,7] y) { c = Conv(x, k) f = Flatten(c) y = MatMul(f, w) })");
        const MultiplyAdds costs = analyze(model, job()).cost.byNode;
        QCOMPARE(costs.at(model.graph->nodes[0]->id), 4 * 3 * 3 * 2 * 3 * 3);
        QCOMPARE(costs.at(model.graph->nodes[2]->id), 36 * 7);
    }
};

const bool editingSuite = registerSuite<EditingTest>("editing");

} // namespace graft::test

#include "editing_test.moc"
