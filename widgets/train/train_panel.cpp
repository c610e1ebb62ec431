#include "widgets/train/train_panel.h"

#include "model/annotations/loss_record.h"
#include "model/annotations/quantized_weights.h"
#include "model/document/document.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/plots/curve_plot.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/run/inputs_dialog.h"
#include "widgets/train/outcome_table.h"
#include "widgets/train/train_curves.h"
#include "widgets/train/train_exports.h"
#include "widgets/train/train_form.h"
#include "widgets/train/trainable_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <QPushButton>
#include <QScrollArea>
#include <cmath>

namespace graft {

namespace {

QString firstStepText(Document& document, const QString& plan) {
    const InputSettings& inputs = document.live().setup().inputs;
    if (readLossRecord(*document.model()).losses.empty() && !document.model()->graph->findOutput("loss"))
        return Tr::tr("Training needs a loss. Choose Fine-tune… or Add loss… first.");
    if (!inputs.withoutTries().hasData())
        return plan + u' ' + TrainPanel::tr("Press Data… to choose the training data.");
    return plan + u' ' + Tr::tr("Press Start.");
}

/// Rounded, so that it does not flicker.
QString timeLeftText(double seconds) {
    constexpr double minute = 60;
    if (seconds < 90)
        return formatMessage(Tr::tr("%1 s"), seconds < 10 ? std::ceil(seconds) : 5 * std::ceil(seconds / 5));
    return seconds < 90 * minute ? formatMessage(Tr::tr("%1 min"), std::round(seconds / minute))
                                 : formatMessage(Tr::tr("%1 h"), std::round(seconds / minute / minute * 2) / 2);
}

QLayout* buttonBar(std::initializer_list<QWidget*> leading, QWidget* trailing) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 0, 8, 0);
    bar->setSpacing(2);
    for (QWidget* widget : leading)
        bar->addWidget(widget);
    bar->addStretch();
    bar->addWidget(trailing);
    return bar;
}

} // namespace

TrainPanel::TrainPanel()
    : form_(new TrainForm), weights_(iconButton("chooseWeights", "trainable", tr("Weights…"))),
      start_(iconButton("startTraining", "run", tr("Start"))),
      pause_(iconButton("pauseTraining", "pause", tr("Pause"))),
      step_(iconButton("stepTraining", "forward", tr("Step"))), stop_(iconButton("stopTraining", "stop", tr("Stop"))),
      keep_(iconButton("keepWeights", "valid", tr("Keep the weights"))),
      export_(secondaryButton("exportTraining", tr("Export the model…"))),
      mistakes_(secondaryButton("showMistakes", tr("Show the mistakes"))), shown_(new QComboBox), status_(plainLabel()),
      pace_(plainLabel({}, Tone::Faint)), notes_(plainLabel({}, Tone::Faint)), outcome_(new OutcomeTable),
      watchedName_(new ElidedLabel(Tone::Faint, Qt::ElideLeft)), caption_(plainLabel({}, Tone::Faint)),
      curves_(new CurvePlot(tr("Training curves"))), histogram_(new HistogramPlot) {
    status_->setObjectName("trainStatus");
    pace_->setObjectName("trainPace");
    notes_->setObjectName("trainNotes");
    caption_->setObjectName("watchedWeight");
    curves_->setObjectName("curves");
    histogram_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    histogram_->setMinimumHeight(fontMetrics().height() * 4);
    curves_->setMinimumHeight(fontMetrics().height() * 8);
    auto* watched = new QHBoxLayout;
    watched->addWidget(watchedName_, 1);
    watched->addWidget(caption_);
    caption_->setWordWrap(false);
    auto* results = new QVBoxLayout;
    results->setContentsMargins(8, 0, 8, 0);
    results->addWidget(status_);
    results->addWidget(pace_);
    results->addWidget(outcome_);
    results->addLayout(createResultBar());
    results->addWidget(curves_, 3);
    results->addLayout(watched);
    results->addWidget(histogram_, 1);
    results->addWidget(notes_);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(createSetupBar());
    column->addWidget(form_);
    column->addLayout(createRunBar());
    column->addWidget(keep_, 0, Qt::AlignLeft);
    column->addLayout(results, 1);
    layOutPanel(*this, content);
}

QLayout* TrainPanel::createSetupBar() {
    QToolButton* data = iconButton("chooseData", "inputs", tr("Data…"));
    QToolButton* more = iconButton("moreTraining", "more", tr("More"));
    auto* menu = new QMenu(this);
    saveCheckpoint_ = menu->addAction(tr("Save a checkpoint…"), this, [this] { exportCheckpoint(*document()); });
    resume_ = menu->addAction(tr("Resume from a checkpoint…"), this, [this] {
        askForFileToOpen(DocumentDialogs::of(*document()),
                         {tr("Resume from a checkpoint"), {tr("ONNX models (*.onnx)")}, document()->folder()}, false,
                         [this](const QString& path) { begin(false, path); });
    });
    exportStep_ =
        menu->addAction(tr("Export one training step as a model…"), this, [this] { exportTrainingStep(*document()); });
    saveCheckpoint_->setObjectName("saveCheckpoint");
    resume_->setObjectName("resumeTraining");
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    connect(data, &QToolButton::clicked, this,
            [this] { DocumentDialogs::of(*document()).open<InputsDialog>(InputsDialog::Purpose::Training); });
    connect(weights_, &QToolButton::clicked, this,
            [this] { DocumentDialogs::of(*document()).open<TrainableDialog>(); });
    for (QToolButton* button : {data, weights_})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return buttonBar({data, weights_}, more);
}

