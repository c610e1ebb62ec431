#include "model/passes/recipe.h"

#include "model/io/atomic_file.h"
#include "model/passes/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringDecoder>

namespace graft {
namespace {

constexpr int recipeVersion = 1;

/// Windows editors and shells write byte-order marks and UTF-16.
QByteArray asUtf8(const QByteArray& bytes) {
    const std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes, u'{');
    return encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toUtf8() : bytes;
}

QJsonObject parseObject(const QString& path) {
    const QByteArray text = asUtf8(readWholeFile(path));
    if (text.trimmed().isEmpty())
        throw Error(Tr::tr("The recipe %1 is empty."), path);
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const QByteArray before = text.left(error.offset);
        throw Error(Tr::tr("The recipe %1 is not valid JSON: %2, at line %3, column %4."), path, error.errorString(),
                    before.count('\n') + 1, before.size() - before.lastIndexOf('\n'));
    }
    if (!json.isObject())
        throw Error(Tr::tr("The recipe %1 must be a JSON object with 'format_version' and 'steps'."), path);
    return json.object();
}

} // namespace

std::vector<Step> readRecipe(const QString& path) {
    const QJsonObject json = parseObject(path);
    const QStringList keys = {"format_version", "steps"};
    for (const QString& key : json.keys()) {
        if (!keys.contains(key))
            throw Error(Tr::tr("The recipe %1 has the unknown key '%2'. Did you mean '%3'?"), path, key,
                        nearestOf(key, keys));
    }
    if (json.contains(u"format_version") && json["format_version"] != recipeVersion) {
        throw Error(Tr::tr("The recipe %1 has format_version %2, and this version of Graft reads only %3."), path,
                    jsonText(json["format_version"]), recipeVersion);
    }
    if (json.contains(u"steps") && !json["steps"].isArray())
        throw Error(Tr::tr("In the recipe %1, 'steps' must be a list."), path);

    std::vector<Step> steps;
    for (const QJsonValue entry : json["steps"].toArray()) {
        QJsonObject options = entry.toObject();
        const QJsonValue pass = options.take(u"pass");
        if (!pass.isString())
            throw Error(Tr::tr("In the recipe %1, step %2 must be an object that names its 'pass'."), path,
                        steps.size() + 1);
        steps.push_back({pass.toString(), options});
    }
    return steps;
}

void writeRecipe(const std::vector<Step>& steps, const QString& path) {
    // One step to a line, with its pass first; QJsonDocument would sort that among the options.
    QByteArrayList lines;
    for (const Step& step : steps) {
        const QByteArray options = QJsonDocument(step.options).toJson(QJsonDocument::Compact);
        lines << "\n    {\"pass\":\"" + step.pass.toUtf8() + (step.options.isEmpty() ? "\"" : "\",") + options.mid(1);
    }
    writeFileAtomically(path, "{\n  \"format_version\": " + QByteArray::number(recipeVersion) + ",\n  \"steps\": [" +
                                  lines.join(',') + "\n  ]\n}\n");
}

void checkSteps(const std::vector<Step>& steps) {
    for (size_t i = 0; i < steps.size(); ++i) {
        try {
            [[maybe_unused]] const Options checked(passNamed(steps[i].pass).options, steps[i].options);
        } catch (const Error& error) {
            throw Error(Tr::tr("Step %1 (%2): %3"), i + 1, steps[i].pass, error.message());
        }
    }
}

} // namespace graft
