#include "model/base/text.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

namespace graft {
namespace {

/// Stands for the byte 0; only those from 0x80 on are used.
constexpr char32_t firstByteSign = 0x10fe00;

bool isByteSign(char32_t letter) {
    return letter >= firstByteSign + 0x80 && letter <= firstByteSign + 0xff;
}

size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), size_t{0});
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 0; j < b.size(); ++j) {
            const size_t replaced = diagonal + (letter == b[j] ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString quotedList(const std::vector<std::string>& names, size_t limit) {
    QStringList quoted;
    for (size_t i = 0; i < std::min(limit, names.size()); ++i)
        quoted << formatMessage(QStringLiteral("'%1'"), toSingleLine(names[i]));
    QString list = quoted.join(QStringLiteral(", "));
    if (names.size() > limit)
        return formatMessage(Tr::tr("%1 and %2 more"), list, names.size() - limit);
    return list;
}

std::string nearestName(std::string_view name, const std::vector<std::string>& candidates) {
    constexpr size_t comparedLength = 200;
    std::string nearest;
    size_t smallest = std::numeric_limits<size_t>::max();
    for (const std::string& candidate : candidates) {
        const size_t distance =
            editDistance(name.substr(0, comparedLength), std::string_view(candidate).substr(0, comparedLength));
        if (distance < smallest) {
            smallest = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString toQString(std::string_view bytes) {
    const auto decoded = [](std::string_view part) { return QString::fromUtf8(part.data(), std::ssize(part)); };
    QString text = decoded(bytes);
    if (!text.contains(QChar::ReplacementCharacter))
        return text;
    text.clear();
    while (!bytes.empty()) {
        const auto lead = static_cast<unsigned char>(bytes.front());
        const std::string_view letter = bytes.substr(0, std::max(std::countl_one(lead), 1));
        const bool isSound = decoded(letter).toStdString() == letter;
        const char32_t sign = firstByteSign + lead;
        text += isSound ? decoded(letter) : QString::fromUcs4(&sign, 1);
        bytes.remove_prefix(isSound ? letter.size() : 1);
    }
    return text;
}

std::string toStdString(const QString& text) {
    if (!text.contains(QChar(QChar::highSurrogate(firstByteSign))))
        return text.toStdString();
    std::string bytes;
    for (const char32_t letter : text.toStdU32String())
        bytes += isByteSign(letter) ? std::string(1, static_cast<char>(letter - firstByteSign))
                                    : QString::fromUcs4(&letter, 1).toStdString();
    return bytes;
}

bool isControl(QChar letter) {
    const char16_t code = letter.unicode();
    if (code < 0xa0)
        return code < 0x20 || code >= 0x7f;
    const bool isDirectionMark = code == 0x061c || code == 0x200e || code == 0x200f;
    const bool isSeparatorOrOverride = code >= 0x2028 && code <= 0x202e;
    const bool isIsolate = code >= 0x2066 && code <= 0x2069;
    return isDirectionMark || isSeparatorOrOverride || isIsolate;
}

QString withoutControls(QString text) {
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (const QChar letter = text.at(i); isControl(letter) && letter != u'\n' && letter != u'\t')
            text[i] = QChar::ReplacementCharacter;
    }
    return text;
}

QString toSingleLine(std::string_view bytes, int limit) {
    // A message may already hold such signs, which no font has.
    QString text = QString::fromUtf8(QByteArray::fromStdString(toStdString(toQString(bytes))));
    if (text.size() > limit) {
        const int head = limit / 3;
        text = text.left(head) + u'…' + text.right(limit - head - 1);
    }
    for (QChar& letter : text) {
        // A cut may also have left half of a surrogate pair, which Qt's encoders replace by themselves.
        if (isControl(letter) || letter.unicode() >= 0xfffe)
            letter = QChar::ReplacementCharacter;
    }
    return text;
}

QString compactCount(int64_t count) {
    const auto scaled = [count](double unit) { return QString::number(static_cast<double>(count) / unit, 'f', 1); };
    if (count >= 1'000'000'000)
        return formatMessage(Tr::tr("%1 B", "billions"), scaled(1e9));
    if (count >= 1'000'000)
        return formatMessage(Tr::tr("%1 M", "millions"), scaled(1e6));
    if (count >= 10'000)
        return formatMessage(Tr::tr("%1 K", "thousands"), scaled(1e3));
    return toQString(count);
}

QString durationText(double milliseconds) {
    const auto rounded = [](double number) { return QString::number(number, 'f', number < 10 ? 1 : 0); };
    if (milliseconds < 1)
        return formatMessage(Tr::tr("%1 µs"), qRound(milliseconds * 1000));
    return milliseconds < 1000 ? formatMessage(Tr::tr("%1 ms"), rounded(milliseconds))
                               : formatMessage(Tr::tr("%1 s"), rounded(milliseconds / 1000));
}

QString byteSizeText(uint64_t bytes) {
    return QLocale::c().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

} // namespace graft
