#include "model/passes/options.h"

#include "model/base/error.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <stdexcept>

namespace graft {
namespace {

using Kind = OptionSpec::Kind;

/// What the option takes, if the value is not that; empty otherwise.
QString expectation(const OptionSpec& spec, const QJsonValue& value) {
    const QJsonArray list = value.toArray();
    const auto isListOf = [&](const auto& fits) {
        return value.isArray() && std::all_of(list.begin(), list.end(), fits);
    };
    if (spec.isRepeated && isListOf([](const QJsonValue& item) { return item.isString(); }))
        return {};
    switch (spec.kind) {
    case Kind::Flag:
        return value.isBool() ? QString() : Tr::tr("true or false");
    case Kind::Integer:
        return isWholeNumber(value) ? QString() : Tr::tr("a whole number");
    case Kind::Number:
        return value.isDouble() ? QString() : Tr::tr("a number");
    case Kind::Integers:
        return isListOf(isWholeNumber) ? QString() : Tr::tr("a list of whole numbers");
    case Kind::Numbers:
        return value.isDouble() || isListOf([](const QJsonValue& item) { return item.isDouble(); })
                   ? QString()
                   : Tr::tr("a number, or a list of numbers");
    case Kind::Shape:
        return isListOf([](const QJsonValue& dim) {
            return dim.isString() || dim.isNull() || (isWholeNumber(dim) && dim.toInteger() >= -1);
        })
                   ? QString()
                   : Tr::tr("a list of sizes and names");
    case Kind::Object:
        return value.isObject() ? QString() : Tr::tr("an object");
    case Kind::Any:
        return {};
    case Kind::Value:
    case Kind::File:
    case Kind::ModelFile:
    case Kind::Text:
    case Kind::Choice:
        return value.isString() ? QString() : Tr::tr("a string in quotes");
    case Kind::NameOrIndex:
        return value.isString() || isWholeNumber(value) ? QString() : Tr::tr("a name or an index");
    case Kind::Names:
    case Kind::Order:
        return isListOf([](const QJsonValue& item) { return item.isString(); }) ? QString() : Tr::tr("a list of names");
    case Kind::Penalties:
        break;
    }
    return value.isObject() ? QString() : Tr::tr("an object that gives each tensor's coefficients");
}

const OptionSpec& specNamed(const std::vector<OptionSpec>& specs, const QString& name) {
    QStringList known;
    for (const OptionSpec& spec : specs) {
        if (spec.name == name || spec.aliases.contains(name))
            return spec;
        known << spec.name;
    }
    if (known.isEmpty())
        throw Error(Tr::tr("Unknown option '%1': this pass takes no options."), name);
    throw Error(Tr::tr("Unknown option '%1'. %2"), name, nameHint(name, known));
}

} // namespace

QString kindName(OptionSpec::Kind kind) {
    static const QStringList names = {"boolean", "integer",   "number", "string", "choice",   "name_or_index",
                                      "names",   "penalties", "string", "names",  "integers", "shape",
                                      "object",  "any",       "file",   "file",   "numbers"};
    return names.at(static_cast<int>(kind));
}

OptionSpec OptionSpec::naming(Target named) const {
    OptionSpec spec = *this;
    spec.target = named;
    return spec;
}

OptionSpec OptionSpec::namingEach(Target named) const {
    OptionSpec spec = naming(named);
    spec.isRepeated = true;
    return spec;
}

OptionSpec requiredOption(const char* name, OptionSpec::Kind kind, const QString& title, const QString& help) {
    return {.name = name, .kind = kind, .help = help, .isRequired = true, .title = title};
}

OptionSpec optionalOption(const char* name, OptionSpec::Kind kind, const QString& title, const QString& help,
                          const QJsonValue& fallback) {
    return {.name = name, .kind = kind, .fallback = fallback, .help = help, .title = title};
}

bool isWholeNumber(const QJsonValue& value) {
    return value.isDouble() && value.toInteger(0) == value.toInteger(1);
}

Options::Options(const std::vector<OptionSpec>& specs, const QJsonObject& given, Attachments attachments)
    : attachments_(std::move(attachments)) {
    for (auto entry = given.begin(); entry != given.end(); ++entry) {
        const OptionSpec& spec = specNamed(specs, entry.key());
        const QJsonValue value = entry.value();
        if (value.isNull())
            continue;
        if (given_.contains(spec.name))
            throw Error(Tr::tr("The option '%1' is given twice, under two of its names."), spec.name);
        if (const QString expected = expectation(spec, value); !expected.isEmpty())
            throw Error(Tr::tr("The option '%1' takes %2, not %3."), entry.key(), expected, jsonText(value));
        if (spec.kind == Kind::Choice && !spec.choices.contains(value.toString())) {
            throw Error(Tr::tr("The option '%1' cannot be %2. %3"), entry.key(), jsonText(value),
                        nameHint(value.toString(), spec.choices,
                                 formatMessage(Tr::tr("It takes: %1."), spec.choices.join(QStringLiteral(", ")))));
        }
        given_[spec.name] = value;
    }
    for (const OptionSpec& spec : specs) {
        if (spec.isRequired && !given_.contains(spec.name))
            throw Error(Tr::tr("The option '%1' is missing."), spec.name);
        specs_.emplace(spec.name, spec);
    }
}

const OptionSpec& Options::specOf(const QString& name) const {
    const auto found = specs_.find(name);
    if (found == specs_.end())
        throw std::logic_error("The option '" + name.toStdString() + "' is read, but not declared.");
    return found->second;
}

bool Options::isGiven(const QString& name) const {
    return given_.contains(specOf(name).name);
}

QJsonValue Options::value(const QString& name) const {
    return isGiven(name) ? given_[name] : specOf(name).fallback;
}

QJsonValue Options::valueOfKind(const QString& name, std::initializer_list<Kind> kinds) const {
    const Kind declared = specOf(name).kind;
    if (std::ranges::count(kinds, declared) == 0)
        throw std::logic_error("The option '" + name.toStdString() + "' is declared as " +
                               kindName(declared).toStdString() + ", but read as " +
                               kindName(*kinds.begin()).toStdString() + '.');
    return value(name);
}

bool Options::flag(const QString& name) const {
    return valueOfKind(name, {Kind::Flag}).toBool();
}

int64_t Options::integer(const QString& name) const {
    return valueOfKind(name, {Kind::Integer, Kind::NameOrIndex}).toInteger();
}

double Options::number(const QString& name) const {
    return valueOfKind(name, {Kind::Number}).toDouble();
}

std::string Options::text(const QString& name) const {
    return toStdString(
        valueOfKind(name, {Kind::Text, Kind::Choice, Kind::Value, Kind::NameOrIndex, Kind::File, Kind::ModelFile})
            .toString());
}

std::vector<std::string> Options::names(const QString& name) const {
    std::vector<std::string> result;
    for (const QJsonValue item : valueOfKind(name, {Kind::Names, Kind::Order}).toArray())
        result.push_back(toStdString(item.toString()));
    return result;
}

std::vector<int64_t> Options::integers(const QString& name) const {
    std::vector<int64_t> result;
    for (const QJsonValue item : valueOfKind(name, {Kind::Integers}).toArray())
        result.push_back(item.toInteger());
    return result;
}

const Attachment& Options::attachment(const QString& name) const {
    const auto found = attachments_.find(specOf(name).name);
    if (found == attachments_.end())
        throw std::logic_error("The option '" + name.toStdString() + "' has no file attached.");
    return found->second;
}

QString jsonText(const QJsonValue& value) {
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return toSingleLine(list.sliced(1, list.size() - 2).toStdString(), 80);
}

} // namespace graft
