#include "widgets/dialogs/rewrite_dialog.h"

#include "model/document/document.h"
#include "model/passes/registry.h"
#include "widgets/dialogs/options_form.h"
#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace graft {

RewriteDialog::RewriteDialog(Document& document, QWidget* parent)
    : StepDialog(document, tr("Rewrite"), tr("Apply"), parent), list_(new QListWidget),
      name_(plainLabel({}, Tone::Strong)), summary_(plainLabel()), details_(new QVBoxLayout) {
    list_->setObjectName("passes");
    list_->setAccessibleName(tr("Rewrites"));
    list_->setSpacing(2);
    for (const Pass& pass : allPasses()) {
        if (pass.purpose == Pass::Purpose::Rewrite) {
            passes_.push_back(&pass);
            list_->addItem(pass.title);
        }
    }
    list_->setFixedWidth(list_->sizeHintForColumn(0) + 36);
    details_->addWidget(name_);
    details_->addWidget(summary_);
    details_->addStretch();

    auto* form = new QWidget;
    auto* layout = new QHBoxLayout(form);
    layout->setContentsMargins({});
    layout->setSpacing(16);
    layout->addWidget(list_);
    layout->addLayout(details_, 1);
    setForm(form);
    resize(920, 440);

    connect(list_, &QListWidget::currentRowChanged, this, &RewriteDialog::followChoice);
    list_->setCurrentRow(0);
    list_->setFocus();
}

void RewriteDialog::followChoice() {
    const Pass& pass = *passes_.at(list_->currentRow());
    name_->setText(pass.name);
    summary_->setText(pass.summary);
    delete options_;
    options_ = new OptionsForm(pass.options, {.folder = document().folder()});
    details_->insertWidget(details_->count() - 1, options_);
    connect(options_, &OptionsForm::changed, this, &RewriteDialog::schedulePreview);
    schedulePreview();
}

Step RewriteDialog::step() const {
    return {passes_.at(list_->currentRow())->name, options_->options()};
}

} // namespace graft
