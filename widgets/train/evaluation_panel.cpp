#include "widgets/train/evaluation_panel.h"

#include "model/document/document.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/run/inputs_dialog.h"
#include "widgets/train/confusion_matrix.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QScrollArea>
#include <QToolButton>

namespace graft {

EvaluationPanel::EvaluationPanel()
    : start_(iconButton("startEvaluation", "run", tr("Evaluate"))),
      cancel_(iconButton("cancelEvaluation", "stop", tr("Cancel"))), status_(plainLabel()),
      notes_(plainLabel({}, Tone::Faint)),
      matrixCaption_(plainLabel(tr("Rows are true, and columns predicted."), Tone::Faint)),
      matrix_(new ConfusionMatrix),
      worstCaption_(plainLabel(tr("The worst samples. Click one to run it."), Tone::Faint)), worst_(new QListWidget) {
    status_->setObjectName("evaluationStatus");
    worst_->setObjectName("worstSamples");
    worst_->setAccessibleName(Tr::tr("The worst samples"));
    worst_->setFrameShape(QFrame::NoFrame);
    worst_->setIconSize({44, 44});
    worst_->setWordWrap(true);
    worst_->setSpacing(2);
    worst_->setResizeMode(QListView::Adjust);
    worst_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    worst_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    worst_->setMinimumHeight(fontMetrics().height() * 18);
    worst_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 0, 8, 4);
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{status_, matrixCaption_, matrix_, worstCaption_})
        column->addWidget(part);
    column->addWidget(worst_, 1);
    column->addWidget(notes_);
    column->addStretch();
    layOutPanel(*this, content, createBar());
    const auto choose = [this](const QModelIndex& index) {
        document()->selection().set({});
        document()->evaluation().showSample(shown_->worst.at(index.row()).sample);
        emit sampleChosen();
    };
    connect(worst_, &QListWidget::clicked, this, choose);
    connect(worst_, &QListWidget::activated, this, choose);
    showResult(nullptr);
}

QLayout* EvaluationPanel::createBar() {
    QToolButton* data = iconButton("chooseEvaluationData", "inputs", tr("Data…"));
    connect(data, &QToolButton::clicked, this,
            [this] { DocumentDialogs::of(*document()).open<InputsDialog>(InputsDialog::Purpose::Training); });
    connect(start_, &QToolButton::clicked, this, [this] { document()->evaluation().start(); });
    connect(cancel_, &QToolButton::clicked, this, [this] { document()->evaluation().cancel(); });
    return buttonBar({data, start_, cancel_});
}

void EvaluationPanel::documentChanged() {
    if (document()) {
        subscribe(document()->evaluation(), &EvaluationRun::changed, [this] { refresh(); });
        subscribe(document()->live(), &LiveCheck::setupChanged, [this] { refresh(); });
        subscribe(*document(), &Document::modelChanged, [this] { refresh(); });
    }
    refresh();
}

QString EvaluationPanel::statusText() const {
    const EvaluationRun& run = document()->evaluation();
    const InputSettings inputs = document()->live().setup().inputs.withoutTries();
    if (run.isRunning())
        return formatMessage(tr("Evaluating… %1 %"), qRound(100 * run.progress()));
    if (!run.failure().isEmpty())
        return run.failure();
    if (run.result())
        return (run.isOfValidation() ? tr("The validation rows.") + u' ' : QString()) + run.result()->summary() +
               (run.isOutdated() ? u' ' + tr("The model or the data has changed since.") : QString());
    return inputs.hasData() ? tr("Press Evaluate to run the model on all of the data.")
                            : tr("Drop a table with labels on the window, or a folder with a subfolder for each class. "
                                 "Or press Data…");
}

void EvaluationPanel::refresh() {
    setEnabled(document() && document()->model());
    const std::shared_ptr<const Evaluation> result = document() ? document()->evaluation().result() : nullptr;
    if (result != shown_)
        showResult(result);
    if (!isEnabled())
        return;
    const EvaluationRun& run = document()->evaluation();
    start_->setVisible(!run.isRunning());
    start_->setEnabled(document()->live().setup().inputs.withoutTries().hasData());
    cancel_->setVisible(run.isRunning());
    setTone(*status_,
            !run.failure().isEmpty() ? Tone::Error : (result && !run.isOutdated() ? Tone::Strong : Tone::Normal));
    status_->setText(withBreakPoints(toSingleLine(toStdString(statusText()), 600)));
}

void EvaluationPanel::showResult(const std::shared_ptr<const Evaluation>& result) {
    shown_ = result;
    matrix_->setEvaluation(result);
    matrixCaption_->setVisible(result && !result->confusion.empty());
    worstCaption_->setVisible(result && !result->worst.empty());
    worst_->setVisible(result && !result->worst.empty());
    worst_->clear();
    showText(*notes_, result ? withBreakPoints(toSingleLine(toStdString(result->notes.join(u' ')), 1200)) : QString());
    if (!result)
        return;
    for (const Evaluation::Miss& miss : result->worst) {
        auto* row = new QListWidgetItem(
            withBreakPoints(toSingleLine(toStdString(miss.title), 90)) + u'\n' + miss.text(), worst_);
        if (!miss.thumbnail.isNull())
            row->setIcon(QPixmap::fromImage(miss.thumbnail));
    }
}

} // namespace graft
