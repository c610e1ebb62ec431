#include "model/annotations/score.h"

#include "model/base/text.h"

namespace graft {

const std::vector<ScoreInfo>& allScores() {
    static const std::vector<ScoreInfo> scores = {
        {Score::SquaredError, "squared_error", "l2", Tr::tr("Squared error"), "(<i>y</i> − <i>t</i>)<sup>2</sup>",
         Tr::tr("For regression. Large errors count most."), Reduction::Sum},
        {Score::AbsoluteError, "absolute_error", "l1", Tr::tr("Absolute error"), "|<i>y</i> − <i>t</i>|",
         Tr::tr("For regression with outliers."), Reduction::Sum},
        {Score::Elastic,
         "elastic",
         {},
         Tr::tr("Elastic"),
         "<i>a</i> |<i>y</i> − <i>t</i>| + <i>b</i> (<i>y</i> − <i>t</i>)<sup>2</sup>",
         Tr::tr("For regression: a mix of absolute and squared error."),
         Reduction::Sum},
        {Score::Huber,
         "huber",
         {},
         Tr::tr("Huber"),
         "½ <i>q</i><sup>2</sup> + δ (|<i>y</i> − <i>t</i>| − <i>q</i>), &nbsp;<i>q</i> = min(|<i>y</i> − <i>t</i>|, "
         "δ)",
         Tr::tr("For regression: squared up to δ, and linear beyond."),
         Reduction::Sum},
        {Score::Log,
         "log",
         {},
         Tr::tr("Log loss"),
         "−log(<i>p<sub>t</sub></i> / Σ<sub><i>k</i></sub> <i>p<sub>k</sub></i>), &nbsp;<i>p</i> = clip(<i>y</i>, ε, 1 "
         "− ε)",
         Tr::tr("For a classifier that gives probabilities."),
         Reduction::Mean},
        {Score::CrossEntropy,
         "cross_entropy",
         {},
         Tr::tr("Cross-entropy"),
         "log Σ<sub><i>k</i></sub> exp(<i>y<sub>k</sub></i>) − <i>y<sub>t</sub></i>",
         Tr::tr("For a classifier that gives logits, one for each class."),
         Reduction::Mean},
        {Score::BceLogits,
         "bce_logits",
         {},
         Tr::tr("Binary cross-entropy"),
         "−<i>t</i> log σ(<i>y</i>) − (1 − <i>t</i>) log(1 − σ(<i>y</i>))",
         Tr::tr("For logits of independent yes-or-no decisions."),
         Reduction::Mean},
    };
    return scores;
}

const ScoreInfo& infoOf(Score score) {
    return allScores().at(static_cast<size_t>(score));
}

std::optional<Score> scoreNamed(const QString& name) {
    for (const ScoreInfo& info : allScores()) {
        if (!name.isEmpty() && (name == info.name || name == info.alias))
            return info.score;
    }
    return std::nullopt;
}

QString reductionName(Reduction reduction) {
    if (reduction == Reduction::None)
        return QStringLiteral("none");
    return reduction == Reduction::Sum ? QStringLiteral("sum") : QStringLiteral("mean");
}

std::optional<Reduction> reductionNamed(const QString& name) {
    for (const Reduction reduction : {Reduction::Sum, Reduction::Mean, Reduction::None}) {
        if (name == reductionName(reduction))
            return reduction;
    }
    return std::nullopt;
}

} // namespace graft
