#include "widgets/run/outcome_view.h"

#include "model/document/document.h"
#include "widgets/answers/answer_view.h"
#include "widgets/answers/what_if_view.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/views.h"
#include "widgets/run/results_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>
#include <QToolButton>

namespace graft {

OutcomeView::OutcomeView()
    : answer_(new AnswerView), results_(new ResultsView), whatIf_(new WhatIfView), pages_(new QStackedWidget),
      previous_(iconButton("previousSample", "left", tr("Previous sample"))),
      next_(iconButton("nextSample", "right", tr("Next sample"))),
      clear_(iconButton("clearSample", "close", tr("Put this sample away"))), title_(new ElidedLabel(Tone::Normal)),
      sampleRow_(createSampleRow()), view_(nameChoice("answerView")),
      numbers_(iconButton("showNumbers", "table", tr("Numbers"))), viewRow_(createViewRow()) {
    pages_->addWidget(results_);
    pages_->addWidget(answer_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(sampleRow_);
    layout->addWidget(viewRow_);
    layout->addWidget(pages_, 1);
    // Above the picture, it would move that in the middle of the first stroke.
    layout->addWidget(whatIf_);
}

QWidget* OutcomeView::createSampleRow() {
    title_->setObjectName("sampleTitle");
    auto* part = new QWidget;
    auto* row = new QHBoxLayout(part);
    row->setContentsMargins(8, 0, 4, 0);
    row->setSpacing(0);
    row->addWidget(title_, 1);
    for (QToolButton* button : {previous_, next_, clear_})
        row->addWidget(button);
    connect(previous_, &QToolButton::clicked, this, [this] { stepBy(-1); });
    connect(next_, &QToolButton::clicked, this, [this] { stepBy(1); });
    connect(clear_, &QToolButton::clicked, this,
            [this] { document()->live().changeInputs([](InputSettings& inputs) { inputs = inputs.withoutTries(); }); });
    return part;
}

QWidget* OutcomeView::createViewRow() {
    view_->setAccessibleName(tr("View"));
    view_->setPlaceholderText(tr("Show as…"));
    numbers_->setCheckable(true);
    numbers_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* part = new QWidget;
    auto* row = new QHBoxLayout(part);
    row->setContentsMargins(8, 0, 4, 2);
    row->addWidget(view_, 1);
    row->addStretch();
    row->addWidget(numbers_);
    connect(view_, &QComboBox::activated, this, [this](int index) {
        wantsNumbers_ = false;
        document()->answers().choose(document()->answers().shown().readings.at(index));
    });
    connect(numbers_, &QToolButton::clicked, this, [this](bool isChecked) {
        wantsNumbers_ = isChecked;
        refresh();
    });
    return part;
}

void OutcomeView::documentChanged() {
    wantsNumbers_.reset();
    answer_->setDocument(document());
    results_->setDocument(document());
    whatIf_->setDocument(document());
    if (document()) {
        subscribe(document()->answers(), &AnswerWatch::changed, [this] { refresh(); });
        subscribe(document()->whatIf(), &WhatIfWatch::changed, [this] { refresh(); });
        subscribe(document()->explanations(), &ExplainWatch::changed, [this] { refresh(); });
        subscribe(document()->watch(), &ValueWatch::changed, [this] { refresh(); });
        subscribe(document()->selection(), &Selection::changed, [this] { wantsNumbers_.reset(); });
    }
    refresh();
}

void OutcomeView::showAnswer() {
    wantsNumbers_ = false;
    refresh();
}

void OutcomeView::stepBy(int64_t samples) {
    const int64_t count = document()->answers().shown().sampleCount;
    document()->live().showSample((std::min(document()->live().setup().inputs.sample, count - 1) + samples + count) %
                                  count);
}

void OutcomeView::refresh() {
    const AnswerWatch::Shown nothing;
    const AnswerWatch::Shown& shown = document() ? document()->answers().shown() : nothing;
    const bool hasAnswerPage = shown.answer || !shown.description.isEmpty() || !shown.failure.isEmpty();
    // A value that is selected or pinned is there to be read, unless it is the place for an explanation or a what-if.
    const bool watchesValue = document() && !document()->explanations().isOn() && !document()->whatIf().isOn() &&
                              (!document()->watch().selected().empty() || !document()->watch().pinned().empty());
    const bool showsNumbers =
        !hasAnswerPage ||
        wantsNumbers_.value_or(!(shown.isTelling || document()->whatIf().shown().answer) || watchesValue);
    pages_->setCurrentWidget(showsNumbers ? static_cast<QWidget*>(results_) : answer_);
    numbers_->setChecked(showsNumbers);
    numbers_->setEnabled(hasAnswerPage);

    const bool hasSeveralOutputs = std::ranges::any_of(
        shown.readings, [&](const Reading& reading) { return reading.output != shown.readings.front().output; });
    view_->clear();
    for (const Reading& reading : shown.readings)
        view_->addItem(hasSeveralOutputs
                           ? formatMessage("%1: %2", viewTitle(reading.view), toSingleLine(reading.output, 40))
                           : viewTitle(reading.view));
    view_->setCurrentIndex(shown.answer ? static_cast<int>(std::ranges::find(shown.readings, shown.answer->reading) -
                                                           shown.readings.begin())
                                        : -1);
    view_->setVisible(!shown.readings.empty());
    viewRow_->setVisible(hasAnswerPage || !shown.readings.empty());

    const bool hasOthers = shown.sampleCount > 1;
    const bool isTried = document() && !document()->live().setup().inputs.triedFiles.empty();
    const bool isRow = shown.description.isEmpty();
    QString title = shown.title;
    if (hasOthers && isRow)
        title = formatMessage(tr("Row %1 of %2"), shown.sample + 1, shown.sampleCount);
    else if (hasOthers)
        title = formatMessage(tr("%1 of %2: %3"), shown.sample + 1, shown.sampleCount, title);
    title_->setFullText(title);
    previous_->setVisible(hasOthers);
    next_->setVisible(hasOthers);
    clear_->setVisible(isTried);
    sampleRow_->setVisible(hasOthers || isTried);
}

} // namespace graft
