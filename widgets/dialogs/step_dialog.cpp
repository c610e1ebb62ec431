#include "widgets/dialogs/step_dialog.h"

#include "model/document/document.h"
#include "widgets/dialogs/step_preview.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPointer>
#include <QPushButton>

namespace graft {

namespace {

struct Preview {
    std::vector<AppliedStep> steps;
    /// All of them as one, with the least assuring of their verdicts.
    AppliedStep whole;
    std::shared_ptr<const ModelDiff> diff;
    /// If this is set, nothing else is.
    std::optional<FormulaError> fault;
};

ptrdiff_t confidenceOf(const AppliedStep& applied) {
    using Kind = Verdict::Kind;
    constexpr std::array rising{Kind::Different, Kind::NotChecked, Kind::Approximate, Kind::Same};
    // A step that changes nothing has nothing to say about the others.
    return applied.change.changesModel ? std::ranges::find(rising, applied.verdict.kind) - rising.begin()
                                       : std::ssize(rising);
}

Preview previewOf(const Model& model, const std::vector<Step>& steps, PassEnvironment environment, bool needsDiff,
                  const Job& job) {
    Preview preview;
    QStringList notes;
    try {
        for (const Step& step : steps) {
            preview.steps.push_back(applyStep(preview.steps.empty() ? model : *preview.steps.back().model, step,
                                              Verification::On, job, environment));
            environment.analysis.reset();
        }
    } catch (const FormulaError& error) {
        preview.fault = error;
        return preview;
    }
    preview.whole = preview.steps.back();
    const AppliedStep& weakest =
        *std::ranges::min_element(preview.steps, {}, [](const AppliedStep& applied) { return confidenceOf(applied); });
    preview.whole.verdict = weakest.verdict;
    for (const AppliedStep& applied : preview.steps) {
        notes += applied.notes;
        if (&applied != &weakest)
            notes << applied.verdict.text;
    }
    preview.whole.notes = notes;
    if (preview.steps.size() > 1)
        preview.whole.change = changeBetween(model, *preview.whole.model);
    if (needsDiff)
        preview.diff = share(diffModels(model, *preview.whole.model, job.task));
    return preview;
}

} // namespace

StepDialog::StepDialog(Document& document, const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent), document_(&document), body_(new QHBoxLayout), preview_(new StepPreview) {
    setWindowTitle(title);
    // They share one lane for their previews.
    for (StepDialog* other : parent->findChildren<StepDialog*>(Qt::FindDirectChildrenOnly)) {
        if (other != this && other->standsBesideGraph_ && other->isVisible())
            other->reject();
    }
    auto* buttons = new QDialogButtonBox;
    acceptButton_ = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    acceptButton_->setObjectName("accept");
    acceptButton_->setDefault(true);
    anywayButton_ = buttons->addButton(tr("Apply anyway"), QDialogButtonBox::ActionRole);
    anywayButton_->setObjectName("applyAnyway");
    anywayButton_->setToolTip(tr("Applies the rewrite even though it changes the model's results"));
    anywayButton_->setAutoDefault(false);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setAutoDefault(false);

    body_->setSpacing(16);
    body_->addWidget(preview_, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 14, 14, 12);
    layout->setSpacing(12);
    layout->addLayout(body_, 1);
    layout->addWidget(buttons);

    debounce_.setSingleShot(true);
    debounce_.setInterval(60);
    connect(&debounce_, &QTimer::timeout, this, &StepDialog::startPreview);
    connect(buttons, &QDialogButtonBox::accepted, this, &StepDialog::accept);
    connect(anywayButton_, &QPushButton::clicked, this, &StepDialog::commitPreviewed);
    connect(buttons, &QDialogButtonBox::rejected, this, &StepDialog::reject);
    connect(&document, &Document::modelChanged, this, &StepDialog::schedulePreview);
    connect(&document.previewLane(), &JobLane::progressed, this, [this](double fraction) {
        if (isPending_)
            preview_->showProgress(fraction);
    });
    schedulePreview();
}

void StepDialog::setForm(QWidget* form) {
    body_->insertWidget(0, form, 3);
}

void StepDialog::showChangesOnGraph() {
    showsGraph_ = true;
    body_->setStretch(0, 0);
    preview_->addGraph();
}

void StepDialog::standBesideGraph() {
    standsBesideGraph_ = true;
    body_->setDirection(QBoxLayout::TopToBottom);
    body_->setSpacing(6);
    body_->setStretchFactor(preview_, 0);
    layout()->setSpacing(6);
    preview_->leaveOutList();
}

void StepDialog::showOnGraph(const AppliedStep& step) {
    document_->showPreview(step);
}

QSize StepDialog::sizeBesideGraph() const {
    return {fontMetrics().averageCharWidth() * 56, fontMetrics().height() * 50};
}

void StepDialog::showEvent(QShowEvent* event) {
    if (standsBesideGraph_ && !event->spontaneous()) {
        constexpr int margin = 4;
        constexpr int titleBar = 30;
        const QRect around = parentWidget()->window()->geometry();
        resize(std::max(minimumSizeHint().width(), sizeBesideGraph().width()),
               std::min(around.height() - titleBar - 2 * margin, sizeBesideGraph().height()));
        move(around.right() - width() - margin, around.top() + margin);
    }
    QDialog::showEvent(event);
}

void StepDialog::schedulePreview() {
    document_->previewLane().cancel();
    previewed_.clear();
    isPending_ = true;
    acceptsWhenReady_ = false;
    acceptButton_->setEnabled(true);
    acceptButton_->setDefault(true);
    anywayButton_->hide();
    debounce_.start();
}

void StepDialog::startPreview() {
    const QPointer<StepDialog> dialog(this);
    const auto fail = [dialog](const QString& message, const FormulaError* fault = nullptr) {
        if (dialog) {
            dialog->preview_->showFailure(fault ? QString() : message);
            dialog->onPreview(nullptr, fault);
            dialog->finishPreview({});
        }
    };
    try {
        document_->previewLane().submit(
            [model = document_->model(), wanted = steps(), known = document_->environment(),
             needsDiff = showsGraph_](const Job& job) { return previewOf(*model, wanted, known, needsDiff, job); },
            [dialog, fail](Preview preview) {
                if (preview.fault) {
                    fail(preview.fault->message(), &*preview.fault);
                } else if (dialog) {
                    dialog->preview_->showStep(preview.whole, preview.diff);
                    if (dialog->standsBesideGraph_ && !dialog->acceptsWhenReady_)
                        dialog->showOnGraph(preview.whole);
                    dialog->onPreview(&preview.whole, nullptr);
                    dialog->finishPreview(std::move(preview.steps));
                }
            },
            fail);
        preview_->showPending();
    } catch (const FormulaError& error) {
        fail(error.message(), &error);
    } catch (const Error& error) {
        fail(error.message());
    }
}

void StepDialog::finishPreview(std::vector<AppliedStep> previewed) {
    isPending_ = false;
    if (std::ranges::any_of(previewed, [](const AppliedStep& applied) { return applied.change.changesModel; }))
        previewed_ = std::move(previewed);
    acceptButton_->setEnabled(!previewed_.empty() && !changesResults());
    anywayButton_->setVisible(changesResults());
    if (std::exchange(acceptsWhenReady_, false))
        accept();
}

bool StepDialog::changesResults() const {
    return std::ranges::any_of(
        previewed_, [](const AppliedStep& applied) { return applied.verdict.kind == Verdict::Kind::Different; });
}

void StepDialog::accept() {
    acceptsWhenReady_ = isPending_;
    if (!previewed_.empty() && !changesResults())
        commitPreviewed();
}

void StepDialog::commitPreviewed() {
    disconnect(document_, nullptr, this, nullptr);
    for (const AppliedStep& applied : std::exchange(previewed_, {}))
        document_->commit(acceptedAnyway(applied));
    QDialog::accept();
}

void StepDialog::done(int result) {
    debounce_.stop();
    document_->previewLane().cancel();
    disconnect(document_, nullptr, this, nullptr);
    if (standsBesideGraph_)
        document_->endPreview();
    QDialog::done(result);
}

} // namespace graft
