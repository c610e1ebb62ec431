#include "model/annotations/data_record.h"
#include "model/annotations/quantized_weights.h"
#include "model/inputs/class_names.h"
#include "model/io/load.h"
#include "model/passes/training/weight_choice.h"
#include "tests/support/media.h"
#include "tests/support/oracle.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/tokenizers.h"

#include <QDir>
#include <QTest>

namespace graft::test {

class HeadsAndAdaptersTest : public QObject {
    Q_OBJECT

    static Model withWeight(const Model& model, const char* name, const char* values) {
        return applied(model, "set-tensor", formatMessage(R"({"name": "%1", "values": [%2]})", name, values));
    }

    /// Its features are the table's rows: (1, 10), (2, 30) and (6, 20) for the ids 1 to 3.
    static Model encoder() {
        return modelOf(R"(g (int64[N,T] input_ids, int64[N,T] attention_mask) => (float[N,T,2] last_hidden_state)
            <float[4,2] table = {99,99, 1,10, 2,30, 6,20}> { last_hidden_state = Gather(table, input_ids) })");
    }

    /// Three blocks, whose weights are named as PyTorch's older exporter names them.
    static Model blocks() {
        Model model = modelOf(
            R"(g (float[N,2] x) => (float[N,2] y) <float[2,2] m0 = {1,2,3,5}, float[2,2] m1 = {1,2,3,6}, float[2,2] m2 = {1,2,3,7},
            float[2] bias = {1,2}, float[2,2] m3 = {1,2,3,8}> { a = MatMul(x, m0) b = MatMul(a, m1) c = MatMul(b, m2) d = Add(c, bias) y = MatMul(d, m3) })");
        for (const auto& [value, name] : {std::pair("a", "/body/layer.0/q/MatMul"),
                                          {"b", "/body/layer.1/q/MatMul"},
                                          {"c", "/body/layer.2/v/MatMul"},
                                          {"d", "/body/layer.2/v/Add"},
                                          {"y", "/fc/MatMul"}})
            model = applied(model, "set-node", formatMessage(R"({"node": "%1", "name": "%2"})", value, name));
        return model;
    }

private slots:
    void oneNamedClassIsRefused() {
        VERIFY_CONTAINS(refusalOf([] { applied(encoder(), "replace-head", R"({"classes": ["bag"]})"); }),
                        "only one class, 'bag'");
    }

    void theLastLayerIsFoundBehindItsTail_data() {
        QTest::addColumn<QString>("graph");
        QTest::addColumn<std::vector<double>>("expected");
        const QString weights = "<float[2,3] w = {1,2,3,4,5,6}, float[3] c = {1,2,3}, float[3,2,1,1] k = "
                                "{1,2,3,4,5,6}, int64[2] flat = {-1,3}, "
                                "int64[4] cube = {-1,2,1,1}, float s = {0.25}, int8 z = {0}, int8[2,3] q = "
                                "{1,2,3,4,5,6}, int64[3] names = {7,8,9}>";
        const auto add = [&](const char* name, const char* output, const char* nodes,
                             const std::vector<double>& expected) {
            QTest::newRow(name) << formatMessage("g (float[1,2] x) => (%1 y) %2 { f = Relu(x) %3 }", output, weights,
                                                 nodes)
                                << expected;
        };
        // The new head will give the scores 1 and 2.
        const double high = 1 / (1 + std::exp(-1));
        add("Gemm", "float[1,3]", "y = Gemm(f, w, c)", {1, 2});
        add("Softmax", "float[1,3]", "p = MatMul(f, w) l = Add(c, p) y = Softmax(l)", {1 - high, high});
        add("ArgMax", "int64[1]", "l = MatMul(f, w) p = Softmax(l) y = ArgMax<axis = 1, keepdims = 0>(p)", {1});
        add("table of labels", "int64[1,1]", "l = MatMul(f, w) i = ArgMax<axis = 1>(l) y = Gather(names, i)", {1});
        add("reshaped Conv", "float[1,3]", "r = Reshape(f, cube) l = Conv(r, k) y = Reshape(l, flat)", {1, 2});
        add("pooled Conv", "float[1,3]",
            "r = Reshape(f, cube) l = Conv(r, k) a = Relu(l) m = GlobalAveragePool(a) y = Flatten(m)", {1, 2});
        add("quantized", "float[1,3]",
            "v = DequantizeLinear(q, s, z) l = MatMul(f, v) i = QuantizeLinear(l, s, z) y = DequantizeLinear(i, s, z)",
            {1, 2});
        add("integers", "float[1,3]",
            "i, r, o = DynamicQuantizeLinear(f) p = MatMulInteger(i, q, o) e = Cast<to = 1>(p) t = Mul(r, s) l = "
            "Mul(e, t) y = Add(l, c)",
            {1, 2});
    }

