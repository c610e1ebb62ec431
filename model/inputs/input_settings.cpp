#include "model/inputs/input_settings.h"

#include "model/base/text.h"
#include "model/io/json_file.h"

#include <QDir>
#include <QJsonArray>

namespace graft {
namespace {

const QStringList sourceKindNames{"automatic", "normal", "uniform", "constant", "range", "values", "files"};
const QStringList layoutNames{"automatic", "nchw", "nhwc"};

template <class Enum>
Enum enumNamed(const QStringList& names, const QJsonValue& name) {
    return static_cast<Enum>(std::max<qsizetype>(names.indexOf(name.toString()), 0));
}

std::vector<double> numbersFrom(const QJsonValue& json) {
    std::vector<double> numbers;
    for (const auto& number : json.toArray())
        numbers.push_back(number.toDouble());
    return numbers;
}

QJsonValue letterToJson(char letter) {
    return letter ? QJsonValue(QString(QLatin1Char(letter))) : QJsonValue();
}

char letterFrom(const QJsonValue& json) {
    return json.toString().isEmpty() ? '\0' : json.toString().front().toLatin1();
}

QString pathFrom(const QString& path, const QString& folder) {
    return folder.isEmpty() || path.isEmpty() ? path : QDir(folder).filePath(path);
}

QJsonObject sourceToJson(const InputSource& source) {
    const ImageOptions& image = source.image;
    return {{"from", sourceKindNames[static_cast<int>(source.kind)]},
            {"numbers", QJsonArray{source.first, source.second}},
            {"text", source.text},
            {"files", QJsonArray::fromStringList(source.paths)},
            {"layout", layoutNames[static_cast<int>(image.layout)]},
            {"bgr", image.isBgr},
            {"crop", image.crops},
            {"scale", image.scale ? QJsonValue(*image.scale) : QJsonValue()},
            {"mean", numbersToJson(image.mean)},
            {"std", numbersToJson(image.deviation)}};
}

InputSource sourceFrom(const QJsonValue& json, const QString& folder) {
    InputSource source{enumNamed<InputSource::Kind>(sourceKindNames, json["from"]),
                       json["numbers"][0].toDouble(0),
                       json["numbers"][1].toDouble(1),
                       json["text"].toString(),
                       json["files"].toVariant().toStringList(),
                       {enumNamed<ImageOptions::Layout>(layoutNames, json["layout"]), json["bgr"].toBool(),
                        json["crop"].toBool(),
                        json["scale"].isDouble() ? std::optional(json["scale"].toDouble()) : std::nullopt,
                        numbersFrom(json["mean"]), numbersFrom(json["std"])}};
    for (QString& path : source.paths)
        path = pathFrom(path, folder);
    return source;
}

template <class Value>
QJsonObject mapToJson(const std::map<std::string, Value>& map, const auto& convert) {
    QJsonObject json;
    for (const auto& [name, value] : map)
        json[toQString(name)] = convert(value);
    return json;
}

auto mapFrom(const QJsonValue& json, const auto& convert) {
    std::map<std::string, decltype(convert(json))> map;
    const QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        map[toStdString(entry.key())] = convert(QJsonValue(entry.value()));
    return map;
}

} // namespace

InputSettings InputSettings::withoutTries() const {
    InputSettings settings = *this;
    settings.triedFiles.clear();
    settings.texts.clear();
    settings.secondTexts.clear();
    return settings;
}

const QStringList& presetNames() {
    static const QStringList names{"automatic", "imagenet", "clip", "symmetric", "plain", "bytes"};
    return names;
}

QJsonObject toJson(const InputSettings& settings) {
    const DataSource& data = settings.data;
    return {
        {"texts", QJsonArray::fromStringList(settings.texts)},
        {"text_pairs", QJsonArray::fromStringList(settings.secondTexts)},
        {"tokenizer", settings.tokenizer},
        {"labels", settings.labels},
        {"preset", presetNames()[static_cast<int>(settings.preset)]},
        {"sample_rate", settings.sampleRate},
        {"seed", static_cast<qint64>(settings.seed)},
        {"dims", mapToJson(settings.dims, [](int64_t size) { return static_cast<qint64>(size); })},
        {"sources", mapToJson(settings.sources, sourceToJson)},
        {"data", QJsonObject{{"file", data.path},
                             {"header", data.format.hasHeader ? QJsonValue(*data.format.hasHeader) : QJsonValue()},
                             {"separator", letterToJson(data.format.separator)},
                             {"decimal", letterToJson(data.format.decimalMark)},
                             {"encoding", data.format.encoding.empty() ? QJsonValue(QJsonValue::Undefined)
                                                                       : QJsonValue(toQString(data.format.encoding))},
                             {"columns", mapToJson(data.columns, QJsonArray::fromStringList)},
                             {"ignore", QJsonArray::fromStringList(data.ignoredColumns)},
                             {"classes", QJsonArray::fromStringList(data.classes)}}}};
}

InputSettings inputSettingsFrom(const QJsonObject& json, const QString& folder) {
    const QJsonValue data = json["data"];
    const auto texts = [](const QJsonValue& list) { return list.toVariant().toStringList(); };
    return {static_cast<uint64_t>(json["seed"].toInteger()),
            mapFrom(json["dims"], [](const QJsonValue& size) { return std::max<int64_t>(size.toInteger(1), 0); }),
            mapFrom(json["sources"], [&](const QJsonValue& source) { return sourceFrom(source, folder); }),
            {pathFrom(data["file"].toString(), folder),
             {data["header"].isBool() ? std::optional(data["header"].toBool()) : std::nullopt,
              letterFrom(data["separator"]), letterFrom(data["decimal"]), toStdString(data["encoding"].toString())},
             mapFrom(data["columns"], texts),
             texts(data["ignore"]),
             texts(data["classes"])},
            InputVariant::Usual,
            {},
            texts(json["texts"]),
            texts(json["text_pairs"]),
            pathFrom(json["tokenizer"].toString(), folder),
            pathFrom(json["labels"].toString(), folder),
            enumNamed<ImagePreset>(presetNames(), json["preset"]),
            json["sample_rate"].toInt()};
}

} // namespace graft
