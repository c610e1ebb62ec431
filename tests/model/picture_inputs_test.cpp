#include "model/inputs/feed.h"
#include "model/verify/trial.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QTest>

namespace graft::test {

/// Pictures have the numbers that Pillow reads, and the labels of their own rows.
class PictureInputsTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;

    static InputSource filesAt(const QString& path) { return {.kind = InputSource::Kind::Files, .paths = {path}}; }

    static Numbers readAs(const QString& type, const QString& path) {
        const Model model = modelOf(formatMessage("g (%1 x) => (%1 y) { y = Identity(x) }", type));
        return feedFor(model, {}, {.sources = {{"x", filesAt(path)}}}, job()).values.at(0).value.array.numbers();
    }

    /// Gives each picture's gray plus its row's number.
    static Model adder(const QString& batch) {
        return modelOf(formatMessage(R"(g (uint8[%1,1,1,1] x, float[%1,1] label) => (float[%1,1] y) {
            f = Cast<to = 1>(x) flat = Flatten(f) y = Add(flat, label) })",
                                     batch));
    }

    void writeGray(const QString& name, int gray) const {
        QDir().mkpath(QFileInfo(folder_.path(name)).path());
        QImage picture(1, 1, QImage::Format_RGB32);
        picture.fill(qRgb(gray, gray, gray));
        picture.save(folder_.path(name), "png");
    }

    /// The sums, or the message.
    QString sumsFor(const QString& pictures, const QByteArray& table, const QString& batch = "N") {
        const Model model = adder(batch);
        const InputSettings settings{.sources = {{"x", filesAt(folder_.path(pictures))}},
                                     .data = {folder_.write(formatMessage("table%1.csv", ++tables_), table)}};
        const RunResult result = runTrial(model, inferTypes(model, job()), settings, job()).result;
        return result.failure ? result.failure->message : result.values.at(0).value.array.leadingText(9);
    }

    Folder folder_;
    int tables_ = 0;