QLayout* TrainPanel::createResultBar() {
    export_->setDefault(true);
    export_->setToolTip(tr("Writes the model without its loss, and with its class names and preprocessing inside"));
    connect(export_, &QPushButton::clicked, this, [this] { exportTrainedModel(*document()); });
    connect(mistakes_, &QPushButton::clicked, this, [this] {
        const TrainingRun& run = document()->training();
        if (const TrainingRun::Outcome* outcome = run.outcome())
            document()->evaluation().startOnValidation(run.settings().validationInputs(), outcome->validationRows);
        emit evaluationStarted();
    });
    auto* bar = new QHBoxLayout;
    bar->addWidget(export_);
    bar->addWidget(mistakes_);
    bar->addStretch();
    return bar;
}

QLayout* TrainPanel::createRunBar() {
    shown_->setObjectName("shownCurves");
    shown_->setAccessibleName(tr("Curves"));
    addChoices<PlottedMetric>(*shown_, {{PlottedMetric::Loss, tr("Loss")},
                                        {PlottedMetric::Accuracy, tr("Accuracy")},
                                        {PlottedMetric::LearningRate, tr("Learning rate")}});
    shown_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    shown_->setMinimumContentsLength(8);
    for (QToolButton* button : {start_, pause_, keep_})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto isPaused = [this] { return document()->training().state() == TrainingRun::State::Paused; };
    connect(start_, &QToolButton::clicked, this,
            [this, isPaused] { isPaused() ? document()->training().resume() : begin(false); });
    connect(step_, &QToolButton::clicked, this,
            [this, isPaused] { isPaused() ? document()->training().stepOnce() : begin(true); });
    connect(pause_, &QToolButton::clicked, this, [this] { document()->training().pause(); });
    connect(stop_, &QToolButton::clicked, this, [this] { document()->training().stop(); });
    connect(keep_, &QToolButton::clicked, this, [this] {
        TrainingRun& run = document()->training();
        run.hasRejectedWeights() ? run.keepRejected() : run.keep();
    });
    connect(shown_, &QComboBox::currentIndexChanged, this, &TrainPanel::drawCurves);
    return buttonBar({start_, pause_, step_, stop_}, shown_);
}

void TrainPanel::documentChanged() {
    if (document()) {
        form_->setSettings(document()->training().settings());
        form_->setFolder(document()->folder());
        subscribe(document()->training(), &TrainingRun::settingsChanged,
                  [this] { form_->setSettings(document()->training().settings()); });
        subscribe(document()->training(), &TrainingRun::changed, [this] { refresh(); });
        subscribe(*document(), &Document::modelChanged, [this] { onModelChanged(); });
        subscribe(document()->live(), &LiveCheck::analysisChanged, [this] { refresh(); });
        subscribe(document()->live(), &LiveCheck::setupChanged, [this] { refresh(); });
        subscribe(document()->selection(), &Selection::changed, [this] {
            if (const ItemRef* item = document()->selection().single();
                item && item->kind == ItemRef::Kind::Initializer)
                document()->training().watch(item->name);
        });
    }
    onModelChanged();
}

void TrainPanel::showEvent(QShowEvent* /*event*/) {
    onModelChanged();
}

void TrainPanel::onModelChanged() {
    if (isVisible() && document() && document()->model()) {
        const Model& model = *document()->model();
        plan_ = trainableSummary(model, trainingCandidates(model));
        weights_->setToolTip(plainToolTip(plan_));
        try {
            const std::vector<DataSplit> splits = readDataRecord(model).splits;
            if (!splits.empty())
                form_->suggestValidation(splits.back().share);
        } catch (const Error& error) {
            plan_ = error.message();
        }
    }
    refresh();
}

void TrainPanel::begin(bool pauses, const QString& checkpoint) {
    try {
        TrainSettings settings = form_->settings();
        settings.inputs = document()->live().setup().inputs.withoutTries();
        settings.runtime = document()->live().setup().runtime;
        settings.resumeFrom = checkpoint;
        if (!settings.inputs.hasData())
            throw Error(tr("Press Data… to choose the training data."));
        form_->foldAway();
        document()->training().start(settings, pauses);
    } catch (const Error& error) {
        setTone(*status_, Tone::Error);
        status_->setText(error.message());
    }
}

