#include "widgets/dialogs/rewrite_dialog.h"

#include "model/document/document.h"
#include "model/graph/traversal.h"
#include "model/passes/json_values.h"
#include "model/passes/registry.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/options_form.h"
#include "widgets/dialogs/pass_list.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace graft {

RewriteDialog::RewriteDialog(Document& document, QWidget* parent)
    : StepDialog(document, tr("Rewrite"), tr("Apply"), parent), list_(new PassList),
      name_(plainLabel({}, Tone::Strong)), summary_(plainLabel()), limits_(new QCheckBox), chained_(new QListWidget),
      append_(secondaryButton("appendToChain", tr("Add to the chain"))),
      remove_(secondaryButton("removeFromChain", tr("Remove"))), details_(new QVBoxLayout) {
    forEachGraph(*document.model(), [&](const GraphSite& site) {
        for (const NodePtr& node : site.graph->nodes) {
            if (document.selection().items().contains(ItemRef::ofNode(site.graph->id, node->id)))
                selected_.push_back(node->firstOutput());
        }
    });
    limits_->setObjectName("limitToSelection");
    limits_->setText(selected_.empty()
                         ? tr("Only the selection")
                         : tr("Only the %n selected node(s)", nullptr, static_cast<int>(selected_.size())));
    details_->addWidget(name_);
    details_->addWidget(summary_);
    details_->addWidget(limits_);
    details_->addStretch();
    details_->addWidget(createChain());

    auto* column = new QWidget;
    column->setLayout(details_);
    column->setFixedWidth(fontMetrics().averageCharWidth() * 48);
    details_->setContentsMargins({});
    auto* form = new QWidget;
    auto* layout = new QHBoxLayout(form);
    layout->setContentsMargins({});
    layout->setSpacing(16);
    layout->addWidget(list_);
    layout->addWidget(column);
    setForm(form);
    showChangesOnGraph();
    resize(1200, 660);

    connect(list_, &PassList::currentChanged, this, &RewriteDialog::onPassChosen);
    connect(limits_, &QCheckBox::toggled, this, [this] {
        count();
        schedulePreview();
    });
    onPassChosen();
    onChainChanged();
    count();
    list_->setFocus();
}

QWidget* RewriteDialog::createChain() {
    chained_->setObjectName("chain");
    chained_->setAccessibleName(tr("Chain"));
    chained_->setFixedHeight(fontMetrics().height() * 5);
    append_->setToolTip(tr("Keeps this rewrite, and applies the next one that you choose after it"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(append_);
    buttons->addWidget(remove_);
    buttons->addStretch();
    auto* box = new QWidget;
    auto* layout = new QVBoxLayout(box);
    layout->setContentsMargins({});
    layout->addWidget(chained_);
    layout->addLayout(buttons);
    connect(append_, &QPushButton::clicked, this, [this] {
        try {
            chain_.push_back(step());
            onChainChanged();
        } catch (const Error&) {
            options_->setFocus(); // the preview says what is missing
        }
    });
    connect(remove_, &QPushButton::clicked, this, [this] {
        chain_.erase(chained_->currentRow() < 0 ? chain_.end() - 1 : chain_.begin() + chained_->currentRow());
        onChainChanged();
    });
    return box;
}

void RewriteDialog::count() {
    list_->countMatches(document().model(), document().environment(),
                        limits_->isChecked() ? selected_ : std::vector<std::string>());
}

void RewriteDialog::onPassChosen() {
    const Pass& pass = list_->current();
    std::vector<OptionSpec> shown = pass.options;
    // Apply anyway stands for it.
    std::erase_if(shown, [](const OptionSpec& spec) { return spec.name == verifyOption().name; });
    limits_->setEnabled(std::erase_if(shown, [](const OptionSpec& spec) { return spec.name == limitOption().name; }) >
                            0 &&
                        !selected_.empty());
    name_->setText(pass.name);
    summary_->setText(pass.summary);
    delete options_;
    options_ = new OptionsForm(shown, {.folder = document().folder()});
    details_->insertWidget(2, options_);
    connect(options_, &OptionsForm::changed, this, &RewriteDialog::schedulePreview);
    schedulePreview();
}

void RewriteDialog::onChainChanged() {
    chained_->clear();
    for (const Step& link : chain_)
        chained_->addItem(formatMessage("%1. %2", chained_->count() + 1, passNamed(link.pass).title));
    chained_->setVisible(!chain_.empty());
    remove_->setVisible(!chain_.empty());
    schedulePreview();
}

Step RewriteDialog::step() const {
    Step chosen{list_->current().name, options_->options()};
    if (limits_->isEnabled() && limits_->isChecked())
        chosen.options[limitOption().name] = namesToJson(selected_);
    return chosen;
}

std::vector<Step> RewriteDialog::steps() const {
    std::vector<Step> all = chain_;
    if (Step last = step(); all.empty() || all.back() != last)
        all.push_back(std::move(last));
    return all;
}

} // namespace graft