    void theLastLayerIsFoundBehindItsTail() {
        QFETCH(QString, graph);
        QFETCH(std::vector<double>, expected);
        const Model model =
            withWeight(applied(modelOf(graph), "replace-head", R"({"classes": 2})"), "head.weight", "1, 0, 0, 1");
        VERIFY_NONE(fullCheckOf(model));
        VERIFY_NONE(mismatch(computed(model, {floats("x", {1, 2}, {1, 2})}, "y").numbers(), expected));
        QCOMPARE(trainedTensors(*model.graph).count("head.weight") + trainedTensors(*model.graph).count("head.bias"),
                 2U);
        VERIFY_NONE(errorsOf(applied(model, "add-loss", R"({"score": "cross_entropy", "output": 0})")));
    }

    void poolingLeavesOutPadding() {
        const NamedValues texts{integers("input_ids", {2, 3}, {1, 2, 3, 0, 3, 1}),
                                integers("attention_mask", {2, 3}, {1, 1, 0, 0, 1, 1})};
        for (const auto& [pooling, expected] : std::map<QString, std::vector<double>>{{"mean", {1.5, 20, 3.5, 15}},
                                                                                      {"cls", {1, 10, 6, 20}},
                                                                                      {"last", {2, 30, 1, 10}},
                                                                                      {"max", {2, 30, 6, 20}}}) {
            const Model model =
                applied(encoder(), "replace-head", formatMessage(R"({"classes": 2, "pooling": "%1"})", pooling));
            VERIFY_NONE(mismatch(computed(withWeight(model, "head.weight", "1, 0, 0, 1"), texts, "logits").numbers(),
                                 expected));
            QCOMPARE(trainedTensors(*model.graph), TensorNames({"head.bias", "head.weight"}));
        }
        const Model perToken = applied(encoder(), "replace-head", R"({"classes": 5, "pooling": "none"})");
        QCOMPARE(computed(perToken, texts, "logits").dims, Sizes({2, 3, 5}));
    }

    void aSegmentationKeepsItsSize() {
        const Model model = applied(
            modelOf(
                R"(g (float[N,1,4,4] image) => (float[N,2,4,4] y) <float[2,1,1,1] k = {1,2}, int64[4] full = {1,2,4,4}> {
            f = MaxPool<kernel_shape = [2,2], strides = [2,2]>(image) l = Conv(f, k) y = Resize<mode = "linear">(l, , , full) })"),
            "replace-head", R"({"classes": 3})");
        QCOMPARE(computed(model, {floats("image", {2, 1, 4, 4}, std::vector<double>(32, 1))}, "y").dims,
                 Sizes({2, 3, 4, 4}));
    }

