#include "model/lessons/lesson.h"

#include "model/base/error.h"
#include "model/io/atomic_file.h"
#include "model/io/json_file.h"
#include "model/passes/json_values.h"
#include "model/passes/options.h"
#include "model/passes/recipe.h"

#include <QDir>
#include <QJsonArray>

namespace graft {
namespace {

constexpr int lessonVersion = 2;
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

Goal penaltyGoal(const QJsonValue& json, const char* key) {
    const Options keys = checked(json, {{key, Kind::Text}, {"coefficient", Kind::Number}});
    return goal::Penalized{keys.text(key), key == std::string_view("l1_penalty"),
                           keys.isGiven("coefficient") ? std::optional(keys.number("coefficient")) : std::nullopt};
}

Coloring overlayNamed(const QString& name) {
    const QStringList names{"none", "outputs", "backpropagation"};
    if (!names.contains(name))
        throw Error(Tr::tr("There is no overlay '%1'. %2"), name, nameHint(name, names));
    return std::array{Coloring::Family, Coloring::Outputs, Coloring::Backpropagation}.at(names.indexOf(name));
}

/// The conditions that are one key with its value.
Goal simpleGoal(const QJsonValue& json) {
    using Reader = std::function<Goal(const QJsonValue&)>;
    const auto name = [](const QJsonValue& value) { return toStdString(value.toString()); };
    const std::map<QString, std::pair<Kind, Reader>> conditions{
        {"selected", {Kind::Text, [&](const auto& value) { return goal::Selected{name(value)}; }}},
        {"selected_node", {Kind::Text, [&](const auto& value) { return goal::Selected{name(value), true}; }}},
        {"valid", {Kind::Flag, [](const auto& value) { return goal::Validity{value.toBool()}; }}},
        {"applied", {Kind::Text, [](const auto& value) { return goal::Applied{value.toString()}; }}},
        {"not_applied", {Kind::Text, [](const auto& value) { return goal::Applied{value.toString(), false}; }}},
        {"just_applied", {Kind::Text, [](const auto& value) { return goal::JustApplied{value.toString()}; }}},
        {"viewing", {Kind::Names, [](const auto& value) { return goal::Viewing{value.toVariant().toStringList()}; }}},
        {"pinned", {Kind::Text, [&](const auto& value) { return goal::Pinned{name(value)}; }}},
        {"stepping", {Kind::Flag, [](const auto&) { return goal::Stepping{}; }}},
        {"opset", {Kind::Integer, [](const auto& value) { return goal::HasOpset{value.toInteger()}; }}},
        {"overlay", {Kind::Text, [](const auto& value) { return goal::Overlaid{overlayNamed(value.toString())}; }}},
        {"sample", {Kind::Integer, [](const auto& value) { return goal::AtSample{value.toInteger()}; }}},
        {"explained", {Kind::Integer, [](const auto& value) { return goal::Explained{value.toInteger()}; }}},
        {"weakened", {Kind::Integer, [](const auto& value) { return goal::Weakened{value.toInteger()}; }}},
        {"traced", {Kind::Text, [&](const auto& value) { return goal::Traced{name(value)}; }}},
        {"painted", {Kind::Flag, [](const auto& value) { return goal::Painted{value.toBool()}; }}}};
    std::vector<OptionSpec> specs;
    specs.reserve(conditions.size());
    for (const auto& [key, condition] : conditions)
        specs.push_back({.name = key, .kind = condition.first});
    const Options keys(specs, json.toObject());
    if (json.toObject().size() != 1)
        throw Error(Tr::tr("%1 must have one condition."), jsonText(json));
    const QString key = json.toObject().keys().first();
    return conditions.at(key).second(keys.value(key));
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
    if (has("switched_off")) {
        const Options keys = checked(json, {{"switched_off", Kind::Text}, {"part", Kind::Integer}});
        return goal::Silenced{keys.text("switched_off"),
                              keys.isGiven("part") ? std::optional(keys.integer("part")) : std::nullopt};
    }
    if (has("l1_penalty") || has("l2_penalty"))
        return penaltyGoal(json, has("l1_penalty") ? "l1_penalty" : "l2_penalty");
    return simpleGoal(json);
}

Action actionFrom(const QJsonValue& json) {
    if (QJsonObject options = json.toObject(); options.contains("pass")) {
        Step step{options.take("pass").toString(), options};
        checkSteps({step});
        // A lesson may come from anyone, so it reads no files but those that it opens with.
        if (!(filesNamedBy(step, Kind::File) + filesNamedBy(step, Kind::ModelFile)).isEmpty())
            throw Error(Tr::tr("A lesson's step cannot read a file."));
        return step;
    }
    const Options keys = checked(
        json, {{"undo", Kind::Integer}, {"train", Kind::Flag}, {"find_nan", Kind::Flag}, {"paint", Kind::Integers}});
    if (keys.isGiven("undo"))
        return action::Undo{static_cast<int>(std::clamp<int64_t>(keys.integer("undo"), 0, INT16_MAX))};
    if (const Sizes ends = keys.integers("paint"); ends.size() == 4) {
        const auto at = [&](size_t i) { return static_cast<double>(ends[i]) + 0.5; };
        return action::PaintStroke{{at(0), at(1), at(2), at(3)}};
    }
    if (!keys.flag("train") && !keys.flag("find_nan"))
        throw Error(Tr::tr("%1 is no action."), jsonText(json));
    return keys.flag("train") ? Action(action::Train{}) : action::FindNan{};
}

PointSettings pointSettingsFrom(const QJsonValue& json) {
    constexpr int mostPoints = 10'000;
    const Options keys = checked(json, {{"points", Kind::Text}, {"count", Kind::Integer}, {"noise", Kind::Number}}, 1);
    const QString name = keys.value("points").toString();
    if (!pointShapeNames().contains(name))
        throw Error(Tr::tr("There are no points '%1'. %2"), name, nameHint(name, pointShapeNames()));
    return {static_cast<PointShape>(pointShapeNames().indexOf(name)),
            std::clamp(keys.value("count").toInt(PointSettings().count), 2, mostPoints),
            keys.value("noise").toDouble(PointSettings().noise)};
}

/// A single item needs no brackets.
QJsonArray listIn(const QJsonValue& json) {
    return json.isArray() || json.isNull() || json.isUndefined() ? json.toArray() : QJsonArray{json};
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
                                  {"done_when", Kind::Any},
                                  {"hint", Kind::Text},
                                  {"do", Kind::Any}},
                                 1);
    const Options lit =
        checked(keys.value("highlight").toObject(),
                {{"values", Kind::Names}, {"nodes", Kind::Names}, {"control", Kind::Text}, {"property", Kind::Text}});
    LessonStep step{translated(keys.value("text")),
                    translated(keys.value("task")),
                    translated(keys.value("outcome")),
                    lit.names("values"),
                    lit.names("nodes"),
                    lit.value("control").toString(),
                    {},
                    translated(keys.value("hint")),
                    {},
                    lit.value("property").toString()};
    for (const auto& goal : listIn(keys.value("done_when")))
        step.goals.push_back(goalFrom(goal));
    for (const auto& action : listIn(keys.value("do")))
        step.solution.push_back(actionFrom(action));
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
                                      {"inputs", Kind::Object},
                                      {"recap", Kind::Text},
                                      {"playground", Kind::Object}},
                                     4);
        const QDir folder = QFileInfo(path).dir();
        Lesson lesson{translated(keys.value("title")),
                      translated(keys.value("summary")),
                      folder.filePath(keys.value("model").toString()),
                      inputSettingsFrom(keys.value("inputs").toObject(), folder.path()),
                      {},
                      path,
                      translated(keys.value("recap")),
                      keys.isGiven("playground") ? std::optional(pointSettingsFrom(keys.value("playground")))
                                                 : std::nullopt,
                      keys.integer("format_version") > 1};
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

QString lessonAfter(const QString& path) {
    const QStringList paths = bundledLessonPaths();
    return paths.contains(path) ? paths.value(paths.indexOf(path) + 1) : QString();
}

} // namespace graft
