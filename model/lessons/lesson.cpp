#include "model/lessons/lesson.h"

#include "model/base/error.h"
#include "model/io/atomic_file.h"
#include "model/io/json_file.h"
#include "model/passes/json_values.h"
#include "model/passes/options.h"

#include <QDir>
#include <QJsonArray>

namespace graft {
namespace {

constexpr int lessonVersion = 1;
using Kind = OptionSpec::Kind;

/// A lesson's objects are checked as a pass's options are: no unknown key, and each of its kind.
Options checked(const QJsonValue& json, std::initializer_list<std::pair<const char*, Kind>> keys, size_t required = 0) {
    if (!json.isObject())
        throw Error(Tr::tr("%1 must be a JSON object."), jsonText(json));
    std::vector<OptionSpec> specs;
    for (const auto& [name, kind] : keys)
        specs.push_back({.name = name, .kind = kind, .isRequired = specs.size() < required});
    return {specs, json.toObject()};
}

goal::HasValue valueGoal(const QJsonValue& json) {
    const Options keys = checked(
        json, {{"value", Kind::NameOrIndex}, {"type", Kind::Text}, {"shape", Kind::Shape}, {"values", Kind::Any}});
    goal::HasValue goal{keys.text("value"), {}, dataTypeNamed(keys.text("type")), {}, {}};
    if (keys.isGiven("type") && !goal.type)
        throw Error(Tr::tr("'%1' is not an element type."), keys.text("type"));
    if (!keys.value("value").isString())
        goal.output = keys.integer("value");
    if (keys.isGiven("shape"))
        goal.shape = shapeFromJson(keys.value("shape").toArray());
    if (keys.isGiven("values"))
        goal.numbers = arrayFromJson(keys.value("values")).numbers();
    return goal;
}

Goal goalFrom(const QJsonValue& json) {
    const auto has = [&](const char* key) { return json.toObject().contains(QLatin1StringView(key)); };
    if (has("value"))
        return valueGoal(json);
    if (has("node")) {
        const Options keys =
            checked(json, {{"node", Kind::Text}, {"reads", Kind::Names}, {"attributes", Kind::Object}});
        return goal::HasNode{keys.text("node"), keys.names("reads"), keys.value("attributes").toObject()};
    }
    const Options keys = checked(json, {{"selected", Kind::Text},
                                        {"selected_node", Kind::Text},
                                        {"valid", Kind::Flag},
                                        {"applied", Kind::Text},
                                        {"not_applied", Kind::Text},
                                        {"viewing", Kind::Names},
                                        {"pinned", Kind::Text},
                                        {"stepping", Kind::Flag},
                                        {"l1_penalty", Kind::Text},
                                        {"l2_penalty", Kind::Text},
                                        {"opset", Kind::Integer}});
    if (json.toObject().size() != 1)
        throw Error(Tr::tr("%1 must have one condition."), jsonText(json));
    const QString key = json.toObject().keys().first();
    if (key.startsWith(u"selected"))
        return goal::Selected{keys.text(key), has("selected_node")};
    if (key.endsWith(u"applied"))
        return goal::Applied{keys.value(key).toString(), has("applied")};
    if (key.endsWith(u"penalty"))
        return goal::Penalized{keys.text(key), has("l1_penalty")};
    if (has("valid"))
        return goal::Validity{keys.flag(key)};
    if (has("viewing"))
        return goal::Viewing{keys.value(key).toVariant().toStringList()};
    if (has("pinned"))
        return goal::Pinned{keys.text(key)};
    return has("opset") ? Goal(goal::HasOpset{keys.integer(key)}) : goal::Stepping{};
}

QString translated(const QJsonValue& text) {
    return QCoreApplication::translate("lessons", text.toString().toUtf8().constData());
}

LessonStep lessonStepFrom(const QJsonValue& json) {
    const Options keys = checked(json,
                                 {{"text", Kind::Text},
                                  {"task", Kind::Text},
                                  {"outcome", Kind::Text},
                                  {"highlight", Kind::Object},
                                  {"done_when", Kind::Any}},
                                 1);
    const Options lit = checked(keys.value("highlight").toObject(),
                                {{"values", Kind::Names}, {"nodes", Kind::Names}, {"control", Kind::Text}});
    LessonStep step{translated(keys.value("text")),
                    translated(keys.value("task")),
                    translated(keys.value("outcome")),
                    lit.names("values"),
                    lit.names("nodes"),
                    lit.value("control").toString(),
                    {}};
    const QJsonValue goals = keys.value("done_when");
    for (const auto& goal : goals.isArray() || !keys.isGiven("done_when") ? goals.toArray() : QJsonArray{goals})
        step.goals.push_back(goalFrom(goal));
    return step;
}

} // namespace

Lesson readLesson(const QString& path) {
    const QJsonObject json = readJsonObject(path);
    QString place = path;
    try {
        if (json["format_version"].toInteger() > lessonVersion)
            throw Error(Tr::tr("It needs a newer version of Graft."));
        const Options keys = checked(json,
                                     {{"format_version", Kind::Integer},
                                      {"title", Kind::Text},
                                      {"model", Kind::Text},
                                      {"steps", Kind::Any},
                                      {"summary", Kind::Text},
                                      {"inputs", Kind::Object}},
                                     4);
        const QDir folder = QFileInfo(path).dir();
        Lesson lesson{translated(keys.value("title")),
                      translated(keys.value("summary")),
                      folder.filePath(keys.value("model").toString()),
                      inputSettingsFrom(keys.value("inputs").toObject(), folder.path()),
                      {}};
        for (const auto& step : keys.value("steps").toArray()) {
            place = formatMessage(Tr::tr("%1, step %2"), path, lesson.steps.size() + 1);
            lesson.steps.push_back(lessonStepFrom(step));
        }
        if (lesson.steps.empty())
            throw Error(Tr::tr("It has no steps."));
        return lesson;
    } catch (const Error& error) {
        throw Error(QStringLiteral("%1: %2"), place, error.message());
    }
}

bool isLessonPath(const QString& path) {
    return path.endsWith(u".lesson.json", Qt::CaseInsensitive);
}

QStringList bundledLessonPaths() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList({"*.lesson.json"}, QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

} // namespace graft
