#include "model/tokenizer/framing.h"

#include "model/base/error.h"
#include "model/tokenizer/characters.h"

#include <QJsonArray>

namespace graft::tokenizing {

Framing::Framing(const QJsonValue& postProcessor, const QJsonValue& truncation)
    : cutsLeft_(truncation["direction"] == "Left") {
    readPostProcessor(postProcessor);
    if (truncation["max_length"].toInteger() > 0)
        maxLength_ = truncation["max_length"].toInteger();
    if (truncation["strategy"] == "OnlyFirst")
        strategy_ = Strategy::OnlyFirst;
    else if (truncation["strategy"] == "OnlySecond")
        strategy_ = Strategy::OnlySecond;
}

void Framing::readPostProcessor(const QJsonValue& json) {
    const QString type = json["type"].toString();
    if (type == u"Sequence") {
        for (const auto& step : json["processors"].toArray())
            readPostProcessor(step);
    } else if (type == u"TemplateProcessing") {
        single_ = templateFrom(json["single"], json["special_tokens"]);
        pair_ = templateFrom(json["pair"], json["special_tokens"]);
    } else if (type == u"BertProcessing" || type == u"RobertaProcessing") {
        const TokenId separator = tokenIdFrom(json["sep"][1]);
        const TokenId secondType = type == u"BertProcessing" ? 1 : 0;
        single_ = {{{}, {tokenIdFrom(json["cls"][1])}, 0}, {0, {}, 0}, {{}, {separator}, 0}};
        pair_ = single_;
        if (type == u"RobertaProcessing")
            pair_.push_back({{}, {separator}, 0});
        pair_.insert(pair_.end(), {{1, {}, secondType}, {{}, {separator}, secondType}});
    } else if (json.isObject() && type != u"ByteLevel") { // which changes only offsets
        refusePart("post_processor", json);
    }
}

Framing::Template Framing::templateFrom(const QJsonValue& slotList, const QJsonValue& specialTokens) {
    Template read;
    for (const QJsonValue slot : slotList.toArray()) {
        if (const QJsonValue text = slot["Sequence"]; text.isObject()) {
            read.push_back({text["id"] == "B" ? 1 : 0, {}, text["type_id"].toInt()});
            continue;
        }
        const QJsonValue special = slot["SpecialToken"];
        const QJsonValue ids = specialTokens[special["id"].toString()]["ids"];
        if (!ids.isArray())
            throw Error(Tr::tr("Its post_processor has no ids for '%1'."),
                        toSingleLine(toStdString(special["id"].toString()), 80));
        read.push_back({{}, {}, special["type_id"].toInt()});
        for (const auto& id : ids.toArray())
            read.back().ids.push_back(tokenIdFrom(id));
    }
    return read;
}

std::vector<int64_t> Framing::keptLengths(const std::vector<TokenIds>& texts, int64_t room) const {
    const int64_t first = std::ssize(texts.front());
    if (texts.size() == 1)
        return {std::min(first, room)};
    const int64_t second = std::ssize(texts.back());
    if (first + second <= room)
        return {first, second};
    if (strategy_ == Strategy::OnlyFirst && second < room)
        return {room - second, second};
    if (strategy_ == Strategy::OnlySecond && first < room)
        return {first, room - first};
    // The shorter text keeps up to half of the room.
    const int64_t shorter = std::min({first, second, room / 2});
    return first > second ? std::vector{room - shorter, shorter} : std::vector{shorter, room - shorter};
}

Encoding Framing::frame(std::vector<TokenIds> texts, std::optional<int64_t> maxLength) const {
    const Template& chosen = texts.size() == 1 ? single_ : pair_;
    if (chosen.empty())
        throw Error(Tr::tr("The tokenizer takes no pairs of texts."));
    int64_t room = std::min(maxLength.value_or(INT64_MAX), maxLength_.value_or(INT64_MAX));
    for (const Slot& slot : chosen)
        room -= std::ssize(slot.ids);
    const std::vector<int64_t> kept = keptLengths(texts, std::max<int64_t>(room, 0));

    Encoding encoding;
    for (size_t i = 0; i < texts.size(); ++i) {
        const int64_t excess = std::ssize(texts[i]) - kept[i];
        const auto firstCut = cutsLeft_ ? texts[i].begin() : texts[i].end() - excess;
        texts[i].erase(firstCut, firstCut + excess);
        encoding.cut += excess;
    }
    for (const Slot& slot : chosen) {
        const TokenIds& ids = slot.text && *slot.text < texts.size() ? texts[*slot.text] : slot.ids;
        encoding.ids.insert(encoding.ids.end(), ids.begin(), ids.end());
        encoding.typeIds.resize(encoding.ids.size(), slot.typeId);
    }
    return encoding;
}

} // namespace graft::tokenizing
