#include "model/passes/training/loss_options.h"
#include "model/base/pass_names.h"
#include "model/losses/loss_formulas.h"
#include <QJsonArray>

namespace graft {
namespace {

using Kind = OptionSpec::Kind;

QJsonObject penaltiesJson(const Penalties& penalties) {
    QJsonObject json;
    for (const Penalty& penalty : penalties) {
        QJsonObject entry{{"l1", penalty.l1}, {"l2", penalty.l2}};
        if (!penalty.formula.isEmpty()) {
            entry["formula"] = penalty.formula;
            entry["scale"] = penalty.scale;
        }
        json[toQString(penalty.tensor)] = entry;
    }
    return json;
}

std::vector<OptionSpec> scoreOptionSpecs() {
    const ScoreOptions defaults;
    const auto spec = [](ScoreOption option, Kind kind, const QJsonValue& fallback, const QString& help) {
        return OptionSpec{optionName(option), kind, fallback, help};
    };
    return {
        spec(ScoreOption::L1Weight, Kind::Number, defaults.l1Weight,
             Tr::tr("For elastic: the factor of the absolute error.")),
        spec(ScoreOption::L2Weight, Kind::Number, defaults.l2Weight,
             Tr::tr("For elastic: the factor of the squared error.")),
        spec(ScoreOption::Delta, Kind::Number, defaults.delta,
             Tr::tr("For huber: the error at which the loss turns linear.")),
        spec(ScoreOption::Eps, Kind::Number, defaults.eps,
             Tr::tr("For log: probabilities are clipped to [eps, 1 − eps].")),
        spec(ScoreOption::Gamma, Kind::Number, defaults.gamma,
             Tr::tr("For focal: the larger it is, the less easy samples count.")),
        spec(ScoreOption::Temperature, Kind::Number, defaults.temperature,
             Tr::tr("For kl: both logits are divided by it.")),
        spec(ScoreOption::LabelSmoothing, Kind::Number, defaults.labelSmoothing,
             Tr::tr("For cross_entropy: the share of the label that is spread over all classes.")),
        spec(ScoreOption::IgnoreIndex, Kind::Integer, static_cast<qint64>(defaults.ignoreIndex),
             Tr::tr("The class number that marks a label to leave out.")),
        spec(ScoreOption::ClassWeights, Kind::Numbers, {}, Tr::tr("One weight for each class.")),
        spec(ScoreOption::PosWeight, Kind::Numbers, {},
             Tr::tr("For bce_logits: the weight of a yes, or one for each column.")),
        spec(ScoreOption::Shift, Kind::Flag, defaults.shift,
             Tr::tr("Scores each position against the label of the next one.")),
        spec(ScoreOption::Formula, Kind::Text, {},
             Tr::tr("Each sample's loss, from y, label and any value of the model.")),
        spec(
            ScoreOption::Axis, Kind::Integer, {},
            Tr::tr(
                "The axis of the classes. By default the last, unless a Softmax or a convolution has them elsewhere.")),
    };
}

void requireUsedBy(Score score, ScoreOption option) {
    if (infoOf(score).takes(option))
        return;
    std::vector<std::string> users;
    for (const ScoreInfo& info : allScores()) {
        if (info.takes(option))
            users.push_back(toStdString(info.name));
    }
    throw Error(Tr::tr("The loss '%1' does not use the option '%2', which belongs to %3."), infoOf(score).name,
                optionName(option), quotedList(users));
}

/// All that describes the term, defaults included, but for an axis or a reduction that is left open.
QJsonObject termJson(const LossSettings& settings) {
    QJsonObject json{{"score", infoOf(settings.score).name},
                     {"output", toQString(settings.output)},
                     {"weight_name", toQString(settings.weightName)},
                     {"scale", settings.scale},
                     {"label_from", settings.teacher.isEmpty() ? toQString(settings.labelFrom) : QString()},
                     {"teacher", settings.teacher}};
    if (settings.addsLabelInput())
        json["label_name"] = toQString(settings.labelName);
    if (settings.reduction)
        json["reduction"] = reductionName(*settings.reduction);
    const QJsonObject changed = toJson(settings.options, settings.score);
    for (const OptionSpec& spec : scoreOptionSpecs()) {
        const bool applies = std::ranges::count(infoOf(settings.score).options, spec.name, optionName) > 0;
        const QJsonValue fallback = spec.kind == Kind::Numbers ? QJsonArray() : spec.fallback;
        if (applies && (changed.contains(spec.name) || !fallback.isNull()))
            json[spec.name] = changed.contains(spec.name) ? changed[spec.name] : fallback;
    }
    if (settings.axis && infoOf(settings.score).takes(ScoreOption::Axis))
        json["axis"] = static_cast<qint64>(*settings.axis);
    return json;
}

QJsonObject changesBetween(const QJsonObject& before, QJsonObject after) {
    for (auto entry = before.begin(); entry != before.end(); ++entry) {
        if (after.value(entry.key()) == entry.value())
            after.remove(entry.key());
    }
    return after;
}

} // namespace

OptionSpec penaltyOptionSpec() {
    return {
        "penalty",
        Kind::Penalties,
        {},
        Tr::tr(
            R"(Adds α Σ|w| + β Σw² for each named initializer, input or value: {name: {"l1": α, "l2": β}}, {name: β}, or {name: "a formula of w"}.)")};
}

std::vector<OptionSpec> termOptionSpecs() {
    const LossSettings defaults;
    QStringList scores;
    for (const ScoreInfo& info : allScores())
        scores << info.name << info.alias;
    scores.removeAll(QString());
    std::vector<OptionSpec> specs{
        {"score", Kind::Choice, infoOf(defaults.score).name, Tr::tr("The loss function."), scores, {"score_name"}},
        {"output",
         Kind::NameOrIndex,
         {},
         Tr::tr("The output or intermediate value to compare with the label. Needed if there are several outputs."),
         {},
         {"output_index"}},
        {"label_name", Kind::Text, toQString(defaults.labelName), Tr::tr("The name of the new input for the labels.")},
        {"label_from",
         Kind::Value,
         {},
         Tr::tr("A value of the model that serves as the label, instead of a new input.")},
        {"teacher",
         Kind::ModelFile,
         {},
         Tr::tr("A model that runs frozen on the same inputs, and whose output is the label.")},
        {"teacher_output", Kind::Text, {}, Tr::tr("The teacher's output, if several fit.")},
        {"weight_name", Kind::Text, {}, Tr::tr("The name of a new input with one weight for each sample.")},
        {"reduction",
         Kind::Choice,
         {},
         Tr::tr("How the samples' losses are combined. The default depends on the loss function, or on the loss that "
                "it is added to."),
         {"sum", "mean", "none"}},
        {"scale", Kind::Number, defaults.scale, Tr::tr("A factor for this loss, its penalties included.")}};
    std::ranges::move(scoreOptionSpecs(), std::back_inserter(specs));
    return specs;
}

std::vector<OptionSpec> lossOptionSpecs() {
    const LossSettings defaults;
    std::vector<OptionSpec> specs = termOptionSpecs();
    specs.insert(
        specs.end(),
        {{"loss_name", Kind::Text, toQString(defaults.lossName), Tr::tr("The name of the new output.")},
         penaltyOptionSpec(),
         {"keep_outputs", Kind::Flag, defaults.keepOutputs,
          Tr::tr("If false, only the loss and its output remain, and unused nodes are removed.")},
         {"add_to", Kind::Text, {}, Tr::tr("An existing loss to add this one to, for models with several heads.")}});
    return specs;
}

Penalties penaltiesFrom(const QJsonValue& option) {
    Penalties penalties;
    const QJsonObject json = option.toObject();
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const QJsonValue value = entry.value();
        if (!value.isDouble() && !value.isObject() && !value.isString())
            throw Error(Tr::tr(R"(The penalty of '%1' must be a number or {"l1": α, "l2": β}, not %2.)"), entry.key(),
                        jsonText(value));
        try {
            const Options coefficients({{"l1", Kind::Number, 0},
                                        {"l2", Kind::Number, value.toDouble()},
                                        {"formula", Kind::Text, value.toString()},
                                        {"scale", Kind::Number, 1}},
                                       value.toObject());
            penalties.push_back({toStdString(entry.key()), coefficients.number("l1"), coefficients.number("l2"),
                                 coefficients.value("formula").toString(), coefficients.number("scale")});
        } catch (const Error& error) {
            throw Error(Tr::tr("In the penalty of '%1': %2"), entry.key(), error.message());
        }
    }
    return penalties;
}