    void withoutAHeadTheValueIsAskedFor() {
        const Model model = modelOf("g (float[N,2] x) => (float[N,2] scores) <float[2,2] w = {1,2,3,4}> { p = "
                                    "MatMul(x, w) f = Tanh(p) scores = Mul(f, f) }");
        VERIFY_CONTAINS(refusalOf([&] { applied(model, "replace-head", R"({"classes": 3})"); }), "'f'");
        QCOMPARE(computed(applied(model, "replace-head", R"({"classes": 3, "output": "f"})"),
                          {floats("x", {1, 2}, {1, 2})}, "logits")
                     .dims,
                 Sizes({1, 3}));
        VERIFY_CONTAINS(refusalOf([&] { applied(model, "replace-head", R"({"classes": ["a", "a"], "output": "f"})"); }),
                        "twice");
        VERIFY_CONTAINS(refusalOf([&] { applied(model, "replace-head", R"({"classes": 0})"); }), "classes");
    }

    void theOldClassNamesAndLossGo() {
        const Folder folder;
        folder.write("labels.txt", "red\ngreen\nblue\n");
        const InputSettings beside{.modelPath = folder.path("m.onnx")};
        const Model old = applied(colorClassifier(), "add-loss", R"({"score": "cross_entropy"})");
        QCOMPARE(classNamesOf(old, beside, "logits", 3).size(), 3);
        const Model numbered = applied(old, "replace-head", R"({"classes": 3})");
        QVERIFY(classNamesOf(numbered, beside, "logits", 3).isEmpty() && !numbered.graph->findInput("label"));
        const Model named = applied(numbered, "replace-head", R"({"classes": ["x", "y"]})");
        QCOMPARE(classNamesOf(named, beside, "logits", 2), QStringList({"x", "y"}));
        QCOMPARE(trainedTensors(*named.graph), TensorNames({"head.bias", "head.weight"}));
    }

