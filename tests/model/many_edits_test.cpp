#include "tests/support/deployed_models.h"
#include "tests/support/oracle.h"
#include "tests/support/rewriting.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>

namespace graft::test {

/// Edits of many nodes in one step, and those that stand for many steps.
class ManyEditsTest : public QObject {
    Q_OBJECT

    static QString outputsOf(const Model& model) {
        QStringList names;
        for (const ValueInfo& output : model.graph->outputs)
            names << toQString(output.name);
        return names.join(u' ');
    }

    /// Layer i multiplies by i + 2, and appends its input to a cache.
    static Model cachedStack() {
        QStringList inputs;
        QStringList outputs;
        QStringList weights;
        QString nodes;
        for (int i = 0; i < 3; ++i) {
            inputs << QString(R"(float[1, past, 2] "past_key_values.%1.key")").arg(i);
            outputs << QString(R"(float[1, total, 2] "present.%1.key")").arg(i);
            weights << QString("float[2] w%1 = {%2, %2}").arg(i).arg(i + 2);
            nodes +=
                QString(R"(["/layers.%1/cache"] "present.%1.key" = Concat <axis = 1> ("past_key_values.%1.key", h%1)
                                ["/layers.%1/scale"] h%2 = Mul (h%1, w%1) )")
                    .arg(i)
                    .arg(i + 1);
        }
        return modelOf(QString("g (float[1, 1, 2] h0, %1) => (float[1, 1, 2] y, %2) <%3> { %4 y = Neg (h3) }")
                           .arg(inputs.join(u','), outputs.join(u','), weights.join(u','), nodes));
    }

private slots:
    void patternsStandForNodesAndValues() {
        const Model model = denseStack(3);
        QCOMPARE(operatorsOf(applied(model, "bypass", R"({"nodes": ["/layer.?/act"]})")).left(20),
                 "MatMul MatMul MatMul");
        QCOMPARE(countNodes(applied(model, "change-op", R"({"node": "op:LeakyRelu", "op_type": "Elu"})"), "Elu"), 3);
        QCOMPARE(outputsOf(applied(model, "add-output", R"({"value": "h*"})")), "y h0 h1 h2");
        const Model steep = applied(model, "set-attribute", R"({"node": ["a0", "y"], "name": "alpha", "value": 2})");
        QCOMPARE(steep.graph->findProducer("y")->attributeOr<float>("alpha", 0), 2);
        QCOMPARE(steep.graph->findProducer("a1")->attributeOr<float>("alpha", 0), 0.5);
    }

    void aPatternThatFitsNothingOrTooMuchIsNamed() {
        VERIFY_CONTAINS(refusalOf([] { applied(denseStack(2), "bypass", R"({"nodes": ["/block.*"]})"); }),
                        "'/block.*' matches no node");
        VERIFY_CONTAINS(
            refusalOf([] { applied(denseStack(2), "connect", R"({"node": "y", "slot": 0, "value": "h*"})"); }),
            "takes one name");
    }

    void anEditIsRepeatedInEveryBlock() {
        const Model edited = applied(denseStack(3), "in-every-block",
                                     R"({"step": {"pass": "add-node", "op_type": "Tanh", "after": "h1"}})");
        QCOMPARE(operatorsOf(edited), "MatMul Tanh LeakyRelu MatMul Tanh LeakyRelu MatMul Tanh LeakyRelu");
        VERIFY_CONTAINS(refusalOf([] {
                            applied(detectorLikeModel(), "in-every-block",
                                    R"({"step": {"pass": "bypass", "nodes": ["scores"]}})");
                        }),
                        "several of");
    }