LossSettings termSettingsFrom(const Options& options, LossSettings base) {
    const Score before = base.score;
    if (options.isGiven("score") || options.isGiven("formula"))
        base.score =
            options.isGiven("score") ? scoreNamed(options.value("score").toString()).value_or(before) : Score::Formula;
    QJsonObject given;
    for (const ScoreOption option : allScoreOptions()) {
        if (options.isGiven(optionName(option))) {
            requireUsedBy(base.score, option);
            given[optionName(option)] = options.value(optionName(option));
        }
    }
    // A new score keeps the options that it has too.
    base.options = scoreOptionsFrom(given, scoreOptionsFrom(toJson(base.options, base.score)));
    if (base.score == Score::Formula && base.options.formula.isEmpty())
        throw Error(Tr::tr("The option '%1' is missing."), optionName(ScoreOption::Formula));
    if (options.isGiven("axis"))
        base.axis = options.integer("axis");
    else if (!infoOf(base.score).takes(ScoreOption::Axis))
        base.axis.reset();
    if (options.isGiven("reduction"))
        base.reduction = reductionNamed(options.value("reduction").toString());
    if (options.isGiven("scale"))
        base.scale = options.number("scale");
    if (options.isGiven("weight_name"))
        base.weightName = options.text("weight_name");
    if (!options.text("label_from").empty() && options.isGiven("teacher"))
        throw Error(Tr::tr("The label comes from label_from or from a teacher, and not from both."));
    if (options.isGiven("label_from") || options.isGiven("teacher") || options.isGiven("label_name") ||
        !takesLabel(base.score, base.options)) {
        base.labelFrom = options.text("label_from");
        base.teacher.clear();
    }
    if (options.isGiven("label_name"))
        base.labelName = options.text("label_name");
    return base;
}

