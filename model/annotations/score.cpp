#include "model/annotations/score.h"

#include "model/base/text.h"
#include "model/formula/formula.h"
#include <QJsonArray>
#include <algorithm>
#include <array>

namespace graft {

namespace {

constexpr std::array<std::pair<ScoreOption, double ScoreOptions::*>, 7> numberOptions{
    {{ScoreOption::L1Weight, &ScoreOptions::l1Weight},
     {ScoreOption::L2Weight, &ScoreOptions::l2Weight},
     {ScoreOption::Delta, &ScoreOptions::delta},
     {ScoreOption::Eps, &ScoreOptions::eps},
     {ScoreOption::Gamma, &ScoreOptions::gamma},
     {ScoreOption::Temperature, &ScoreOptions::temperature},
     {ScoreOption::LabelSmoothing, &ScoreOptions::labelSmoothing}}};

constexpr std::array<std::pair<ScoreOption, std::vector<double> ScoreOptions::*>, 2> listOptions{
    {{ScoreOption::ClassWeights, &ScoreOptions::classWeights}, {ScoreOption::PosWeight, &ScoreOptions::posWeight}}};

std::vector<ScoreInfo> regressionScores() {
    using enum ScoreOption;
    return {
        {Score::SquaredError,
         "squared_error",
         "l2",
         Tr::tr("Squared error"),
         Tr::tr("For regression. Large errors count most."),
         Reduction::Sum,
         {Shift}},
        {Score::AbsoluteError,
         "absolute_error",
         "l1",
         Tr::tr("Absolute error"),
         Tr::tr("For regression with outliers."),
         Reduction::Sum,
         {Shift}},
        {Score::Elastic,
         "elastic",
         "",
         Tr::tr("Elastic"),
         Tr::tr("For regression: a mix of absolute and squared error."),
         Reduction::Sum,
         {L1Weight, L2Weight, Shift}},
        {Score::Huber,
         "huber",
         "",
         Tr::tr("Huber"),
         Tr::tr("For regression: squared up to δ, and linear beyond."),
         Reduction::Sum,
         {Delta, Shift}},
    };
}

std::vector<ScoreInfo> classificationScores() {
    using enum ScoreOption;
    return {
        {Score::Log,
         "log",
         "",
         Tr::tr("Log loss"),
         Tr::tr("For a classifier that gives probabilities."),
         Reduction::Mean,
         {Eps, IgnoreIndex, ClassWeights}},
        {Score::CrossEntropy,
         "cross_entropy",
         "",
         Tr::tr("Cross-entropy"),
         Tr::tr("For a classifier that gives logits, one for each class."),
         Reduction::Mean,
         {Axis, IgnoreIndex, ClassWeights, LabelSmoothing, Shift}},
        {Score::BceLogits,
         "bce_logits",
         "",
         Tr::tr("Binary cross-entropy"),
         Tr::tr("For logits of independent yes-or-no decisions."),
         Reduction::Mean,
         {PosWeight, Shift}},
        {Score::Focal,
         "focal",
         "",
         Tr::tr("Focal loss"),
         Tr::tr("For rare classes: easy samples count less."),
         Reduction::Mean,
         {Gamma, Axis, IgnoreIndex, ClassWeights, Shift}},
    };
}

std::vector<ScoreInfo> otherScores() {
    using enum ScoreOption;
    return {
        {Score::Dice,
         "dice",
         "",
         Tr::tr("Dice loss"),
         Tr::tr("For segmentation: the overlap with a mask."),
         Reduction::Mean,
         {}},
        {Score::Cosine,
         "cosine",
         "",
         Tr::tr("Cosine loss"),
         Tr::tr("For embeddings: only the direction counts."),
         Reduction::Mean,
         {Shift}},
        {Score::Kl,
         "kl",
         "",
         Tr::tr("KL divergence"),
         Tr::tr("For distillation: the label holds logits too."),
         Reduction::Mean,
         {Temperature, Axis, Shift}},
        {Score::Formula,
         "formula",
         "",
         Tr::tr("Formula"),
         Tr::tr("Each sample's loss, from y, label and any value of the model."),
         Reduction::Mean,
         {Formula, Axis, IgnoreIndex, ClassWeights, Shift}},
        {Score::Value,
         "value",
         "",
         Tr::tr("The value itself"),
         Tr::tr("For a loss that the graph already computes."),
         Reduction::Mean,
         {}},
    };
}

} // namespace

QJsonObject allAsJson(const ScoreOptions& options) {
    QJsonObject json{{optionName(ScoreOption::IgnoreIndex), static_cast<qint64>(options.ignoreIndex)},
                     {optionName(ScoreOption::Shift), options.shift},
                     {optionName(ScoreOption::Formula), options.formula}};
    for (const auto& [option, member] : numberOptions)
        json[optionName(option)] = options.*member;
    for (const auto& [option, member] : listOptions) {
        QJsonArray list;
        std::ranges::copy(options.*member, std::back_inserter(list));
        json[optionName(option)] = list;
    }
    return json;
}

const std::vector<ScoreInfo>& allScores() {
    static const std::vector<ScoreInfo> scores = [] {
        std::vector<ScoreInfo> all;
        // In the order of the enum.
        for (const auto group : {regressionScores, classificationScores, otherScores})
            std::ranges::move(group(), std::back_inserter(all));
        return all;
    }();
    return scores;
}

bool ScoreInfo::takes(ScoreOption option) const {
    return std::ranges::count(options, option) > 0;
}

const std::vector<ScoreOption>& allScoreOptions() {
    using enum ScoreOption;
    static const std::vector<ScoreOption> options{L1Weight,    L2Weight,       Delta,       Eps,          Gamma,
                                                  Temperature, LabelSmoothing, IgnoreIndex, ClassWeights, PosWeight,
                                                  Shift,       Formula,        Axis};
    return options;
}

QString optionName(ScoreOption option) {
    static const QStringList names{"l1_weight",   "l2_weight",       "delta",        "eps",           "gamma",
                                   "temperature", "label_smoothing", "ignore_index", "class_weights", "pos_weight",
                                   "shift",       "formula",         "axis"};
    return names.at(static_cast<int>(option));
}

QJsonObject toJson(const ScoreOptions& options, Score score) {
    const QJsonObject all = allAsJson(options);
    const QJsonObject defaults = allAsJson({});
    QJsonObject json;
    for (const ScoreOption option : infoOf(score).options) {
        if (const QString name = optionName(option); all[name] != defaults[name])
            json[name] = all[name];
    }
    return json;
}

ScoreOptions scoreOptionsFrom(const QJsonObject& json, ScoreOptions base) {
    for (const auto& [option, member] : numberOptions)
        base.*member = json[optionName(option)].toDouble(base.*member);
    for (const auto& [option, member] : listOptions) {
        const QJsonValue given = json[optionName(option)];
        if (!given.isArray() && !given.isDouble())
            continue;
        (base.*member).clear();
        for (const QJsonValue number : given.isArray() ? given.toArray() : QJsonArray{given})
            (base.*member).push_back(number.toDouble());
    }
    base.ignoreIndex = json[optionName(ScoreOption::IgnoreIndex)].toInteger(base.ignoreIndex);
    base.shift = json[optionName(ScoreOption::Shift)].toBool(base.shift);
    base.formula = json[optionName(ScoreOption::Formula)].toString(base.formula);
    return base;
}

bool takesClassNumbers(Score score, const ScoreOptions& options) {
    return score == Score::Formula ? parseFormula(options.formula).picksLabel()
                                   : infoOf(score).takes(ScoreOption::IgnoreIndex);
}

bool takesLabel(Score score, const ScoreOptions& options) {
    return score == Score::Formula ? parseFormula(options.formula).mentions(u"label") : score != Score::Value;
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
