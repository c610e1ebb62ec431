#include "model/tokenizer/characters.h"

#include "model/base/error.h"

#include <array>

namespace graft::tokenizing {
namespace {

/// Printable bytes stand for themselves, and the others are numbered from 256 on.
constexpr std::array<char16_t, 256> letterOfByte = [] {
    std::array<char16_t, 256> letters{};
    char16_t next = 256;
    for (char16_t byte = 0; byte < 256; ++byte) {
        const bool isPrintable = (byte >= '!' && byte <= '~') || (byte >= 0xA1 && byte != 0xAD);
        letters[byte] = isPrintable ? byte : next++;
    }
    return letters;
}();

} // namespace

QString textOf(char32_t letter) {
    return QString::fromUcs4(&letter, 1);
}

QChar::Category bertCategory(char32_t letter) {
    // These have been moved to another category since.
    if (letter == 0x166D || letter == 0x111C9)
        return QChar::Punctuation_Other;
    if (letter == 0x1734)
        return QChar::Mark_NonSpacing;
    if (letter == 0x1885 || letter == 0x1886 || letter == 0xA9BD)
        return QChar::Letter_Other;
    return QChar::unicodeVersion(letter) > QChar::Unicode_8_0 ? QChar::Other_NotAssigned : QChar::category(letter);
}

bool isPunctuation(char32_t letter) {
    if (letter < 0x80)
        return letter > ' ' && letter < 0x7F && !QChar::isLetterOrNumber(letter);
    const QChar::Category category = bertCategory(letter);
    return category >= QChar::Punctuation_Connector && category <= QChar::Punctuation_Other;
}

QString asByteLetters(const QString& text) {
    QString letters;
    for (const char byte : text.toUtf8())
        letters += letterOfByte[static_cast<uint8_t>(byte)];
    return letters;
}

QByteArray bytesOfLetters(const QString& token) {
    QByteArray bytes;
    for (const QChar letter : token) {
        const auto* found = std::ranges::find(letterOfByte, letter.unicode());
        if (found == letterOfByte.end())
            return token.toUtf8();
        bytes += static_cast<char>(found - letterOfByte.begin());
    }
    return bytes;
}

QRegularExpression compiledPattern(const QString& pattern) {
    // The files are written for Oniguruma, whose \s leaves out U+180E, and whose ^ and $ match at each line.
    QString adapted;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const QString part = pattern.mid(i, pattern[i] == u'\\' ? 2 : 1);
        adapted += part == u"\\s" ? "\\p{WSpace}" : (part == u"\\S" ? "\\P{WSpace}" : part);
        i += part.size() - 1;
    }
    QRegularExpression expression(adapted,
                                  QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption);
    if (!expression.isValid())
        throw Error(Tr::tr("The pattern '%1' is not supported: %2."), toSingleLine(toStdString(pattern), 80),
                    expression.errorString());
    return expression;
}

QRegularExpression patternFrom(const QJsonValue& json) {
    return compiledPattern(json["Regex"].toString(QRegularExpression::escape(json["String"].toString())));
}

// Not QString::replace, which reads backslashes in the content as references.
QString replaced(const QString& text, const QRegularExpression& pattern, const QString& content) {
    QString result;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(end, match.capturedStart() - end) + content;
        end = match.capturedEnd();
    }
    return result + text.mid(end);
}

void refusePart(const char* section, const QJsonValue& part) {
    throw Error(Tr::tr("Its %1 '%2' is not supported."), section,
                toSingleLine(toStdString(part["type"].toString()), 80));
}

} // namespace graft::tokenizing
