#include "widgets/dialogs/penalty_dialog.h"

#include "model/document/document.h"
#include "model/losses/loss_target.h"
#include "model/passes/training/loss_options.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/formula_field.h"
#include "widgets/dialogs/loss_dialog.h"
#include "widgets/dialogs/loss_outlook.h"
#include "widgets/dialogs/penalty_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace graft {

namespace {

enum PenaltyPage { TablePage, FormulaPage };

QString formulaOfPenalty(const PenaltyTerm& term) {
    if (term.norm == PenaltyTerm::Norm::Formula)
        return term.formula;
    return term.norm == PenaltyTerm::Norm::L1 ? "sum(abs(w))" : "sum(w^2)";
}

} // namespace

PenaltyDialog::PenaltyDialog(Document& document, const std::optional<TermRef>& edited, QWidget* parent)
    : StepDialog(document, edited ? tr("Edit the term") : tr("Add penalty"), edited ? tr("Apply") : tr("Add penalty"),
                 parent),
      edited_(edited), losses_(extensibleLosses(*document.model(), document.live().types())), loss_(nameChoice("loss")),
      pages_(new QTabWidget), table_(new PenaltyTable(document, penaltiesOfSelection(document))),
      formula_(new FormulaField(document, {})), outlook_(new LossOutlook(document)) {
    pages_->setObjectName("pages");
    pages_->addTab(createTablePage(), tr("L1 and L2"));
    pages_->addTab(createFormulaPage(), tr("Formula"));
    auto* form = new QWidget;
    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    if (!edited)
        layout->addWidget(createLossChoice());
    layout->addWidget(pages_, 1);
    layout->addWidget(outlook_);
    setForm(form);
    standBesideGraph();
    table_->setFocus();
    if (edited) {
        loss_->setParent(this);
        loss_->hide();
        pages_->setTabVisible(TablePage, false);
        formula_->setFocus();
        // The term may be another one now, or gone.
        connect(&document, &Document::modelChanged, this, &QDialog::reject);
    }

    connect(loss_, &QComboBox::currentIndexChanged, this, &PenaltyDialog::schedulePreview);
    connect(pages_, &QTabWidget::currentChanged, this, &PenaltyDialog::schedulePreview);
    connect(table_, &PenaltyTable::changed, this, &PenaltyDialog::schedulePreview);
    connect(formula_, &FormulaField::edited, this, &PenaltyDialog::schedulePreview);
}

QWidget* PenaltyDialog::createLossChoice() {
    auto* target = new QWidget;
    auto* row = new QHBoxLayout(target);
    row->setContentsMargins({});
    auto* caption = new QLabel(tr("Add &to:"));
    caption->setBuddy(loss_);
    row->addWidget(caption);
    row->addWidget(loss_, 1);
    for (const std::string& loss : losses_)
        loss_->addItem(toSingleLine(loss));
    if (!losses_.empty())
        return target;

    target->setParent(this);
    target->hide();
    QPushButton* addLoss = secondaryButton("addLossFirst", tr("Add loss…"));
    connect(addLoss, &QPushButton::clicked, this, [this] {
        reject();
        emit lossRequested(table_->penalties());
    });
    return noteWithButton(tr("A penalty is added to a loss, and this model has none yet. Add both in one step."),
                          addLoss);
}

QWidget* PenaltyDialog::createTablePage() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(
        formulaLabel(tr("loss + α Σ |<i>w</i>| + β Σ <i>w</i><sup>2</sup>, &nbsp;for each selected tensor <i>w</i>")));
    layout->addWidget(table_, 1);
    return page;
}

QWidget* PenaltyDialog::createFormulaPage() {
    const PenaltyTerm* term = edited_ ? edited_->penalty() : nullptr;
    const Penalties selected = penaltiesOfSelection(document());
    if (term)
        formula_->setFormula(formulaOfPenalty(*term));
    else if (!selected.empty())
        formula_->setFormula(formatMessage("0.01 * sum(%1^2)", spelledInFormula(selected.front().tensor)));
    formula_->setPlaceholderText("0.01 * sum(relu(-W))");
    formula_->setInsertsClicks(true);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(formula_);
    layout->addWidget(formula_->faultLabel());
    if (term && !term->tensor.empty())
        layout->addWidget(
            plainLabel(withBreakPoints(formatMessage(tr("w stands for '%1'."), toSingleLine(term->tensor)))));
    layout->addWidget(plainLabel(
        tr("Click a weight or an edge of the graph to insert its name. The elements of the result are summed."),
        Tone::Faint));
    layout->addStretch();
    return page;
}

Step PenaltyDialog::step() const {
    const bool isFormula = edited_ || pages_->currentIndex() == FormulaPage;
    if (isFormula && formula_->formula().trimmed().isEmpty())
        throw Error(tr("Type a formula."));
    if (edited_)
        return editTermStep(*edited_, formula_->formula() == formulaOfPenalty(*edited_->penalty())
                                          ? QJsonObject()
                                          : QJsonObject{{"formula", formula_->formula()}});
    if (losses_.empty())
        throw Error(tr("There is no loss to add a penalty to."));
    if (isFormula)
        return penaltyStep(losses_.at(loss_->currentIndex()), {{.tensor = {}, .formula = formula_->formula()}});
    table_->requireValidFields();
    const Penalties penalties = table_->penalties();
    if (penalties.empty())
        throw Error(tr("Select at least one tensor."));
    return penaltyStep(losses_.at(loss_->currentIndex()), penalties);
}

void PenaltyDialog::onPreview(const AppliedStep* step, const FormulaError* fault) {
    formula_->markFault(fault);
    if (step)
        outlook_->showStep(*step, edited_ ? edited_->loss.output : losses_.at(loss_->currentIndex()), std::nullopt);
    else
        outlook_->clear();
}

void openPenaltyDialog(DocumentDialogs& dialogs) {
    QObject::connect(&dialogs.showWindow<PenaltyDialog>(std::nullopt), &PenaltyDialog::lossRequested, &dialogs,
                     [&dialogs](const Penalties& penalties) { dialogs.showWindow<LossDialog>(penalties); });
}

} // namespace graft
