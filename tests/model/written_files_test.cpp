#include "model/base/limits.h"
#include "model/files/model_file.h"
#include "model/graph/array_edit.h"
#include "model/io/atomic_file.h"
#include "model/passes/recipe.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"

#include <QDir>
#include <QDirIterator>
#include <QImage>
#include <QJsonArray>
#include <QTest>

#include <filesystem>
#include <sys/stat.h>

namespace graft::test {

/// What a command may write to, and what it writes and prints.
class WrittenFilesTest : public QObject {
    Q_OBJECT

    static QMap<QString, QByteArray> contentsOf(const Folder& folder) {
        QMap<QString, QByteArray> contents;
        for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            contents[path] = readWholeFile(path);
        }
        return contents;
    }

    static Model withWeight(Model model, const Tensor& tensor) {
        Graph graph = *model.graph;
        graph.initializers.push_back(share(tensor));
        model.graph = share(std::move(graph));
        return model;
    }

    Folder folder_;

private slots:
    void initTestCase() {
        folder_.save("m.onnx", applied(linearModel(), "add-loss"));
        folder_.save("other.onnx", linearModel());
        folder_.save("model.png", linearModel());
        saveModel(layeredModel(1, 1024), folder_.path("big.onnx"), {.externalData = true});
        folder_.write("t.csv", "a,b,label\n1,2,3\n");
        folder_.write("iris.data", "a,b,label\n1,2,3\n");
        folder_.write("w.csv", "1\n2\n");
        folder_.write("none.json", R"({"steps": []})");
        folder_.write("import.json", R"({"steps": [{"pass": "set-tensor", "name": "W", "file": "w.csv"}]})");
        folder_.write("merge.json", R"({"steps": [{"pass": "merge", "file": "big.onnx"}]})");
        QVERIFY(QDir(folder_.path()).mkpath("pictures/cats"));
        QImage graphLayout(2, 2, QImage::Format_RGB32);
        graphLayout.fill(Qt::red);
        QVERIFY(graphLayout.save(folder_.path("pictures/cats/a.png")));
        QVERIFY(QFile::link("t.csv", folder_.path("link.csv")) && QFile::link(".", folder_.path("here")) &&
                QFile::link("new.onnx", folder_.path("dangling.onnx")));
        std::filesystem::create_hard_link(folder_.path("t.csv").toStdString(), folder_.path("hard.csv").toStdString());
    }

    void anOutputNeverReplacesAnInput_data() {
        QTest::addColumn<QString>("call");
        for (const char* call : {"run m.onnx --data t.csv -o t.csv",
                                 "run m.onnx --data t.csv -o link.csv",
                                 "run m.onnx --data t.csv -o hard.csv",
                                 "run m.onnx --data here/t.csv -o pictures/../t.csv",
                                 "run m.onnx --input X=t.csv -o t.csv",
                                 "run m.onnx --expect w.csv -o w.csv",
                                 "run m.onnx -o m.onnx",
                                 "render model.png -o model.png",
                                 "model.png --screenshot model.png",
                                 "apply m.onnx none.json -o none.json",
                                 "apply m.onnx import.json -o w.csv",
                                 "apply m.onnx merge.json -o big.onnx",
                                 "apply m.onnx merge.json -o big.onnx.data",
                                 "apply big.onnx none.json -o big.onnx.data",
                                 "apply m.onnx none.json --input X=pictures -o pictures/cats/a.png",
                                 "train m.onnx --data t.csv -o t.csv",
                                 "train m.onnx --data iris.data -o iris",
                                 "train m.onnx --data t.csv -o new.onnx --export-step t.csv",
                                 "train m.onnx --data t.csv -o new.onnx --export-step m.onnx",
                                 "train m.onnx --data t.csv -o m.onnx --export-step m.onnx",
                                 "train m.onnx --data t.csv -o new.onnx --export-step here/dangling.onnx",
                                 "train m.onnx --data t.csv -o new.onnx --export-step new.onnx.data"})
            QTest::newRow(call) << call;
    }

    void anOutputNeverReplacesAnInput() {
        QFETCH(const QString, call);
        const QMap<QString, QByteArray> before = contentsOf(folder_);
        const Outcome outcome = runGraft(call.split(u' '), folder_);
        VERIFY_CONTAINS(outcome.err, "Choose another name");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(contentsOf(folder_), before);
    }

    void aModelMayReplaceItselfOrAStranger() {
        for (const char* output : {"here/m.onnx", "other.onnx"})
            QCOMPARE(runGraft({"apply", "m.onnx", "import.json", "-o", output}, folder_).status, 0);
    }

    void anOutputThatCannotBeWrittenIsFoundBeforeTheWork() {
        const Folder folder;
        QCOMPARE(::mkfifo(qPrintable(folder.path("pipe")), 0600), 0);
        for (const QString& output : {folder.path("pipe"), folder.path("no/s.onnx"), folder.path(QString(252, u'x'))}) {
            // The data is missing, which the work would find first.
            const Outcome outcome =
                runGraft({"train", "m.onnx", "--data", "no.csv", "-o", "new.onnx", "--export-step", output}, folder_);
            VERIFY_CONTAINS(outcome.err, output);
            QVERIFY(outcome.status > 0);
        }
    }

