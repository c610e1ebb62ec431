#include "model/base/text.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>

namespace graft {
namespace {

/// Stands for the byte 0; only those from 0x80 on are used.
constexpr char32_t firstByteSign = 0x10fe00;

bool isByteSign(char32_t letter) {
    return letter >= firstByteSign + 0x80 && letter <= firstByteSign + 0xff;
}

/// The fewest insertions, deletions, replacements and swaps of two neighbors that turn `a` into `b`.
qsizetype editDistance(QStringView a, QStringView b) {
    // Rows of the table of distances between the beginnings of `a` and those of `b`.
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<qsizetype> previous = row;
    std::vector<qsizetype> beforePrevious = row;
    for (qsizetype i = 1; i <= a.size(); ++i) {
        beforePrevious.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], beforePrevious[j - 2] + 1);
        }
    }
    return row.back();
}

/// The closest candidate that a typing error can explain: letter case aside, one edit for every three characters. Long
/// names share most of their path, so however long they are, more than three edits make another name.
std::optional<std::string> nearMissOf(std::string_view name, const std::vector<std::string>& candidates) {
    constexpr qsizetype charactersPerEdit = 3;
    constexpr qsizetype maxEdits = 3;
    // Nobody types a longer name, and the comparison takes quadratic time.
    constexpr size_t maxLength = 200;
    if (name.size() > maxLength)
        return std::nullopt;
    const QString typed = toQString(name).toCaseFolded();
    std::optional<std::string> nearest;
    qsizetype smallest = maxEdits + 1;
    for (const std::string& candidate : candidates) {
        const QString valid = toQString(candidate).toCaseFolded();
        if (std::abs(typed.size() - valid.size()) >= smallest)
            continue;
        const qsizetype distance = editDistance(typed, valid);
        if (distance < smallest && distance * charactersPerEdit <= std::max(typed.size(), valid.size())) {
            smallest = distance;
            nearest = candidate;
        }
    }
    return nearest;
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

QString nameHint(std::string_view name, const std::vector<std::string>& validNames, const QString& whereToLook) {
    constexpr size_t maxListed = 12;
    std::vector<std::string> names = validNames;
    std::erase(names, std::string());
    if (const std::optional<std::string> nearMiss = nearMissOf(name, names))
        return formatMessage(Tr::tr("Did you mean '%1'?"), toSingleLine(*nearMiss));
    if (!whereToLook.isEmpty())
        return whereToLook;
    if (names.empty())
        return Tr::tr("There are none to choose from.");
    return formatMessage(Tr::tr("Valid names: %1."), quotedList(names, maxListed));
}

QString nameHint(const QString& name, const QStringList& validNames, const QString& whereToLook) {
    std::vector<std::string> names;
    for (const QString& valid : validNames)
        names.push_back(toStdString(valid));
    return nameHint(toStdString(name), names, whereToLook);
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
    for (QChar& letter : text) {
        if (isControl(letter) && letter != u'\n' && letter != u'\t')
            letter = QChar::ReplacementCharacter;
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

QString shortNumberText(double number, int digits) {
    constexpr double largestWhole = 1e7;
    const bool isWhole = std::abs(number) < largestWhole && number == std::round(number);
    const QString text = isWhole ? QString::number(static_cast<int64_t>(number)) : QString::number(number, 'g', digits);
    return QString(text).replace("e-0", "e-").replace("e+0", "e").replace("e+", "e").replace(u'-', u'−');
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
