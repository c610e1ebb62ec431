#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace graft {

/// The translation context of code that is not part of a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(graft::Tr)
};

/// Names in a model are bytes, and need not be UTF-8. A byte that is none becomes a private-use character, so that
/// such a name still means itself after its way through a widget or a recipe.
QString toQString(std::string_view bytes);
/// The way back.
std::string toStdString(const QString& text);
inline QString toQString(const char* bytes) {
    return QString::fromUtf8(bytes);
}
inline QString toQString(const QString& text) {
    return text;
}
inline QString toQString(std::integral auto number) {
    return QString::number(number);
}
inline QString toQString(double number) {
    return QString::number(number, 'g', 7);
}

/// Fills %1, %2... in one go, so that a '%' inside a model's name is never taken for a placeholder.
template <class... Arguments>
QString formatMessage(const QString& pattern, const Arguments&... arguments) {
    return pattern.arg(toQString(arguments)...);
}

/// "'a', 'b' and 3 more".
QString quotedList(const std::vector<std::string>& names, size_t limit = 6);

/// The sentence to follow "There is no such name": "Did you mean 'x'?" for a near miss. Otherwise it is `whereToLook`,
/// or without that a list of the first valid names.
QString nameHint(std::string_view name, const std::vector<std::string>& validNames, const QString& whereToLook = {});
QString nameHint(const QString& name, const QStringList& validNames, const QString& whereToLook = {});

/// Whether a terminal would act on the character, or it would change the order or the lines of the text around it.
bool isControl(QChar letter);
/// For text that is about to be shown: each such character, but for line feeds and tabs, becomes U+FFFD.
QString withoutControls(QString text);

/// One line without control characters, cut in the middle to at most `limit` characters.
QString toSingleLine(std::string_view bytes, int limit = 200);

/// For reading, with a real minus sign: 0.25, −1.235, 3e−7.
QString shortNumberText(double number, int digits = 4);

/// 950, 12.3 K, 1.2 M, 7.0 B.
QString compactCount(int64_t count);

QString byteSizeText(uint64_t bytes);
/// 12 µs, 3.4 ms, 1.2 s.
QString durationText(double milliseconds);

} // namespace graft
