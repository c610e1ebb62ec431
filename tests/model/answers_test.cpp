#include "model/answers/boxes.h"
#include "model/graph/stored_values.h"
#include "model/io/load.h"
#include "model/sound/sound.h"
#include "tests/support/media.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/tokenizers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <cmath>

namespace graft::test {

/// `run`, `evaluate` and `train` on pictures, texts and sounds, through the real program.
class AnswersTest : public QObject {
    Q_OBJECT

    static QJsonValue jsonOf(const QStringList& arguments, const Folder& folder) {
        const Outcome outcome = runGraft(arguments + QStringList("--json"), folder);
        if (outcome.status != 0)
            throw std::runtime_error(outcome.json["error"].toString(outcome.err).toStdString());
        return outcome.json;
    }

    static QString compact(const QJsonValue& list) {
        return QJsonDocument(list.toArray()).toJson(QJsonDocument::Compact);
    }

    /// Five pictures, of which one lies in the wrong folder. The model's order of classes is not the alphabet's.
    static void writeColors(const Folder& folder) {
        folder.write("labels.txt", "\xef\xbb\xbfred\r\ngreen\r\nblue\r\n");
        for (const auto& [name, color] :
             {std::pair("red/1", 0xff0000), std::pair("red/2", 0xff0000), std::pair("red/3", 0x0000ff),
              std::pair("green/1", 0x00ff00), std::pair("blue/1", 0x0000ff)})
            writePlainPicture(folder, formatMessage("data/%1.png", name), color);
    }

    /// The probability that the color classifier gives to a pure color.
    static double pure() { return std::exp(4) / (std::exp(4) + 2); }

private slots:
    void aClassifierNamesItsClasses() {
        const Folder folder;
        writeColors(folder);
        folder.save("m.onnx", colorClassifier("2"));
        const QJsonValue json = jsonOf({"run", "m.onnx", "--data", "data", "--top", "2"}, folder);
        QCOMPARE(json["answers"].toArray().size(), 5);
        QCOMPARE(compact(json["outputs"][0]["shape"]), "[5,3]");
        QCOMPARE(json["samples"][1].toString(), "green/1.png");
        QCOMPARE(json["answers"][1].toArray().size(), 2);
        QCOMPARE(json["answers"][1][0]["label"].toString(), "green");
        VERIFY_NONE(mismatch({json["answers"][1][0]["probability"].toDouble()}, {pure()}));
        folder.write("two.txt", "a\nb\n");
        VERIFY_CONTAINS(runGraft({"run", "m.onnx", "--data", "data", "--labels", "two.txt"}, folder).err,
                        "names 2 classes, and 'logits' has 3");
    }

    void evaluationNeedsNoLoss_data() {
        QTest::addColumn<QString>("batch");
        QTest::newRow("any batch") << "N";
        QTest::newRow("a fixed batch that the samples do not fill") << "2";
    }
    void evaluationNeedsNoLoss() {
        QFETCH(const QString, batch);
        const Folder folder;
        writeColors(folder);
        folder.save("m.onnx", colorClassifier(batch));
        const QJsonValue json = jsonOf({"evaluate", "m.onnx", "--data", "data"}, folder);
        QCOMPARE(json["samples"].toInt(), 5);
        QCOMPARE(json["accuracy"].toDouble(), 0.8);
        QCOMPARE(compact(json["classes"]), R"(["red","green","blue"])");
        QCOMPARE(compact(json["confusion"]), "[[2,0,1],[0,1,0],[0,0,1]]");
        QVERIFY(json["worst"][0]["sample"].toString().endsWith("red/3.png"));
        QVERIFY(json["loss"].isUndefined());
    }

    void theLossIsThatOfAllSamples() {
        const Folder folder;
        writeColors(folder);
        const double mean = -std::log(pure()) + 4.0 / 5;
        for (const char* batch : {"N", "2"}) {
            folder.save("m.onnx", applied(colorClassifier(batch), "add-loss", R"({"score": "cross_entropy"})"));
            VERIFY_NONE(
                mismatch({jsonOf({"evaluate", "m.onnx", "--data", "data"}, folder)["loss"].toDouble()}, {mean}));
        }
    }

    void aRegressionGetsItsErrors() {
        const Folder folder;
        folder.save("m.onnx",
                    modelOf("g (float[N,2] x) => (float[N,1] y) <float[2,1] w = {1, 2}> { y = MatMul(x, w) }"));
        folder.write("t.csv", "a,b,target\n1,0,1\n0,1,5\n1,1,2\n");
        const QJsonValue json = jsonOf({"evaluate", "m.onnx", "--data", "t.csv"}, folder);
        VERIFY_NONE(mismatch({json["mean_absolute_error"].toDouble(), json["root_mean_square_error"].toDouble()},
                             {4.0 / 3, std::sqrt(10.0 / 3)}));
        QCOMPARE(json["worst"][0]["index"].toInt(), 1);
    }

