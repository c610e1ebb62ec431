#include "model/passes/training/loss_options.h"

namespace graft {
namespace {

using Kind = OptionSpec::Kind;

/// The one score that uses the option, if it is not for all.
std::optional<Score> scoreUsing(const QString& option) {
    if (option == u"l1_weight" || option == u"l2_weight")
        return Score::Elastic;
    if (option == u"delta")
        return Score::Huber;
    if (option == u"eps")
        return Score::Log;
    return option == u"axis" ? std::optional(Score::CrossEntropy) : std::nullopt;
}

QJsonObject penaltiesJson(const Penalties& penalties) {
    QJsonObject json;
    for (const Penalty& penalty : penalties)
        json[toQString(penalty.tensor)] = QJsonObject{{"l1", penalty.l1}, {"l2", penalty.l2}};
    return json;
}

} // namespace

OptionSpec penaltyOptionSpec() {
    return {
        "penalty",
        Kind::Penalties,
        {},
        Tr::tr(
            R"(Adds α Σ|w| + β Σw² for each named initializer, input or value: {name: {"l1": α, "l2": β}}, or {name: β}.)")};
}

std::vector<OptionSpec> lossOptionSpecs() {
    const LossSettings defaults;
    QStringList scores;
    for (const ScoreInfo& info : allScores())
        scores << info.name << info.alias;
    scores.removeAll(QString());
    return {
        {"score", Kind::Choice, infoOf(defaults.score).name, Tr::tr("The loss function."), scores, {"score_name"}},
        {"output",
         Kind::NameOrIndex,
         {},
         Tr::tr("The output or intermediate value to compare with the label. Needed if there are several outputs."),
         {},
         {"output_index"}},
        {"loss_name", Kind::Text, toQString(defaults.lossName), Tr::tr("The name of the new output.")},
        {"label_name", Kind::Text, toQString(defaults.labelName), Tr::tr("The name of the new input for the labels.")},
        {"weight_name", Kind::Text, {}, Tr::tr("The name of a new input with one weight for each sample.")},
        {"reduction",
         Kind::Choice,
         {},
         Tr::tr("How the samples' losses are combined. The default depends on the loss function, or on the loss that "
                "it is added to."),
         {"sum", "mean", "none"}},
        {"l1_weight", Kind::Number, defaults.l1Weight, Tr::tr("For elastic: the factor of the absolute error.")},
        {"l2_weight", Kind::Number, defaults.l2Weight, Tr::tr("For elastic: the factor of the squared error.")},
        {"delta", Kind::Number, defaults.delta, Tr::tr("For huber: the error at which the loss turns linear.")},
        {"eps", Kind::Number, defaults.eps, Tr::tr("For log: probabilities are clipped to [eps, 1 − eps].")},
        {"axis",
         Kind::Integer,
         {},
         Tr::tr("For cross_entropy: the axis of the classes. By default the last, unless a Softmax or a convolution "
                "has them elsewhere.")},
        penaltyOptionSpec(),
        {"keep_outputs", Kind::Flag, defaults.keepOutputs,
         Tr::tr("If false, only the loss and its output remain, and unused nodes are removed.")},
        {"add_to", Kind::Text, {}, Tr::tr("An existing loss to add this one to, for models with several heads.")},
        {"scale", Kind::Number, defaults.scale, Tr::tr("A factor for this loss, its penalties included.")},
    };
}

Penalties penaltiesFrom(const QJsonValue& option) {
    Penalties penalties;
    const QJsonObject json = option.toObject();
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const QJsonValue value = entry.value();
        if (!value.isDouble() && !value.isObject())
            throw Error(Tr::tr(R"(The penalty of '%1' must be a number or {"l1": α, "l2": β}, not %2.)"), entry.key(),
                        jsonText(value));
        try {
            const Options coefficients({{"l1", Kind::Number, 0}, {"l2", Kind::Number, value.toDouble()}},
                                       value.toObject());
            penalties.push_back({toStdString(entry.key()), coefficients.number("l1"), coefficients.number("l2")});
        } catch (const Error& error) {
            throw Error(Tr::tr("In the penalty of '%1': %2"), entry.key(), error.message());
        }
    }
    return penalties;
}

LossSettings lossSettingsFrom(const Options& options) {
    const LossSettings settings{.score = scoreNamed(options.value("score").toString()).value_or(Score::SquaredError),
                                .lossName = options.text("loss_name"),
                                .labelName = options.text("label_name"),
                                .weightName = options.text("weight_name"),
                                .reduction = reductionNamed(options.value("reduction").toString()),
                                .l1Weight = options.number("l1_weight"),
                                .l2Weight = options.number("l2_weight"),
                                .delta = options.number("delta"),
                                .eps = options.number("eps"),
                                .axis = options.isGiven("axis") ? std::optional(options.integer("axis")) : std::nullopt,
                                .penalties = penaltiesFrom(options.value("penalty")),
                                .keepOutputs = options.flag("keep_outputs"),
                                .addTo = options.text("add_to"),
                                .scale = options.number("scale")};
    for (const OptionSpec& spec : lossOptionSpecs()) {
        const Score user = scoreUsing(spec.name).value_or(settings.score);
        if (options.isGiven(spec.name) && user != settings.score)
            throw Error(Tr::tr("The loss '%1' does not use the option '%2', which belongs to '%3'."),
                        infoOf(settings.score).name, spec.name, infoOf(user).name);
    }
    return settings;
}

Step lossStep(const LossSettings& settings) {
    const auto nameOrNull = [](const std::string& name) {
        return name.empty() ? QJsonValue() : QJsonValue(toQString(name));
    };
    const bool hasOwnReduction = settings.addTo.empty()
                                     ? settings.effectiveReduction() != infoOf(settings.score).reduction
                                     : settings.reduction.has_value();
    QJsonObject options{
        {"output", nameOrNull(settings.output)},
        {"loss_name", toQString(settings.addTo.empty() ? settings.lossName : LossSettings().lossName)},
        {"label_name", toQString(settings.labelName)},
        {"weight_name", nameOrNull(settings.weightName)},
        {"reduction", hasOwnReduction ? QJsonValue(reductionName(settings.effectiveReduction())) : QJsonValue()},
        {"l1_weight", settings.l1Weight},
        {"l2_weight", settings.l2Weight},
        {"delta", settings.delta},
        {"eps", settings.eps},
        {"axis", settings.axis ? QJsonValue(static_cast<qint64>(*settings.axis)) : QJsonValue()},
        {"penalty", settings.penalties.empty() ? QJsonValue() : QJsonValue(penaltiesJson(settings.penalties))},
        {"keep_outputs", settings.keepOutputs},
        {"add_to", nameOrNull(settings.addTo)},
        {"scale", settings.scale}};
    for (const OptionSpec& spec : lossOptionSpecs()) {
        if (options.value(spec.name) == spec.fallback ||
            scoreUsing(spec.name).value_or(settings.score) != settings.score)
            options.remove(spec.name);
    }
    options["score"] = infoOf(settings.score).name;
    return {"add-loss", options};
}

Step penaltyStep(const std::string& loss, const Penalties& penalties) {
    return {"add-penalty", {{"loss", toQString(loss)}, {"penalty", penaltiesJson(penalties)}}};
}

} // namespace graft