    void aRecipeKeepsTheSideFilesOfAnEarlierOne() {
        const Folder folder;
        const auto write = [&](const char* bytes) {
            writeRecipe({{"set-tensor", {{"name", "W"}, {"file", "w.csv"}}, {{"file", {Blob(bytes)}}}}},
                        folder.path("r.json"));
            return readRecipe(folder.path("r.json")).front().options["file"].toString();
        };
        const QString first = write("1\n2\n");
        QCOMPARE(readWholeFile(write("3\n4\n")), "3\n4\n");
        QCOMPARE(readWholeFile(first), "1\n2\n");
        QCOMPARE(write("1\n2\n"), first);
    }

    void nothingIsWrittenThatWouldNotOpen() {
        const Folder folder;
        const Array one = Array::ofFloats({1}, {1});
        Model nested = linearModel();
        for (int depth = 0; depth < 40; ++depth)
            nested.graph = share(Graph{
                .nodes = {share(Node{.opType = "If", .attributes = {Attribute::of("then_branch", nested.graph)}})}});
        for (const Model& model :
             {withWeight(linearModel(), Tensor::fromArray(std::string(limits::nameBytes + 1, 'n'), one)),
              withWeight(linearModel(), Tensor::fromArray("t", {one.type, Sizes(limits::rank + 1, 1), one.bytes})),
              nested}) {
            for (const char* name : {"m.onnx", "m.onnxtxt"})
                VERIFY_CONTAINS(refusalOf([&] { writeModel(model, folder.path(name), {}, job()); }), "open it again");
        }
        QVERIFY(folder.entries().isEmpty());
    }

    void everyRealTypeIsSavedAsText() {
        const Folder folder;
        for (int number = 1; number <= static_cast<int>(DataType::Int2); ++number) {
            const auto type = static_cast<DataType>(number);
            if (type == DataType::String || isComplex(type))
                continue;
            Array array = zeros(type, {1, 3});
            setNumber(array, 0, 1);
            setNumber(array, 2, isSignedInteger(type) || isFloat(type) ? -1 : 1);
            Model model = withWeight(linearModel(), Tensor::fromArray("t", array));
            Graph graph = *model.graph;
            graph.nodes.push_back(
                share(Node{.opType = "Constant",
                           .outputs = {"c"},
                           .attributes = {Attribute::of("value", share(Tensor::fromArray("fc.w", array)))}}));
            model.graph = share(std::move(graph));
            const QString path = folder.path(toQString(typeName(type)) + ".onnxtxt");
            VERIFY_NONE(refusalOf([&] { writeModel(model, path, {}, job()); }));
            const Model read = openModel(path, job());
            QCOMPARE(read.graph->findInitializer("t")->toArray(), array);
            QCOMPARE(constantTensor(*read.graph->findProducer("c"))->toArray(), array);
        }
    }

    void nothingPrintedCanSteerATerminal() {
        const Folder folder;
        const QString name = QString("a\x1b[2J\r") + QChar(0x9b) + QChar(0x202e) + QChar(0x2066) + QChar(0x7f) + u'b';
        Graph graph = *linearModel().graph;
        graph.nodes.push_back(
            share(Node{.opType = "Neg", .name = toStdString(name), .inputs = {"Y"}, .outputs = {toStdString(name)}}));
        graph.outputs.push_back({toStdString(name), graph.outputs.front().type});
        Model model = linearModel();
        model.graph = share(std::move(graph));
        folder.save(name + ".onnx", model);
        folder.save("plain.onnx", linearModel());
        folder.write("r.json", R"({"steps": []})");
        const QString file = name + ".onnx";
        for (const QStringList& call : QList<QStringList>{{"info", file},
                                                          {"run", file, "--value", name + u'x'},
                                                          {"run", file, "--value", name},
                                                          {"diff", file, "plain.onnx"},
                                                          {"apply", file, "r.json", "-o", file},
                                                          {"check", name},
                                                          {"info", "--" + name},
                                                          {name}}) {
            for (const QStringList& form : {QStringList(), QStringList("--json")}) {
                const Outcome outcome = runGraft(call + form, folder);
                const QString printed = outcome.out + outcome.err;
                VERIFY_CONTAINS(printed, "[2J");
                for (const int code : {0x1b, 0x0d, 0x9b, 0x202e, 0x2066, 0x7f})
                    QVERIFY2(!printed.contains(QChar(code)), qPrintable(call.front()));
            }
        }
        QCOMPARE(runGraft({"run", file, "--json"}, folder).json["outputs"][1]["name"].toString(), name);
    }
};

const bool writtenFilesSuite = registerSuite<WrittenFilesTest>("written_files");

} // namespace graft::test

#include "written_files_test.moc"
