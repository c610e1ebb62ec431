#pragma once

#include <QHash>
#include <QJsonValue>

#include <optional>
#include <vector>

namespace graft::tokenizing {

using TokenId = int32_t;
using TokenIds = std::vector<TokenId>;

class Vocabulary {
public:
    /// From a model's `vocab`: an object of ids, or a list of pieces with their scores.
    explicit Vocabulary(const QJsonValue& json);

    std::optional<TokenId> find(QStringView token) const;
    /// Empty for an id that it lacks.
    QString tokenOf(TokenId id) const { return tokens_.value(id); }
    /// The ids of <0x41> and the like; nothing unless it has one for each byte of the text.
    std::optional<TokenIds> idsOfBytes(QStringView text) const;
    qsizetype longestToken() const { return longestToken_; }
    TokenId largestId() const { return largestId_; }

private:
    void add(const QString& token, TokenId id);

    QHash<QString, TokenId> ids_;
    QHash<TokenId, QString> tokens_;
    qsizetype longestToken_ = 0;
    TokenId largestId_ = -1;
};

/// Throws an Error for anything but a whole number from 0 on.
TokenId tokenIdFrom(const QJsonValue& json);

} // namespace graft::tokenizing