    void aTunedModelNeedsNoFilesBesideIt() {
        const Folder folder;
        QVERIFY(QDir(folder.path()).mkpath("old") && QDir(folder.path()).mkpath("new"));
        folder.write("old/tokenizer.json", wordPieceTokenizer());
        folder.write("old/preprocessor_config.json",
                     R"({"size": 4, "image_mean": [0.5, 0.5, 0.5], "image_std": [0.25, 0.25, 0.25]})");
        folder.write("new/preprocessor_config.json", R"({"size": 4, "image_mean": [0, 0, 0], "image_std": [1, 1, 1]})");
        folder.save("old/colors.onnx", colorClassifier());
        folder.save("old/texts.onnx", textClassifier());
        folder.write("r.json",
                     R"({"format_version": 1, "steps": [{"pass": "replace-head", "classes": 2, "output": "logits"},
            {"pass": "set-tensor", "name": "head.weight", "values": [1, 0, 0, 0, 0, 1]}]})");
        writePlainPicture(folder, "red.png", qRgb(255, 0, 0));
        QCOMPARE(runGraft({"apply", "old/colors.onnx", "r.json", "-o", "new/colors.onnx"}, folder).status, 0);
        // (1 − 0.5) / 0.25, and 0 after the Relu.
        VERIFY_NONE(mismatch(numbersOf(runGraft({"run", "new/colors.onnx", "--data", "red.png", "--json"}, folder)
                                           .json["outputs"][0]["values"]),
                             {2, 0}));
        folder.write("r.json",
                     R"({"format_version": 1, "steps": [{"pass": "replace-head", "classes": 2, "output": "points"}]})");
        QCOMPARE(runGraft({"apply", "old/texts.onnx", "r.json", "-o", "new/texts.onnx"}, folder).status, 0);
        const Outcome outcome = runGraft({"run", "new/texts.onnx", "--text", "a fine film", "--json"}, folder);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
    }

    void adaptersWorkedByHand() {
        const Model base = modelOf("g (float[N,2] x) => (float[N,1] y) <float[2,2] w = {1,2,3,4}, float[2,1] v = "
                                   "{1,1}> { h = MatMul(x, w) y = MatMul(h, v) }");
        const NamedValues x{floats("x", {1, 2}, {1, 10})};
        Model model = applied(base, "add-lora", R"({"rank": 1, "alpha": 2})");
        QCOMPARE(trainedTensors(*model.graph), TensorNames({"h.lora_A", "h.lora_B"}));
        VERIFY_NONE(mismatch(computed(model, x, "y").numbers(), {31 + 42}));
        // x A is 21, and the factor is 2.
        model = withWeight(withWeight(model, "h.lora_A", "1, 2"), "h.lora_B", "1, -3");
        VERIFY_NONE(mismatch(computed(model, x, "h").numbers(), {31 + 42, 42 - 126}));
        const Model merged = applied(model, "merge-lora");
        QCOMPARE(merged.graph->nodes.size() + merged.graph->initializers.size(), 4U);
        VERIFY_NONE(mismatch(merged.graph->findInitializer("w")->toArray().numbers(), {1 + 2, 2 - 6, 3 + 4, 4 - 12}));
        QVERIFY(trainedTensors(*applied(applied(base, "replace-head", R"({"classes": 2})"), "add-lora").graph)
                    .contains("head.weight"));
    }

    void adaptersOnFourBitWeights() {
        // Each level is 9 and the zero point is 8, so each weight is its scale.
        Model base = modelOf(
            R"(g (float[N,16] x) => (float[N,1] y) <uint8[1,1,8] w = {153,153,153,153,153,153,153,153}, float[1] s = {0.5}> {
            y = com.microsoft.MatMulNBits<K = 16, N = 1, bits = 4, block_size = 16>(x, w, s) })",
            21, 10, R"(, "com.microsoft" : 1)");
        const Model model = withWeight(applied(applied(base, "add-lora", R"({"rank": 1})"), "fill-tensor",
                                               R"({"name": "y.lora_A", "fill": "constant", "value": 1})"),
                                       "y.lora_B", "0.25");
        const NamedValues x{floats("x", {1, 16}, std::vector<double>(16, 1))};
        VERIFY_NONE(mismatch(computed(model, x, "y").numbers(), {12}));
        const Model merged = applied(model, "merge-lora");
        QCOMPARE(countNodes(merged, "MatMul") + countNodes(merged, "Add"), 1);
        VERIFY_NONE(mismatch(computed(merged, x, "y").numbers(), {12}));
    }

    void weightsAreChosenByBlockOrPattern() {
        const Model model = blocks();
        const WeightChoice choice(model);
        QCOMPARE(choice.matching({"layer.1"}), TensorNames({"m1"}));
        QCOMPARE(choice.matching({"*/q/*", "fc"}), TensorNames({"m0", "m1", "m3"}));
        QCOMPARE(choice.matching({"body.layer.2"}), TensorNames({"bias", "m2"}));
        QCOMPARE(choice.matching({"op:Add", "m0"}), TensorNames({"bias", "m0"}));
        VERIFY_CONTAINS(refusalOf([&] { choice.matching({"layer.7"}); }), "layer.7");
        QCOMPARE(trainedTensors(*applied(model, "set-trainable", R"({"last_blocks": 1, "exclusive": true})").graph),
                 TensorNames({"bias", "m2", "m3"}));
        QCOMPARE(trainedTensors(*applied(model, "set-trainable", R"({"tensors": ["body"], "trainable": false})").graph),
                 TensorNames({"m3"}));
        QCOMPARE(trainedTensors(*applied(model, "add-lora", R"({"targets": ["v"]})").graph),
                 TensorNames({"body.layer.2.v.lora_A", "body.layer.2.v.lora_B"}));
    }

    void everyRealClassifierTakesANewHead() {
        REQUIRE_CORPUS();
        for (const char* name : {"mlp_digits", "cnn_digits", "bert_2l", "shufflenet_batch1", "gpt2_12l"}) {
            const Model model = applied(loadModel(corpusModel(name)), "replace-head", R"({"classes": 7})");
            VERIFY_NONE(errorsOf(model));
            QCOMPARE(model.graph->outputs.front().type.dims().back().number(), 7);
            QCOMPARE(trainedTensors(*model.graph).size(), 2U);
        }
    }
};

const bool headsAndAdaptersSuite = registerSuite<HeadsAndAdaptersTest>("heads_and_adapters");

} // namespace graft::test

#include "heads_and_adapters_test.moc"
