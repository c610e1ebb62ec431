#include "widgets/run/run_panel.h"

#include "model/document/document.h"
#include "widgets/answers/sample_entry.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/panels/problem_list.h"
#include "widgets/plots/operator_time_plot.h"
#include "widgets/run/inputs_dialog.h"
#include "widgets/run/outcome_view.h"
#include "widgets/run/results_view.h"

#include <QToolButton>

#include <QBoxLayout>
#include <QComboBox>

namespace graft {
namespace {

QIcon validityIcon(const Problems& problems) {
    if (countOf(problems, Severity::Error) > 0)
        return themedIcon("error", &Theme::error);
    return problems.empty() ? themedIcon("valid", &Theme::success) : themedIcon("warning", &Theme::warning);
}

QString comparisonText(const TrialReport& report) {
    const auto differing =
        std::ranges::count_if(report.comparisons, [](const auto& entry) { return !entry.second.matches(); });
    if (report.comparisons.empty())
        return report.comparisonFailure;
    return differing == 0 ? Tr::tr("%n output(s) as expected.", nullptr, static_cast<int>(report.comparisons.size()))
                          : Tr::tr("%n output(s) not as expected.", nullptr, static_cast<int>(differing));
}

} // namespace

RunPanel::RunPanel()
    : statusIcon_(iconMark()), status_(plainLabel({}, Tone::Strong)), detail_(plainLabel({}, Tone::Faint)),
      notice_(plainLabel({}, Tone::Error)),
      newInputs_(iconButton("newInputs", "dice", tr("Run with new random inputs"))),
      run_(iconButton("run", "run", tr("Run"))), cancel_(iconButton("cancelRun", "stop", tr("Cancel"))),
      overlay_(new QComboBox), overlayStatus_(plainLabel()), problems_(new ProblemList), times_(new OperatorTimePlot),
      entry_(new SampleEntry), outcome_(new OutcomeView) {
    status_->setObjectName("validity");
    detail_->setObjectName("runState");
    notice_->setObjectName("helperNotice");
    overlayStatus_->setObjectName("surveyStatus");
    run_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    cancel_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    bar->addWidget(statusIcon_);
    bar->addWidget(status_, 1);
    bar->addWidget(newInputs_);
    bar->addWidget(run_);
    bar->addWidget(cancel_);
    auto* heading = new QVBoxLayout(heading_);
    heading->setContentsMargins(8, 0, 4, 6);
    heading->setSpacing(2);
    heading->addLayout(bar);
    heading->addLayout(createTools());
    heading->addWidget(entry_);
    heading->addWidget(detail_);
    heading->addWidget(notice_);
    heading->addWidget(overlayStatus_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(heading_);
    layout->addWidget(problems_);
    layout->addWidget(times_);
    layout->addWidget(outcome_, 1);

    busyDelay_.setSingleShot(true);
    busyDelay_.setInterval(80);
    connect(&busyDelay_, &QTimer::timeout, this, &RunPanel::refresh);
    connect(run_, &QToolButton::clicked, this, [this] { document()->live().run(); });
    connect(cancel_, &QToolButton::clicked, this, [this] {
        document()->live().cancelRun();
        document()->overlays().cancel();
        document()->watch().cancel();
    });
    connect(newInputs_, &QToolButton::clicked, this, [this] { document()->live().drawNewInputs(); });
    connect(problems_, &ProblemList::itemChosen, this, [this](const ItemRef& item) { document()->goTo({item}); });
    connect(problems_, &ProblemList::fixChosen, this, [this](const QString& pass) { document()->apply({pass}); });
}

QLayout* RunPanel::createTools() {
    QToolButton* inputs = iconButton("chooseInputs", "inputs", tr("Inputs…"));
    QToolButton* search = iconButton("findNan", "search", tr("NaN"));
    search->setToolTip(tr("Find the first NaN or infinity"));
    search->setAccessibleName(search->toolTip());
    overlay_->setObjectName("overlay");
    overlay_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    overlay_->setAccessibleName(tr("Overlay"));
    addChoices<Coloring>(*overlay_, {{Coloring::Family, tr("No overlay")},
                                     {Coloring::Outputs, tr("Outputs")},
                                     {Coloring::Backpropagation, tr("Backpropagation")},
                                     {Coloring::ValueRange, tr("Value range")},
                                     {Coloring::Zeros, tr("Share of zeros")},
                                     {Coloring::Time, tr("Time per node")}});
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (QToolButton* button : {inputs, search}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    row->addWidget(overlay_, 1);
    connect(inputs, &QToolButton::clicked, this, [this] {
        if (document()->model())
            DocumentDialogs::of(*document()).open<InputsDialog>(InputsDialog::Purpose::Running);
    });
    connect(search, &QToolButton::clicked, this, [this] { document()->overlays().findNonFinite(); });
    connect(overlay_, &QComboBox::activated, this,
            [this] { document()->view().setColoring(currentChoice<Coloring>(*overlay_)); });
    return row;
}

void RunPanel::setPlain(bool isPlain) {
    heading_->setVisible(!isPlain);
}

void RunPanel::showAnswer() {
    outcome_->showAnswer();
}

void RunPanel::documentChanged() {
    busyDelay_.stop();
    setEnabled(document() != nullptr);
    problems_->setProblems({});
    entry_->setDocument(document());
    outcome_->setDocument(document());
    if (!document())
        return;
    subscribe(document()->live(), &LiveCheck::changed, [this] {
        // A run that is over in a moment should not make the panel flicker.
        if (document()->live().runState() == LiveCheck::RunState::Running && document()->live().report()) {
            busyDelay_.start();
            return;
        }
        busyDelay_.stop();
        refresh();
        outcome_->results().refresh();
    });
    subscribe(document()->watch(), &ValueWatch::changed, [this] {
        refresh();
        outcome_->results().refresh();
    });
    subscribe(document()->selection(), &Selection::changed, [this] { outcome_->results().onSelectionChanged(); });
    subscribe(document()->overlays(), &NodeOverlays::changed, [this] { refreshOverlays(); });
    subscribe(document()->overlays(), &NodeOverlays::nonFiniteFound,
              [this](const ItemRef& item) { document()->goTo({item}); });
    subscribe(document()->view(), &GraphView::emphasisChanged, [this] { refreshOverlays(); });
    refreshOverlays();
}

QString RunPanel::runText() const {
    const LiveCheck& live = document()->live();
    if (live.runState() == LiveCheck::RunState::OnRequest)
        return live.onRequestReason();
    if (live.runState() != LiveCheck::RunState::Finished)
        return live.runState() == LiveCheck::RunState::Running ? tr("Running…") : tr("Waiting to run…");
    const TrialReport& report = *live.report();
    const Feed& feed = *report.trial.feed;
    if (report.trial.result.failure)
        return tr("The model did not run.");
    QStringList origins;
    for (const auto& [name, origin] : feed.origins)
        origins << origin;
    origins.removeDuplicates();
    if (feed.samples && std::ssize(feed.sampleNumbers) < feed.samples->size)
        origins = {formatMessage(tr("%1 of the %2 samples of %3"), feed.sampleNumbers.size(), feed.samples->size,
                                 feed.samples->columns.front()->outline().origin)};
    if (origins.size() > 3)
        origins = {tr("%n file(s)", nullptr, static_cast<int>(origins.size()))};
    const auto isRandom = [](const auto& entry) { return entry.second.kind == Provenance::Kind::Random; };
    if (origins.isEmpty() || std::ranges::any_of(feed.provenance, isRandom))
        origins << formatMessage(tr("inputs from seed %1"), report.setup.inputs.seed);
    const QStringList parts{formatMessage(tr("Ran in %1 with the optimizer off, on %2."),
                                          durationText(report.trial.result.milliseconds),
                                          QLocale().createSeparatedList(origins)),
                            madeUpInputsWarning(feed), comparisonText(report)};
    return withBreakPoints(
        toSingleLine((parts + report.trial.result.notes + feed.notes).join(u' ').simplified().toStdString(), 420));
}

void RunPanel::refresh() {
    const LiveCheck& live = document()->live();
    const bool isChecked = live.currentAnalysis() != nullptr;
    const bool isRunning = live.runState() == LiveCheck::RunState::Running || document()->overlays().isBusy() ||
                           document()->watch().isSlow();
    statusIcon_->setIcon(isChecked ? validityIcon(live.problems()) : themedIcon("waiting", &Theme::faintText));
    const bool runsAllTheSame = isChecked && validityOf(live.problems()) == Validity::Nonstandard && live.report() &&
                                !live.report()->trial.result.failure;
    const QString validity = runsAllTheSame ? tr("Runs, but is not standard ONNX") : validityText(live.problems());
    status_->setText(isChecked ? validity : tr("Checking…"));
    detail_->setText(runText());
    showText(*notice_, live.helperNotice());
    run_->setVisible(!isRunning);
    cancel_->setVisible(isRunning);
    // What is about to be replaced stays, grayed out, so that the panel does not flash at every edit.
    problems_->setEnabled(isChecked);
    Problems problems = live.problems();
    for (const NonFinite& found : document()->overlays().nonFinite())
        problems.push_back({Severity::Warning, ProblemSource::Values, found.text, found.item});
    problems_->setProblems(problems);
}

void RunPanel::refreshOverlays() {
    setCurrentChoice(*overlay_, document()->view().coloring());
    showText(*overlayStatus_, withBreakPoints(toSingleLine(document()->overlays().status().toStdString(), 300)));
    times_->setTimes(document()->overlays().overlay().profile.operators);
    refresh();
}

} // namespace graft
