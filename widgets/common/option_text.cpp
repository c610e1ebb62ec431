#include "widgets/common/option_text.h"

#include "model/base/error.h"
#include "widgets/common/number_field.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace graft {
namespace {

QJsonValue numberOption(const QString& field, const QString& text, bool isWhole) {
    bool isInteger = false;
    if (const qint64 integer = text.toLongLong(&isInteger); isInteger)
        return integer;
    const std::optional<double> number = parseNumber(text);
    if (!number || (isWhole && !isWholeNumber(*number)))
        throw Error(isWhole ? Tr::tr("%1: '%2' is not a whole number.") : Tr::tr("%1: '%2' is not a number."), field,
                    text);
    return *number;
}

} // namespace

QStringList listItems(const QString& text) {
    static const QRegularExpression separators(R"([\s,;×\[\]()]+)");
    return text.split(separators, Qt::SkipEmptyParts);
}

QJsonValue parseOption(const OptionSpec& spec, const QString& text) {
    using Kind = OptionSpec::Kind;
    const QString field = spec.title.isEmpty() ? spec.name : spec.title;
    if (text.isEmpty())
        return {};
    QJsonArray list;
    switch (spec.kind) {
    case Kind::Integer:
    case Kind::Number:
        return numberOption(field, text, spec.kind == Kind::Integer);
    case Kind::Integers:
    case Kind::Numbers:
        for (const QString& item : listItems(text))
            list << numberOption(field, item, spec.kind == Kind::Integers);
        return list;
    case Kind::Names:
        for (const QString& name : text.split(u',', Qt::SkipEmptyParts))
            list << name.trimmed();
        return list;
    case Kind::Any:
    case Kind::Object:
    case Kind::Penalties:
        list = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
        if (spec.kind != Kind::Any && (list.size() != 1 || !list.first().isObject()))
            throw Error(Tr::tr("%1: '%2' is not a JSON object."), field, text);
        if (list.isEmpty())
            return text;
        return list.size() == 1 ? list.first() : QJsonValue(list);
    default:
        return text;
    }
}

QString optionText(const QJsonValue& value) {
    if (value.isObject())
        return QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact);
    return value.isArray() ? value.toVariant().toStringList().join(", ") : value.toVariant().toString();
}

} // namespace graft
