#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>
#include <QXmlStreamReader>

namespace graft::test {

/// The real program, without a display.
class CommandLineTest : public QObject {
    Q_OBJECT

    Outcome graft(const QStringList& arguments) const { return runGraft(arguments, folder_); }

    Folder folder_;

private slots:
    void initTestCase() {
        folder_.save("linear.onnx", linearModel());
        folder_.save("broken.onnx", modelOf("g (float[2,3] x) => (float[2,3] y) { [skew] y = MatMul(x, x) }"));
        folder_.write(
            "loss.json",
            R"({"format_version": 1, "steps": [{"pass": "add-loss", "penalty": {"W": 0.25}}, {"pass": "rewrite-no-grad"}]})");
        folder_.write(
            "fails.json",
            R"({"format_version": 1, "steps": [{"pass": "add-loss"}, {"pass": "add-penalty", "penalty": {"V": 1}}]})");
        folder_.write("empty.json", R"({"format_version": 1, "steps": []})");
    }

    void info() {
        const Outcome outcome = graft({"info", "linear.onnx", "--json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json["inputs"][0],
                 QJsonObject({{"name", "X"}, {"type", "float32"}, {"shape", QJsonArray{"N", 2}}}));
        QCOMPARE(outcome.json["outputs"][0]["name"], "Y");
        QCOMPARE(outcome.json["opsets"][0]["version"], 17);
        QCOMPARE(outcome.json["operators"], QJsonObject({{"Add", 1}, {"MatMul", 1}}));
        QCOMPARE(outcome.json["parameters"], 3);
        QCOMPARE(outcome.json["multiply_adds"], 2);
        QCOMPARE(outcome.json["uncounted"], QJsonArray());
        QCOMPARE(graft({"info", "linear.onnx", "--json", "--dim", "N=5"}).json["multiply_adds"], 10);
        QCOMPARE(graft({"info", "linear.onnx", "--dim", "M=5"}).status, 2);
        QCOMPARE(outcome.json["trainable"], QJsonArray({"W", "B"}));
        VERIFY_CONTAINS(graft({"info", "linear.onnx"}).out, "float32[N, 2]");
    }

    void check() {
        QCOMPARE(graft({"check", "linear.onnx"}).status, 0);
        const Outcome outcome = graft({"check", "broken.onnx", "--json"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.json["problems"][0]["severity"], "error");
        QCOMPARE(outcome.json["problems"][0]["node"], "skew");
        QCOMPARE(outcome.json["state"], "broken");
    }

    void checkStrictly() {
        folder_.save("contrib.onnx",
                     modelOf("g (float[2] x) => (float[2] y) { t = com.microsoft.Gelu(x) y = com.microsoft.Gelu(t) }",
                             17, 8, R"(, "com.microsoft" : 1)"));
        const Outcome outcome = graft({"check", "contrib.onnx", "--json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json["state"], "nonstandard");
        QCOMPARE(outcome.json["problems"][0]["count"], 2);
        QCOMPARE(graft({"check", "contrib.onnx", "--strict"}).status, 1);
        QCOMPARE(graft({"check", "linear.onnx", "--strict"}).status, 0);
    }

    void apply() {
        const Outcome outcome = graft({"apply", "linear.onnx", "loss.json", "-o", "loss.onnx", "--json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json["steps"][1]["pass"], "rewrite-no-grad");
        QCOMPARE(computed(loadModel(folder_.path("loss.onnx")), linearInputs(), "loss").numberAt(0), 22);
    }

    void applyWritesAllOrNothing() {
        const Outcome outcome = graft({"apply", "linear.onnx", "fails.json", "-o", "never.onnx"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "'V'");
        QVERIFY(!folder_.entries().contains("never.onnx"));
    }

    void noStepsIsAPlainSave() {
        QCOMPARE(graft({"apply", "broken.onnx", "empty.json", "-o", "copy.onnx"}).status, 0);
        VERIFY_NONE(differenceOf(readWholeFile(folder_.path("broken.onnx")), readWholeFile(folder_.path("copy.onnx"))));
    }

    void run() {
        const Outcome outcome = graft({"run", "linear.onnx", "--dim", "N=1", "--value", "XW", "--json"});
        QCOMPARE(outcome.status, 0);
        const QJsonValue x = outcome.json["inputs"][0]["values"];
        const double product = x[0].toDouble() - 2 * x[1].toDouble();
        QCOMPARE(outcome.json["outputs"][0]["shape"], QJsonArray({1, 1}));
        QCOMPARE(outcome.json["outputs"][1]["name"], "XW");
        VERIFY_NONE(mismatch(
            {outcome.json["outputs"][0]["values"][0].toDouble(), outcome.json["outputs"][1]["values"][0].toDouble()},
            {product + 0.5, product}));
        const Outcome failed = graft({"run", "broken.onnx"});
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.err, "skew");
    }

    void render() {
        for (const auto& [name, mark] : {std::pair("g.svg", "MatMul"), std::pair("g.png", "PNG"),
                                         std::pair("g.pdf", "%PDF"), std::pair("g.dot", "digraph")}) {
            const Outcome outcome = graft({"render", "linear.onnx", "-o", name});
            QCOMPARE(outcome.err, "");
            QVERIFY2(readWholeFile(folder_.path(name)).contains(mark), name);
        }
    }

    void namesStayTextInPictures() {
        const std::string name = "<b>\"&\x01\\";
        const Graph graph{.nodes = {share(Node{.opType = "<script>", .inputs = {name}, .outputs = {"y"}})},
                          .inputs = {{name}},
                          .outputs = {{"y"}}};
        folder_.save("markup.onnx", {.irVersion = 8, .opsets = {{"", 17}}, .graph = share(graph)});
        QCOMPARE(graft({"render", "markup.onnx", "-o", "markup.svg"}).status, 0);
        QXmlStreamReader svg(readWholeFile(folder_.path("markup.svg")));
        QString text;
        while (!svg.atEnd())
            text += svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString();
        QCOMPARE(svg.errorString(), "");
        VERIFY_CONTAINS(text, "<script>");
    }

    void passes() {
        QStringList names;
        for (const auto& pass : graft({"passes", "--json"}).json["passes"].toArray())
            names << pass.toObject().value("name").toString();
        for (const char* name : {"add-loss", "add-penalty", "rewrite-no-grad", "remove-unused", "lift-ml-ops"})
            QVERIFY2(names.contains(name), name);
    }

    void screenshot() {
        QCOMPARE(graft({"linear.onnx", "--screenshot", "window.png"}).status, 0);
        QVERIFY(readWholeFile(folder_.path("window.png")).size() > 10'000);
    }

    void everyCommandHasHelp() {
        for (const char* command : {"info", "check", "apply", "run", "render", "diff", "train", "passes"}) {
            VERIFY_CONTAINS(graft({"--help"}).out, command);
            const Outcome outcome = graft({command, "--help"});
            QCOMPARE(outcome.status, 0);
            VERIFY_CONTAINS(outcome.out, "--json");
        }
    }

    void wrongCalls_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("info") << "MODEL";
        QTest::newRow("info absent.onnx") << "absent.onnx";
        QTest::newRow("check loss.json") << "loss.json";
        QTest::newRow("info linear.onnx --depth") << "depth";
        QTest::newRow("chek linear.onnx") << "Did you mean 'check'?";
        QTest::newRow("quantize linear.onnx") << "The commands are: info, check";
        QTest::newRow("apply linear.onnx loss.json") << "-o";
        QTest::newRow("apply linear.onnx absent.json -o out.onnx") << "absent.json";
        QTest::newRow("run linear.onnx --dim M=2") << "'N'";
        QTest::newRow("run linear.onnx --value XWW") << "'XW'";
        QTest::newRow("run linear.onnx --encoding runes") << "'runes' is unknown";
        QTest::newRow("render linear.onnx -o g.bmp") << ".svg";
        QTest::newRow("absent.onnx --screenshot w.png") << "absent.onnx";
        QTest::newRow("linear.onnx") << "display";
    }

    void wrongCalls() {
        QFETCH(const QString, cause);
        const Outcome outcome = graft(QString(QTest::currentDataTag()).split(u' '));
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        VERIFY_CONTAINS(outcome.err, cause);
    }
};

const bool commandLineSuite = registerSuite<CommandLineTest>("command_line");

} // namespace graft::test

#include "command_line_test.moc"
