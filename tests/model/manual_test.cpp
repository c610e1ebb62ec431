#include "model/annotations/data_record.h"
#include "model/io/array_file.h"
#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "model/lessons/lesson.h"
#include "tests/support/media.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/tokenizers.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace graft::test {

/// What the manual shows has to work.
class ManualTest : public QObject {
    Q_OBJECT

    static QString textOf(const QString& page) { return readWholeFile(GRAFT_SOURCE_DIR "/" + page); }

    static QStringList pages() {
        QStringList found{"README.md"};
        for (const char* folder : {"docs/", "docs/how-to/"}) {
            for (const QString& name : QDir(GRAFT_SOURCE_DIR "/" + QString(folder)).entryList({"*.md"}))
                found << folder + name;
        }
        return found;
    }

    static QStringList matchesIn(const QString& page, const QString& pattern) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(textOf(page)))
            found << match.captured(1);
        return found;
    }

    /// What a new checkout offers: the examples, and the folder that the build makes.
    static void addCheckoutFiles(const Folder& folder) {
        for (const QFileInfo& file : QDir(GRAFT_SOURCE_DIR "/resources/examples").entryInfoList(QDir::Files))
            folder.write("resources/examples/" + file.fileName(), readWholeFile(file.filePath()));
        QDir(folder.path()).mkdir("build");
    }

    /// Stand-ins for the files that the manual expects the reader to have.
    static void addReaderFiles(const Folder& folder) {
        folder.save("model.onnx", modelOf(R"(g (float[N,2] X) => (float[N,1] Y)
            <float[2,1] coef = {1,-2}, float[1] intercept = {0.5}> { m = MatMul(X, coef) Y = Add(m, intercept) })"));
        folder.write("data.csv", "a,b,target\n" + QByteArray("1,0,1\n0,1,2\n").repeated(5));
        folder.write("recipe.json", matchesIn("docs/command-line.md", "```json\n([^`]*)").at(0).toUtf8());
        folder.save("image_model.onnx", modelOf(R"(g (float[1,3,8,8] image) => (float[1,1,8,8] output)
            <float[1,3,1,1] w = {1,2,3}> { ["/conv/Conv"] output = Conv(image, w) })"));
        folder.save("text_classifier.onnx", modelOf(R"(g (int64[N,T] input_ids) => (float[N,2] logits)
            <float[10,2] embedding = {0,0, 0,0, 0,0, 0,0, 0,0, 0.1,0.2, 0.3,-0.1, -0.2,0.4, 0,0, 0,0}>
            { tokens = Gather(embedding, input_ids) logits = ReduceMean <axes = [1], keepdims = 0> (tokens) })"));
        folder.save("language_model.onnx", modelOf("g (int64[N,T] input_ids) => (float[N,T,2] scores) <float[2,2] "
                                                   "table = {1,0,0,1}> { scores = Gather(table, input_ids) }"));
        folder.save("classifier.onnx", colorClassifier());
        folder.write("large.onnx", readWholeFile(folder.path("model.onnx")));
        folder.save("with_loss.onnx", applied(loadModel(folder.path("model.onnx")), "add-loss"));
        folder.write("tokenizer.json", wordPieceTokenizer());
        folder.write("texts.csv", "text,label\n" + QByteArray("A fine film.,good\nA film.,bad\n").repeated(5));
        writePlainPicture(folder, "photo.png", 0x808080);
    }

    /// A page names a recipe by ending the paragraph before it with "`NAME.json`:".
    static void addNamedRecipes(const QString& page, const Folder& folder) {
        const QRegularExpression namedRecipe("`(\\w+\\.json)`:\n\n```json\n([^`]*)");
        for (const QRegularExpressionMatch& match : namedRecipe.globalMatch(textOf(page)))
            folder.write(match.captured(1), match.captured(2).toUtf8());
    }

    static QString modelForRecipe(const QString& recipe) {
        if (recipe.contains(u"edit-loss") && !recipe.contains(u"add-loss"))
            return "with_loss.onnx";
        if (recipe.contains(u"input_ids"))
            return "language_model.onnx";
        if (recipe.contains(u"logits"))
            return "text_classifier.onnx";
        return recipe.contains(u"image") || recipe.contains(u"Conv") ? "image_model.onnx" : "model.onnx";
    }

    static QStringList commandsIn(const QString& page) { return matchesIn(page, "(?m)^onnx-graft ([a-z].*)$"); }

private slots:
    void commandsRun() {
        int count = 0;
        for (const QString& page : pages()) {
            const Folder folder;
            addCheckoutFiles(folder);
            // The README has to work with nothing but the checkout.
            if (page != u"README.md")
                addReaderFiles(folder);
            addNamedRecipes(page, folder);
            for (const QString& line : commandsIn(page)) {
                const Outcome outcome = runGraft(QProcess::splitCommand(line), folder);
                QVERIFY2(outcome.status == 0, qPrintable(page + ": " + line + ": " + outcome.err));
                ++count;
            }
        }
        QVERIFY(count >= 25);
    }

    void theReadmeOpensABundledExample() {
        const Folder folder;
        addCheckoutFiles(folder);
        const QStringList models = matchesIn("README.md", "(?m)^packaging/dev run (\\S+)$");
        QCOMPARE(models.size(), 1);
        const Outcome outcome = runGraft({models.first(), "--screenshot", "window.png"}, folder);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY(QFileInfo::exists(folder.path("window.png")));
    }

    void theTutorialsModelLearnsItsTable() {
        const Folder folder;
        addCheckoutFiles(folder);
        QMap<QString, QJsonValue> results;
        for (const QString& line : commandsIn("docs/tutorial.md")) {
            const QStringList arguments = QProcess::splitCommand(line + " --json");
            results[arguments.first()] = runGraft(arguments, folder).json;
        }
        const QJsonArray epochs = results.value("train")["epochs"].toArray();
        QVERIFY(!epochs.isEmpty());
        QVERIFY(epochs.first()["validation_accuracy"].toDouble() < 0.7);
        QCOMPARE(epochs.last()["validation_accuracy"].toDouble(), 1.0);
        const QJsonValue prediction = results.value("run")["outputs"][1];
        QCOMPARE(prediction["name"].toString(), "prediction");
        QCOMPARE(prediction["values"][0].toInt(), 1);
    }

    void recipesApplyAndLessonsOpen() {
        const Folder folder;
        addReaderFiles(folder);
        int count = 0;
        for (const QString& page : pages()) {
            for (const QString& block : matchesIn(page, "```json\n([^`]*)")) {
                const QJsonObject json = QJsonDocument::fromJson(block.toUtf8()).object();
                QVERIFY2(!json.isEmpty(), qPrintable(block));
                if (json.contains(u"title")) {
                    QVERIFY(!readLesson(folder.write("l.lesson.json", block.toUtf8())).steps.empty());
                } else if (json.contains(u"splits")) {
                    QCOMPARE(toJson(dataRecordFrom(json)), json);
                } else if (!json.contains(u"losses")) {
                    folder.write("r.json", (json.contains(u"pass") ? "{\"steps\": [" + block + "]}" : block).toUtf8());
                    const QStringList data =
                        block.contains(u"\"quantize\"") ? QStringList{"--data", "data.csv"} : QStringList();
                    const Outcome outcome = runGraft(
                        QStringList{"apply", modelForRecipe(block), "r.json", "-o", "out.onnx"} + data, folder);
                    QVERIFY2(outcome.status == 0 && outcome.err.isEmpty(), qPrintable(block + outcome.err));
                    ++count;
                }
            }
        }
        QVERIFY(count >= 6);
    }

    void theTableOfRewritesIsTheRegistrys() {
        const QString table = runGraft({"passes", "--markdown"}, Folder()).out;
        QVERIFY(table.contains(u"`simplify`"));
        QVERIFY2(textOf("docs/rewrites.md").contains("-->\n" + table + '\n'),
                 "Put the output of `onnx-graft passes --markdown` there.");
    }

    void everyCommandIsDescribed() {
        const QString help = runGraft({"--help"}, Folder()).out;
        int count = 0;
        for (const QRegularExpressionMatch& command : QRegularExpression("(?m)^  ([a-z]+)  ").globalMatch(help)) {
            VERIFY_CONTAINS(textOf("docs/command-line.md"), "| `" + command.captured(1));
            VERIFY_CONTAINS(textOf("packaging/linux/onnx-graft.1"), "\\fB" + command.captured(1) + "\\fR");
            ++count;
        }
        QVERIFY(count >= 8);
    }

    void linksLeadSomewhere() {
        for (const QString& page : pages()) {
            for (const QString& link : matchesIn(page, R"(\]\(([^): ]+)\))")) {
                const QString file =
                    link.startsWith(u'#') ? page : QFileInfo(page).path() + u'/' + link.section(u'#', 0, 0);
                QVERIFY2(QFileInfo::exists(GRAFT_SOURCE_DIR "/" + file), qPrintable(link));
                if (link.contains(u'#'))
                    QVERIFY2(textOf(file).toLower().replace(u' ', u'-').contains("#-" + link.section(u'#', 1) + u'\n'),
                             qPrintable(link));
            }
        }
    }
};

const bool manualSuite = registerSuite<ManualTest>("manual");

} // namespace graft::test

#include "manual_test.moc"
