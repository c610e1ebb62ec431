#include "model/inputs/feed.h"
#include "model/inputs/resampling.h"
#include "model/sound/log_mel.h"
#include "model/sound/sound.h"
#include "tests/support/media.h"
#include "tests/support/suite.h"
#include "tests/support/tokenizers.h"

#include <QDir>
#include <QTest>

#include <cmath>
#include <numbers>

namespace graft::test {

/// Pictures, texts and sounds become the numbers that the model was made for.
class MediaInputsTest : public QObject {
    Q_OBJECT

    static Feed feedBeside(const Folder& folder, const Model& model, InputSettings settings) {
        settings.modelPath = folder.path("model.onnx");
        return feedFor(model, inferTypes(model, job()), settings, job());
    }

    static std::vector<double> numbersIn(const Feed& feed, const std::string& input) {
        return findValue(feed.values, input)->array.numbers();
    }

    static Model identity(const QString& type) {
        return modelOf(formatMessage("g (%1 x) => (%1 y) { y = Identity(x) }", type));
    }

    static QString writeGrays(const Folder& folder) {
        constexpr auto grays = std::to_array<uchar>(
            {0, 255, 40, 200, 10, 90, 255, 0, 100, 30, 250, 5, 20, 220, 60, 180, 0, 255, 130, 10, 240, 70, 160, 35});
        QImage(grays.data(), 6, 4, 6, QImage::Format_Grayscale8).save(folder.path("grays.png"));
        return folder.path("grays.png");
    }

    static Sound tones(int rate, double seconds) {
        Sound sound{{}, rate};
        for (int i = 0; i < rate * seconds; ++i) {
            const double turns = 2 * std::numbers::pi * i / rate;
            sound.samples.push_back(static_cast<float>(0.5 * std::sin(440 * turns) + 0.1 * std::sin(3000 * turns)));
        }
        return sound;
    }

private slots:
    void filtersGivePillowsPixels() {
        const Folder folder;
        const ImageFile picture(writeGrays(folder));
        const auto pixels = [&](Filter filter) {
            return resampled(picture, 1, {{4, 3}, {0, 0, 4, 3}}, filter, Task());
        };
        QCOMPARE(pixels(Filter::Bicubic),
                 std::vector<float>({117, 109, 119, 62, 132, 86, 108, 134, 79, 149, 115, 104}));
        QCOMPARE(pixels(Filter::Lanczos),
                 std::vector<float>({121, 108, 118, 58, 137, 80, 107, 139, 71, 156, 116, 103}));
    }

