#include "widgets/dialogs/penalty_dialog.h"

#include "model/document/document.h"
#include "model/losses/loss_target.h"
#include "model/passes/training/loss_options.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/penalty_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace graft {

PenaltyDialog::PenaltyDialog(Document& document, QWidget* parent)
    : StepDialog(document, tr("Add penalty"), tr("Add penalty"), parent),
      losses_(extensibleLosses(*document.model(), document.live().types())), loss_(nameChoice("loss")),
      table_(new PenaltyTable(document, penaltiesOfSelection(document))) {
    for (const std::string& loss : losses_)
        loss_->addItem(toSingleLine(loss));
    auto* target = new QWidget;
    auto* targetRow = new QHBoxLayout(target);
    targetRow->setContentsMargins({});
    auto* caption = new QLabel(tr("Add &to:"));
    caption->setBuddy(loss_);
    targetRow->addWidget(caption);
    targetRow->addWidget(loss_, 1);
    QPushButton* addLoss = secondaryButton("addLossFirst", tr("Add loss…"));

    auto* form = new QWidget;
    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    QWidget* offer =
        noteWithButton(tr("A penalty is added to a loss, and this model has none yet. Add both in one step."), addLoss);
    layout->addWidget(offer);
    layout->addWidget(target);
    layout->addWidget(
        formulaLabel(tr("loss + α Σ |<i>w</i>| + β Σ <i>w</i><sup>2</sup>, &nbsp;for each selected tensor <i>w</i>")));
    layout->addWidget(table_, 1);
    (losses_.empty() ? target : offer)->hide();
    setForm(form);
    resize(900, 500);
    table_->setFocus();

    connect(loss_, &QComboBox::currentIndexChanged, this, &PenaltyDialog::schedulePreview);
    connect(table_, &PenaltyTable::changed, this, &PenaltyDialog::schedulePreview);
    connect(addLoss, &QPushButton::clicked, this, [this] {
        reject();
        emit lossRequested(table_->penalties());
    });
}

Step PenaltyDialog::step() const {
    if (losses_.empty())
        throw Error(tr("There is no loss to add a penalty to."));
    table_->requireValidFields();
    const Penalties penalties = table_->penalties();
    if (penalties.empty())
        throw Error(tr("Select at least one tensor."));
    return penaltyStep(losses_.at(loss_->currentIndex()), penalties);
}

} // namespace graft
