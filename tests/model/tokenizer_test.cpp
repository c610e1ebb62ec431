#include "model/tokenizer/tokenizer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/tokenizers.h"

#include <QJsonDocument>
#include <QTest>

namespace graft::test {

/// The expected ids are those of Python's `tokenizers`.
class TokenizerTest : public QObject {
    Q_OBJECT

    static QJsonObject objectOf(const QByteArray& json) { return QJsonDocument::fromJson(json).object(); }

    static QString listed(const TokenIds& ids) {
        QStringList numbers;
        for (const TokenId id : ids)
            numbers << toQString(id);
        return numbers.join(u' ');
    }

private slots:
    void ids_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QStringList>("texts");
        QTest::addColumn<QString>("expected");
        QTest::newRow("pieces") << wordPieceTokenizer() << QStringList{"A unfine FILMS."} << "2 5 12 13 7 8 9 3";
        QTest::newRow("accents and Chinese")
            << wordPieceTokenizer() << QStringList{"Café中x\u00A0a"} << "2 10 11 1 5 3";
        QTest::newRow("an added token") << wordPieceTokenizer() << QStringList{"a[MASK] [mask]"} << "2 5 4 1 1 1 3";
        QTest::newRow("a long word") << wordPieceTokenizer() << QStringList{"filmsssssssss a"} << "2 1 5 3";
        QTest::newRow("a pair") << wordPieceTokenizer() << QStringList{"a film", "fine"} << "2 5 7 3 6 3";
        QTest::newRow("merges by rank") << byteLevelTokenizer() << QStringList{"aab ab aaa"} << "0 6 7 2 9 0";
        QTest::newRow("spaces") << byteLevelTokenizer() << QStringList{"a  ab\n b's"} << "0 2 7 3 2 1 10 11";
        QTest::newRow("bytes") << byteLevelTokenizer() << QStringList{"é"} << "8";
        QTest::newRow("a token that takes its space") << byteLevelTokenizer() << QStringList{"a  <m> b"} << "0 12 2 1";
        QTest::newRow("bytes for a missing letter")
            << byteFallbackTokenizer() << QStringList{"a é aa"} << "3 1 4 5 3 2";
        QTest::newRow("unknown letters fuse") << byteFallbackTokenizer() << QStringList{"xy a"} << "1 0 3";
        QTest::newRow("the best sum, not the longest piece")
            << unigramTokenizer() << QStringList{"fin fi"} << "5 6 5 1";
        QTest::newRow("a ligature") << unigramTokenizer() << QStringList{"ﬁn"} << "5 6 1";
        QTest::newRow("unknown letters in a row") << unigramTokenizer() << QStringList{"fxyn"} << "3 0 6 1";
    }
    void ids() {
        QFETCH(const QByteArray, json);
        QFETCH(const QStringList, texts);
        QFETCH(const QString, expected);
        QCOMPARE(listed(Tokenizer(objectOf(json)).encode(texts).ids), expected);
    }

    void aPairIsCutAtItsLongerText() {
        const Tokenizer tokenizer(objectOf(wordPieceTokenizer()));
        const Encoding both = tokenizer.encode({"a a a a a a", "fine film fine film"}, 8);
        QCOMPARE(listed(both.ids), "2 5 5 5 3 6 7 3");
        QCOMPARE(listed(both.typeIds), "0 0 0 0 0 1 1 1");
        QCOMPARE(both.cut, 5);
        QCOMPARE(listed(tokenizer.encode({"a", "fine film fine film fine film"}, 8).ids), "2 5 3 6 7 6 7 3");
    }

    void decodingGivesTheTextBack() {
        for (const auto& [json, text] :
             {std::pair(wordPieceTokenizer(), "unfine films."), std::pair(byteLevelTokenizer(), "é ab\n b"),
              std::pair(byteFallbackTokenizer(), "a é a")}) {
            const Tokenizer tokenizer(objectOf(json));
            QCOMPARE(tokenizer.decode(tokenizer.encode({text}).ids).remove("[CLS] ").remove(" [SEP]"), text);
        }
    }

    void aPartThatIsNotSupportedIsNamed() {
        for (const char* part : {"normalizer", "pre_tokenizer", "post_processor", "decoder", "model"}) {
            QJsonObject json = objectOf(wordPieceTokenizer());
            QJsonObject changed = json[part].toObject();
            changed["type"] = "Novel";
            json[part] = changed;
            VERIFY_CONTAINS(refusalOf([&] { const Tokenizer tokenizer(json); }),
                            formatMessage("%1 'Novel' is not supported", part));
        }
    }
};

const bool tokenizerSuite = registerSuite<TokenizerTest>("tokenizer");

} // namespace graft::test

#include "tokenizer_test.moc"
