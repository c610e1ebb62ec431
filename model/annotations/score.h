#pragma once

#include <QJsonObject>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace graft {

enum class Score {
    SquaredError,
    AbsoluteError,
    Elastic,
    Huber,
    Log,
    CrossEntropy,
    BceLogits,
    Focal,
    Dice,
    Cosine,
    Kl,
    Formula,
    /// The value itself is the loss.
    Value,
};
enum class Reduction { Sum, Mean, None };

/// The options that only some scores take.
enum class ScoreOption {
    L1Weight,
    L2Weight,
    Delta,
    Eps,
    Gamma,
    Temperature,
    LabelSmoothing,
    IgnoreIndex,
    ClassWeights,
    PosWeight,
    Shift,
    Formula,
    Axis
};

/// The label of a sample that is left out, as in PyTorch.
inline constexpr int64_t ignoredLabel = -100;

/// The defaults here are those of recipes and of the dialog.
struct ScoreOptions {
    double l1Weight = 0.5;
    double l2Weight = 0.5;
    double delta = 1;
    double eps = 1e-6;
    double gamma = 2;
    double temperature = 1;
    double labelSmoothing = 0;
    int64_t ignoreIndex = ignoredLabel;
    /// One for each class, or none.
    std::vector<double> classWeights{};
    /// One, one for each entry of the last axis, or none.
    std::vector<double> posWeight{};
    /// Position t is scored against the label at t + 1.
    bool shift = false;
    QString formula{};

    bool operator==(const ScoreOptions&) const = default;
};

struct ScoreInfo {
    Score score;
    /// As recipes spell it.
    QString name;
    /// Another spelling, or empty.
    QString alias;
    QString title;
    /// When to choose it.
    QString purpose;
    Reduction reduction;
    std::vector<ScoreOption> options;

    bool takes(ScoreOption option) const;
};

const std::vector<ScoreInfo>& allScores();
const ScoreInfo& infoOf(Score score);
std::optional<Score> scoreNamed(const QString& name);

const std::vector<ScoreOption>& allScoreOptions();
/// As recipes and the loss record spell it.
QString optionName(ScoreOption option);
QJsonObject allAsJson(const ScoreOptions& options);
/// Those that the score takes and that differ from their defaults. The axis is not among them.
QJsonObject toJson(const ScoreOptions& options, Score score);
/// `base`, with what the object says. Other keys are passed over.
ScoreOptions scoreOptionsFrom(const QJsonObject& json, ScoreOptions base = {});

QString reductionName(Reduction reduction);
std::optional<Reduction> reductionNamed(const QString& name);

/// These throw a FormulaError for a faulty formula.
bool takesClassNumbers(Score score, const ScoreOptions& options);
bool takesLabel(Score score, const ScoreOptions& options);

/// Whether the label is a yes or a no for each element.
inline bool takesTruths(Score score) {
    return score == Score::BceLogits || score == Score::Dice;
}

/// Whether `mean` averages over the label's elements, as PyTorch does, and not only over the samples.
inline bool averagesElements(Score score) {
    return score == Score::CrossEntropy || score == Score::BceLogits || score == Score::Focal || score == Score::Cosine;
}

} // namespace graft
