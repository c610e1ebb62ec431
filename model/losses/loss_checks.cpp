#include "model/losses/loss_checks.h"

#include "model/losses/class_arithmetic.h"
#include "model/losses/class_axis.h"
#include "model/losses/loss_parts.h"

namespace graft {
namespace {

void checkScoreOptions(const ScoreOptions& options) {
    for (const auto& [option, value] :
         {std::pair(ScoreOption::L1Weight, options.l1Weight), std::pair(ScoreOption::L2Weight, options.l2Weight),
          std::pair(ScoreOption::Delta, options.delta), std::pair(ScoreOption::Gamma, options.gamma),
          std::pair(ScoreOption::Temperature, options.temperature)})
        requireCoefficient(value, optionName(option));
    for (const double weight : options.classWeights)
        requireCoefficient(weight, optionName(ScoreOption::ClassWeights));
    for (const double weight : options.posWeight)
        requireCoefficient(weight, optionName(ScoreOption::PosWeight));
    if (options.l1Weight == 0 && options.l2Weight == 0)
        throw Error(Tr::tr("l1_weight and l2_weight are both zero, so the loss would always be zero."));
    if (options.delta == 0 || options.temperature == 0)
        throw Error(Tr::tr("%1 must be above zero."),
                    optionName(options.delta == 0 ? ScoreOption::Delta : ScoreOption::Temperature));
    if (!(options.eps > 0 && options.eps < 0.5))
        throw Error(Tr::tr("eps is %1, but must lie between 0 and 0.5."), options.eps);
    if (!(options.labelSmoothing >= 0 && options.labelSmoothing <= 1))
        throw Error(Tr::tr("label_smoothing is %1, but must lie between 0 and 1."), options.labelSmoothing);
}

void checkSettings(const LossSettings& settings) {
    checkScoreOptions(settings.options);
    requireCoefficient(settings.scale, QStringLiteral("scale"));
    const std::string& lossName = settings.addTo.empty() ? settings.lossName : settings.addTo;
    if (lossName.empty() || settings.labelName.empty())
        throw Error(Tr::tr("The loss and the label each need a name."));
    if (lossName == settings.labelName || lossName == settings.weightName || settings.labelName == settings.weightName)
        throw Error(Tr::tr("The loss, the label and the sample weights need different names."));
    if (settings.effectiveReduction() == Reduction::None && !settings.penalties.empty())
        throw Error(
            Tr::tr("A penalty cannot be added with the reduction 'none', which gives one loss for each sample."));
    if (settings.effectiveReduction() == Reduction::None && !settings.addTo.empty())
        throw Error(Tr::tr("A loss with the reduction 'none' cannot be added to another."));
}

int64_t checkedClassAxis(int64_t axis, const LossTarget& target) {
    const int64_t rank = std::ssize(target.type.dims());
    if (axis < -rank || axis >= rank)
        throw Error(Tr::tr("The axis %1 does not exist: '%2' is %3."), axis, toSingleLine(target.value),
                    shapeText(target.type.dims()));
    return axis < 0 ? axis + rank : axis;
}

void checkWeightCounts(const LossSettings& settings, const LossTarget& target) {
    const ScoreOptions& options = settings.options;
    if (!takesClassNumbers(settings.score, options) &&
        (!options.classWeights.empty() || options.ignoreIndex != ignoredLabel))
        throw Error(Tr::tr("class_weights and ignore_index need a formula with pick(…, label)."));
    DataTerm term;
    term.score = settings.score;
    term.options = options;
    term.axis = settings.axis.value_or(0);
    const int64_t classes = term.classCount(target.type);
    if (!options.classWeights.empty() && classes > 0 && std::ssize(options.classWeights) != classes)
        throw Error(Tr::tr("'%1' has %2 classes, and class_weights has %3 numbers."), toSingleLine(target.value),
                    classes, options.classWeights.size());
    const Shape& shape = target.type.dims();
    if (options.posWeight.size() > 1 &&
        (shape.size() < 2 || !shapesAgree({shape.back()}, {Dim::of(std::ssize(options.posWeight))})))
        throw Error(Tr::tr("pos_weight has %1 numbers, and needs one, or one for each entry of the last axis of %2."),
                    options.posWeight.size(), shapeText(shape));
}

FormulaOperand checkedLabelSource(const Model& model, const TypeTable& types, const LossSettings& settings,
                                  const LossTarget& target) {
    const QString name = toSingleLine(settings.labelFrom);
    if (!takesLabel(settings.score, settings.options))
        throw Error(Tr::tr("This loss uses no label, so it cannot take one from '%1'."), name);
    const TensorPtr stored = model.graph->findInitializer(settings.labelFrom);
    const LossTarget source =
        stored ? LossTarget{stored->name, stored->valueType()} : findLossTarget(model, types, settings.labelFrom);
    if (source.value == target.value && !settings.options.shift)
        throw Error(Tr::tr("'%1' cannot be its own label."), name);
    const Type wanted = settings.teacher.isEmpty() ? labelTypeFor(settings, target.type) : target.type;
    const DataType element = source.type.element;
    const bool isColumn = settings.score == Score::Log && settings.teacher.isEmpty() && source.type.dims().size() == 1;
    const bool typeFits =
        isInteger(element) || (isFloat(wanted.element) && (isFloat(element) || element == DataType::Bool));
    if (!source.type.isTensor() || !typeFits ||
        (source.type.hasRank() && !isColumn && !shapesAgree(source.type.dims(), wanted.dims())))
        throw Error(Tr::tr("'%1' is %2, and this loss needs a label like %3."), name, typeText(source.type),
                    typeText(wanted));
    return {source.value, source.type.hasRank() ? source.type : Type::tensor(element, wanted.dims()), true};
}

} // namespace

void requireCoefficient(double value, const QString& what) {
    if (value < 0)
        throw Error(Tr::tr("%1 is %2, but must not be negative."), what, value);
    if (!(value <= std::numeric_limits<float>::max()))
        throw Error(Tr::tr("%1 is too large."), what);
}

void requireExtensible(const Model& model, const TypeTable& types, const std::string& name) {
    const std::vector<std::string> candidates = extensibleLosses(model, types);
    if (std::ranges::find(candidates, name) != candidates.end())
        return;
    if (readLossRecord(model).find(name))
        throw Error(
            Tr::tr("Nothing can be added to '%1': with the reduction 'none' it holds one loss for each sample."),
            toSingleLine(name));
    if (model.graph->findOutput(name))
        throw Error(Tr::tr("The output '%1' is not a loss: it does not hold exactly one float."), toSingleLine(name));
    if (candidates.empty())
        throw Error(Tr::tr("The model has no loss named '%1'. Add a loss first."), toSingleLine(name));
    throw Error(Tr::tr("The model has no loss named '%1'. It has %2."), toSingleLine(name), quotedList(candidates));
}

std::vector<CheckedPenalty> checkPenalties(const Model& model, const TypeTable& types, const Penalties& penalties) {
    std::vector<CheckedPenalty> all;
    for (const Penalty& penalty : penalties) {
        CheckedPenalty& checked = all.emplace_back(CheckedPenalty{penalty});
        if (!penalty.formula.isEmpty()) {
            requireCoefficient(penalty.scale, QStringLiteral("scale"));
            checked.formula = bindFormula(penalty.formula, penalty.tensor.empty() ? QStringList() : penaltyFormulaWords,
                                          model, types);
            if (penalty.tensor.empty())
                continue;
        }
        const QString name = toSingleLine(penalty.tensor);
        const TensorPtr stored = model.graph->findInitializer(penalty.tensor);
        const LossTarget target =
            stored ? LossTarget{stored->name, stored->valueType()} : findLossTarget(model, types, penalty.tensor);
        if (!target.type.isTensor() || !isFloat(target.type.element))
            throw Error(Tr::tr("'%1' is of type %2, and a penalty needs a float tensor."), name,
                        typeNameText(target.type));
        if (checked.formula && !target.type.hasRank())
            throw Error(Tr::tr("The shape of '%1' is not known."), name);
        requireCoefficient(penalty.l1, formatMessage(Tr::tr("The L1 coefficient of '%1'"), name));
        requireCoefficient(penalty.l2, formatMessage(Tr::tr("The L2 coefficient of '%1'"), name));
        if (penalty.l1 == 0 && penalty.l2 == 0 && !checked.formula)
            throw Error(Tr::tr("Both coefficients of '%1' are zero, so its penalty would do nothing."), name);
        checked.isPerSample = !stored && hasSampleRows(*model.graph, types, target.value);
        checked.tensor = {target.value, target.type,
                          checked.isPerSample &&
                              startsWithBatch(types.typeOf(model.graph->id, target.value), *model.graph)};
    }
    return all;
}

CheckedTerm checkTerm(const Model& model, const TypeTable& types, const LossTarget& target, LossSettings settings,
                      QStringList& notes) {
    for (const QString& reason : {whyNotScorable(target), whyNotApplicable(settings.score, target)}) {
        if (!reason.isEmpty())
            throw Error(reason);
    }
    const Shape& shape = target.type.dims();
    CheckedTerm term{{}, {target.value, target.type, !shape.empty()}};
    if (settings.score == Score::Formula)
        term.formula = bindFormula(settings.options.formula, dataFormulaWords, model, types);
    if (settings.score == Score::Value && !(term.target.hasRows && hasSampleRows(*model.graph, types, target.value))) {
        if (!settings.weightName.empty() || settings.reduction == Reduction::None)
            throw Error(Tr::tr("'%1' has no row for each sample."), toSingleLine(target.value));
        term.target.hasRows = false;
        settings.reduction = reductionOfLoss(model, types, target.value);
    }
    settings.reduction = settings.effectiveReduction();
    checkSettings(settings);
    if (infoOf(settings.score).takes(ScoreOption::Axis) && !shape.empty())
        settings.axis =
            checkedClassAxis(settings.axis.value_or(classAxisInGraph(model, types, target.value).value_or(-1)), target);
    if (settings.score != Score::Formula && settings.axis && shape[*settings.axis].number() == 1)
        notes << Tr::tr("There is only one class, so this loss is always zero. For one logit, use bce_logits.");
    checkWeightCounts(settings, target);
    const bool needsMoreAxes = infoOf(settings.score).takes(ScoreOption::Axis) && settings.score != Score::Formula;
    if (settings.options.shift &&
        (!takesLabel(settings.score, settings.options) || labelTypeFor(settings, target.type).dims().size() < 2 ||
         (needsMoreAxes && shape.size() < 3)))
        throw Error(Tr::tr("A shift needs labels with an axis of positions after that of the samples, and '%1' is %2."),
                    toSingleLine(target.value), shapeText(shape));
    if (!settings.labelFrom.empty())
        term.labelSource = checkedLabelSource(model, types, settings, target);
    if (target.isBehindZipMap) {
        notes << formatMessage(Tr::tr("'%1' is a ZipMap's output, so the loss uses the tensor behind it, '%2'. Labels "
                                      "are class positions, counted from 0."),
                               toSingleLine(settings.output), toSingleLine(target.value));
    }
    term.settings = std::move(settings);
    return term;
}

} // namespace graft