    void preprocessingComesFromTheFilesBesideTheModel_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("json");
        QTest::newRow("Transformers") << "preprocessor_config.json"
                                      << QByteArray(R"({"size": {"shortest_edge": 3}, "resample": 3,
            "do_center_crop": true, "crop_size": {"height": 2, "width": 2}, "image_mean": [0.5], "image_std": [0.25]})");
        QTest::newRow("timm") << "config.json"
                              << QByteArray(R"({"pretrained_cfg": {"input_size": [1, 2, 2], "crop_pct": 0.6,
            "interpolation": "bicubic", "mean": [0.5], "std": [0.25]}})");
    }
    void preprocessingComesFromTheFilesBesideTheModel() {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, json);
        const Folder folder;
        folder.write(file, json);
        const Model model = identity("float[N,1,H,W]");
        const Feed feed = feedBeside(folder, model, {.data = {writeGrays(folder)}});
        std::vector<double> expected{109, 119, 86, 108};
        for (double& pixel : expected)
            pixel = (pixel / 255 - 0.5) / 0.25;
        VERIFY_NONE(mismatch(numbersIn(feed, "x"), expected));
        VERIFY_CONTAINS(descriptionsOf(feed).join(u' '), "This follows " + file);
        // Numbers of the user's own switch all of that off.
        const Feed own = feedBeside(folder, model, {.data = {.path = writeGrays(folder), .image = {.scale = 1}}});
        QCOMPARE(numbersIn(own, "x").size(), 24U);
        QCOMPARE(numbersIn(own, "x")[1], 255);
    }

    void ultralyticsPicturesArePaddedWithGray() {
        const Folder folder;
        Model model = identity("float[1,1,H,W]");
        model.metadata = {{"imgsz", "[4, 2]"}, {"task", "detect"}};
        const Feed feed = feedBeside(folder, model, {.data = {writePlainPicture(folder, "white.png", 0xffffff)}});
        constexpr double gray = 114.0 / 255;
        VERIFY_NONE(mismatch(numbersIn(feed, "x"), {gray, gray, 1, 1, 1, 1, gray, gray}));
    }

    void textsArePaddedAndMasked() {
        const Folder folder;
        folder.write("tokenizer.json", wordPieceTokenizer());
        const Feed feed = feedBeside(folder, textClassifier(), {.texts = {"A fine film", "film"}});
        QCOMPARE(numbersIn(feed, "input_ids"), std::vector<double>({2, 5, 6, 7, 3, 2, 7, 3, 0, 0}));
        QCOMPARE(numbersIn(feed, "attention_mask"), std::vector<double>({1, 1, 1, 1, 1, 1, 1, 1, 0, 0}));
    }

    void aTextThatDoesNotFitIsNamedWithItsPlace() {
        const Folder folder;
        VERIFY_CONTAINS(refusalOf([&] { feedBeside(folder, textClassifier(), {.texts = {"a"}}); }), "tokenizer.json");
        folder.write("tokenizer.json", wordPieceTokenizer());
        folder.write("config.json", R"({"max_position_embeddings": 4})");
        const QString table = folder.write("t.csv", "label,text\nx,a\ny,\"a fine,\nfine film\"\n");
        const Feed feed = feedBeside(folder, textClassifier(), {.data = {table}});
        QCOMPARE(numbersIn(feed, "input_ids"), std::vector<double>({2, 5, 3, 0, 2, 5, 6, 3}));
        VERIFY_CONTAINS(feed.notes.join(u' '), "Line 3 of " + table + " is cut from 7 to 4 tokens");
        const Model narrow =
            modelOf("g (int64[N,T] ids) => (float[N,T] y) <float[6] table = {0,1,2,3,4,5}> { y = Gather(table, ids) }");
        VERIFY_CONTAINS(refusalOf([&] { feedBeside(folder, narrow, {.texts = {"film"}}); }), "the id 7 for 'film'");
    }

    void soundIsResampledToTheModelsRate() {
        const Folder folder;
        folder.write("preprocessor_config.json", R"({"sampling_rate": 8000})");
        const Feed feed =
            feedBeside(folder, identity("float[N,T]"), {.data = {folder.write("a.wav", encodeWav(tones(22050, 0.2)))}});
        const std::vector<double> got = numbersIn(feed, "x");
        const std::vector<float> expected = tones(8000, 0.2).samples;
        QCOMPARE(got.size(), expected.size());
        VERIFY_NONE(
            mismatch({got.begin() + 300, got.end() - 300}, {expected.begin() + 300, expected.end() - 300}, 1e-3));
        VERIFY_CONTAINS(refusalOf([&] {
                            feedBeside(folder, identity("float[N,T]"), {.data = {folder.write("b.wav", "no sound")}});
                        }),
                        "b.wav");
    }

    void theSpectrogramIsThatOfTransformers() {
        std::vector<float> samples = tones(16000, 0.5).samples;
        samples.resize(16000);
        const std::vector<float> features = logMelSpectrogram(samples, {});
        QCOMPARE(features.size(), 8000U);
        VERIFY_NONE(
            mismatch({features[0], features[1110], features[5410], features[1150], features[3020], features[590]},
                     {0.98875, 1.4382, 0.96456, 1.29289, -0.5618, -0.5618}, 1e-4));
    }

    void aFolderIsReadBatchByBatchAndItsOdditiesAreNamed() {
        const Folder folder;
        for (int i = 0; i < 5; ++i)
            writePlainPicture(folder, formatMessage("data/a/%1.png", i), qRgb(51 * i, 0, 0));
        folder.write("data/a/notes.doc", "stray");
        QDir(folder.path()).mkpath("data/b");
        const Feed feed = feedBeside(folder, colorClassifier("2"), {.data = {folder.path("data")}, .sample = 3});
        QCOMPARE(feed.sampleNumbers, Sizes({2, 3}));
        VERIFY_NONE(mismatch({numbersIn(feed, "image").front()}, {0.4}));
        VERIFY_CONTAINS(feed.notes.join(u' '), "'a/notes.doc'");
        VERIFY_CONTAINS(feed.notes.join(u' '), "data/b has no samples");
        // It is not decoded until its batch is wanted.
        folder.write("data/a/4.png", "broken");
        QCOMPARE(feedBeside(folder, colorClassifier("2"), {.data = {folder.path("data")}}).samples->size, 5);
        VERIFY_CONTAINS(
            refusalOf([&] { feedBeside(folder, colorClassifier("2"), {.data = {folder.path("data")}, .sample = 4}); }),
            "a/4.png");
    }

    void splitsAreNotTakenForClasses() {
        const Folder folder;
        for (const char* name : {"data/train/a/1.png", "data/train/b/1.png", "data/test/a/1.png"})
            writePlainPicture(folder, name, 0);
        VERIFY_CONTAINS(refusalOf([&] { feedBeside(folder, colorClassifier(), {.data = {folder.path("data")}}); }),
                        "one level deeper");
    }

    void aTableNamesItsFiles() {
        const Folder folder;
        writePlainPicture(folder, "images/red.png", 0xff0000);
        writePlainPicture(folder, "images/blue.png", 0x0000ff);
        const Feed feed = feedBeside(folder, colorClassifier(),
                                     {.data = {folder.write("t.csv", "file,label\nblue.png,b\nred.png,r\n")}});
        QCOMPARE(numbersIn(feed, "image").at(0), 0);
        QCOMPARE(numbersIn(feed, "image").at(48), 1);
        const QString lacking = folder.write("u.csv", "file,label\nblue.png,b\ngreen.png,g\n");
        VERIFY_CONTAINS(refusalOf([&] { feedBeside(folder, colorClassifier(), {.data = {lacking}}); }),
                        "Line 3 of " + lacking + ": There is no file 'green.png'");
    }
};

const bool mediaInputsSuite = registerSuite<MediaInputsTest>("media_inputs");

} // namespace graft::test

#include "media_inputs_test.moc"
