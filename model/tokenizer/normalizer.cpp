#include "model/tokenizer/normalizer.h"

#include "model/base/error.h"
#include "model/tokenizer/character_map.h"
#include "model/tokenizer/characters.h"

#include <QJsonArray>

#include <map>

namespace graft::tokenizing {
namespace {

/// Replaces each code point by what `map` gives for it.
QString mapped(const QString& text, const auto& map) {
    QString result;
    result.reserve(text.size());
    for (const char32_t letter : text.toStdU32String())
        result += map(letter);
    return result;
}

bool isChinese(char32_t letter) {
    constexpr auto blocks = std::to_array<std::pair<char32_t, char32_t>>({{0x3400, 0x4DBF},
                                                                          {0x4E00, 0x9FFF},
                                                                          {0xF900, 0xFAFF},
                                                                          {0x20000, 0x2A6DF},
                                                                          {0x2A700, 0x2B81F},
                                                                          {0x2B920, 0x2CEAF},
                                                                          {0x2F800, 0x2FA1F}});
    return std::ranges::any_of(blocks,
                               [&](const auto& block) { return letter >= block.first && letter <= block.second; });
}

QString cleanedForBert(char32_t letter) {
    if (letter == '\t' || letter == '\n' || letter == '\r')
        return " ";
    const QChar::Category category = bertCategory(letter);
    if (letter == QChar::ReplacementCharacter || category == QChar::Other_Control || category == QChar::Other_Format ||
        category == QChar::Other_PrivateUse)
        return {};
    return QChar::isSpace(letter) ? " " : textOf(letter);
}

/// Python's `tokenizers` has the tables of Unicode 9.
QString inForm(const QString& text, QString::NormalizationForm form) {
    return text.normalized(form, QChar::Unicode_9_0);
}

Normalizer bertNormalizer(const QJsonValue& json) {
    const bool lowers = json["lowercase"].toBool(true);
    return [cleans = json["clean_text"].toBool(true), separatesChinese = json["handle_chinese_chars"].toBool(true),
            stripsAccents = json["strip_accents"].toBool(lowers), lowers](const QString& given) {
        QString text = cleans ? mapped(given, cleanedForBert) : given;
        if (separatesChinese)
            text = mapped(
                text, [](char32_t letter) { return isChinese(letter) ? ' ' + textOf(letter) + ' ' : textOf(letter); });
        if (stripsAccents)
            text = mapped(inForm(text, QString::NormalizationForm_D), [](char32_t letter) {
                return bertCategory(letter) == QChar::Mark_NonSpacing ? QString() : textOf(letter);
            });
        return lowers ? text.toLower() : text;
    };
}

Normalizer replacing(const QRegularExpression& pattern, const QString& content) {
    return [pattern, content](const QString& text) { return replaced(text, pattern, content); };
}

Normalizer inSequence(std::vector<Normalizer> steps) {
    return [steps = std::move(steps)](const QString& given) {
        QString text = given;
        for (const Normalizer& step : steps)
            text = step(text);
        return text;
    };
}

Normalizer stripping(const QJsonValue& json) {
    return [left = json["strip_left"].toBool(), right = json["strip_right"].toBool()](const QString& given) {
        QStringView text = given;
        while (left && !text.isEmpty() && text.front().isSpace())
            text = text.sliced(1);
        while (right && !text.isEmpty() && text.back().isSpace())
            text.chop(1);
        return text.toString();
    };
}

} // namespace

Normalizer normalizerFrom(const QJsonValue& json) {
    static const std::map<QString, QString::NormalizationForm> forms{{"NFC", QString::NormalizationForm_C},
                                                                     {"NFD", QString::NormalizationForm_D},
                                                                     {"NFKC", QString::NormalizationForm_KC},
                                                                     {"NFKD", QString::NormalizationForm_KD}};
    const QString type = json["type"].toString();
    if (!json.isObject() || type == u"Sequence") {
        std::vector<Normalizer> steps;
        for (const auto& step : json["normalizers"].toArray())
            steps.push_back(normalizerFrom(step));
        return inSequence(std::move(steps));
    }
    if (const auto form = forms.find(type); form != forms.end())
        return [chosen = form->second](const QString& text) { return inForm(text, chosen); };
    if (type == u"BertNormalizer")
        return bertNormalizer(json);
    if (type == u"Lowercase")
        return [](const QString& text) { return text.toLower(); };
    if (type == u"Strip")
        return stripping(json);
    if (type == u"StripAccents")
        return replacing(compiledPattern("\\p{M}"), {});
    if (type == u"Replace")
        return replacing(patternFrom(json["pattern"]), json["content"].toString());
    if (type == u"Prepend")
        return [prefix = json["prepend"].toString()](const QString& text) {
            return text.isEmpty() ? text : prefix + text;
        };
    if (type == u"ByteLevel")
        return asByteLetters;
    if (type == u"Precompiled")
        return CharacterMap(QByteArray::fromBase64(json["precompiled_charsmap"].toString().toLatin1()));
    if (type == u"Nmt")
        return inSequence(
            {replacing(compiledPattern(R"([\x01-\x08\x0B\x0E-\x1F\x7F\x8F\x9F])"), {}),
             replacing(
                 compiledPattern(R"([\t\n\f\r\x{1680}\x{200B}-\x{200F}\x{2028}\x{2029}\x{2581}\x{FEFF}\x{FFFD}])"),
                 " ")});
    refusePart("normalizer", json);
}

} // namespace graft::tokenizing
