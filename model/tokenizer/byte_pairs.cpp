#include "model/base/error.h"
#include "model/tokenizer/characters.h"
#include "model/tokenizer/word_model.h"

#include <QJsonArray>

#include <numeric>
#include <queue>

namespace graft::tokenizing {
namespace {

/// Starts from single characters, and joins the neighbors with the earliest merge rule until none applies.
class BytePairModel {
public:
    BytePairModel(const QJsonValue& json, const Vocabulary& vocabulary)
        : vocabulary_(&vocabulary), unknown_(vocabulary.find(json["unk_token"].toString())),
          prefix_(json["continuing_subword_prefix"].toString()), suffix_(json["end_of_word_suffix"].toString()),
          fusesUnknown_(json["fuse_unk"].toBool()), fallsBackOnBytes_(json["byte_fallback"].toBool()),
          prefersWholeWords_(json["ignore_merges"].toBool()) {
        if (json["dropout"].toDouble() > 0)
            throw Error(Tr::tr("Its %1 '%2' is not supported."), "model", "BPE with dropout");
        int32_t rank = 0;
        for (const QJsonValue rule : json["merges"].toArray()) {
            const QStringList halves =
                rule.isString() ? rule.toString().split(u' ') : QStringList{rule[0].toString(), rule[1].toString()};
            addMerge(halves.value(0), halves.value(1), rank++);
        }
    }

    TokenIds operator()(const QString& word) const {
        if (const std::optional<TokenId> whole = prefersWholeWords_ ? vocabulary_->find(word) : std::nullopt)
            return {*whole};
        return merged(lettersOf(word));
    }

private:
    struct Merge {
        int32_t rank = 0;
        TokenId result = 0;
    };
    static constexpr TokenId gone = -1;

    void addMerge(const QString& left, const QString& right, int32_t rank) {
        const std::optional<TokenId> first = vocabulary_->find(left);
        const std::optional<TokenId> second = vocabulary_->find(right);
        const std::optional<TokenId> joined = vocabulary_->find(QString(left + right.mid(prefix_.size())));
        if (!first || !second || !joined)
            throw Error(Tr::tr("Merge %1 has a token that is not in the vocabulary."), rank + 1);
        merges_.insert({*first, *second}, {rank, *joined});
    }

    TokenIds lettersOf(const QString& word) const {
        TokenIds ids;
        bool followsUnknown = false;
        for (qsizetype i = 0; i < word.size(); i += letterLength(word, i)) {
            const qsizetype length = letterLength(word, i);
            const QString letter =
                (i > 0 ? prefix_ : QString()) + word.mid(i, length) + (i + length == word.size() ? suffix_ : QString());
            const std::optional<TokenId> id = vocabulary_->find(letter);
            const std::optional<TokenIds> bytes =
                !id && fallsBackOnBytes_ ? vocabulary_->idsOfBytes(letter) : std::nullopt;
            if (id)
                ids.push_back(*id);
            else if (bytes)
                ids.insert(ids.end(), bytes->begin(), bytes->end());
            else if (unknown_ && !(fusesUnknown_ && followsUnknown))
                ids.push_back(*unknown_);
            followsUnknown = !id && !bytes;
        }
        return ids;
    }

    /// A linked list and a queue, since a text without a pre-tokenizer is one long word.
    TokenIds merged(TokenIds ids) const {
        const auto count = static_cast<int>(ids.size());
        std::vector<int> next(count);
        std::vector<int> previous(count);
        std::iota(next.begin(), next.end(), 1);
        std::iota(previous.begin(), previous.end(), -1);
        const auto mergeAt = [&](int left) {
            return left < 0 || next[left] == count ? merges_.cend() : merges_.constFind({ids[left], ids[next[left]]});
        };
        using RankAndPosition = std::pair<int32_t, int>;
        std::priority_queue<RankAndPosition, std::vector<RankAndPosition>, std::greater<>> queue;
        const auto offer = [&](int left) {
            if (const auto merge = mergeAt(left); merge != merges_.cend())
                queue.emplace(merge->rank, left);
        };
        for (int left = 0; left < count; ++left)
            offer(left);
        while (!queue.empty()) {
            const auto [rank, left] = queue.top();
            queue.pop();
            const auto merge = mergeAt(left);
            if (merge == merges_.cend() || merge->rank != rank)
                continue;
            ids[left] = merge->result;
            ids[next[left]] = gone;
            next[left] = next[next[left]];
            if (next[left] < count)
                previous[next[left]] = left;
            offer(previous[left]);
            offer(left);
        }
        std::erase(ids, gone);
        return ids;
    }

    const Vocabulary* vocabulary_;
    std::optional<TokenId> unknown_;
    QString prefix_;
    QString suffix_;
    bool fusesUnknown_;
    bool fallsBackOnBytes_;
    bool prefersWholeWords_;
    QHash<std::pair<TokenId, TokenId>, Merge> merges_;
};

} // namespace

WordModel bytePairModel(const QJsonValue& json, const Vocabulary& vocabulary) {
    return BytePairModel(json, vocabulary);
}

} // namespace graft::tokenizing
