#pragma once

#include "model/tokenizer/added_tokens.h"
#include "model/tokenizer/decoder.h"
#include "model/tokenizer/framing.h"
#include "model/tokenizer/normalizer.h"
#include "model/tokenizer/pre_tokenizer.h"
#include "model/tokenizer/word_model.h"

#include <QJsonObject>
#include <QSet>

#include <span>

namespace graft {

using tokenizing::Encoding;
using tokenizing::TokenId;
using tokenizing::TokenIds;

/// A tokenizer.json. It gives the ids that Python's `tokenizers` does, and may be used from several threads.
class Tokenizer {
public:
    struct Padding {
        /// Absent if the file does not say.
        std::optional<TokenId> id;
        TokenId typeId = 0;
        bool isOnLeft = false;
        int64_t minLength = 0;
        int64_t multiple = 1;
    };

    /// Throws an Error for a part that is damaged or not supported, and names it.
    explicit Tokenizer(const QJsonObject& json);
    Tokenizer(const Tokenizer&) = delete;
    Tokenizer& operator=(const Tokenizer&) = delete;
    ~Tokenizer() = default;

    /// `texts` are one text, or a pair. The result is not padded.
    Encoding encode(const QStringList& texts, std::optional<int64_t> maxLength = std::nullopt) const;
    /// Leaves out the special tokens.
    QString decode(std::span<const TokenId> ids) const;
    /// One token as it reads in the middle of a text, with its space.
    QString textOf(TokenId id) const;
    bool isSpecial(TokenId id) const { return specialIds_.contains(id); }

    std::optional<TokenId> idOf(const QString& token) const;
    const Padding& padding() const { return padding_; }
    /// One more than the largest id of the vocabulary, without the added tokens.
    int64_t vocabularySize() const { return int64_t{vocabulary_.largestId()} + 1; }

private:
    void readAddedTokens(const QJsonArray& tokens);
    TokenIds idsOfText(const QString& text) const;
    QString tokenOf(TokenId id) const { return addedContents_.value(id, vocabulary_.tokenOf(id)); }

    tokenizing::Vocabulary vocabulary_;
    tokenizing::Normalizer normalize_;
    tokenizing::PreTokenizer splitIntoWords_;
    tokenizing::WordModel idsOfWord_;
    tokenizing::Framing framing_;
    tokenizing::Decoder decode_;
    /// Those that are looked for before the text is normalized, and those after.
    tokenizing::AddedTokens rawTokens_;
    tokenizing::AddedTokens normalizedTokens_;
    QHash<TokenId, QString> addedContents_;
    QSet<TokenId> specialIds_;
    Padding padding_;
};

/// Keeps the last tokenizer that it read, for as long as its file stays the same. Throws an Error that names the file.
std::shared_ptr<const Tokenizer> openTokenizer(const QString& path);
/// The same for the text of such a file. `origin` names it in messages.
std::shared_ptr<const Tokenizer> parseTokenizer(std::string_view text, const QString& origin);

} // namespace graft
