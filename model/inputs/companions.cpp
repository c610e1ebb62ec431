#include "model/inputs/companions.h"

#include "model/base/error.h"
#include "model/base/logging.h"
#include "model/io/json_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace graft {
namespace {

const QString tokenizerFile = QStringLiteral("tokenizer.json");

std::string keyOfCopy(const QString& name) {
    return "graft.file." + toStdString(name);
}

void storeCopy(Metadata& metadata, const QString& name, const QJsonObject& json) {
    if (!json.isEmpty())
        setEntry(metadata, keyOfCopy(name), QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString());
}

QJsonObject withOnly(const QJsonObject& json, const QStringList& keys) {
    QJsonObject part;
    for (const QString& key : keys) {
        if (json.contains(key))
            part[key] = json[key];
    }
    return part;
}

} // namespace

const std::string* Companions::ownCopyOf(const QString& name) const {
    return findEntry(model_->metadata, keyOfCopy(name));
}

QString Companions::metadata(std::string_view key) const {
    const auto* entry = findEntry(model_->metadata, key);
    return entry ? toQString(*entry) : QString();
}

QString Companions::pathOf(const QString& name) const {
    if (settings_->modelPath.isEmpty())
        return {};
    const QDir folder = QFileInfo(settings_->modelPath).absoluteDir();
    if (QFileInfo(folder.filePath(name)).isFile())
        return folder.filePath(name);
    // A tokenizer shows that the folder above belongs to the model too.
    const QDir above(QDir::cleanPath(folder.filePath("..")));
    const bool belongs = folder.dirName() == u"onnx" || above.exists("tokenizer.json");
    return belongs && QFileInfo(above.filePath(name)).isFile() ? above.filePath(name) : QString();
}

QJsonObject Companions::json(const QString& name) const {
    if (const std::string* own = ownCopyOf(name))
        return parseJsonObject(QByteArray::fromStdString(*own), toQString(keyOfCopy(name)));
    const QString path = pathOf(name);
    return path.isEmpty() ? QJsonObject() : readJsonObject(path);
}

QJsonObject Companions::jsonIfReadable(const QString& name) const {
    try {
        return json(name);
    } catch (const Error& error) {
        qCWarning(lcFiles, "Ignored a file beside the model: %s", error.what());
        return {};
    }
}

QString Companions::tokenizerPath() const {
    return settings_->tokenizer.isEmpty() && !ownCopyOf(tokenizerFile) ? pathOf(tokenizerFile) : settings_->tokenizer;
}

QString Companions::tokenizerName() const {
    return settings_->tokenizer.isEmpty() && ownCopyOf(tokenizerFile) ? Tr::tr("the model's own tokenizer")
                                                                      : tokenizerPath();
}

std::shared_ptr<const Tokenizer> Companions::tokenizer() const {
    if (!hasTokenizer())
        throw Error(Tr::tr("Texts need a tokenizer.json, and there is none beside the model or in the folder above. "
                           "Choose one in Inputs, or with --tokenizer."));
    const QString path = tokenizerPath();
    return path.isEmpty() ? parseTokenizer(*ownCopyOf(tokenizerFile), tokenizerName()) : openTokenizer(path);
}

Metadata Companions::withTextFiles(Metadata metadata) const {
    if (const QString path = tokenizerPath(); !path.isEmpty())
        storeCopy(metadata, tokenizerFile, readJsonObject(path));
    for (const auto& [name, keys] : std::initializer_list<std::pair<QString, QStringList>>{
             {"config.json",
              {"max_position_embeddings", "n_positions", "max_target_positions", "eos_token_id", "id2label",
               "problem_type"}},
             {"tokenizer_config.json", {"model_max_length", "pad_token"}},
             {"generation_config.json", {"eos_token_id"}},
             {"genai_config.json", {"model"}}})
        storeCopy(metadata, name, withOnly(jsonIfReadable(name), keys));
    return metadata;
}

Metadata Companions::withSoundFiles(Metadata metadata) const {
    QJsonObject config = json("preprocessor_config.json");
    if (!config.isEmpty() || settings_->sampleRate > 0)
        config["sampling_rate"] = sampleRate().hertz;
    storeCopy(metadata, "preprocessor_config.json", config);
    return metadata;
}

std::optional<int64_t> Companions::maxTokens() const {
    const QJsonObject config = jsonIfReadable("config.json");
    std::optional<int64_t> least;
    // Transformers writes 1e30 for no limit, which reads as 0 here.
    for (const QJsonValue& limit :
         {config["max_position_embeddings"], config["n_positions"], config["max_target_positions"],
          jsonIfReadable("tokenizer_config.json").value("model_max_length"),
          jsonIfReadable("genai_config.json").value("model")["context_length"]}) {
        if (limit.toInteger() > 0)
            least = std::min<int64_t>(least.value_or(INT64_MAX), limit.toInteger());
    }
    return least;
}

std::vector<int64_t> Companions::endTokens() const {
    for (const QJsonValue& given : {jsonIfReadable("generation_config.json").value("eos_token_id"),
                                    jsonIfReadable("genai_config.json").value("model")["eos_token_id"],
                                    jsonIfReadable("config.json").value("eos_token_id")}) {
        std::vector<int64_t> ids;
        for (const QJsonValue id : given.isDouble() ? QJsonArray{given} : given.toArray())
            ids.push_back(id.toInteger());
        if (!ids.empty())
            return ids;
    }
    return {};
}

Companions::SampleRate Companions::sampleRate() const {
    constexpr int usualForSpeech = 16000;
    constexpr int ofStyleTts = 24000;
    if (settings_->sampleRate > 0)
        return {settings_->sampleRate, {}};
    const QString voiceFile = QFileInfo(settings_->modelPath).fileName() + ".json";
    const QJsonObject config = jsonIfReadable("config.json");
    for (const auto& [hertz, source] : std::initializer_list<std::pair<int, QString>>{
             {metadata("sample_rate").toInt(), Tr::tr("the model's metadata")},
             {json("preprocessor_config.json").value("sampling_rate").toInt(), "preprocessor_config.json"},
             {json(voiceFile).value("audio")["sample_rate"].toInt(), voiceFile},
             {config["sampling_rate"].toInt(config["model_type"] == "style_text_to_speech_2" ? ofStyleTts : 0),
              "config.json"}}) {
        if (hertz > 0)
            return {hertz, formatMessage(Tr::tr("The sample rate is from %1."), source)};
    }
    return {usualForSpeech, Tr::tr("Nothing names the model's sample rate, so the usual one for speech is assumed.")};
}

} // namespace graft
