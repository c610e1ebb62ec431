#include "widgets/train/train_panel.h"

#include "model/annotations/loss_record.h"
#include "model/annotations/quantized_weights.h"
#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "model/files/model_file.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/plots/curve_plot.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/run/inputs_dialog.h"
#include "widgets/train/train_form.h"
#include "widgets/train/trainable_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <QScrollArea>
#include <cmath>

namespace graft {

namespace {

enum class PlottedMetric { Loss, Accuracy, LearningRate };

QString firstStepText(Document& document, const QString& plan) {
    const InputSettings& inputs = document.live().setup().inputs;
    if (readLossRecord(*document.model()).losses.empty() && !document.model()->graph->findOutput("loss"))
        return Tr::tr("Training needs a loss. Choose Add loss… first.");
    if (!inputs.withoutTries().hasData())
        return plan + u' ' + TrainPanel::tr("Press Data… to choose the training data.");
    return plan + u' ' + Tr::tr("Press Start.");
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
      export_(iconButton("exportTraining", "save", tr("Export"))), shown_(new QComboBox), status_(plainLabel()),
      watchedName_(new ElidedLabel(Tone::Faint, Qt::ElideLeft)), caption_(plainLabel({}, Tone::Faint)),
      curves_(new CurvePlot(tr("Training curves"))), histogram_(new HistogramPlot) {
    status_->setObjectName("trainStatus");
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
    results->addWidget(curves_, 3);
    results->addLayout(watched);
    results->addWidget(histogram_, 1);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(createSetupBar());
    column->addWidget(form_);
    column->addLayout(createRunBar());
    column->addWidget(keep_, 0, Qt::AlignLeft);
    column->addLayout(results, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(content));
}

QLayout* TrainPanel::createSetupBar() {
    QToolButton* data = iconButton("chooseData", "inputs", tr("Data…"));
    auto* exports = new QMenu(this);
    exports->addAction(tr("The trained model, without its loss…"), this, [this] { exportModel(false); });
    exports->addAction(tr("One training step, as a model…"), this, [this] { exportModel(true); });
    export_->setMenu(exports);
    export_->setPopupMode(QToolButton::InstantPopup);
    connect(data, &QToolButton::clicked, this,
            [this] { DocumentDialogs::of(*document()).open<InputsDialog>(InputsDialog::Purpose::Training); });
    connect(weights_, &QToolButton::clicked, this,
            [this] { DocumentDialogs::of(*document()).open<TrainableDialog>(); });
    for (QToolButton* button : {data, weights_})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return buttonBar({data, weights_}, export_);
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
        plan_ = trainableSummary(trainingCandidates(model));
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

void TrainPanel::begin(bool pauses) {
    try {
        TrainSettings settings = form_->settings();
        settings.inputs = document()->live().setup().inputs.withoutTries();
        settings.runtime = document()->live().setup().runtime;
        if (!settings.inputs.hasData())
            throw Error(tr("Press Data… to choose the training data."));
        document()->training().start(settings, pauses);
    } catch (const Error& error) {
        setTone(*status_, Tone::Error);
        status_->setText(error.message());
    }
}

void TrainPanel::exportModel(bool isStep) {
    const auto write = [owner = document(), isStep](const QString& path) {
        const TrainingRun::Progress& progress = owner->training().progress();
        const Step removal{pass_names::removeLoss, {{"loss", toQString(progress.lossName)}}};
        owner->exportFile(
            {path, OutputFile::Kind::Model}, tr("The model was not exported"),
            [model = isStep ? progress.stepModel : *owner->model(), isStep, removal, path](const Job& job) {
                const bool hasLoss =
                    !isStep && model.graph->findOutput(toStdString(removal.options["loss"].toString()));
                const AppliedStep bare = hasLoss ? applyStep(model, removal, Verification::Off, job)
                                                 : AppliedStep{{}, {}, share(model), {}, {}, {}};
                const QStringList notes = bare.notes + writeModel(*bare.model, path, {}, job);
                return (QStringList(formatMessage(tr("Wrote %1."), QFileInfo(path).fileName())) + notes).join(u' ');
            });
    };
    askForFileToSave(
        DocumentDialogs::of(*document()), {tr("Export a model"), {tr("ONNX models (*.onnx)")}, document()->folder()},
        [owner = document(), write](const QString& path) { owner->training().keep([write, path] { write(path); }); });
}

QString TrainPanel::statusText() const {
    const TrainingRun& run = document()->training();
    const TrainingRun::Progress& progress = run.progress();
    if (!run.failure().isEmpty())
        return run.failure();
    if (progress.steps == 0 && run.state() != TrainingRun::State::Idle)
        return tr("Reading the data, and building the gradients…");
    if (progress.steps == 0) {
        const Problems& obstacles = document()->live().latestAnalysis()->obstacles;
        return obstacles.empty() ? firstStepText(*document(), plan_) : obstacles.front().textWithPlace();
    }
    const EpochReport last = progress.epochs.empty() ? EpochReport() : progress.epochs.back();
    // While the weights move, the metrics are those before each update.
    const bool showsResult = run.isKept() && run.keptMetrics();
    const Metrics& moving = progress.isFinished ? last.training : progress.latest;
    QStringList parts{formatMessage(showsResult ? tr("Epoch %1, step %2: %3.")
                                                : tr("Epoch %1, step %2: %3, on average while training."),
                                    std::max<size_t>(progress.epochs.size(), 1), progress.steps,
                                    (showsResult ? *run.keptMetrics() : moving).text())};
    if (last.validation)
        parts << formatMessage(tr("Validation: %1."), last.validation->text());
    if (!run.note().isEmpty())
        parts << run.note();
    else if (run.isKept())
        parts << tr("The model has these weights now.");
    return (parts + progress.notes).join(u' ');
}

void TrainPanel::refresh() {
    using State = TrainingRun::State;
    setEnabled(document() && document()->model());
    if (!isEnabled())
        return;
    const TrainingRun& run = document()->training();
    const TrainingRun::Progress& progress = run.progress();
    form_->setEnabled(!run.isUnderWay());
    weights_->setEnabled(!run.isUnderWay());
    start_->setVisible(run.state() != State::Running);
    start_->setText(run.state() == State::Paused ? tr("Continue") : tr("Start"));
    pause_->setVisible(run.state() == State::Running);
    const bool isMoving = run.state() == State::Running || run.state() == State::Stopping;
    start_->setEnabled(!isMoving);
    step_->setEnabled(!isMoving);
    stop_->setEnabled(run.state() == State::Running || run.state() == State::Paused);
    // A training that ends keeps its weights by itself.
    keep_->setVisible(!isMoving && (run.hasUnkeptWeights() || run.hasRejectedWeights()));
    keep_->setText(run.hasRejectedWeights() ? tr("Keep the last weights anyway") : tr("Keep the weights"));
    export_->setEnabled(!isMoving && progress.steps > 0);
    setTone(*status_, run.failure().isEmpty() ? Tone::Normal : Tone::Error);
    status_->setText(withBreakPoints(toSingleLine(statusText().toStdString(), 420)));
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
    const TrainingRun& run = document()->training();
    const auto shown = currentChoice<PlottedMetric>(*shown_);
    const auto valueOf = [shown](const Metrics& metrics) {
        return shown == PlottedMetric::Loss ? metrics.loss : metrics.accuracy.value_or(NAN);
    };
    const auto ofTraining = [&](const EpochReport& epoch) {
        return shown == PlottedMetric::LearningRate ? epoch.learningRate : valueOf(epoch.training);
    };
    std::vector<CurvePlot::Curve> curves;
    const auto add = [&](const QString& name, const std::vector<EpochReport>& epochs,
                         const std::function<double(const EpochReport&)>& value) {
        if (epochs.empty() || std::isnan(value(epochs.front())))
            return;
        std::ranges::transform(epochs, std::back_inserter(curves.emplace_back(CurvePlot::Curve{name, {}}).values),
                               value);
    };
    for (const std::vector<EpochReport>& earlier : run.earlierRuns())
        add({}, earlier, ofTraining);
    add(tr("Training"), run.progress().epochs, ofTraining);
    add(tr("Validation"), run.progress().epochs, [&](const EpochReport& epoch) {
        return shown != PlottedMetric::LearningRate && epoch.validation ? valueOf(*epoch.validation) : NAN;
    });
    for (qsizetype term = 0; shown == PlottedMetric::Loss && term < run.progress().penalties.size(); ++term)
        add(run.progress().penalties[term], run.progress().epochs,
            [term](const EpochReport& epoch) { return epoch.training.penalties.at(term); });
    curves_->setCurves(std::move(curves));
}

} // namespace graft
