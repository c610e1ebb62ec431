#include "model/annotations/trainable.h"
#include "model/io/load.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QTest>

namespace graft::test {

/// Only what a model's author trained is trained.
class TrainableTest : public QObject {
    Q_OBJECT

    static QString trainableIn(const Model& model) {
        QStringList names;
        for (const std::string& name : trainableTensors(*model.graph))
            names << toQString(name);
        return names.join(u' ');
    }

    static QString listOf(int count, const std::function<double(int)>& element) {
        QStringList numbers;
        for (int i = 0; i < count; ++i)
            numbers << QString::number(element(i), 'f', 6);
        return '{' + numbers.join(u',') + '}';
    }

    static QString sinusoids(int rows) {
        return listOf(rows * 4, [](int i) {
            const int row = i / 4;
            const double angle = row * (i % 4 < 2 ? 1 : 0.01);
            return i % 2 == 0 ? std::sin(angle) : std::cos(angle);
        });
    }

    static QString learned(int count) {
        return listOf(count, [](int i) { return std::sin(i * i + 1.0) / 3; });
    }

private slots:
    void besideALayer_data() {
        QTest::addColumn<QString>("tensors");
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("expected");
        // The names say nothing, as an exporter's do. h is x·m.
        const auto row = [](const char* title, const QString& tensors, const char* nodes, const char* expected) {
            QTest::newRow(title) << tensors << nodes << expected;
        };
        row("bias", "float[4] p = {0,0,0,0}", "y = Add(h, p)", "m p");
        row("spelt-out norm", "float p = {0.00001}, float[4] q = {1,1,1,1}, float[4] r = {0,0,0,0}",
            "s = Mul(h, h) v = ReduceMean(s) e = Add(v, p) d = Sqrt(e) n = Div(h, d) g = Mul(n, q) y = Add(g, r)",
            "m q r");
        row("epsilon with an axis", "float[1] p = {0.00001}", "e = Add(h, p) y = Sqrt(e)", "m");
        row("GELU", "float p = {1.4142}, float[1] q = {1}, float[1,1,1] r = {0.5}",
            "d = Div(h, p) e = Erf(d) a = Add(e, q) g = Mul(h, a) y = Mul(g, r)", "m");
        row("one minus a mask", "float p = {1}, float q = {-10000}", "s = Sub(p, x) t = Mul(s, q) y = Add(h, t)", "m");
        row("a number added to many outputs", "float[1] p = {3}", "y = Add(h, p)", "m");
        row("the bias of one output", "float[4,1] p = {1,2,3,4}, float[1] q = {0}", "o = MatMul(h, p) y = Add(o, q)",
            "m p q");
        row("one slope", "float[1] p = {0.25}", "y = PRelu(h, p)", "m p");
        row("additive mask", "float[4] p = {0,0,-inf,-inf}", "y = Add(h, p)", "m");
        row("causal mask", "float[2,4] p = {1,0,0,0,1,1,0,0}", "y = Mul(h, p)", "m");
        row("sinusoids added", "float[8,4] p = " + sinusoids(8), "y = Add(h, p)", "m");
        row("sinusoids looked up", "float[8,4] p = " + sinusoids(8), "i = Cast<to=7>(x) t = Gather(p, i) y = Add(h, t)",
            "m");
        row("learned positions", "float[8,4] p = " + learned(32), "y = Add(h, p)", "m p");
        row("an embedding", "float[8,4] p = " + learned(32), "i = Cast<to=7>(x) t = Gather(p, i) y = Add(h, t)", "m p");
        row("rotary frequencies", "float[1,4] p = {1,0.1,0.01,0.001}",
            "i = Flatten<axis=2>(x) a = MatMul(i, p) c = Cos(a) y = Mul(h, c)", "m");
        row("a learned frequency", "float[4] p = {0.3,1.2,0.7,0.9}", "a = Mul(h, p) y = Sin(a)", "m p");
        row("anchors", "float[4,4] p = " + listOf(16, [](int i) { return i % 5 + 0.5; }), "r = Relu(h) y = Add(r, p)",
            "m");
        row("input normalisation",
            "float[4] p = {0.4,0.5,0.3,0.2}, float[4] q = {4.3,4.4,4.2,4.1}, float[4,4] r = " + learned(16),
            "c = Sub(x, p) n = Mul(c, q) y = MatMul(n, r)", "m r");
        row("spelt-out batch norm",
            "float[4] p = {0.1,0.3,0.2,0.4}, float[4] q = {1.1,0.9,1.3,0.7}, float[4] r = {1,1,1,1}",
            "d = Sqrt(q) f = Div(r, d) c = Sub(h, p) y = Mul(c, f)", "m r");
        row("a transposed, cast weight", "float16[4,4] p = {0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}",
            "t = Transpose(p) c = Cast<to=1>(t) y = MatMul(h, c)", "m p");
        row("a scale of stored integers", "int8[4,1] i = {1,2,3,4}, float[4,1] p = {0.1,0.3,0.2,0.4}",
            "c = Cast<to=1>(i) w = Mul(c, p) y = MatMul(h, w)", "m");
        row("a group norm's filler", "int64[3] s = {0,2,-1}, float[2] p = {1,1}, float[2] q = {0,0}",
            "r = Reshape(h, s) y = InstanceNormalization(r, p, q)", "m");
        row("in a branch", "bool c = {1}, float[4] p = {0.1,0.3,0.2,0.4}, float q = {2}",
            "y = If(c) <then_branch = a () => (u) { u = Add(h, p) }, else_branch = b () => (v) { v = Mul(h, q) }>",
            "m p");
    }

