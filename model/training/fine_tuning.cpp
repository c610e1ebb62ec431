#include "model/training/fine_tuning.h"

#include "model/annotations/stored_weights.h"
#include "model/base/logging.h"
#include "model/base/pass_names.h"
#include "model/inputs/class_names.h"
#include "model/losses/loss_suggestion.h"
#include "model/passes/apply.h"
#include "model/passes/training/adapter.h"
#include "model/passes/training/loss_options.h"
#include "model/passes/training/weight_choice.h"
#include "model/training/dataset.h"

#include <QJsonArray>

namespace graft {
namespace {

using LabelKind = TuningSurvey::Labels;

void surveyModel(TuningSurvey& survey, const Model& model, const TypeTable& types, const std::string& buildOn) {
    const GraphIndex index(*model.graph);
    for (const ValueInfo& output : model.graph->outputs) {
        const bool givesScores = !output.type.isTensor() || isFloat(output.type.element);
        if (survey.ownScores.empty() && givesScores && !isNamedLikeFeatures(output.name) &&
            findHead(index, output.name))
            survey.ownScores = output.name;
    }
    if (!survey.ownScores.empty())
        survey.nextTokenOf =
            suggestLoss(model, types, findLossTarget(model, types, survey.ownScores), false).nextTokenOf;
    const WeightChoice choice(model);
    survey.blockCount = choice.blockCount();
    survey.parameters = choice.parametersOf(choice.all());
    survey.takesAdapters = std::ranges::count_if(model.graph->nodes, [&](const NodePtr& node) {
                               return matrixLayerOf(index, types, *node).has_value();
                           }) > 1;
    survey.candidates = featureCandidates(index, types);
    try {
        const HeadSite site = findHeadSite(model, index, types, buildOn);
        survey.site = site.value;
        if (site.type.dims().size() > 2)
            survey.pooling = site.pooling;
    } catch (const Error& error) {
        qCInfo(lcPasses, "No place for a new head: %s", error.what());
        if (!buildOn.empty() || survey.candidates.empty())
            throw;
    }
}

/// The data as the model would read it after that tuning, which finds its labels as a training will.
std::pair<Dataset, Array> readAfter(const Model& model, const TuningSurvey& survey, const Tuning& tuning,
                                    const InputSettings& inputs, const Job& job) {
    const ModelPtr tuned =
        applySteps(model, tuningSteps(survey, tuning), Verification::Off, job, {.inputs = inputs}).back().model;
    Dataset data = readDataset(*tuned, inferTypes(*tuned, job), inputs, job);
    const std::set<std::string> names = lossInputsOf(*tuned);
    const RunValue* labels = names.empty() ? nullptr : findValue(data.samples, *names.begin());
    Array array = labels ? labels->array : Array();
    return {std::move(data), std::move(array)};
}

/// Returns the classes that occur.
std::set<int64_t> surveyClasses(TuningSurvey& survey, const Model& model, const InputSettings& inputs, const Job& job) {
    constexpr int64_t mostClasses = 10'000;
    constexpr size_t fewValues = 20;
    TuningSurvey wide = survey;
    wide.classCount = mostClasses;
    const auto [data, labels] = readAfter(model, wide, {.score = Score::CrossEntropy}, inputs, job);
    const std::vector<int64_t> numbers = labels.integers();
    std::set<int64_t> used(numbers.begin(), numbers.end());
    survey.rows = data.rows;
    survey.classCount = used.empty() ? 0 : *used.rbegin() + 1;
    if (!data.names.targets.empty())
        survey.classes = data.names.targets.begin()->second.classes;
    // Folders that are named by numbers come with a name for each of the wide head's classes.
    if (survey.classes.size() == mostClasses)
        survey.classes.clear();
    survey.classCount = std::max<int64_t>({survey.classCount, survey.classes.size(), 2});
    const bool areAmounts = survey.classes.isEmpty() && used.size() > fewValues && 2 * used.size() > numbers.size();
    survey.labels = areAmounts ? LabelKind::Numbers : LabelKind::Classes;
    return used;
}

void surveyData(TuningSurvey& survey, const Model& model, const InputSettings& inputs, const Job& job) {
    const auto reads = [&](const Tuning& tuning) {
        try {
            survey.rows = readAfter(model, survey, tuning, inputs, job).first.rows;
            return true;
        } catch (const Error& error) {
            qCDebug(lcPasses, "The data does not suit a tuning: %s", error.what());
            return false;
        }
    };
    std::set<int64_t> used;
    try {
        used = surveyClasses(survey, model, inputs, job);
    } catch (const Error& error) {
        qCInfo(lcPasses, "The data has no classes: %s", error.what());
        survey.classCount = 1;
        if (reads({.score = Score::SquaredError}))
            survey.labels = LabelKind::Numbers;
        else if (survey.nextTokenOf.empty() || !reads({.replacesHead = false}))
            throw;
    }
    if (used.size() == 1)
        throw Error(Tr::tr("There is only one class, '%1'. A classifier needs two or more."),
                    survey.classes.value(*used.begin(), toQString(*used.begin())));
    if (survey.labels == LabelKind::Numbers)
        survey.classCount = 1;
}

bool hasOwnClasses(const TuningSurvey& survey, const Model& model, const TypeTable& types,
                   const InputSettings& inputs) {
    if (survey.ownScores.empty() || survey.labels == LabelKind::None)
        return false;
    const Shape shape = findLossTarget(model, types, survey.ownScores).type.dims();
    const int64_t count = shape.size() == 2 ? shape[1].number() : 0;
    const QStringList own = count > 0 ? classNamesOf(model, inputs, survey.ownScores, count) : QStringList();
    return count == survey.classCount && std::ranges::all_of(survey.classes, [&](const QString& name) {
               return own.contains(name, Qt::CaseInsensitive);
           });
}

} // namespace

QString TuningSurvey::dataText() const {
    constexpr qsizetype maxListed = 5;
    const QString samples = Tr::tr("%Ln sample(s)", nullptr, static_cast<int>(std::min<int64_t>(rows, INT32_MAX)));
    if (labels != Labels::Classes)
        return formatMessage(
            labels == Labels::Numbers ? Tr::tr("%1, each with a number.") : Tr::tr("%1, without labels."), samples);
    const QString count = Tr::tr("%Ln class(es)", nullptr, static_cast<int>(classCount));
    if (classes.isEmpty())
        return formatMessage(Tr::tr("%1 of %2."), samples, count);
    return formatMessage(Tr::tr("%1 of %2: %3"), samples, count,
                         toSingleLine(toStdString(classes.mid(0, maxListed).join(", ")), 90) +
                             (classes.size() > maxListed ? "…" : "."));
}

TuningSurvey surveyTuning(const Model& original, const InputSettings& inputs, const std::string& buildOn,
                          const Job& job) {
    const bool hasLoss = !readLossRecord(original).losses.empty();
    const Model model = withSortedNodes(withConstantWeightsLifted(
        hasLoss ? *applyStep(original, {pass_names::removeLoss}, Verification::Off, job).model : original));
    const TypeTable types = inferTypes(model, job);
    TuningSurvey survey;
    surveyModel(survey, model, types, buildOn);
    if (!survey.site.empty() && inputs.hasData())
        surveyData(survey, model, inputs, job);
    survey.fitsOwnHead = hasOwnClasses(survey, model, types, inputs);
    survey.hasLoss = hasLoss;
    return survey;
}

std::vector<Score> scoresFor(const TuningSurvey& survey, bool replacesHead) {
    if (!replacesHead && (survey.hasLoss || !survey.nextTokenOf.empty()))
        return {};
    if (survey.labels == LabelKind::Numbers)
        return {Score::SquaredError, Score::AbsoluteError, Score::Huber};
    return {Score::CrossEntropy, Score::Focal};
}

Tuning proposeTuning(const TuningSurvey& survey) {
    // A model this small has no general features, and is quick to train whole.
    constexpr int64_t minPretrainedParameters = 300'000;
    Tuning tuning{survey.labels != LabelKind::None && !survey.fitsOwnHead, survey.pooling};
    if (const std::vector<Score> scores = scoresFor(survey, tuning.replacesHead); !scores.empty())
        tuning.score = scores.front();
    if (survey.labels == LabelKind::None && survey.takesAdapters)
        tuning.scope = Tuning::Scope::Adapters;
    else if (survey.parameters > 0 && survey.parameters < minPretrainedParameters)
        tuning.scope = Tuning::Scope::Everything;
    return tuning;
}

std::vector<Step> tuningSteps(const TuningSurvey& survey, const Tuning& tuning) {
    using Scope = Tuning::Scope;
    std::vector<Step> steps;
    if (tuning.replacesHead) {
        const QJsonValue classes = survey.classes.isEmpty() ? QJsonValue(static_cast<qint64>(survey.classCount))
                                                            : QJsonArray::fromStringList(survey.classes);
        steps.push_back({pass_names::replaceHead, {{"classes", classes}, {"output", toQString(survey.site)}}});
        if (tuning.pooling)
            steps.back().options["pooling"] = poolingNames().at(static_cast<int>(*tuning.pooling));
    }
    if (tuning.scope == Scope::Adapters) {
        steps.push_back({pass_names::addLora, {{"rank", tuning.rank}}});
    } else if (tuning.scope == Scope::Everything || tuning.scope == Scope::Pattern) {
        const QStringList patterns = tuning.scope == Scope::Everything ? QStringList("*") : tuning.patterns;
        // A new head is of no use unless it is trained too.
        steps.push_back({pass_names::setTrainable,
                         {{"tensors", QJsonArray::fromStringList(patterns)}, {"exclusive", !tuning.replacesHead}}});
    } else if (tuning.scope == Scope::LastBlocks || !tuning.replacesHead) {
        steps.push_back({pass_names::setTrainable,
                         {{"last_blocks", tuning.scope == Scope::Head ? 0 : tuning.blocks}, {"exclusive", true}}});
    }
    if (!tuning.replacesHead && survey.hasLoss)
        return steps;
    LossSettings loss{
        .score = tuning.score.value_or(Score::CrossEntropy), .output = survey.ownScores, .reduction = Reduction::Mean};
    if (!tuning.score) {
        loss.labelFrom = survey.nextTokenOf;
        loss.options.shift = true;
    }
    steps.push_back(lossStep(loss));
    if (tuning.replacesHead)
        steps.back().options["output"] = 0;
    return steps;
}

} // namespace graft