QString TrainPanel::statusText() const {
    const TrainingRun& run = document()->training();
    const TrainingRun::Progress& progress = run.progress();
    if (!run.failure().isEmpty())
        return run.failure();
    if (progress.steps == 0 && run.state() != TrainingRun::State::Idle)
        return progress.planText.isEmpty() ? tr("Reading the data, and building the gradients…") : progress.planText;
    if (progress.steps == 0) {
        const Problems& obstacles = document()->live().latestAnalysis()->obstacles;
        return obstacles.empty() ? firstStepText(*document(), plan_) : obstacles.front().textWithPlace();
    }
    const size_t epochs = std::max<size_t>(progress.epochs.size(), 1);
    if (const TrainingRun::Outcome* outcome = run.outcome())
        return (outcome->endingText.isEmpty()
                    ? formatMessage(tr("Ended in epoch %1, at step %2."), epochs, progress.steps)
                    : outcome->endingText) +
               u' ' + tr("The model has these weights now.");
    const EpochReport last = progress.epochs.empty() ? EpochReport() : progress.epochs.back();
    const bool isWithinEpoch =
        !progress.curve.empty() && progress.curve.back().position > static_cast<double>(progress.epochs.size());
    QStringList parts{formatMessage(tr("Epoch %1, step %2: %3, on average while training."),
                                    isWithinEpoch ? progress.epochs.size() + 1 : epochs, progress.steps,
                                    (progress.isFinished ? last.training : progress.latest).text())};
    if (last.validation)
        parts << formatMessage(tr("Validation: %1."), last.validation->text());
    if (!run.note().isEmpty())
        parts << run.note();
    else if (run.isKept())
        parts << tr("The model has these weights now.");
    return parts.join(u' ');
}

QString TrainPanel::paceText() const {
    const TrainingRun& run = document()->training();
    const TrainingRun::Progress& progress = run.progress();
    if (progress.steps == 0)
        return {};
    if (!run.isUnderWay())
        return progress.planText;
    return formatMessage(progress.isOpenEnded ? tr("At least %1 left. Memory: %2.") : tr("About %1 left. Memory: %2."),
                         timeLeftText(progress.secondsLeft), byteSizeText(progress.memoryBytes)) +
           u' ' + progress.planText;
}

void TrainPanel::refreshButtons() {
    using State = TrainingRun::State;
    const TrainingRun& run = document()->training();
    const bool isMoving = run.state() == State::Running || run.state() == State::Stopping;
    const bool hasWeights = !isMoving && run.progress().steps > 0;
    form_->setEnabled(!run.isUnderWay());
    weights_->setEnabled(!run.isUnderWay());
    resume_->setEnabled(!run.isUnderWay());
    start_->setVisible(run.state() != State::Running);
    start_->setText(run.state() == State::Paused ? tr("Continue") : tr("Start"));
    pause_->setVisible(run.state() == State::Running);
    start_->setEnabled(!isMoving);
    step_->setEnabled(!isMoving);
    stop_->setEnabled(run.state() == State::Running || run.state() == State::Paused);
    // A training that ends keeps its weights by itself.
    keep_->setVisible(!isMoving && (run.hasUnkeptWeights() || run.hasRejectedWeights()));
    keep_->setText(run.hasRejectedWeights() ? tr("Keep the last weights anyway") : tr("Keep the weights"));
    export_->setVisible(hasWeights);
    exportStep_->setEnabled(hasWeights);
    saveCheckpoint_->setEnabled(hasWeights && run.failure().isEmpty());
    mistakes_->setVisible(run.outcome() && run.outcome()->comparison.areHeldOut &&
                          run.outcome()->comparison.after.accuracy);
}

void TrainPanel::refresh() {
    setEnabled(document() && document()->model());
    if (!isEnabled() || !isVisible())
        return;
    const TrainingRun& run = document()->training();
    const TrainingRun::Progress& progress = run.progress();
    refreshButtons();
    setTone(*status_, run.failure().isEmpty() ? Tone::Normal : Tone::Error);
    status_->setText(withBreakPoints(toSingleLine(statusText().toStdString(), 420)));
    showText(*pace_, paceText());
    showText(*notes_, withBreakPoints(toSingleLine(toStdString(progress.notes.join(u' ')), 1200)));
    outcome_->setVisible(run.outcome() != nullptr);
    if (run.outcome())
        outcome_->setComparison(run.outcome()->comparison);
    watchedName_->setFullText(toSingleLine(progress.watchedName));
    showText(*caption_, progress.watchedName.empty()
                            ? QString()
                            : formatMessage(tr("%1 % near 0"), qRound(100 * progress.watchedZeros)));
    histogram_->setVisible(!progress.watchedName.empty());
    if (!progress.watchedName.empty())
        histogram_->setHistogram(progress.watched);
    drawCurves();
}

void TrainPanel::drawCurves() {
    curves_->setCurves(curvesOf(document()->training(), currentChoice<PlottedMetric>(*shown_)));
}

} // namespace graft
