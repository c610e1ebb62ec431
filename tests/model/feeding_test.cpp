#include "model/inputs/feed.h"
#include "model/io/npy.h"
#include "model/io/npz.h"
#include "model/runtime/analysis.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QStringEncoder>
#include <QTest>

namespace graft::test {

/// From files and settings to a model's inputs.
class FeedingTest : public QObject {
    Q_OBJECT

    static Feed fed(const Model& model, const InputSettings& settings) {
        return feedFor(model, inferTypes(model, job()), settings, job());
    }

    static Array inputOf(const Feed& feed, const char* name) { return findValue(feed.values, name)->array; }

    static Array fedAlone(const QString& type, const InputSource& source) {
        const Model model = modelOf(formatMessage("g (%1 x) => (%1 y) { y = Identity(x) }", type));
        return inputOf(fed(model, {.sources = {{"x", source}}}), "x");
    }

    static QByteArray npyOf(const QByteArray& header, const QByteArray& data) {
        return QByteArray("\x93NUMPY\x01\0", 8) + static_cast<char>(header.size()) + '\0' + header + data;
    }

    Feed fedTable(const QByteArray& text, DataSource data = {}) const {
        static int count = 0;
        data.path = folder_.write(formatMessage("table%1.csv", ++count), text);
        return fed(withLoss_, {.data = data});
    }

    Folder folder_;
    Model withLoss_;

private slots:
    void initTestCase() { withLoss_ = applied(linearModel(), "add-loss"); }

