#include "widgets/dialogs/score_form.h"

#include "widgets/common/enum_choice.h"
#include "widgets/common/labels.h"
#include "widgets/common/number_field.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QStandardItemModel>

namespace graft {

ScoreForm::ScoreForm()
    : rows_(new QFormLayout(this)), score_(new QComboBox), purpose_(plainLabel({}, Tone::Faint)),
      formula_(formulaLabel({})), reduction_(new QComboBox),
      l1Weight_(new NumberField(tr("L1 weight"), LossSettings().l1Weight)),
      l2Weight_(new NumberField(tr("L2 weight"), LossSettings().l2Weight)),
      delta_(new NumberField(tr("Delta"), LossSettings().delta)),
      eps_(new NumberField(tr("Epsilon"), LossSettings().eps)), axis_(new QSpinBox) {
    score_->setObjectName("score");
    purpose_->setObjectName("purpose");
    formula_->setObjectName("formula");
    reduction_->setObjectName("reduction");
    l1Weight_->setObjectName("l1Weight");
    l2Weight_->setObjectName("l2Weight");
    delta_->setObjectName("delta");
    eps_->setObjectName("eps");
    axis_->setObjectName("axis");
    for (const ScoreInfo& info : allScores())
        addChoices<Score>(*score_, {{info.score, info.title}});
    addChoices<Reduction>(*reduction_, {{Reduction::Sum, tr("Sum over the samples")},
                                        {Reduction::Mean, tr("Mean")},
                                        {Reduction::None, tr("None: one loss for each sample")}});
    axis_->setRange(-8, 7);
    axis_->setValue(suggestedAxis_);
    axis_->setFixedWidth(eps_->maximumWidth());
    formula_->setMinimumHeight(fontMetrics().height() * 6);

    rows_->setContentsMargins({});
    rows_->addRow(tr("Loss &function:"), score_);
    rows_->addRow(QString(), purpose_);
    rows_->addRow(formula_);
    rows_->addRow(tr("&Reduction:"), reduction_);
    addParameter(Score::Elastic, tr("L&1 weight:"), l1Weight_, tr("a, the factor of the absolute error"));
    addParameter(Score::Elastic, tr("L&2 weight:"), l2Weight_, tr("b, the factor of the squared error"));
    addParameter(Score::Huber, tr("&Delta:"), delta_, tr("δ, where the loss turns linear"));
    addParameter(Score::Log, tr("&Epsilon:"), eps_, tr("ε, which keeps the logarithm finite"));
    addParameter(Score::CrossEntropy, tr("Class a&xis:"), axis_, tr("The axis that k runs along"));
    onScoreChanged();

    connect(score_, &QComboBox::activated, this, [this] { isScoreChosen_ = true; });
    connect(reduction_, &QComboBox::activated, this, [this] { isReductionChosen_ = true; });
    connect(score_, &QComboBox::currentIndexChanged, this, &ScoreForm::onScoreChanged);
    connect(reduction_, &QComboBox::currentIndexChanged, this, [this] {
        formula_->setText(formulaText());
        emit changed();
    });
    connect(axis_, &QSpinBox::valueChanged, this, &ScoreForm::changed);
    for (const NumberField* field : {l1Weight_, l2Weight_, delta_, eps_})
        connect(field, &QLineEdit::textChanged, this, &ScoreForm::changed);
}

void ScoreForm::addParameter(Score score, const QString& caption, QWidget* field, const QString& meaning) {
    const Parameter parameter{score, field, new QLabel(caption), plainLabel({}, Tone::Faint), meaning};
    parameter.caption->setBuddy(field);
    parameter.hint->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->addWidget(field);
    row->addWidget(parameter.hint, 1);
    rows_->addRow(parameter.caption, row);
    parameters_.push_back(parameter);
}

Score ScoreForm::score() const {
    return currentChoice<Score>(*score_);
}

Reduction ScoreForm::reduction() const {
    return currentChoice<Reduction>(*reduction_);
}

void ScoreForm::setTarget(const LossTarget& target, Score suggestion, int64_t classAxis) {
    if (axis_->value() == std::exchange(suggestedAxis_, static_cast<int>(classAxis)))
        axis_->setValue(suggestedAxis_);
    hasMoreAxes_ = target.type.dims().size() > 2;
    exclusions_.clear();
    for (const ScoreInfo& info : allScores()) {
        const QString reason = whyNotApplicable(info.score, target);
        QStandardItem* item =
            qobject_cast<QStandardItemModel*>(score_->model())->item(rowOfChoice(*score_, info.score));
        item->setText(info.score == suggestion ? formatMessage(tr("%1 (suggested)"), info.title) : info.title);
        item->setEnabled(reason.isEmpty());
        item->setToolTip(plainToolTip(reason.isEmpty() ? info.purpose : reason));
        if (!reason.isEmpty())
            exclusions_ << formatMessage(tr("%1 is not available. %2"), info.title, reason);
    }
    if (!isScoreChosen_ || !whyNotApplicable(score(), target).isEmpty())
        setCurrentChoice(*score_, suggestion);
    onScoreChanged();
}

void ScoreForm::setInheritedReduction(std::optional<Reduction> reduction) {
    inheritedReduction_ = reduction;
    onScoreChanged();
}

void ScoreForm::setWeighted(bool isWeighted) {
    isWeighted_ = isWeighted;
    formula_->setText(formulaText());
}

void ScoreForm::onScoreChanged() {
    const ScoreInfo& info = infoOf(score());
    purpose_->setText(withBreakPoints((QStringList(info.purpose) + exclusions_).join(u'\n')));
    for (const Parameter& parameter : parameters_) {
        const bool applies = parameter.score == info.score;
        parameter.field->setEnabled(applies);
        parameter.caption->setEnabled(applies);
        parameter.hint->setEnabled(applies);
        parameter.hint->setText(applies ? parameter.meaning
                                        : formatMessage(tr("Only for %1"), infoOf(parameter.score).title));
    }
    if (!isReductionChosen_)
        setCurrentChoice(*reduction_, inheritedReduction_.value_or(info.reduction));
    formula_->setText(formulaText());
    emit changed();
}

QString ScoreForm::formulaText() const {
    const QString weight = isWeighted_ ? "<i>w<sub>i</sub></i> " : "";
    const QString sum = "Σ<sub><i>i</i></sub> ";
    QString total = weight + "<i>l<sub>i</sub></i>";
    if (reduction() != Reduction::None)
        total.prepend(sum);
    if (reduction() == Reduction::Mean) {
        const QString samples = isWeighted_ ? sum + weight.trimmed() : "<i>N</i>";
        total += " / " + (averagesElements(score()) ? "(<i>m</i> " + samples + ")" : samples);
    }
    QString legend = tr("<i>y</i> is the output, <i>t</i> the label, <i>i</i> the sample.");
    if (reduction() == Reduction::Mean && averagesElements(score()))
        legend += u' ' + tr("A sample has <i>m</i> labels.");
    return formatMessage(QStringLiteral("<big>%1 = %2<br><i>l<sub>i</sub></i> = %3%4</big><br><small>%5</small>"),
                         tr("loss"), total, score() == Score::Log ? "" : "Σ ",
                         score() == Score::Log || score() <= Score::AbsoluteError ? infoOf(score()).formula
                                                                                  : "[" + infoOf(score()).formula + "]",
                         legend);
}

void ScoreForm::fill(LossSettings& settings) const {
    settings.score = score();
    settings.reduction = reduction();
    for (const auto& [field, setting] :
         {std::pair(l1Weight_, &settings.l1Weight), std::pair(l2Weight_, &settings.l2Weight),
          std::pair(delta_, &settings.delta), std::pair(eps_, &settings.eps)}) {
        if (field->isEnabled())
            *setting = field->number();
    }
    if (axis_->isEnabled() && (hasMoreAxes_ || axis_->value() != -1))
        settings.axis = axis_->value();
}

} // namespace graft
