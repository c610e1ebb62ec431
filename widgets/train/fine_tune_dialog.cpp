#include "widgets/train/fine_tune_dialog.h"

#include "model/annotations/quantized_weights.h"
#include "model/document/document.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/labels.h"
#include "widgets/common/path_field.h"
#include "widgets/common/views.h"
#include "widgets/train/trainable_dialog.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSpinBox>

namespace graft {
namespace {

enum class HeadChoice { New, Own };

} // namespace

FineTuneDialog::FineTuneDialog(Document& document, QWidget* parent)
    : StepDialog(document, tr("Fine-tune"), tr("Fine-tune"), parent),
      data_(new PathField("tuningData", tr("Data"), PathField::Buttons::Labeled)), dataSummary_(plainLabel()),
      head_(new QComboBox), site_(nameChoice("site")), pooling_(new QComboBox), loss_(new QComboBox),
      scope_(new QComboBox), blocks_(new QSpinBox), rank_(new QSpinBox), patterns_(new QLineEdit),
      parameters_(plainLabel({}, Tone::Faint)), validation_(new QSpinBox),
      starts_(new QCheckBox(tr("Start training at once"))), coloringBefore_(document.view().coloring()) {
    standBesideGraph();
    setForm(createForm());
    setAcceptDrops(true);
    data_->setFocus();
    data_->setFolder(document.folder());
    data_->setPath(document.live().setup().inputs.data.path);
    surveyDelay_.setSingleShot(true);
    surveyDelay_.setInterval(150);
    connect(&surveyDelay_, &QTimer::timeout, this, &FineTuneDialog::startSurvey);
    const auto surveyAgain = [this] {
        survey_.reset();
        failure_.clear();
        surveyLane_.cancel();
        surveyDelay_.start();
        schedulePreview();
    };
    connect(data_, &PathField::changed, this, surveyAgain);
    connect(&document, &Document::modelChanged, this, surveyAgain);
    connect(site_, &QComboBox::activated, this, [this, surveyAgain] {
        buildOn_ = toStdString(site_->currentData().toString());
        surveyAgain();
    });
    for (QComboBox* box : {head_, pooling_, loss_, scope_})
        connect(box, &QComboBox::activated, this, &FineTuneDialog::showRows);
    for (QSpinBox* box : {blocks_, rank_})
        connect(box, &QSpinBox::valueChanged, this, &FineTuneDialog::schedulePreview);
    connect(patterns_, &QLineEdit::textChanged, this, &FineTuneDialog::schedulePreview);
    showRows();
    startSurvey();
}

QWidget* FineTuneDialog::createForm() {
    auto* form = new QWidget;
    rows_ = new QFormLayout(form);
    rows_->setContentsMargins({});
    addChoices<Pooling>(*pooling_, {{Pooling::Mean, tr("The mean of all positions")},
                                    {Pooling::First, tr("The first token")},
                                    {Pooling::Last, tr("The last token")},
                                    {Pooling::Max, tr("The largest of all positions")},
                                    {Pooling::None, tr("None: an answer for each position")}});
    rank_->setRange(1, 256);
    rank_->setValue(Tuning().rank);
    patterns_->setPlaceholderText(tr("Blocks or weights, such as layer4, *.bias"));
    validation_->setRange(0, 90);
    validation_->setSingleStep(5);
    validation_->setSuffix(tr(" % of the rows"));
    starts_->setObjectName("startAtOnce");
    starts_->setChecked(true);
    starts_->setToolTip(tr("Clear this to look at the steps, or to change the settings in the Train panel first"));
    dataSummary_->setObjectName("dataSummary");
    parameters_->setObjectName("trainedParameters");
    data_->setPlaceholderText(tr("Data"));
    rows_->addRow(data_);
    rows_->addRow(dataSummary_);
    addRow("head", tr("Head"), head_);
    addRow("site", tr("Place"), site_);
    addRow("pooling", tr("Pooling"), pooling_);
    addRow("tuningLoss", tr("Loss"), loss_);
    addRow("scope", tr("Train", "what to train"), scope_);
    addRow("blocks", tr("Blocks"), blocks_);
    addRow("rank", tr("Rank"), rank_);
    addRow("patterns", tr("Names"), patterns_);
    rows_->addRow(parameters_);
    addRow("tuningValidation", tr("Validation"), validation_);
    rows_->addRow(QString(), starts_);
    return form;
}

void FineTuneDialog::addRow(const char* name, const QString& title, QWidget* field) {
    field->setObjectName(name);
    field->setAccessibleName(title);
    rows_->addRow(formatMessage(tr("%1:"), title), field);
}

QSize FineTuneDialog::sizeBesideGraph() const {
    return {fontMetrics().averageCharWidth() * 62, fontMetrics().height() * 33};
}

InputSettings FineTuneDialog::inputs() const {
    InputSettings inputs = document().live().setup().inputs.withoutTries();
    if (inputs.data.path != data_->path()) {
        inputs.data = {.path = data_->path(), .image = inputs.data.image};
        inputs.sources.clear();
    }
    inputs.sample = 0;
    return inputs;
}

void FineTuneDialog::startSurvey() {
    dataSummary_->setText(inputs().hasData() ? tr("Reading the data…")
                                             : tr("Choose a folder with a subfolder for each class, or a table with "
                                                  "labels. Graft then proposes the rest."));
    surveyLane_.submit([model = document().model(), given = inputs(),
                        value = buildOn_](const Job& job) { return surveyTuning(*model, given, value, job); },
                       [this](const TuningSurvey& survey) { propose(survey); },
                       [this](const QString& message) {
                           failure_ = message;
                           dataSummary_->clear();
                           showRows();
                       });
}

void FineTuneDialog::propose(const TuningSurvey& survey) {
    using Scope = Tuning::Scope;
    survey_ = survey;
    const Tuning proposed = proposeTuning(survey);
    if (survey.site.empty())
        dataSummary_->setText(
            tr("The model has no last layer that Graft recognizes. Choose the value to build a new head on."));
    else if (survey.rows > 0)
        dataSummary_->setText(withBreakPoints(survey.dataText()));
    head_->clear();
    if (survey.labels != TuningSurvey::Labels::None) {
        const QString text = survey.labels == TuningSurvey::Labels::Numbers
                                 ? tr("A new one, for a number")
                                 : tr("A new one, for %n class(es)", nullptr, static_cast<int>(survey.classCount));
        addChoices<HeadChoice>(*head_, {{HeadChoice::New, text}});
    }
    if (!survey.ownScores.empty())
        addChoices<HeadChoice>(*head_, {{HeadChoice::Own, tr("The model's own")}});
    setCurrentChoice(*head_, proposed.replacesHead ? HeadChoice::New : HeadChoice::Own);
    site_->clear();
    if (!survey.site.empty() && std::ranges::count(survey.candidates, survey.site) == 0)
        site_->addItem(toSingleLine(survey.site), toQString(survey.site));
    for (const std::string& value : survey.candidates)
        site_->addItem(toSingleLine(value), toQString(value));
    site_->setCurrentIndex(site_->findData(toQString(survey.site)));
    setCurrentChoice(*pooling_, survey.pooling.value_or(Pooling::None));
    scope_->clear();
    addChoices<Scope>(*scope_, {{Scope::Head, tr("The head")}});
    if (survey.blockCount > 0)
        addChoices<Scope>(*scope_, {{Scope::LastBlocks, tr("The head and the last blocks")}});
    if (survey.takesAdapters)
        addChoices<Scope>(*scope_, {{Scope::Adapters, tr("Adapters (LoRA)")}});
    addChoices<Scope>(*scope_, {{Scope::Everything, tr("Everything")}, {Scope::Pattern, tr("By name")}});
    setCurrentChoice(*scope_, proposed.scope);
    blocks_->setRange(1, std::max(survey.blockCount, 1));
    blocks_->setSuffix(formatMessage(tr(" of %1"), survey.blockCount));
    validation_->setValue(qRound(100 * TrainSettings().validationShareFor(survey.rows)));
    loss_->clear();
    showRows();
}

void FineTuneDialog::showRows() {
    using Scope = Tuning::Scope;
    const bool isReady = survey_ && survey_->rows > 0;
    const bool replacesHead = currentChoice<HeadChoice>(*head_) == HeadChoice::New;
    const auto scope = currentChoice<Scope>(*scope_);
    const QVariant chosenLoss = loss_->currentData();
    loss_->clear();
    for (const Score score : survey_ ? scoresFor(*survey_, replacesHead) : std::vector<Score>())
        loss_->addItem(infoOf(score).title, static_cast<int>(score));
    if (loss_->count() == 0)
        loss_->addItem(survey_ && survey_->hasLoss ? tr("The model's own") : tr("Cross-entropy of the next token"));
    loss_->setCurrentIndex(std::max(loss_->findData(chosenLoss), 0));
    for (QWidget* field : std::initializer_list<QWidget*>{head_, loss_, scope_, parameters_, validation_, starts_})
        rows_->setRowVisible(field, isReady);
    rows_->setRowVisible(site_, isReady ? replacesHead : (survey_ && survey_->site.empty()) || !buildOn_.empty());
    rows_->setRowVisible(pooling_, isReady && replacesHead && survey_->pooling);
    rows_->setRowVisible(blocks_, isReady && scope == Scope::LastBlocks);
    rows_->setRowVisible(rank_, isReady && scope == Scope::Adapters);
    rows_->setRowVisible(patterns_, isReady && scope == Scope::Pattern);
    schedulePreview();
}

Tuning FineTuneDialog::tuning() const {
    QStringList patterns;
    for (const QString& pattern : patterns_->text().split(u',')) {
        if (!pattern.trimmed().isEmpty())
            patterns << pattern.trimmed();
    }
    return {currentChoice<HeadChoice>(*head_) == HeadChoice::New,
            rows_->isRowVisible(pooling_) ? std::optional(currentChoice<Pooling>(*pooling_)) : std::nullopt,
            loss_->currentData().isValid() ? std::optional(currentChoice<Score>(*loss_)) : std::nullopt,
            currentChoice<Tuning::Scope>(*scope_),
            blocks_->value(),
            rank_->value(),
            patterns};
}

std::vector<Step> FineTuneDialog::steps() const {
    // Without a failure there is nothing to say yet, and the form tells what it waits for.
    if (!survey_ || survey_->rows == 0)
        throw Error(failure_);
    const Tuning chosen = tuning();
    if (chosen.scope == Tuning::Scope::Pattern && chosen.patterns.isEmpty())
        throw Error(tr("Name the blocks or weights to train."));
    return tuningSteps(*survey_, chosen);
}

void FineTuneDialog::onPreview(const AppliedStep* step, const FormulaError* /*fault*/) {
    parameters_->setText(step ? trainableSummary(*step->model, trainingCandidates(*step->model)) : QString());
}

void FineTuneDialog::showOnGraph(const AppliedStep& step) {
    // What is trained matters here, and not the new nodes, so their blocks stay folded.
    AppliedStep whole = step;
    whole.change = {};
    document().showPreview(whole);
    document().view().setColoring(Coloring::Trained);
    const Graph& graph = *step.model->graph;
    if (!std::exchange(hasShownHead_, true))
        document().view().reveal({ItemRef::ofValue(ItemRef::Kind::Output, graph.id, graph.outputs.back().name)});
}

void FineTuneDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void FineTuneDialog::dropEvent(QDropEvent* event) {
    data_->setPath(event->mimeData()->urls().value(0).toLocalFile());
}

void FineTuneDialog::done(int result) {
    surveyDelay_.stop();
    surveyLane_.cancel();
    document().view().setColoring(coloringBefore_);
    if (result == Accepted) {
        const TrainSettings settings{.inputs = inputs(),
                                     .runtime = document().live().setup().runtime,
                                     .validation = validation_->value() / 100.0};
        document().live().changeInputs([&](InputSettings& live) { live = settings.inputs; });
        document().view().setAllBlocksOpen(false);
        if (starts_->isChecked())
            document().training().start(settings, false);
        else
            document().training().propose(settings);
    }
    StepDialog::done(result);
}

} // namespace graft
