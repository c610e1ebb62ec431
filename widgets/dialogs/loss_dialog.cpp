#include "widgets/dialogs/loss_dialog.h"

#include "model/annotations/loss_record.h"
#include "model/document/document.h"
#include "model/graph/names.h"
#include "model/losses/loss_parts.h"
#include "model/passes/training/loss_options.h"
#include "widgets/common/labels.h"
#include "widgets/common/number_field.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/penalty_table.h"
#include "widgets/dialogs/score_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QStandardItemModel>
#include <QTabWidget>

namespace graft {
namespace {

enum LossPage { ScorePage, PenaltiesPage, OptionsPage };

/// The value of the main graph that the selection stands for, if it is one thing that can be scored.
std::string selectedValue(Document& document) {
    const Graph& graph = *document.model()->graph;
    const ItemRef* item = document.selection().single();
    if (!item || item->graph != graph.id || item->kind == ItemRef::Kind::Initializer ||
        item->kind == ItemRef::Kind::Input)
        return {};
    const NodePtr node = item->kind == ItemRef::Kind::Node ? graph.findNode(item->node) : nullptr;
    return node ? node->firstOutput() : item->name;
}

/// A second loss must not take the names of the first.
QString unclaimedName(const std::string& wanted, const std::vector<Loss>& losses) {
    std::set<std::string> claimed;
    for (const Loss& loss : losses) {
        claimed.insert(loss.output);
        for (const DataTerm& term : loss.dataTerms)
            claimed.insert({term.label, term.weight});
    }
    std::string name = wanted;
    for (int number = 2; claimed.contains(name); ++number)
        name = wanted + '_' + std::to_string(number);
    return toQString(name);
}

QWidget* paddedPage(QWidget* contents, int stretch) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->addWidget(contents, stretch);
    layout->addStretch();
    return page;
}

} // namespace

LossDialog::LossDialog(Document& document, const Penalties& penalties, QWidget* parent)
    : StepDialog(document, tr("Add loss"), tr("Add loss"), parent),
      losses_(extensibleLosses(*document.model(), document.live().types())), output_(nameChoice("output")),
      outputType_(plainLabel({}, Tone::Faint)), pages_(new QTabWidget), score_(new ScoreForm),
      penalties_(new PenaltyTable(document, penalties)), lossName_(new QLineEdit), labelName_(new QLineEdit),
      isWeighted_(new QCheckBox(tr("Give each sample a &weight"))), weightName_(new QLineEdit),
      keepOutputs_(new QCheckBox(tr("&Keep the other outputs"))), addTo_(nameChoice("addTo")),
      scale_(new NumberField(tr("Scale"), LossSettings().scale)) {
    pages_->setObjectName("pages");
    pages_->addTab(paddedPage(score_, 0), tr("Loss function"));
    pages_->addTab(paddedPage(penalties_, 1), QString());
    pages_->addTab(paddedPage(createOptionsPage(), 0), tr("Weights and names"));

    auto* form = new QWidget;
    auto* target = new QFormLayout;
    target->setVerticalSpacing(3);
    target->addRow(tr("&Output:"), output_);
    target->addRow(QString(), outputType_);
    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins({});
    layout->addLayout(target);
    layout->addWidget(pages_, 1);
    setForm(form);
    resize(920, 560);
    output_->setFocus();

    findCandidates();
    listCandidates();
    onOptionsChanged();
    connect(output_, &QComboBox::activated, this, [this] {
        isTargetChosen_ = true;
        onTargetChanged();
    });
    connect(score_, &ScoreForm::changed, this, &LossDialog::schedulePreview);
    connect(penalties_, &PenaltyTable::changed, this, &LossDialog::onOptionsChanged);
    connect(&document.live(), &LiveCheck::analysisChanged, this, &LossDialog::listCandidates);
}

