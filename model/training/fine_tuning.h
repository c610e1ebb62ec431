#pragma once

#include "model/passes/pass.h"
#include "model/passes/training/head.h"

namespace graft {

/// What a model and some data offer for fine-tuning.
struct TuningSurvey {
    enum class Labels { None, Classes, Numbers };

    int64_t rows = 0;
    Labels labels = Labels::None;
    int64_t classCount = 0;
    /// Empty if the data knows its classes only by number.
    QStringList classes{};

    /// The output that the model's own head gives its scores to; empty if it has none.
    std::string ownScores{};
    /// The data has the classes of that head.
    bool fitsOwnHead = false;
    /// For a language model: the input whose next token can be the label.
    std::string nextTokenOf{};
    bool hasLoss = false;

    /// The value that a new head would replace or build on; empty if the user has to name one of the candidates.
    std::string site{};
    std::vector<std::string> candidates{};
    /// Absent if the features are one vector already.
    std::optional<Pooling> pooling{};
    int blockCount = 0;
    bool takesAdapters = false;
    int64_t parameters = 0;

    /// "2,000 samples of 10 classes: bag, boot…"
    QString dataText() const;
};

/// `buildOn` is the user's choice of a value for the new head, or empty. Throws an Error if the data does not fit.
TuningSurvey surveyTuning(const Model& original, const InputSettings& inputs, const std::string& buildOn,
                          const Job& job);

/// The choices that make a model ready for fine-tuning.
struct Tuning {
    enum class Scope { Head, LastBlocks, Adapters, Everything, Pattern };

    bool replacesHead = true;
    std::optional<Pooling> pooling{};
    /// Absent for the next-token loss, and for the loss that the model has.
    std::optional<Score> score{};
    Scope scope = Scope::Head;
    int blocks = 1;
    int rank = 8;
    QStringList patterns{};
};

Tuning proposeTuning(const TuningSurvey& survey);
/// The losses that suit the head, the best first. Empty if there is no choice.
std::vector<Score> scoresFor(const TuningSurvey& survey, bool replacesHead);
std::vector<Step> tuningSteps(const TuningSurvey& survey, const Tuning& tuning);

} // namespace graft