    void aLayerGoesWithItsCache() {
        const Model shorter = applied(cachedStack(), "remove-layer", R"({"nodes": ["/layers.1*"]})");
        VERIFY_NONE(fullCheckOf(shorter));
        QCOMPARE(outputsOf(shorter), "y present.0.key present.1.key");
        const NamedValues inputs{floats("h0", {1, 1, 2}, {1, 10}), floats("past_key_values.0.key", {1, 1, 2}, {0, 0}),
                                 floats("past_key_values.1.key", {1, 1, 2}, {7, 7})};
        VERIFY_NONE(mismatch(computed(shorter, inputs, "y").numbers(), {-8, -80}));
        VERIFY_NONE(mismatch(computed(shorter, inputs, "present.1.key").numbers(), {7, 7, 2, 20}));
    }

    void aPatternIsReplacedWhereverItOccurs() {
        const Model model = modelOf(R"(g (float[2] x) => (float[2] y) {
            s1 = Sigmoid (x) m1 = Mul (x, s1)
            s2 = Sigmoid (m1) m2 = Mul (s2, m1)
            s3 = Sigmoid (m2) y = Mul (s3, x) })");
        const Model replaced = applied(model, "replace-pattern", R"({"nodes": ["s1", "m1"], "op_type": "HardSwish"})");
        QCOMPARE(operatorsOf(replaced), "HardSwish HardSwish Sigmoid Mul");
        VERIFY_NONE(fullCheckOf(replaced));
    }

    void aModelPreparesItsOwnPictures() {
        const Model model = modelOf("g (float[N, 3, 1, 2] x) => (float[N, 3, 1, 2] y) { y = Identity (x) }");
        const Model prepared =
            applied(model, "add-preprocessing",
                    R"({"input": "x", "layout": "NHWC", "type": "uint8", "scale": 0.1, "mean": [1, 2, 3], "std": 2})");
        QCOMPARE(typeText(prepared.graph->inputs[0].type), "uint8[N, 1, 2, 3]");
        VERIFY_NONE(mismatch(
            computed(prepared, {floats("x", {1, 1, 2, 3}, {10, 20, 30, 50, 100, 250}, DataType::UInt8)}, "y").numbers(),
            {0, 2, 0, 4, 0, 11}));
        VERIFY_CONTAINS(refusalOf([&] { applied(model, "add-preprocessing", R"({"mean": [1, 2]})"); }), "2 numbers");
    }

    void theTopClassesComeWithProbabilities() {
        const Model model = modelOf("g (float[N, 3] x) => (float[N, 3] logits) { logits = Neg (x) }");
        const Model top = applied(model, "add-top-k", R"({"k": 2})");
        const NamedValues x{floats("x", {1, 3}, {-std::log(3), 0, -std::log(6)})};
        VERIFY_NONE(mismatch(computed(top, x, "top_indices").numbers(), {2, 0}));
        VERIFY_NONE(mismatch(computed(top, x, "top_scores").numbers(), {0.6, 0.3}));
        VERIFY_CONTAINS(refusalOf([&] { applied(model, "add-top-k", R"({"k": 4})"); }), "from 1 to 3");
    }

    void aNewWeightTakesAList() {
        const Model model =
            applied(denseStack(1), "add-weight", R"({"name": "s", "type": "int64", "values": [-1, 2, 2]})");
        QCOMPARE(typeText(model.graph->findInitializer("s")->valueType()), "int64[3]");
        VERIFY_NONE(mismatch(model.graph->findInitializer("s")->toArray().numbers(), {-1, 2, 2}));
    }

    void transposesCancelThroughElementwiseNodes() {
        const Model model = modelOf(R"(g (float[1, 3, 4, 5] x) => (float[1, 3, 4, 5] y) <float[3] bias = {1, 2, 3}> {
            last = Transpose <perm = [0, 2, 3, 1]> (x)
            shifted = Add (last, bias)
            active = Relu (shifted)
            y = Transpose <perm = [0, 3, 1, 2]> (active) })");
        QCOMPARE(operatorsOf(*verified(model, "simplify").model), "Add Relu");
    }
};

const bool manyEditsSuite = registerSuite<ManyEditsTest>("many_edits");

} // namespace graft::test

#include "many_edits_test.moc"