    void besideALayer() {
        QFETCH(const QString, tensors);
        QFETCH(const QString, nodes);
        QFETCH(const QString, expected);
        QCOMPARE(
            trainableIn(modelOf(formatMessage("g (float[N,4] x) => (y) <float[4,4] m = %1, %2> { h = MatMul(x, m) %3 }",
                                              learned(16), tensors, nodes))),
            expected);
    }

    void singleNumbersOfAModelWithoutLayers() {
        const Model model =
            modelOf(R"(g (float[N,1] x) => (float[N,1] y) <float[1] p = {2}, float b = {0}, float half = {0.5}> {
            m = Mul(x, p) s = Add(m, b) y = Mul(s, half) })");
        QCOMPARE(trainableIn(model), "b p");
        // Neither a penalty nor the backward nodes change that.
        QCOMPARE(
            trainableIn(applied(applied(model, "add-loss", R"({"penalty": {"p": 1, "half": 1}})"), "add-gradients")),
            "b p");
    }

    void theExportersWordCounts() {
        const auto tensor = [](const char* name, const char* kind) {
            return formatMessage(R"(initializer { name: "%1" data_type: 1 %3 } value_info { name: "%1"
                metadata_props { key: "pkg.torch.export.graph_signature.InputSpec.kind" value: "%2" } })",
                                 name, kind, *name == 'p' ? "float_data: 2.6" : "dims: 2 float_data: [0.3, 0.8]");
        };
        const QByteArray bytes = bytesOfTextProto(formatMessage(R"(ir_version: 10 opset_import { version: 18 } graph {
            input { name: "x" } output { name: "y" } %1 %2
            node { op_type: "Mul" input: ["x", "p"] output: "h" } node { op_type: "Add" input: ["h", "q"] output: "y" } })",
                                                                tensor("p", "PARAMETER"), tensor("q", "BUFFER")));
        QCOMPARE(trainableIn(loadModelFromBytes(bytes.toStdString(), "m")), "p");
    }

    void exports() {
        REQUIRE_CORPUS();
        const auto count = [](const QString& name) {
            return trainableTensors(*loadModel(corpusFolder() + "/producers/" + name + ".onnx").graph).size();
        };
        QCOMPARE(count("bert_dynamo"), 41U);
        // Its two norms in each of 6 layers, and the last one. Neither scales nor rotary tables.
        QCOMPARE(count("genai_int4"), 13U);
    }

    void trainingLeavesConstantsAndOtherHeads() {
        const Folder folder;
        const Model model = modelOf(R"(g (float[N,1] x) => (float[N,1] y, float[N,1] z)
            <float[1,1] m = {1}, float one = {1}, float[1,1] other = {3}> { h = MatMul(x, m) y = Sub(one, h) z = MatMul(x, other) })");
        const Trained trained = train(applied(model, "add-loss", R"({"output": "y"})"),
                                      {.inputs = {.data = {folder.write("rows.csv", "x,label\n1,5\n2,7\n")}},
                                       .optimizer = Optimizer::AdamW,
                                       .learningRate = 0.1,
                                       .epochs = 5});
        QVERIFY(trained.weight("m").front() < 0.6);
        QCOMPARE(trained.weight("one").front(), 1);
        QCOMPARE(trained.weight("other").front(), 3);
    }
};

const bool trainableSuite = registerSuite<TrainableTest>("trainable");

} // namespace graft::test

#include "trainable_test.moc"
