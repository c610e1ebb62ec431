#include "widgets/dialogs/loss_dialog.h"

#include "model/annotations/loss_record.h"
#include "model/document/document.h"
#include "model/graph/names.h"
#include "model/inputs/class_names.h"
#include "model/losses/loss_parts.h"
#include "model/passes/training/loss_options.h"
#include "model/runtime/kv_cache.h"
#include "widgets/common/labels.h"
#include "widgets/common/number_field.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/formula_field.h"
#include "widgets/dialogs/loss_outlook.h"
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

/// The last part takes the spare room.
QWidget* paddedPage(const QList<QWidget*>& parts) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(10, 10, 10, 8);
    for (QWidget* part : parts)
        layout->addWidget(part, part == parts.last() ? 1 : 0);
    return page;
}

} // namespace

LossDialog::LossDialog(Document& document, const Penalties& penalties, QWidget* parent)
    : LossDialog(document, penalties, std::nullopt, parent) {}

LossDialog::LossDialog(Document& document, const TermRef& edited, QWidget* parent)
    : LossDialog(document, {}, edited, parent) {}

LossDialog::LossDialog(Document& document, const Penalties& penalties, const std::optional<TermRef>& edited,
                       QWidget* parent)
    : StepDialog(document, edited ? tr("Edit the term") : tr("Add loss"), edited ? tr("Apply") : tr("Add loss"),
                 parent),
      edited_(edited), losses_(extensibleLosses(*document.model(), document.live().types())),
      output_(nameChoice("output")), outputType_(plainLabel({}, Tone::Faint)), pages_(new QTabWidget),
      score_(new ScoreForm(document)), outlook_(new LossOutlook(document)),
      penalties_(new PenaltyTable(document, penalties)), lossName_(new QLineEdit), labelName_(new QLineEdit),
      isWeighted_(new QCheckBox(tr("Give each sample a &weight"))), weightName_(new QLineEdit),
      keepOutputs_(new QCheckBox(tr("&Keep the other outputs"))), addTo_(nameChoice("addTo")),
      scale_(new NumberField(tr("Scale"), LossSettings().scale)) {
    pages_->setObjectName("pages");
    pages_->addTab(paddedPage({score_, outlook_}), tr("Loss function"));
    pages_->addTab(paddedPage({penalties_}), QString());
    pages_->addTab(paddedPage({createOptionsPage(), new QWidget}), tr("More"));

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
    standBesideGraph();
    output_->setFocus();

    findCandidates();
    listCandidates();
    if (edited) {
        showEditedTerm(settingsOf(*edited->data(), edited->loss.output));
        // The term may be another one now, or gone.
        connect(&document, &Document::modelChanged, this, &QDialog::reject);
    }
    onOptionsChanged();
    connect(output_, &QComboBox::activated, this, [this] {
        isTargetChosen_ = true;
        onTargetChanged();
    });
    connect(score_, &ScoreForm::changed, this, &LossDialog::schedulePreview);
    connect(penalties_, &PenaltyTable::changed, this, &LossDialog::onOptionsChanged);
    connect(&document.live(), &LiveCheck::analysisChanged, this, &LossDialog::listCandidates);
}

void LossDialog::useTeacher(const QString& path) {
    score_->useTeacher(path);
}

void LossDialog::addToFirstLoss() {
    addTo_->setCurrentIndex(losses_.empty() ? 0 : 1);
}

void LossDialog::showEditedTerm(const LossSettings& settings) {
    score_->showSettings(settings);
    labelName_->setText(toQString(settings.labelName));
    isWeighted_->setChecked(!settings.weightName.empty());
    if (isWeighted_->isChecked())
        weightName_->setText(toQString(settings.weightName));
    scale_->setText(exactNumberText(settings.scale));
    pages_->setTabVisible(PenaltiesPage, false);
    auto* rows = qobject_cast<QFormLayout*>(addTo_->parentWidget()->layout());
    for (QWidget* field : std::initializer_list<QWidget*>{addTo_, lossName_, keepOutputs_})
        rows->setRowVisible(field, false);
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
    rows->addRow(isWeighted_);
    rows->addRow(tr("Weight &input:"), weightName_);
    rows->addItem(new QSpacerItem(0, 12));
    rows->addRow(tr("Add &to:"), addTo_);
    rows->addRow(tr("Loss &name:"), lossName_);
    rows->addRow(tr("S&cale:"), scale_);
    rows->addItem(new QSpacerItem(0, 12));
    rows->addRow(keepOutputs_);
    keepOutputs_->setToolTip(tr("If this is off, only the loss and its output remain, and unused nodes are removed."));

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
    const KvCache cache = findKvCache(*document().model()->graph);
    for (const ValueInfo& output : document().model()->graph->outputs) {
        if (!record.find(output.name) && !cache.values.contains(output.name))
            candidates_.push_back(output.name);
    }
    const std::string selected = edited_ ? settingsOf(*edited_->data(), {}).output : selectedValue(document());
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
        const int64_t width = target.type.dims().empty() ? 0 : target.type.dims().back().number();
        const bool hasClassNames =
            width > 1 &&
            !classNamesOf(*document().model(), document().live().setup().inputs, target.value, width).isEmpty();
        score_->setTarget(target, suggestLoss(*document().model(), document().live().types(), target, hasClassNames));
    } catch (const Error& error) {
        outputType_->setText(error.message());
    }
}

void LossDialog::onOptionsChanged() {
    const size_t ticked = penalties_->penalties().size();
    pages_->setTabText(PenaltiesPage, ticked == 0 ? tr("Penalties") : formatMessage(tr("Penalties (%1)"), ticked));
    weightName_->setEnabled(isWeighted_->isChecked());
    lossName_->setEnabled(addTo_->currentIndex() == 0);

    schedulePreview();
}

LossSettings LossDialog::settings() const {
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
    return settings;
}

Step LossDialog::step() const {
    return edited_ ? editTermStep(*edited_, settings()) : lossStep(settings());
}

void LossDialog::onPreview(const AppliedStep* step, const FormulaError* fault) {
    score_->formulaField().markFault(fault);
    if (!step) {
        outlook_->clear();
        return;
    }
    const LossSettings shown = settings();
    const std::string added = shown.addTo.empty() ? shown.lossName : shown.addTo;
    outlook_->showStep(*step, edited_ ? edited_->loss.output : added, shown);
}

} // namespace graft
