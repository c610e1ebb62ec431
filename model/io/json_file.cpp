#include "model/io/json_file.h"

#include "model/base/error.h"
#include "model/io/text_encoding.h"

#include <QJsonDocument>

namespace graft {

QJsonObject readJsonObject(const QString& path) {
    return parseJsonObject(QByteArray::fromStdString(readTextFile(path)), path);
}

QJsonObject parseJsonObject(const QByteArray& text, const QString& origin) {
    if (text.trimmed().isEmpty())
        throw Error(Tr::tr("%1 is empty."), origin);
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const QByteArray before = text.left(error.offset);
        throw Error(Tr::tr("%1 is not valid JSON: %2, at line %3, column %4."), origin, error.errorString(),
                    before.count('\n') + 1, before.size() - before.lastIndexOf('\n'));
    }
    if (!json.isObject())
        throw Error(Tr::tr("%1 must hold a JSON object, in curly braces."), origin);
    return json.object();
}

std::vector<double> numbersFromJson(const QJsonValue& json) {
    std::vector<double> numbers;
    for (const QJsonValue number : json.isDouble() ? QJsonArray{json} : json.toArray())
        numbers.push_back(number.toDouble());
    return numbers;
}

QJsonArray numbersToJson(const std::vector<double>& numbers) {
    QJsonArray json;
    std::ranges::copy(numbers, std::back_inserter(json));
    return json;
}

} // namespace graft