    void textsTrainBatchByBatch() {
        const Folder folder;
        folder.write("tokenizer.json", wordPieceTokenizer());
        folder.write("config.json", R"({"id2label": {"0": "NO", "1": "MAYBE"}})");
        folder.write("t.csv", "text,label\nfine,no\na fine a,no\nfilm,maybe\n");
        folder.save("m.onnx", applied(textClassifier(), "add-loss", R"({"score": "cross_entropy"})"));
        QCOMPARE(jsonOf({"evaluate", "m.onnx", "--data", "t.csv"}, folder)["accuracy"].toDouble(), 0);
        jsonOf({"train", "m.onnx", "--data", "t.csv", "--epochs", "1", "--batch-size", "3", "--learning-rate", "3",
                "-o", "t.onnx"},
               folder);
        // One step: each text is wrong by σ(1), and "fine" is in two of the three.
        const double wrong = 1 / (1 + std::exp(-1));
        const std::vector<double> table =
            readWholeArray(*loadModel(folder.path("t.onnx")).graph->findInitializer("table")).numbers();
        VERIFY_NONE(mismatch({table[0], table[12], table[13], table[14]}, {9, 2 * wrong, 1 - 2 * wrong, 1 - wrong}));
    }

    void aLanguageModelContinuesThroughItsCache() {
        const Folder folder;
        folder.write("tokenizer.json", byteLevelTokenizer());
        folder.save("m.onnx", countingLanguageModel());
        // "b a" is 1 2 0, so the next tokens are 0 + 3, 3 + 4, 7 + 5 and 0 + 6.
        const QJsonValue json = jsonOf({"run", "m.onnx", "--text", "b a", "--new-tokens", "4"}, folder);
        QCOMPARE(json["answers"][0][0]["index"].toInt(), 3);
        QCOMPARE(compact(json["new_ids"]), "[[3,7,0,6]]");
        QCOMPARE(json["text"][0].toString(), "\n abaab");
        folder.write("generation_config.json", R"({"eos_token_id": [7]})");
        QCOMPARE(compact(jsonOf({"run", "m.onnx", "--text", "b a", "--new-tokens", "4"}, folder)["new_ids"]),
                 "[[3,7]]");
    }

    void aPictureIsWritten() {
        const Folder folder;
        folder.save("m.onnx",
                    modelOf("g (float[1,3,H,W] x) => (float[1,3,H,W] y) <float one = {1}> { y = Sub(one, x) }"));
        writePlainPicture(folder, "in.png", 0x204060, {5, 3});
        jsonOf({"run", "m.onnx", "--input", "x=in.png", "-o", "out.png"}, folder);
        const QImage picture(folder.path("out.png"));
        QCOMPARE(picture.size(), QSize(5, 3));
        QCOMPARE(picture.pixel(4, 2), qRgb(0xdf, 0xbf, 0x9f));
        VERIFY_CONTAINS(runGraft({"run", "m.onnx", "--input", "x=in.png", "-o", "out.wav"}, folder).err,
                        "is a waveform");
    }

    void aSoundIsWrittenAtTheModelsRate() {
        const Folder folder;
        folder.save("m.onnx", modelOf("g (float[1,T] x) => (float[1,T] waveform) { waveform = Neg(x) }"));
        folder.write("m.onnx.json", R"({"audio": {"sample_rate": 22050}})");
        jsonOf({"run", "m.onnx", "--generate", "x=constant:0.25", "--dim", "T=500", "-o", "out.wav"}, folder);
        const Sound sound = readSound(folder.path("out.wav")).sound;
        QCOMPARE(sound.rate, 22050);
        QCOMPARE(sound.samples, std::vector<float>(500, -0.25));
    }

    void aDetectorGivesNamedBoxes() {
        const Folder folder;
        Model model = modelOf(R"(g (float[1,3,8,8] x) => (float[1,2,6] y)
            <float[1,2,6] rows = {1,2,5,6,0.875,1, 0,0,3,3,0.125,0}> { y = Identity(rows) })");
        model.metadata = {{"names", "{0: 'person', 1: 'cat'}"}};
        folder.save("m.onnx", model);
        writePlainPicture(folder, "in.png", 0);
        QCOMPARE(compact(jsonOf({"run", "m.onnx", "--data", "in.png"}, folder)["answers"]),
                 R"([[{"box":[1,2,5,6],"index":1,"label":"cat","probability":0.875}]])");
    }

    void overlappingCandidatesBecomeOneBox() {
        // The rows are x, y, width, height and one class's score. The second candidate is the first one, slightly
        // moved.
        std::vector<float> numbers;
        for (std::vector<float> row :
             {std::vector<float>{10, 11, 50}, {10, 10, 50}, {20, 20, 10}, {20, 20, 10}, {0.5, 0.75, 0.375}}) {
            row.resize(8);
            numbers.insert(numbers.end(), row.begin(), row.end());
        }
        const std::vector<Box> boxes = boxesIn(Array::ofFloats({1, 5, 8}, numbers), 0, {64, 64});
        QCOMPARE(boxes.size(), 2U);
        QCOMPARE(boxes[0].rect, QRectF(1, 0, 20, 20));
        QCOMPARE(boxes[1].rect, QRectF(45, 45, 10, 10));
    }

    void aSegmentationLiesOverItsInput() {
        const Folder folder;
        folder.save(
            "m.onnx",
            modelOf(
                R"(g (float[1,3,2,2] x) => (float[1,2,2,2] y) <float[1,2,2,2] s = {1,1,1,0, 0,0,0,1}> { y = Identity(s) })"));
        writePlainPicture(folder, "in.png", 0x808080);
        jsonOf({"run", "m.onnx", "--data", "in.png", "-o", "out.png"}, folder);
        const QImage picture(folder.path("out.png"));
        QCOMPARE(picture.pixel(0, 1), qRgb(128, 128, 128));
        QVERIFY(!qIsGray(picture.pixel(1, 1)));
    }
};

const bool answersSuite = registerSuite<AnswersTest>("answers");

} // namespace graft::test

#include "answers_test.moc"