    void tablesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("text");
        const QString clean = "a,b,target\n1.5,-2,7\n3,4.25,8\n5,6,9.5\n";
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("decimal commas") << QByteArray("a;b;target\n1,5;-2;7\n3;4,25;8\n5;6;9,5");
        QTest::newRow("tabs") << clean.toUtf8().replace(',', '\t');
        QTest::newRow("mark and CRLF") << "\xef\xbb\xbf" + clean.toUtf8().replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(clean));
        QTest::newRow("UTF-16, big-endian")
            << QByteArray(QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom).encode(clean));
        QTest::newRow("title") << "Measurements, spring\n\n" + clean.toUtf8();
        QTest::newRow("padded title") << "Measurements,,\n,,\n" + clean.toUtf8();
        QTest::newRow("no header") << clean.toUtf8().mid(11);
        QTest::newRow("empty rows") << clean.toUtf8().replace("\n", "\n\n,,\n");
        QTest::newRow("index") << QByteArray(",a,b,target\n0,1.5,-2,7\n1,3,4.25,8\n2,5,6,9.5\n");
        QTest::newRow("remarks") << QByteArray("a,b,target,note\n1.5,-2,7,x\n3,4.25,8,\n5,6,9.5,y\n");
        QTest::newRow("label first") << QByteArray("TARGET,a,b\n7,1.5,-2\n8,3,4.25\n9.5,5,6\n");
        QTest::newRow("quotes") << QByteArray("\"a, cm\",\"b\",\"Label\"\n\"1,5\",-2,7\n3,\"4,25\",8\n5,6,\"9,5\"\n");
    }
    void tablesAsPeopleSaveThem() {
        QFETCH(const QByteArray, text);
        Feed feed;
        VERIFY_NONE(refusalOf([&] { feed = fedTable(text); }));
        QCOMPARE(inputOf(feed, "X"), Array::ofFloats({3, 2}, {1.5, -2, 3, 4.25, 5, 6}));
        QCOMPARE(inputOf(feed, "label"), Array::ofFloats({3, 1}, {7, 8, 9.5}));
    }

    void badTables_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty cell") << QByteArray("a,b,target\n1,2,3\n4,,6\n") << "Line 3, column 2 (b)";
        QTest::newRow("text") << QByteArray("a,b,target\n1,2,3\n\nfour,5,6\n") << "Line 4, column 1 (a)";
        QTest::newRow("short row") << QByteArray("a,b,target\n1,2,3\n4,5\n7,8,9\n1,2,3\n") << "Line 3";
        QTest::newRow("thousands") << QByteArray("a;b;target\n1.234;2;3\n4;5;6\n") << "Line 2, column 1";
        QTest::newRow("too wide") << QByteArray("a,b,c,d,target\n1,2,3,4,5\n") << "4 value";
        QTest::newRow("two labels") << QByteArray("a,b,target,Target\n1,2,3,4\n") << "may be the label";
        QTest::newRow("Western") << QByteArray("a,b,target\r\n1,2,oak\r\n3,4,ch\xeane\r\n")
                                 << "Line 3 is not valid UTF-8";
        QTest::newRow("Japanese") << QByteArray("a,b,target\r1,2,\x8c\xa2\r") << "Line 2 is not valid UTF-8";
        QTest::newRow("cut in a character") << QByteArray("a,b,target\n1,2,caf\xc3") << "CSV UTF-8";
        QTest::newRow("UTF-16 without a mark")
            << QByteArray(QStringEncoder(QStringEncoder::Utf16LE).encode(u"a,b,target\n1,2,3\n"))
            << "UTF-16 without a byte-order mark";
        QTest::newRow("no rows") << QByteArray("a,b,target\n") << "no rows";
    }
    void badTables() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(refusalOf([&] { fedTable(text); }), cause);
    }

    void aNamedEncodingIsUsed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("name");
        QTest::newRow("windows-1252") << QByteArray("\x80\xe9") << "€é";
        QTest::newRow("Shift_JIS") << QByteArray("\x93\xfa") << "日";
        QTest::newRow("GBK") << QByteArray("\xd6\xd0") << "中";
        QTest::newRow("Big5") << QByteArray("\xa4\xa4") << "中";
        QTest::newRow("windows-949") << QByteArray("\xb0\xa1") << "가";
    }
    void aNamedEncodingIsUsed() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, name);
        const InputSettings settings{.data = {.format = {.encoding = QTest::currentDataTag()}}};
        const DataSource stored = inputSettingsFrom(toJson(settings), {}).data;
        QCOMPARE(fedTable(bytes + ",b,target\n1,2,3\n", stored).table->nameOf(0), name);
    }

    void aNamedEncodingYieldsToAMarkAndMustFit() {
        const DataSource japanese{.format = {.encoding = "Shift_JIS"}};
        QCOMPARE(fedTable("\xef\xbb\xbfé,b,target\n1,2,3\n", japanese).table->nameOf(0), "é");
        VERIFY_CONTAINS(refusalOf([&] { fedTable("a,b,target\n1,2,\xff\n", japanese); }),
                        "Line 2 is not valid Shift_JIS");
    }

    void choicesOverrideTheMapping() {
        const Feed feed = fedTable("id,y,p,q\n7,1,2,3\n", {.columns = {{"label", {"y"}}}, .ignoredColumns = {"id"}});
        QCOMPARE(inputOf(feed, "X").numbers(), std::vector<double>({2, 3}));
        QCOMPARE(inputOf(feed, "label").numbers(), std::vector<double>{1});
    }

    void classNamesAreMappedAndShown() {
        const QByteArray text = "a,b,target\n1,2,oak\n3,4,Ash\n5,6,OAK\n";
        QCOMPARE(inputOf(fedTable(text), "label").numbers(), std::vector<double>({1, 0, 1}));
        VERIFY_CONTAINS(fedTable(text).notes.join(' '), "Ash → 0, oak → 1");
        QCOMPARE(inputOf(fedTable(text, {.classes = {"oak", "ash"}}), "label").numbers(),
                 std::vector<double>({0, 1, 0}));
        VERIFY_CONTAINS(refusalOf([&] { fedTable(text, {.classes = {"oak", "elm"}}); }), "Line 3");
    }

    void aClassOutOfRangeIsNamed() {
        const Model model = applied(modelOf("g (float[N,2] x) => (float[N,2] y) { y = Neg(x) }"), "add-loss",
                                    R"({"score": "cross_entropy"})");
        VERIFY_CONTAINS(
            refusalOf([&] { fed(model, {.data = {folder_.write("k.csv", "a,b,target\n1,2,1\n3,4,2\n")}}); }),
            "Line 3, column 3");
    }

    void generatorsAndTypedValues() {
        using Kind = InputSource::Kind;
        QCOMPARE(fedAlone("int64[3]", {Kind::Range, 5, -2}), Array::ofIntegers({3}, {5, 3, 1}));
        QCOMPARE(fedAlone("float[2]", {Kind::Constant, 0.5}), Array::ofFloats({2}, {0.5, 0.5}));
        QCOMPARE(fedAlone("float[N,2]", {.kind = Kind::Typed, .text = "1 2, 3;4"}),
                 Array::ofFloats({2, 2}, {1, 2, 3, 4}));
        const auto [low, high] = std::ranges::minmax(fedAlone("float[999]", {Kind::Uniform, 2, 3}).numbers());
        QVERIFY(low >= 2 && low < 2.05 && high <= 3 && high > 2.95);
        const std::vector<double> normal = fedAlone("float[10000]", {Kind::Normal, 10, 2}).numbers();
        VERIFY_NONE(mismatch({std::reduce(normal.begin(), normal.end()) / 10000}, {10}, 0.01));
        VERIFY_CONTAINS(refusalOf([] { fedAlone("float[2,2]", {.kind = Kind::Typed, .text = "[[1,2],[3]]"}); }), "'x'");
        VERIFY_CONTAINS(refusalOf([] { fedAlone("int64[1]", {.kind = Kind::Typed, .text = "1.5"}); }), "1.5");
    }

    void generatedInputsFollowTheGivenOnes() {
        const QString path =
            folder_.write("x.npz", QByteArray::fromStdString(encodeNpz({{"X", Array::ofFloats({1, 2}, {1, 2})},
                                                                        {"other", Array::ofFloats({1}, {0})}})));
        QCOMPARE(inputOf(fed(withLoss_, {.data = {path}}), "label").dims, Sizes({1, 1}));
    }

    void numpyInEveryOrder() {
        const auto read = [this](const QByteArray& bytes) {
            return fedAlone("int64[2,3]", {.kind = InputSource::Kind::Files, .paths = {folder_.write("x.npy", bytes)}});
        };
        QCOMPARE(read(npyOf("{'descr': '>i2', 'fortran_order': True, 'shape': (2, 3), }",
                            QByteArray::fromHex("000100040002000500030106"))),
                 Array::ofIntegers({2, 3}, {1, 2, 3, 4, 5, 262}));
        VERIFY_CONTAINS(
            refusalOf([&] { read(npyOf("{'descr': '|O', 'fortran_order': False, 'shape': (1,), }", "x")); }), "pickle");
    }

    void pictures() {
        QImage picture(4, 2, QImage::Format_RGB32);
        picture.fill(qRgb(255, 51, 0));
        picture.save(folder_.path("orange.png"));
        const auto read = [this](const char* type, const ImageOptions& options) {
            return fedAlone(
                type, {.kind = InputSource::Kind::Files, .paths = {folder_.path("orange.png")}, .image = options});
        };
        VERIFY_NONE(mismatch(read("float[N,3,1,2]", {}).numbers(), {1, 1, 0.2, 0.2, 0, 0}));
        VERIFY_NONE(
            mismatch(read("uint8[1,1,2,3]", {.layout = ImageOptions::Layout::ChannelsLast, .isBgr = true}).numbers(),
                     {0, 51, 255, 0, 51, 255}));
        VERIFY_NONE(
            mismatch(read("float[1,3,1,1]", {.mean = {1, 0, 0.5}, .deviation = {0.5}}).numbers(), {0, 0.4, -1}));
        QCOMPARE(read("float[N,H,W,3]", {}).dims, Sizes({1, 2, 4, 3}));
    }
};

const bool feedingSuite = registerSuite<FeedingTest>("feeding");

} // namespace graft::test

#include "feeding_test.moc"
