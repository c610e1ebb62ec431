#include "model/inputs/class_names.h"

#include "model/annotations/data_record.h"
#include "model/base/error.h"
#include "model/inputs/companions.h"
#include "model/io/json_file.h"
#include "model/io/text_encoding.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace graft {
namespace {

/// A list, or an object whose keys are 0, 1, 2…
QStringList namesInJson(const QJsonValue& json) {
    QStringList names;
    for (const QJsonValue name : json.toArray())
        names << name.toString();
    const QJsonObject byNumber = json.toObject();
    for (qsizetype i = 0; i < byNumber.size(); ++i) {
        // Keras gives an id and a name.
        const QJsonValue name = byNumber[toQString(i)];
        names << (name.isArray() ? name[1] : name).toString();
    }
    return names.contains(QString()) ? QStringList() : names;
}

/// JSON, or a Python dict or list as Ultralytics writes it.
QStringList namesInMetadata(const QString& text) {
    static const QRegularExpression quoted(R"re('((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)")re");
    static const QRegularExpression escape(R"(\\(.))");
    if (const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8()); !json.isNull())
        return namesInJson(json.isArray() ? QJsonValue(json.array()) : json.object());
    QStringList names;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(text))
        names << match.captured(match.lastCapturedIndex()).replace(escape, "\\1");
    return names;
}

QStringList namesInFile(const QString& path) {
    static const QRegularExpression lineBreak("\r\n?|\n");
    static const QRegularExpression synsetId(R"(^n\d{8}\s+)");
    if (path.isEmpty())
        return {};
    if (path.endsWith(u".json", Qt::CaseInsensitive)) {
        const QJsonObject json = readJsonObject(path);
        return namesInJson(json.contains("id2label") ? json["id2label"] : json);
    }
    QStringList names = toQString(readTextFile(path)).trimmed().split(lineBreak);
    for (QString& name : names)
        name = name.trimmed().remove(synsetId);
    return names;
}

/// TensorFlow's ImageNet models have a class for the background in front.
QStringList fittedTo(int64_t count, const QStringList& names) {
    constexpr qsizetype imageNetClasses = 1000;
    if (names.size() == imageNetClasses && count == imageNetClasses + 1)
        return QStringList("background") + names;
    return count == 0 || names.size() == count ? names : QStringList();
}

} // namespace

QStringList classNamesOf(const Model& model, const InputSettings& settings, const std::string& value, int64_t count) {
    if (!settings.labels.isEmpty()) {
        const QStringList names = namesInFile(settings.labels);
        if (fittedTo(count, names).isEmpty())
            throw Error(Tr::tr("%1 names %2 classes, and '%3' has %4."), settings.labels, names.size(),
                        toSingleLine(value), count);
        return fittedTo(count, names);
    }
    const TargetNames recorded = targetNamesOf(model, readDataRecord(model), value);
    for (const QStringList& given : {settings.data.classes, recorded.classes}) {
        if (QStringList names = fittedTo(count, given); !names.isEmpty())
            return names;
    }
    if (recorded.isNew)
        return {};
    const Companions companions(model, settings);
    const std::initializer_list<std::function<QStringList()>> sources{
        [&] { return namesInMetadata(companions.metadata("names")); },
        [&] { return namesInMetadata(companions.metadata("labels")); },
        [&] { return namesInMetadata(companions.metadata("id2label")); },
        [&] { return namesInFile(companions.pathOf("labels.txt")); },
        [&] { return namesInJson(companions.jsonIfReadable("config.json").value("id2label")); },
        [&] { return namesInJson(companions.jsonIfReadable("config.json").value("label_names")); }};
    for (const auto& source : sources) {
        if (QStringList names = fittedTo(count, source()); !names.isEmpty())
            return names;
    }
    return {};
}

} // namespace graft
