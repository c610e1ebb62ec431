#include "model/base/language/language.h"
#include "model/io/atomic_file.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <QTest>
#include <QXmlStreamReader>

namespace graft::test {

/// That no string is missing is checked by `packaging/dev lint`.
class TranslationsTest : public QObject {
    Q_OBJECT

    /// What the program fills in or acts on: placeholders, file patterns and options.
    static QStringList fixedPartsOf(const QString& text) {
        static const QRegularExpression part(R"(%\d|%n|\{\{.*?\}\}|\*\.[a-z.]+|--[a-z][a-z-]+[a-z])");
        QStringList parts;
        for (const QRegularExpressionMatch& match : part.globalMatch(text))
            parts << match.captured();
        parts.removeDuplicates();
        parts.sort();
        return parts;
    }

    static Outcome runIn(const QString& language, const QStringList& arguments, const Folder& folder) {
        return runGraft(arguments, folder, {.language = language});
    }

private slots:
    void translationsKeepThePlaceholders() {
        for (const Language& language : allLanguages()) {
            QXmlStreamReader xml(readWholeFile(GRAFT_SOURCE_DIR "/translations/graft_" + language.code + ".ts"));
            QString source;
            QStringList faults;
            bool hasForms = false;
            int count = 0;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"message") {
                    hasForms = xml.attributes().hasAttribute("numerus");
                } else if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == (hasForms ? u"numerusform" : u"translation")) {
                    // A singular may do without its number.
                    const QString text = xml.readElementText();
                    if (text.isEmpty() || fixedPartsOf(hasForms ? text + " %n" : text) !=
                                              fixedPartsOf(hasForms ? source + " %n" : source))
                        faults << language.code + ": " + source;
                    ++count;
                }
            }
            QVERIFY(!xml.hasError() && count > 50);
            VERIFY_NONE(faults.join(u'\n'));
        }
    }

    void peopleGetTheirLanguageAndScriptsGetOneResult() {
        const Folder folder;
        folder.save("m.onnx", linearModel());
        folder.save("bad.onnx", modelOf("g (float[2] x) => (float[3] y) { y = Neg(x) }"));
        folder.write(
            "r.json",
            R"({"steps": [{"pass": "simplify"}, {"pass": "add-loss", "score": "huber", "delta": 0.5, "penalty": {"W": 0.25}}, {"pass": "add-gradients"}]})");
        const auto results = [&](const QString& language) {
            QByteArray all = runIn(language, {"check", "bad.onnx", "--json"}, folder).out.toUtf8();
            all += runIn(language, {"apply", "m.onnx", "r.json", "-o", "o.onnx", "--json"}, folder).out.toUtf8();
            for (const QStringList& call : {QStringList{"apply", "m.onnx", "r.json", "-o", "o.onnx"},
                                            {"apply", "m.onnx", "r.json", "-o", "o.onnxtxt"},
                                            {"render", "o.onnx", "-o", "o.svg"},
                                            {"run", "m.onnx", "-o", "o.csv"}}) {
                runIn(language, call, folder);
                all += readWholeFile(folder.path(call.last()));
            }
            for (const char* name : {"o.onnx", "o.onnxtxt", "o.svg", "o.csv"})
                QFile::remove(folder.path(name));
            return all;
        };
        const QByteArray english = results("en");
        const QString message = runIn("en", {"check", "bad.onnx"}, folder).out;
        for (const QString language : {"de", "fr", "ja", "zh_CN"}) {
            QCOMPARE(results(language), english);
            const QString translated = runIn(language, {"check", "bad.onnx"}, folder).out;
            QVERIFY(!translated.isEmpty() && translated != message);
        }
    }
};

const bool translationsSuite = registerSuite<TranslationsTest>("translations");

} // namespace graft::test

#include "translations_test.moc"
