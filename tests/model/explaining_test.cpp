#include "model/io/load.h"
#include "model/io/npz.h"
#include "model/io/value_file.h"
#include "tests/support/media.h"
#include "tests/support/oracle.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/tokenizers.h"

#include <QFile>
#include <QJsonArray>
#include <QProcess>
#include <QTest>

namespace graft::test {

/// The expected values are worked by hand.
class ExplainingTest : public QObject {
    Q_OBJECT

    Outcome explain(const QString& arguments) const {
        return runGraft(QProcess::splitCommand("explain --json " + arguments), folder_);
    }

    Array arrayIn(const QString& file, const std::string& name) const {
        QFile stored(folder_.path(file));
        for (const NamedArray& named : decodeNpz(stored.open(QFile::ReadOnly) ? stored.readAll().toStdString() : "")) {
            if (named.name == name)
                return named.array;
        }
        return {};
    }

    std::vector<double> attributionOf(const QString& arguments) const {
        const Outcome outcome = explain(arguments + " -o a.npz");
        if (outcome.status != 0)
            throw Error(outcome.err);
        return arrayIn("a.npz", "attribution").numbers();
    }

    Folder folder_;

private slots:
    void initTestCase() {
        // The channels are Relu(x) and Relu(-x). Class 0 scores 4 a - 8 b of their means, and class 1 scores 12 b.
        folder_.save("picture.onnx", modelOf(R"(g (float[N,1,2,2] image) => (float[N,2] p)
            <float[2,1,1,1] k = {1,-1}, float[2,2] w = {4,0, -8,12}> {
            c = Conv(image, k) active = Relu(c) mean = GlobalAveragePool(active) f = Flatten(mean)
            logits = MatMul(f, w) p = Softmax(logits) })"));
        writeValues({{"image", {.array = Array::ofFloats({2, 1, 2, 2}, {5, 3, -1, 2, -1, -2, 1, -4})}}},
                    folder_.path("pictures.npz"));
        // Class 0 scores a² + 3 b, and class 1 scores -b.
        folder_.save("table.onnx", modelOf(R"(g (float[N,2] x) => (float[N,2] logits)
            <float[2,2] u = {1,0, 0,0}, float[2,2] v = {0,0, 3,-1}> {
            s = Mul(x, x) a = MatMul(s, u) b = MatMul(x, v) logits = Add(a, b) })"));
        folder_.write("rows.csv", "a,b\n2,1\n4,5\n");
    }

    void eachSampleIsExplainedForItsTopClass() {
        const QString call = "picture.onnx --data pictures.npz ";
        const Outcome outcome = explain(call);
        QCOMPARE(outcome.json["method"], "gradcam");
        QCOMPARE(outcome.json["score"].toDouble(), 8);
        QCOMPARE(outcome.json["samples"][1]["class"].toInt(), 1);
        VERIFY_NONE(mismatch(attributionOf(call + "--at active"), {5, 3, 0, 2, 3, 6, 0, 12}));
        VERIFY_NONE(mismatch(attributionOf(call + "--method saliency"), {1, 1, 2, 1, -3, -3, 0, -3}));
        VERIFY_NONE(mismatch(attributionOf(call + "--at active --class 1"), {0, 0, 3, 0, 3, 6, 0, 12}));
    }

    void integratedGradientsAreEachColumnsShare() {
        VERIFY_NONE(mismatch(attributionOf("table.onnx --data rows.csv --method integrated"), {4, 3, 16, 15}));
    }

    void occlusionPutsTheMeanInPlaceOfAColumn() {
        VERIFY_NONE(mismatch(attributionOf("table.onnx --data rows.csv --method occlusion"), {-5, -6, 7, 6}));
    }

    void aTextIsExplainedTokenByToken() {
        folder_.save("text.onnx", textClassifier());
        folder_.write("tokenizer.json", wordPieceTokenizer());
        const Outcome outcome = explain(R"(text.onnx --text "fine film fine" --class 1)");
        QCOMPARE(outcome.json["method"], "integrated");
        std::vector<double> shares;
        for (const QJsonValue part : outcome.json["parts"].toArray())
            shares.push_back(part["attribution"].toDouble());
        VERIFY_NONE(mismatch(shares, {0, 1, 0, 1, 0}));
    }

    void theAddedOutputHoldsEachSamplesMap() {
        const Model model = applied(loadModel(folder_.path("picture.onnx")), "add-explanation",
                                    R"({"method": "gradcam", "at": "active"})");
        QVERIFY(std::ranges::all_of(model.graph->nodes, [](const NodePtr& node) { return node->domain.empty(); }));
        folder_.save("explained.onnx", model);
        QCOMPARE(runGraft({"run", "explained.onnx", "--data", "pictures.npz", "-o", "out.npz"}, folder_).status, 0);
        const Array map = arrayIn("out.npz", "explanation");
        QCOMPARE(map.dims, (Sizes{2, 2, 2}));
        VERIFY_NONE(mismatch(map.numbers(), {5, 3, 0, 2, 3, 6, 0, 12}));
    }

    void whatCannotBeExplainedIsNamed() {
        VERIFY_CONTAINS(explain("picture.onnx --data pictures.npz --class 2").err, "no class 2");
        VERIFY_CONTAINS(explain("picture.onnx --data pictures.npz --at p").err, "It would work at 'active'");
        VERIFY_CONTAINS(explain("table.onnx --data rows.csv --method gradcam").err, "'integrated' would work");
    }
};

const bool explainingSuite = registerSuite<ExplainingTest>("explaining");

} // namespace graft::test

#include "explaining_test.moc"