LossSettings lossSettingsFrom(const Options& options) {
    return termSettingsFrom(options, {.lossName = options.text("loss_name"),
                                      .penalties = penaltiesFrom(options.value("penalty")),
                                      .keepOutputs = options.flag("keep_outputs"),
                                      .addTo = options.text("add_to")});
}

Step lossStep(const LossSettings& settings) {
    LossSettings defaults{.score = settings.score,
                          .options = {.formula = formulaOfScore(Score::SquaredError, {}, false)}};
    if (settings.addTo.empty())
        defaults.reduction = infoOf(settings.score).reduction;
    QJsonObject options = changesBetween(termJson(defaults), termJson(settings));
    options["score"] = infoOf(settings.score).name;
    if (settings.score == Score::Formula)
        options["formula"] = settings.options.formula;
    if (!settings.addTo.empty())
        options["add_to"] = toQString(settings.addTo);
    else if (settings.lossName != defaults.lossName)
        options["loss_name"] = toQString(settings.lossName);
    if (!settings.penalties.empty())
        options["penalty"] = penaltiesJson(settings.penalties);
    if (!settings.keepOutputs)
        options["keep_outputs"] = false;
    return {"add-loss", options};
}

Step penaltyStep(const std::string& loss, const Penalties& penalties) {
    QJsonObject options{{"loss", toQString(loss)}};
    Penalties ofTensors;
    for (const Penalty& penalty : penalties) {
        if (penalty.tensor.empty())
            options["formula"] = penalty.formula;
        else
            ofTensors.push_back(penalty);
    }
    if (!ofTensors.empty())
        options["penalty"] = penaltiesJson(ofTensors);
    return {"add-penalty", options};
}

Step editTermStep(const TermRef& term, QJsonObject changes) {
    changes["loss"] = toQString(term.loss.output);
    changes["term"] = static_cast<qint64>(term.position);
    return {pass_names::editLoss, changes};
}

Step editTermStep(const TermRef& term, const LossSettings& settings) {
    QJsonObject changes = changesBetween(termJson(settingsOf(*term.data(), term.loss.output)), termJson(settings));
    // Without a file there is no teacher to name, and the label's new source says so instead.
    if (changes.contains("teacher") && settings.teacher.isEmpty()) {
        changes.remove("teacher");
        changes["label_from"] = toQString(settings.labelFrom);
    }
    return editTermStep(term, changes);
}

} // namespace graft
