#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace graft {

enum class Score { SquaredError, AbsoluteError, Elastic, Huber, Log, CrossEntropy, BceLogits };
enum class Reduction { Sum, Mean, None };

struct ScoreInfo {
    Score score;
    /// As recipes spell it.
    QString name;
    /// Another spelling, or empty.
    QString alias;
    QString title;
    /// Of one element, in rich text.
    QString formula;
    /// When to choose it.
    QString purpose;
    Reduction reduction;
};

const std::vector<ScoreInfo>& allScores();
const ScoreInfo& infoOf(Score score);
std::optional<Score> scoreNamed(const QString& name);

QString reductionName(Reduction reduction);
std::optional<Reduction> reductionNamed(const QString& name);

/// The label of a sample that is left out, as in PyTorch.
inline constexpr int64_t ignoredLabel = -100;

inline bool takesClassNumbers(Score score) {
    return score == Score::CrossEntropy || score == Score::Log;
}

/// Whether `mean` averages over the label's elements, as PyTorch does, and not only over the samples.
inline bool averagesElements(Score score) {
    return score == Score::CrossEntropy || score == Score::BceLogits;
}

} // namespace graft
