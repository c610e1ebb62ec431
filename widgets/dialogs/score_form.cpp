#include "widgets/dialogs/score_form.h"

#include "model/annotations/class_scores.h"
#include "model/base/logging.h"
#include "model/document/document.h"
#include "model/losses/loss_formulas.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/labels.h"
#include "widgets/common/option_text.h"
#include "widgets/dialogs/formula_field.h"
#include "widgets/dialogs/label_choice.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QStandardItemModel>

namespace graft {
namespace {

OptionSpec::Kind kindOf(ScoreOption option) {
    using Kind = OptionSpec::Kind;
    if (option == ScoreOption::IgnoreIndex)
        return Kind::Integer;
    return option == ScoreOption::ClassWeights || option == ScoreOption::PosWeight ? Kind::Numbers : Kind::Number;
}

} // namespace

ScoreForm::ScoreForm(Document& document)
    : document_(&document), rows_(new QFormLayout), score_(new QComboBox), purpose_(plainLabel({}, Tone::Faint)),
      formula_(new FormulaField(document, dataFormulaWords)), label_(new LabelChoice(document)),
      reduction_(new QComboBox), axis_(new QSpinBox) {
    score_->setObjectName("score");
    score_->setMaxVisibleItems(static_cast<int>(allScores().size()));
    score_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    purpose_->setObjectName("purpose");
    reduction_->setObjectName("reduction");
    reduction_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    axis_->setObjectName("axis");
    formula_->setToolTip(
        tr("y is the output. Change the formula to make it your own, and click the graph to insert a value."));
    for (const ScoreInfo& info : allScores())
        addChoices<Score>(*score_, {{info.score, info.title}});
    addChoices<Reduction>(*reduction_, {{Reduction::Sum, tr("Sum over the samples")},
                                        {Reduction::Mean, tr("Mean")},
                                        {Reduction::None, tr("None: one loss for each sample")}});
    axis_->setRange(-8, 7);
    axis_->setValue(static_cast<int>(suggestion_.axis));

    auto* choice = new QFormLayout;
    choice->addRow(tr("Loss &function:"), score_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addLayout(choice);
    for (QWidget* part : std::initializer_list<QWidget*>{purpose_, formula_, formula_->faultLabel()})
        column->addWidget(part);
    column->addLayout(rows_);
    rows_->setVerticalSpacing(4);
    rows_->addRow(tr("La&bel:"), label_);
    addOption(ScoreOption::L1Weight, "l1Weight", tr("L1 weight"), {});
    addOption(ScoreOption::L2Weight, "l2Weight", tr("L2 weight"), {});
    addOption(ScoreOption::Delta, "delta", tr("Delta"), {});
    addOption(ScoreOption::Eps, "eps", tr("Epsilon"), {});
    addOption(ScoreOption::Gamma, "gamma", tr("Gamma"), {});
    addOption(ScoreOption::Temperature, "temperature", tr("Temperature"), {});
    addOption(ScoreOption::LabelSmoothing, "labelSmoothing", tr("Label smoothing"), {});
    addOption(ScoreOption::ClassWeights, "classWeights", tr("Class weights"), tr("All 1"));
    addOption(ScoreOption::PosWeight, "posWeight", tr("Weight of a yes"), "1");
    addOption(ScoreOption::IgnoreIndex, "ignoreIndex", tr("Ignored label"), {});
    rows_->addRow(tr("Class a&xis:"), axis_);
    rows_->addRow(tr("&Reduction:"), reduction_);
    refresh();

    connect(score_, &QComboBox::activated, this, [this] {
        isScoreChosen_ = true;
        if (score() == Score::Formula)
            formula_->setFocus();
    });
    connect(formula_, &FormulaField::edited, this, [this] {
        isScoreChosen_ = true;
        setCurrentChoice(*score_, Score::Formula);
        refresh();
    });
    connect(label_, &LabelChoice::chosen, this, [this] { isLabelChosen_ = true; });
    connect(label_, &LabelChoice::teacherChosen, this, &ScoreForm::suggestForTeacher);
    connect(reduction_, &QComboBox::activated, this, [this] { isReductionChosen_ = true; });
    connect(score_, &QComboBox::currentIndexChanged, this, &ScoreForm::refresh);
    connect(label_, &LabelChoice::changed, this, &ScoreForm::refresh);
    connect(reduction_, &QComboBox::currentIndexChanged, this, &ScoreForm::changed);
    connect(axis_, &QSpinBox::valueChanged, this, &ScoreForm::changed);
}

void ScoreForm::addOption(ScoreOption option, const char* name, const QString& caption, const QString& hint) {
    auto* field = new QLineEdit(optionText(allAsJson(ScoreOptions())[optionName(option)]));
    field->setObjectName(name);
    field->setAccessibleName(caption);
    field->setPlaceholderText(hint);
    rows_->addRow(formatMessage(tr("%1:"), caption), field);
    fields_[option] = field;
    connect(field, &QLineEdit::textChanged, this, &ScoreForm::refresh);
}

Score ScoreForm::score() const {
    return currentChoice<Score>(*score_);
}

bool ScoreForm::applies(ScoreOption option) const {
    if (!infoOf(score()).takes(option))
        return false;
    // With two axes there is no doubt which has the classes.
    if (option == ScoreOption::Axis)
        return target_.type.dims().size() > 2;
    if (score() == Score::Formula && !formula_->formula().contains(u"pick"))
        return false;
    LossSettings settings;
    label_->fill(settings);
    return option != ScoreOption::IgnoreIndex || (settings.labelFrom.empty() && settings.teacher.isEmpty());
}

ScoreOptions ScoreForm::options() const {
    QJsonObject json;
    for (const auto& [option, field] : fields_) {
        if (applies(option))
            json[optionName(option)] =
                parseOption({.name = field->accessibleName(), .kind = kindOf(option)}, field->text().trimmed());
    }
    return scoreOptionsFrom(json, {.formula = score() == Score::Formula ? formula_->formula() : QString()});
}

void ScoreForm::setTarget(const LossTarget& target, const LossSuggestion& suggestion) {
    if (axis_->value() == suggestion_.axis)
        axis_->setValue(static_cast<int>(suggestion.axis));
    target_ = target;
    suggestion_ = suggestion;
    label_->setTarget(target);
    if (!isLabelChosen_)
        label_->showSettings(
            {.options = {.shift = !suggestion.nextTokenOf.empty()}, .labelFrom = suggestion.nextTokenOf});
    LossSettings settings;
    label_->fill(settings);
    if (!settings.teacher.isEmpty())
        suggestion_ = suggestDistillation(suggestion);
    for (const ScoreInfo& info : allScores()) {
        const QString reason = whyNotApplicable(info.score, target);
        QStandardItem* item =
            qobject_cast<QStandardItemModel*>(score_->model())->item(rowOfChoice(*score_, info.score));
        item->setText(info.score == suggestion_.score ? formatMessage(tr("%1 (suggested)"), info.title) : info.title);
        item->setEnabled(reason.isEmpty());
        item->setToolTip(plainToolTip(reason.isEmpty() ? info.purpose : reason));
    }
    if (!isScoreChosen_ || !whyNotApplicable(score(), target).isEmpty())
        setCurrentChoice(*score_, suggestion_.score);
    refresh();
}

void ScoreForm::suggestForTeacher() {
    setTarget(LossTarget(target_), LossSuggestion(suggestion_));
}

void ScoreForm::useTeacher(const QString& path) {
    isLabelChosen_ = true;
    label_->showSettings({.teacher = path});
    suggestForTeacher();
}

void ScoreForm::showSettings(const LossSettings& settings) {
    isScoreChosen_ = isLabelChosen_ = isReductionChosen_ = true;
    const QJsonObject json = allAsJson(settings.options);
    for (const auto& [option, field] : fields_)
        field->setText(optionText(json[optionName(option)]));
    label_->showSettings(settings);
    setCurrentChoice(*score_, settings.score);
    setCurrentChoice(*reduction_, settings.effectiveReduction());
    axis_->setValue(static_cast<int>(settings.axis.value_or(axis_->value())));
    formula_->setFormula(settings.options.formula);
    refresh();
}

void ScoreForm::setInheritedReduction(std::optional<Reduction> reduction) {
    inheritedReduction_ = reduction;
    refresh();
}

void ScoreForm::refresh() {
    const ScoreInfo& info = infoOf(score());
    const bool isExplained = info.score == suggestion_.score && !suggestion_.reason.isEmpty();
    purpose_->setText(isExplained ? suggestion_.reason : info.purpose);
    for (const auto& [option, field] : fields_)
        rows_->setRowVisible(field, applies(option));
    rows_->setRowVisible(axis_, applies(ScoreOption::Axis));
    rows_->setRowVisible(label_, info.score != Score::Value);
    formula_->setInsertsClicks(info.score == Score::Formula);
    if (!isReductionChosen_)
        setCurrentChoice(*reduction_, inheritedReduction_.value_or(info.reduction));
    try {
        formula_->setFormula(formulaOfScore(
            info.score, options(), scaleOfScores(*document_->model()->graph, target_.value).holdsProbabilities(),
            axis_->value()));
    } catch (const Error& error) {
        qCDebug(lcPasses, "The formula stays, and the preview names the field: %s", error.what());
    }
    emit changed();
}

void ScoreForm::fill(LossSettings& settings) const {
    settings.score = score();
    settings.reduction = currentChoice<Reduction>(*reduction_);
    settings.options = options();
    if (takesLabel(settings.score, settings.options))
        label_->fill(settings);
    if (applies(ScoreOption::Axis))
        settings.axis = axis_->value();
}

} // namespace graft
