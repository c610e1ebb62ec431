#include "model/base/error.h"
#include "model/tokenizer/characters.h"
#include "model/tokenizer/word_model.h"

#include <QJsonArray>
#include <QLocale>

#include <cmath>

namespace graft::tokenizing {
namespace {

/// Python's tokenizers reads a score as its digits divided by a power of ten, which may be off in the last bit. That
/// bit breaks the ties between the ways to split a run such as "-------".
double asPythonReadsIt(double score) {
    constexpr int maxExactPower = 22;
    const QString text = QString::number(std::abs(score), 'f', QLocale::FloatingPointShortest);
    const qsizetype decimals = text.section(u'.', 1).size();
    bool fits = false;
    const qulonglong digits = QString(text).remove(u'.').toULongLong(&fits);
    if (!fits || decimals > maxExactPower)
        return score;
    return std::copysign(static_cast<double>(digits) / std::pow(10.0, static_cast<double>(decimals)), score);
}

/// Finds the pieces whose scores have the greatest sum.
class UnigramModel {
public:
    UnigramModel(const QJsonValue& json, const Vocabulary& vocabulary)
        : vocabulary_(&vocabulary), fallsBackOnBytes_(json["byte_fallback"].toBool()) {
        constexpr double unknownPenalty = 10;
        for (const QJsonValue piece : json["vocab"].toArray())
            scores_.push_back(asPythonReadsIt(piece[1].toDouble()));
        unknownScore_ = std::ranges::min(scores_) - unknownPenalty;
        if (json["unk_id"].isDouble())
            unknown_ = tokenIdFrom(json["unk_id"]);
    }

    TokenIds operator()(const QString& word) const {
        const std::vector<Path> best = bestPaths(word);
        TokenIds reversed;
        for (qsizetype end = word.size(); end > 0;) {
            qsizetype start = best[end].start;
            // Unknown characters in a row are one token.
            while (best[end].isUnknown && start > 0 && best[start].isUnknown)
                start = best[start].start;
            const TokenIds ids = idsOf(QStringView(word).sliced(start, end - start));
            reversed.insert(reversed.end(), ids.rbegin(), ids.rend());
            end = start;
        }
        return {reversed.rbegin(), reversed.rend()};
    }

private:
    /// The best way to a position, by its last piece.
    struct Path {
        qsizetype start = -1;
        double score = 0;
        bool isUnknown = false;
    };

    std::vector<Path> bestPaths(QStringView word) const {
        std::vector<Path> best(word.size() + 1);
        for (qsizetype start = 0; start < word.size(); start += letterLength(word, start)) {
            const auto offer = [&](qsizetype length, double score, bool isUnknown) {
                Path& known = best[start + length];
                if (known.start < 0 || best[start].score + score > known.score)
                    known = {start, best[start].score + score, isUnknown};
            };
            const qsizetype longest = std::min(vocabulary_->longestToken(), word.size() - start);
            for (qsizetype length = 1; length <= longest; ++length) {
                if (const std::optional<TokenId> id = vocabulary_->find(word.sliced(start, length)))
                    offer(length, scores_[*id], id == unknown_);
            }
            if (!vocabulary_->find(word.sliced(start, letterLength(word, start))))
                offer(letterLength(word, start), unknownScore_, true);
        }
        return best;
    }

    TokenIds idsOf(QStringView piece) const {
        if (const std::optional<TokenId> id = vocabulary_->find(piece))
            return {*id};
        const std::optional<TokenIds> bytes = fallsBackOnBytes_ ? vocabulary_->idsOfBytes(piece) : std::nullopt;
        return bytes ? *bytes : TokenIds{unknownId(unknown_, piece)};
    }

    const Vocabulary* vocabulary_;
    std::vector<double> scores_;
    double unknownScore_ = 0;
    std::optional<TokenId> unknown_;
    bool fallsBackOnBytes_;
};

} // namespace

WordModel unigramModel(const QJsonValue& json, const Vocabulary& vocabulary) {
    return UnigramModel(json, vocabulary);
}

} // namespace graft::tokenizing
