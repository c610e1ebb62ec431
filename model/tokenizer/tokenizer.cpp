#include "model/tokenizer/tokenizer.h"

#include "model/base/error.h"
#include "model/io/json_file.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonArray>

#include <mutex>

namespace graft {
namespace {

Tokenizer::Padding paddingFrom(const QJsonValue& json) {
    constexpr int64_t longest = 1 << 20;
    return {json["pad_id"].isDouble() ? std::optional(tokenizing::tokenIdFrom(json["pad_id"])) : std::nullopt,
            json["pad_type_id"].toInt(), json["direction"] == "Left",
            std::clamp<int64_t>(json["strategy"]["Fixed"].toInteger(), 0, longest),
            std::clamp<int64_t>(json["pad_to_multiple_of"].toInteger(), 1, longest)};
}

} // namespace

Tokenizer::Tokenizer(const QJsonObject& json)
    : vocabulary_(json["model"]["vocab"]), normalize_(tokenizing::normalizerFrom(json["normalizer"])),
      splitIntoWords_(tokenizing::preTokenizerFrom(json["pre_tokenizer"])),
      idsOfWord_(tokenizing::wordModelFrom(json["model"], vocabulary_)),
      framing_(json["post_processor"], json["truncation"]), decode_(tokenizing::decoderFrom(json["decoder"])),
      padding_(paddingFrom(json["padding"])) {
    readAddedTokens(json["added_tokens"].toArray());
}

void Tokenizer::readAddedTokens(const QJsonArray& tokens) {
    for (const QJsonValue json : tokens) {
        const QString content = json["content"].toString();
        const TokenId id = vocabulary_.find(content).value_or(tokenizing::tokenIdFrom(json["id"]));
        const bool isSpecial = json["special"].toBool();
        const bool isNormalized = json["normalized"].toBool(!isSpecial);
        (isNormalized ? normalizedTokens_ : rawTokens_)
            .add({isNormalized ? normalize_(content) : content, id, json["single_word"].toBool(),
                  json["lstrip"].toBool(), json["rstrip"].toBool()});
        addedContents_.insert(id, content);
        if (isSpecial)
            specialIds_.insert(id);
    }
}

TokenIds Tokenizer::idsOfText(const QString& text) const {
    using Parts = std::vector<tokenizing::AddedTokens::Part>;
    TokenIds ids;
    bool isFirst = true;
    for (const auto& raw : rawTokens_.split(text)) {
        for (const auto& part : raw.id ? Parts{raw} : normalizedTokens_.split(normalize_(raw.text))) {
            if (part.id)
                ids.push_back(*part.id);
            for (const QString& word : part.id ? QStringList() : splitIntoWords_(part.text, isFirst))
                std::ranges::copy(idsOfWord_(word), std::back_inserter(ids));
            isFirst = false;
        }
    }
    return ids;
}

Encoding Tokenizer::encode(const QStringList& texts, std::optional<int64_t> maxLength) const {
    std::vector<TokenIds> ids;
    for (const QString& text : texts)
        ids.push_back(idsOfText(text));
    return framing_.frame(std::move(ids), maxLength);
}

QString Tokenizer::decode(std::span<const TokenId> ids) const {
    QStringList tokens;
    for (const TokenId id : ids) {
        if (!specialIds_.contains(id))
            tokens << tokenOf(id);
    }
    return decode_(tokens).join(QString());
}

QString Tokenizer::textOf(TokenId id) const {
    if (addedContents_.contains(id))
        return addedContents_[id];
    // Decoders drop the space of the first token.
    return decode_({"a", tokenOf(id)}).join(QString()).mid(1);
}

std::optional<TokenId> Tokenizer::idOf(const QString& token) const {
    const TokenId added = addedContents_.key(token, -1);
    return added >= 0 ? added : vocabulary_.find(token);
}

namespace {

/// Reads the JSON only if `key` differs from that of the last call.
std::shared_ptr<const Tokenizer> keptTokenizer(const QString& key, const QString& origin,
                                               const std::function<QJsonObject()>& read) {
    static std::mutex guard;
    static QString lastKey;
    static std::shared_ptr<const Tokenizer> last;
    const std::lock_guard lock(guard);
    if (last && key == lastKey)
        return last;
    const QJsonObject json = read();
    try {
        last = std::make_shared<const Tokenizer>(json);
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot use %1. %2"), origin, error.message());
    }
    lastKey = key;
    return last;
}

} // namespace

std::shared_ptr<const Tokenizer> openTokenizer(const QString& path) {
    const QFileInfo file(path);
    return keptTokenizer(formatMessage("%1 %2 %3", path, file.size(), file.lastModified().toMSecsSinceEpoch()), path,
                         [&] { return readJsonObject(path); });
}

std::shared_ptr<const Tokenizer> parseTokenizer(std::string_view text, const QString& origin) {
    return keptTokenizer(formatMessage("%1 %2", text.size(), std::hash<std::string_view>()(text)), origin,
                         [&] { return parseJsonObject(QByteArray(text.data(), std::ssize(text)), origin); });
}

} // namespace graft
