#include "model/tokenizer/vocabulary.h"

#include "model/base/error.h"

#include <QJsonArray>
#include <QJsonObject>

namespace graft::tokenizing {

TokenId tokenIdFrom(const QJsonValue& json) {
    if (json.toInt(-1) < 0)
        throw Error(Tr::tr("The id '%1' is not a whole number from 0 on."),
                    toSingleLine(toStdString(json.toVariant().toString()), 80));
    return json.toInt();
}

Vocabulary::Vocabulary(const QJsonValue& json) {
    const QJsonObject ids = json.toObject();
    for (auto entry = ids.begin(); entry != ids.end(); ++entry)
        add(entry.key(), tokenIdFrom(entry.value()));
    for (const QJsonValue piece : json.toArray())
        add(piece[0].toString(), largestId_ + 1);
    if (ids_.isEmpty())
        throw Error(Tr::tr("It has no vocabulary."));
}

void Vocabulary::add(const QString& token, TokenId id) {
    ids_.insert(token, id);
    tokens_.insert(id, token);
    longestToken_ = std::max(longestToken_, token.size());
    largestId_ = std::max(largestId_, id);
}

std::optional<TokenId> Vocabulary::find(QStringView token) const {
    const auto found = ids_.constFind(QString::fromRawData(token.data(), token.size()));
    return found == ids_.cend() ? std::nullopt : std::optional(*found);
}

std::optional<TokenIds> Vocabulary::idsOfBytes(QStringView text) const {
    TokenIds ids;
    for (const char byte : text.toUtf8()) {
        const std::optional<TokenId> id = find(QString::asprintf("<0x%02X>", static_cast<uint8_t>(byte)));
        if (!id)
            return std::nullopt;
        ids.push_back(*id);
    }
    return ids;
}

} // namespace graft::tokenizing
