#include "widgets/panels/run_panel.h"

#include "model/document/document.h"
#include "widgets/panels/problem_list.h"
#include "widgets/panels/results_view.h"
#include "widgets/style/icons.h"
#include "widgets/style/labels.h"
#include "widgets/style/views.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace graft {
namespace {

QIcon validityIcon(const Problems& problems) {
    if (countOf(problems, Severity::Error) > 0)
        return themedIcon("error", &Theme::error);
    return problems.empty() ? themedIcon("valid", &Theme::success) : themedIcon("warning", &Theme::warning);
}

} // namespace

RunPanel::RunPanel()
    : statusIcon_(iconMark()), status_(plainLabel({}, Tone::Strong)), detail_(plainLabel({}, Tone::Faint)),
      notice_(plainLabel({}, Tone::Error)), newInputs_(iconButton("newInputs", "dice", tr("Run on other inputs"))),
      run_(iconButton("run", "run", tr("Run"))), cancel_(iconButton("cancelRun", "stop", tr("Cancel"))),
      problems_(new ProblemList), results_(new ResultsView) {
    status_->setObjectName("validity");
    detail_->setObjectName("runState");
    notice_->setObjectName("helperNotice");
    run_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    cancel_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    bar->addWidget(statusIcon_);
    bar->addWidget(status_, 1);
    bar->addWidget(newInputs_);
    bar->addWidget(run_);
    bar->addWidget(cancel_);
    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(8, 0, 4, 6);
    heading->setSpacing(2);
    heading->addLayout(bar);
    heading->addWidget(detail_);
    heading->addWidget(notice_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(problems_);
    layout->addWidget(results_, 1);

    connect(run_, &QToolButton::clicked, this, [this] { document()->live().run(); });
    connect(cancel_, &QToolButton::clicked, this, [this] { document()->live().cancelRun(); });
    connect(newInputs_, &QToolButton::clicked, this, [this] { document()->live().drawNewInputs(); });
    connect(problems_, &ProblemList::itemChosen, this, [this](const ItemRef& item) { document()->goTo({item}); });
    connect(problems_, &ProblemList::fixChosen, this, [this](const QString& pass) { document()->apply({pass}); });
}

void RunPanel::documentChanged() {
    setEnabled(document() != nullptr);
    problems_->setProblems({});
    results_->setReport(nullptr);
    if (!document())
        return;
    subscribe(document()->live(), &LiveCheck::changed, [this] { refresh(); });
    subscribe(document()->selection(), &Selection::changed, [this] {
        if (const ItemRef* item = document()->selection().single(); item && item->kind == ItemRef::Kind::Output)
            results_->choose(item->name);
    });
    refresh();
}

QString RunPanel::runText() const {
    const LiveCheck& live = document()->live();
    if (live.runState() == LiveCheck::RunState::OnRequest)
        return live.onRequestReason();
    if (live.runState() != LiveCheck::RunState::Finished)
        return live.runState() == LiveCheck::RunState::Running ? tr("Running…") : tr("Waiting to run…");
    const RunResult& result = live.report()->trial.result;
    if (result.failure)
        return tr("The model did not run.");
    const double taken = result.milliseconds;
    const QString time = taken < 1000 ? fillIn(tr("%1 ms"), QLocale().toString(taken, 'f', taken < 10 ? 2 : 0))
                                      : fillIn(tr("%1 s"), QLocale().toString(taken / 1000, 'f', 1));
    return (QStringList(fillIn(tr("Ran in %1, on inputs from seed %2."), time, live.seed())) + result.notes).join(u' ');
}

void RunPanel::refresh() {
    const LiveCheck& live = document()->live();
    const bool isChecked = live.currentAnalysis() != nullptr;
    const bool isRunning = live.runState() == LiveCheck::RunState::Running;
    statusIcon_->setIcon(isChecked ? validityIcon(live.problems()) : themedIcon("waiting", &Theme::faintText));
    status_->setText(isChecked ? validityText(live.problems()) : tr("Checking…"));
    detail_->setText(runText());
    showText(*notice_, live.helperNotice());
    run_->setVisible(!isRunning);
    cancel_->setVisible(isRunning);

    // What is about to be replaced stays, greyed out, so that the panel does not flash at every edit.
    problems_->setEnabled(isChecked);
    problems_->setProblems(live.problems());
    results_->setEnabled(live.report() != nullptr);
    if (live.report() || live.runState() == LiveCheck::RunState::OnRequest)
        results_->setReport(live.report());
}

} // namespace graft
