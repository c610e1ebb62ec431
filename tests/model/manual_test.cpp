#include "model/annotations/data_record.h"
#include "model/io/atomic_file.h"
#include "model/lessons/lesson.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace graft::test {

/// What the manual shows has to work.
class ManualTest : public QObject {
    Q_OBJECT

    static QString textOf(const QString& page) { return readWholeFile(GRAFT_SOURCE_DIR "/" + page); }

    static QStringList pages() {
        return QDir(GRAFT_SOURCE_DIR "/docs").entryList({"*.md"}).replaceInStrings(QRegularExpression("^"), "docs/")
               << "README.md";
    }

    static QStringList matchesIn(const QString& page, const QString& pattern) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(textOf(page)))
            found << match.captured(1);
        return found;
    }

    static Model regression() {
        return modelOf("g (float[N,2] X) => (float[N,1] Y) <float[2,1] coef = {1,-2}, float[1] intercept = {0.5}> { m "
                       "= MatMul(X, coef) Y = Add(m, intercept) }");
    }

private slots:
    void commandsRun() {
        const QString recipe = matchesIn("docs/command-line.md", "```json\n([^`]*)").at(0);
        int count = 0;
        for (const QString& page : pages()) {
            const Folder folder;
            folder.save("model.onnx", regression());
            folder.write("recipe.json", recipe.toUtf8());
            folder.write("data.csv", "a,b,target\n" + QByteArray("1,0,1\n0,1,2\n").repeated(5));
            for (const QString& line : matchesIn(page, "(?m)^onnx-graft ([a-z].*)$")) {
                const Outcome outcome = runGraft(QProcess::splitCommand(line), folder);
                QVERIFY2(outcome.status == 0, qPrintable(line + ": " + outcome.err));
                ++count;
            }
        }
        QVERIFY(count >= 10);
    }

    void recipesApplyAndLessonsOpen() {
        const Folder folder;
        folder.save("regression.onnx", regression());
        folder.save(
            "pictures.onnx",
            modelOf(
                R"(g (float[1,3,8,8] image) => (float[1,1,8,8] output) <float[1,3,1,1] w = {1,2,3}> { ["/conv/Conv"] output = Conv(image, w) })"));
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
                    const char* model =
                        block.contains(u"image") || block.contains(u"Conv") ? "pictures.onnx" : "regression.onnx";
                    const Outcome outcome = runGraft({"apply", model, "r.json", "-o", "out.onnx"}, folder);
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
