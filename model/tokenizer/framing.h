#pragma once

#include "model/tokenizer/vocabulary.h"

namespace graft::tokenizing {

/// The ids of one text or pair, as a model takes them.
struct Encoding {
    TokenIds ids{};
    TokenIds typeIds{};
    /// How many tokens were cut off.
    int64_t cut = 0;
};

/// Cuts texts to length, and puts the special tokens around them: a file's `truncation` and `post_processor`.
class Framing {
public:
    /// Throws an Error that names a part that is not supported.
    Framing(const QJsonValue& postProcessor, const QJsonValue& truncation);

    /// `texts` are one, or a pair. `maxLength` holds besides the file's own limit.
    Encoding frame(std::vector<TokenIds> texts, std::optional<int64_t> maxLength) const;

private:
    /// One of the texts, or special tokens.
    struct Slot {
        std::optional<size_t> text;
        TokenIds ids;
        TokenId typeId;
    };
    using Template = std::vector<Slot>;
    enum class Strategy { LongestFirst, OnlyFirst, OnlySecond };

    void readPostProcessor(const QJsonValue& json);
    static Template templateFrom(const QJsonValue& slotList, const QJsonValue& specialTokens);
    std::vector<int64_t> keptLengths(const std::vector<TokenIds>& texts, int64_t room) const;

    Template single_{{0, {}, 0}};
    Template pair_{{0, {}, 0}, {1, {}, 1}};
    std::optional<int64_t> maxLength_;
    Strategy strategy_ = Strategy::LongestFirst;
    bool cutsLeft_;
};

} // namespace graft::tokenizing