QWidget* LossDialog::createOptionsPage() {
    const LossSettings defaults;
    const std::vector<Loss> losses = readLossRecord(*document().model()).losses;
    lossName_->setObjectName("lossName");
    labelName_->setObjectName("labelName");
    weightName_->setObjectName("weightName");
    isWeighted_->setObjectName("isWeighted");
    keepOutputs_->setObjectName("keepOutputs");
    scale_->setObjectName("scale");
    lossName_->setText(unclaimedName(defaults.lossName, losses));
    labelName_->setText(unclaimedName(defaults.labelName, losses));
    weightName_->setText(unclaimedName("weight", losses));
    keepOutputs_->setChecked(defaults.keepOutputs);
    addTo_->addItem(losses_.empty() ? tr("A new output; the model has no loss yet") : tr("A new output"));
    for (const std::string& loss : losses_)
        addTo_->addItem(toSingleLine(loss));
    addTo_->setEnabled(!losses_.empty());

    auto* page = new QWidget;
    auto* rows = new QFormLayout(page);
    rows->setContentsMargins({});
    rows->addRow(tr("&Label input:"), labelName_);
    rows->addRow(QString(), isWeighted_);
    rows->addRow(tr("Weight &input:"), weightName_);
    rows->addItem(new QSpacerItem(0, 12));
    rows->addRow(tr("Add &to:"), addTo_);
    rows->addRow(tr("Loss &name:"), lossName_);
    rows->addRow(tr("S&cale:"), scale_);
    rows->addItem(new QSpacerItem(0, 12));
    rows->addRow(QString(), keepOutputs_);
    rows->addRow(QString(),
                 plainLabel(tr("If this is off, only the loss and its output remain, and unused nodes are removed."),
                            Tone::Faint));

    for (const QLineEdit* field : std::initializer_list<QLineEdit*>{lossName_, labelName_, weightName_, scale_})
        connect(field, &QLineEdit::textChanged, this, &LossDialog::schedulePreview);
    for (const QCheckBox* box : {isWeighted_, keepOutputs_})
        connect(box, &QCheckBox::toggled, this, &LossDialog::onOptionsChanged);
    connect(addTo_, &QComboBox::currentIndexChanged, this, [this](int row) {
        score_->setInheritedReduction(
            row > 0
                ? std::optional(reductionOfLoss(*document().model(), document().live().types(), losses_.at(row - 1)))
                : std::nullopt);
        onOptionsChanged();
    });
    return page;
}

void LossDialog::findCandidates() {
    const LossRecord record = readLossRecord(*document().model());
    for (const ValueInfo& output : document().model()->graph->outputs) {
        if (!record.find(output.name))
            candidates_.push_back(output.name);
    }
    const std::string selected = selectedValue(document());
    isTargetChosen_ = !selected.empty() && !record.find(selected);
    if (isTargetChosen_ && std::ranges::count(candidates_, selected) == 0)
        candidates_.push_back(selected);
    for (const std::string& name : candidates_) {
        output_->addItem(toSingleLine(name));
        if (name == selected)
            output_->setCurrentIndex(output_->count() - 1);
    }
}

void LossDialog::listCandidates() {
    int firstScorable = -1;
    for (int row = 0; row < output_->count(); ++row) {
        QString reason;
        try {
            reason = whyNotScorable(findLossTarget(*document().model(), document().live().types(), candidates_[row]));
        } catch (const Error& error) {
            reason = error.message();
        }
        QStandardItem* item = qobject_cast<QStandardItemModel*>(output_->model())->item(row);
        item->setEnabled(reason.isEmpty());
        item->setToolTip(plainToolTip(reason));
        if (reason.isEmpty() && firstScorable < 0)
            firstScorable = row;
    }
    if (!isTargetChosen_ && firstScorable >= 0)
        output_->setCurrentIndex(firstScorable);
    onTargetChanged();
}

void LossDialog::onTargetChanged() {
    schedulePreview();
    if (candidates_.empty())
        return;
    try {
        const LossTarget target =
            findLossTarget(*document().model(), document().live().types(), candidates_.at(output_->currentIndex()));
        outputType_->setText(
            target.isBehindZipMap
                ? withBreakPoints(formatMessage(tr("Uses the tensor behind the ZipMap: %1"), typeText(target.type)))
                : typeText(target.type));
        score_->setTarget(target, suggestScore(*document().model(), target),
                          suggestClassAxis(*document().model(), document().live().types(), target));
    } catch (const Error& error) {
        outputType_->setText(error.message());
    }
}

void LossDialog::onOptionsChanged() {
    const size_t ticked = penalties_->penalties().size();
    pages_->setTabText(PenaltiesPage, ticked == 0 ? tr("Penalties") : formatMessage(tr("Penalties (%1)"), ticked));
    weightName_->setEnabled(isWeighted_->isChecked());
    lossName_->setEnabled(addTo_->currentIndex() == 0);
    score_->setWeighted(isWeighted_->isChecked());
    schedulePreview();
}

Step LossDialog::step() const {
    if (candidates_.empty())
        throw Error(tr("The model has no output for a loss. Select a node or an edge first."));
    if (isWeighted_->isChecked() && weightName_->text().isEmpty())
        throw Error(tr("The weight input needs a name."));
    LossSettings settings{.output = candidates_.at(output_->currentIndex()),
                          .lossName = toStdString(lossName_->text()),
                          .labelName = toStdString(labelName_->text()),
                          .weightName = isWeighted_->isChecked() ? toStdString(weightName_->text()) : std::string(),
                          .penalties = penalties_->penalties(),
                          .keepOutputs = keepOutputs_->isChecked(),
                          .addTo = addTo_->currentIndex() > 0 ? losses_.at(addTo_->currentIndex() - 1) : std::string(),
                          .scale = scale_->number()};
    penalties_->requireValidFields();
    score_->fill(settings);
    return lossStep(settings);
}

} // namespace graft
