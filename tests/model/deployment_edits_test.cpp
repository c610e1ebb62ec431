#include "model/runtime/runtime_library.h"
#include "tests/support/oracle.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace graft::test {

/// Fixing dimensions, keeping one branch, dropping inputs, and running in the user's own runtime.
class DeploymentEditsTest : public QObject {
    Q_OBJECT

    static Model cached() {
        return modelOf(R"(g (float[batch,seq] x, float[batch,past] cache, float[batch,"past + seq"] mask)
            => (float[batch,"past + seq"] y) { all = Concat<axis = 1>(cache, x) y = Mul(all, mask) })");
    }

    static Model branching() {
        return modelOf(
            R"(g (float[2] x, float[2] extra, bool flag) => (float[2] y) <float[2] a = {2,3}, float[2] b = {5,7}> {
            c = Not(flag)
            y = If(c) <then_branch = t () => (float[2] p) { p = Mul(x, a) },
                       else_branch = e () => (float[2] q) <float[2] own = {1,1}> { s = Add(extra, b) q = Add(s, own) }> })");
    }

    static QString inputsOf(const Model& model) {
        QStringList inputs;
        for (const ValueInfo& input : model.graph->inputs)
            inputs << toQString(input.name) + u' ' + typeText(input.type);
        return inputs.join("; ");
    }

private slots:
    void fixedDimensionsReachFormulasAndOutputs() {
        const Model fixed = applied(cached(), "fix-dims", R"({"dims": {"batch": 1, "seq": 2, "past": 3}})");
        QCOMPARE(inputsOf(fixed), "x float32[1, 2]; cache float32[1, 3]; mask float32[1, 5]");
        QCOMPARE(typeText(fixed.graph->outputs[0].type), "float32[1, 5]");
        VERIFY_NONE(fullCheckOf(fixed));
        QCOMPARE(inputsOf(applied(cached(), "fix-dims", R"({"dims": {"seq": 1}})")),
                 "x float32[batch, 1]; cache float32[batch, past]; mask float32[batch, past + 1]");
    }

    void wrongDimensionsAreRefused() {
        VERIFY_CONTAINS(refusalOf([] { applied(cached(), "fix-dims", R"({"dims": {"bacth": 1}})"); }), "'batch'");
        VERIFY_CONTAINS(refusalOf([] { applied(cached(), "fix-dims", R"({"dims": {"batch": 1.5}})"); }),
                        "whole number");
        const Model pairs = modelOf("g (float[N] x) => (float[?,2] y) <int64[2] s = {-1,2}> { y = Reshape(x, s) }");
        VERIFY_CONTAINS(refusalOf([&] { applied(pairs, "fix-dims", R"({"dims": {"N": 3}})"); }), "does not run");
    }

    void aKeptBranchTakesOnlyWhatItNeeds() {
        const Model then = applied(branching(), "keep-branch", R"({"node": "y", "branch": "then"})");
        QCOMPARE(inputsOf(then), "x float32[2]");
        QCOMPARE(then.graph->initializers.size(), 1U);
        QCOMPARE(computed(then, {floats("x", {2}, {1, 10})}, "y").numbers(), std::vector<double>({2, 30}));
        const Model otherwise = applied(branching(), "keep-branch", R"({"node": "y", "branch": "else"})");
        QCOMPARE(computed(otherwise, {floats("extra", {2}, {1, 10})}, "y").numbers(), std::vector<double>({7, 18}));
        VERIFY_NONE(fullCheckOf(otherwise));
        VERIFY_CONTAINS(refusalOf([] { applied(branching(), "keep-branch", R"({"node": "c", "branch": "then"})"); }),
                        "no such branch");
    }

    void unreadInputsGoOnlyOnRequest() {
        const Model model = modelOf("g (float[2] x, float[2] spare) => (float[2] y) { y = Neg(x) dead = Abs(spare) }");
        QCOMPARE(applied(model, "remove-unused").graph->inputs.size(), 2U);
        QCOMPARE(inputsOf(applied(model, "remove-unused", R"({"inputs": true})")), "x float32[2]");
    }

    void aRuntimeIsFoundInAPythonEnvironment() {
        const Folder folder;
        const QString package = "env/lib/python3.12/site-packages/onnxruntime/capi";
        QVERIFY(QDir(folder.path()).mkpath(package) && QDir(folder.path()).mkpath("env/bin"));
        folder.write(package + "/libonnxruntime_providers_shared.so", "");
        const QString library = folder.write(package + "/libonnxruntime.so.1.30.0", "");
        QCOMPARE(findRuntimeLibrary(folder.path("env")), library);
        QCOMPARE(findRuntimeLibrary(folder.write("env/bin/python3", "")), library);
        VERIFY_CONTAINS(refusalOf([&] { findRuntimeLibrary(folder.path("env/bin")); }), "no ONNX Runtime library");
    }

    void aChosenRuntimeRunsTheModelOrIsRefused() {
        if (GRAFT_IS_SANITIZED != 0)
            QSKIP("ASan cannot load a library that prefers its own symbols");
        const Folder folder;
        folder.save("m.onnx", modelOf("g (float[1] x) => (float[1] y) { y = Neg(x) }"));
        const auto runWith = [&](const QString& library) {
            return runGraft({"run", "m.onnx", "--set", "x=3", "--json", "--runtime", library}, folder);
        };
        const Outcome own = runWith(GRAFT_ORT_LIBRARY);
        QCOMPARE(own.json["outputs"][0]["values"][0], -3);
        VERIFY_CONTAINS(own.json["notes"][0].toString(), "Using your ONNX Runtime 1.");

        const Outcome text = runWith(folder.write("notes.so", "no library"));
        QCOMPARE(text.status, 2);
        VERIFY_CONTAINS(text.err, "cannot be loaded as ONNX Runtime");
    }
};

const bool deploymentEditsSuite = registerSuite<DeploymentEditsTest>("deployment_edits");

} // namespace graft::test

#include "deployment_edits_test.moc"
