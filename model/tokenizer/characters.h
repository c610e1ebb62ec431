#pragma once

#include <QJsonValue>
#include <QRegularExpression>
#include <QString>

namespace graft::tokenizing {

// What the parts of a tokenizer share: classes of characters, and the ways in which tokenizer.json is read.

/// The length of the code point at that position: 1, or 2 for a surrogate pair.
inline qsizetype letterLength(QStringView text, qsizetype position) {
    return text[position].isHighSurrogate() && position + 1 < text.size() ? 2 : 1;
}

QString textOf(char32_t letter);

/// As Python's `tokenizers` sees it, whose tables for BERT end with Unicode 8.
QChar::Category bertCategory(char32_t letter);
bool isPunctuation(char32_t letter);

/// Each byte of the text's UTF-8 as the printable character that GPT-2 has for it.
QString asByteLetters(const QString& text);
/// The way back. A token that is not made of such characters stands for itself.
QByteArray bytesOfLetters(const QString& token);

/// From {"String": …} or {"Regex": …}.
QRegularExpression patternFrom(const QJsonValue& json);
QRegularExpression compiledPattern(const QString& pattern);
QString replaced(const QString& text, const QRegularExpression& pattern, const QString& content);

/// Throws the Error for a part of a kind that Graft does not have. `section` is its key in the file.
[[noreturn]] void refusePart(const char* section, const QJsonValue& part);

} // namespace graft::tokenizing