private slots:
    void initTestCase() {
        for (const auto& [name, gray] : std::map<QString, int>{{"flat/a.png", 10},
                                                               {"flat/b.v2.PNG", 20},
                                                               {"flat/c.png", 30},
                                                               {"classes/cat/1.png", 10},
                                                               {"classes/dog/1.png", 20},
                                                               {"classes/dog/2.png", 30},
                                                               {"numbered/000.png", 10},
                                                               {"numbered/001.png", 20},
                                                               {"numbered/002.png", 30}})
            writeGray(name, gray);
    }

    void rowsFindTheirPictures_data() {
        QTest::addColumn<QString>("pictures");
        QTest::addColumn<QString>("table");
        QTest::newRow("plain") << "flat" << "file,label\nc.png,3\na.png,1\nb.v2.PNG,2\n";
        QTest::newRow("last, without suffixes") << "flat" << "label,Aufnahme\n3,c\n1,a\n2,b.v2\n";
        QTest::newRow("with folders") << "flat" << "x,label\nC:\\old\\C.png,3\n./a.png,1\nimages/b.v2.png,2\n";
        QTest::newRow("no header") << "flat" << "c.png,3\na.png,1\nb.v2.PNG,2\n";
        QTest::newRow("pandas' index") << "flat" << ",label\nc.png,3\na.png,1\nb.v2.PNG,2\n";
        QTest::newRow("in subfolders") << "classes" << "path,label\n2.png,3\ncat/1.png,1\nclasses/dog/1,2\n";
        QTest::newRow("numbers") << "numbered" << "id,label\n2,3\n0,1\n1,2\n";
    }
    void rowsFindTheirPictures() {
        QFETCH(QString, pictures);
        QFETCH(QString, table);
        QCOMPARE(sumsFor(pictures, table.toUtf8()), "33, 11, 22");
        QCOMPARE(sumsFor(pictures, table.toUtf8(), "1"), "33, 11, 22");
    }

    void classesAreNotTakenForNamesOfFiles() {
        QCOMPARE(sumsFor("numbered", "label\n2\n0\n1\n"), "12, 20, 31");
        QCOMPARE(sumsFor("numbered", "label\n2\n0\n1\n", "1"), "12, 20, 31");
    }

    void aRowWithoutItsOwnPictureIsRefused() {
        VERIFY_CONTAINS(sumsFor("flat", "file,label\na.png,1\nd.png,2\nc.png,3\n"),
                        "Line 3: There is no image 'd.png'");
        VERIFY_CONTAINS(sumsFor("flat", "file,label\nx,1\ny,2\nz,3\n"), "Line 2: There is no image 'x'");
        VERIFY_CONTAINS(sumsFor("flat", "file,label\na.png,1\nc.png,2\na,3\n"), "Line 4: Line 2 names");
        VERIFY_CONTAINS(sumsFor("classes", "file,label\n2.png,1\n1.png,2\n"), "Line 3: '1.png' may mean");
        VERIFY_CONTAINS(sumsFor("classes", "file,label\ncat/2.png,1\n"), "Line 2: There is no image");
    }

    void trainingPairsThemToo() {
        folder_.save("m.onnx", applied(modelOf(R"(g (float[N,1,1,1] x) => (float[N,1] y) <float[1,1] w = {255}> {
            flat = Flatten(x) y = MatMul(flat, w) })"),
                                       "add-loss"));
        folder_.write("greys.csv", "file,label\nc.png,30\na.png,10\nb.v2.PNG,20\n");
        const Outcome outcome =
            runGraft({"train", "m.onnx", "--input", "x=flat", "--data", "greys.csv", "--epochs", "1", "--validation",
                      "0", "--learning-rate", "1e-9", "-o", "t.onnx", "--json"},
                     folder_);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.out + outcome.err));
        QVERIFY2(outcome.json["epochs"][0]["loss"].toDouble(1) < 1e-6, qPrintable(outcome.out));
    }

    void grayKeepsItsSixteenBits() {
        QImage picture(2, 1, QImage::Format_Grayscale16);
        std::ranges::copy(std::array<uint16_t, 2>{257, 40001}, reinterpret_cast<uint16_t*>(picture.bits()));
        QVERIFY(picture.save(folder_.path("wide.png")) && picture.save(folder_.path("wide.tiff")));
        folder_.write("wide.pgm", "P5\n# remark\n2 1\n65535\n\x01\x01\x9c\x41");
        for (const char* name : {"wide.png", "wide.tiff", "wide.pgm"})
            QCOMPARE(readAs("uint16[1,1,1,2]", folder_.path(name)), Numbers({257, 40001}));
        VERIFY_NONE(mismatch(readAs("float[1,1,1,2]", folder_.path("wide.png")), {257.0 / 65535, 40001.0 / 65535}));
        QCOMPARE(readAs("uint8[1,1,1,2]", folder_.path("wide.png")), Numbers({1, 156}));
    }

    void transparentPixelsKeepTheirColor() {
        QImage picture(4, 4, QImage::Format_ARGB32);
        picture.fill(qRgba(200, 100, 50, 0));
        QVERIFY(picture.save(folder_.path("clear.png")));
        QCOMPARE(readAs("uint8[1,3,1,1]", folder_.path("clear.png")), Numbers({200, 100, 50}));
    }

    void resizingIsBilinear() {
        QImage picture(4, 1, QImage::Format_Grayscale8);
        std::ranges::copy(std::array<uchar, 4>{0, 70, 140, 210}, picture.bits());
        QVERIFY(picture.save(folder_.path("ramp.WEBP"), "webp", 100));
        // The weights are 3, 3, 1 of 7, and the same from the right.
        QCOMPARE(readAs("uint8[1,1,1,2]", folder_.path("ramp.WEBP")), Numbers({50, 160}));
        QCOMPARE(readAs("uint8[1,1,1,8]", folder_.path("ramp.WEBP")), Numbers({0, 18, 53, 88, 123, 158, 193, 210}));
    }

    void aPngIsTurnedAsItsExifSays() {
        // 1 2 over 3 4, and EXIF's eight ways to see it.
        QImage picture(2, 2, QImage::Format_Grayscale8);
        for (int i = 0; i < 4; ++i)
            picture.scanLine(i / 2)[i % 2] = i + 1;
        const std::vector<Numbers> upright{{1, 2, 3, 4}, {2, 1, 4, 3}, {4, 3, 2, 1}, {3, 4, 1, 2},
                                           {1, 3, 2, 4}, {3, 1, 4, 2}, {4, 2, 3, 1}, {2, 4, 1, 3}};
        QVERIFY(picture.save(folder_.path("plain.png")));
        QFile plain(folder_.path("plain.png"));
        QVERIFY(plain.open(QIODevice::ReadOnly));
        const QByteArray bytes = plain.readAll();
        for (size_t i = 0; i < upright.size(); ++i) {
            // A wrong checksum only makes libpng pass over the chunk.
            const QByteArray exif =
                QByteArray::fromHex("0000001a 65584966 4d4d002a 00000008 0001 0112 0003 00000001 000" +
                                    QByteArray::number(i + 1) + "0000 00000000 00000000");
            const QString path = folder_.write("turned.png", QByteArray(bytes).insert(33, exif));
            QCOMPARE(readAs("uint8[1,1,2,2]", path), upright[i]);
        }
    }

    void fortyEightMegapixels() {
        QImage picture(8000, 6000, QImage::Format_RGB32);
        picture.fill(qRgb(128, 128, 128));
        QVERIFY(picture.save(folder_.path("large.jpg")));
        QCOMPARE(readAs("uint8[1,1,1,2]", folder_.path("large.jpg")), Numbers({128, 128}));
    }
};

const bool pictureInputsSuite = registerSuite<PictureInputsTest>("picture_inputs");

} // namespace graft::test

#include "picture_inputs_test.moc"
