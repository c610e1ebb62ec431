#include "widgets/dialogs/step_dialog.h"

#include "model/document/document.h"
#include "widgets/dialogs/step_preview.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPointer>
#include <QPushButton>

namespace graft {

StepDialog::StepDialog(Document& document, const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent), document_(&document), body_(new QHBoxLayout), preview_(new StepPreview) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox;
    acceptButton_ = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    acceptButton_->setObjectName("accept");
    acceptButton_->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);

    body_->setSpacing(16);
    body_->addWidget(preview_, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 14, 14, 12);
    layout->setSpacing(12);
    layout->addLayout(body_, 1);
    layout->addWidget(buttons);

    typingPause_.setSingleShot(true);
    typingPause_.setInterval(60);
    connect(&typingPause_, &QTimer::timeout, this, &StepDialog::startPreview);
    connect(buttons, &QDialogButtonBox::accepted, this, &StepDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &StepDialog::reject);
    connect(&document, &Document::modelChanged, this, &StepDialog::schedulePreview);
    schedulePreview();
}

void StepDialog::setForm(QWidget* form) {
    body_->insertWidget(0, form, 3);
}

void StepDialog::schedulePreview() {
    document_->previewLane().cancel();
    previewed_.reset();
    isPending_ = true;
    acceptsWhenReady_ = false;
    acceptButton_->setEnabled(true);
    typingPause_.start();
}

void StepDialog::startPreview() {
    const QPointer<StepDialog> dialog(this);
    const auto fail = [dialog](const QString& message) {
        if (dialog) {
            dialog->preview_->showFailure(message);
            dialog->finishPreview({});
        }
    };
    try {
        document_->previewLane().submit(
            [model = document_->model(), wanted = step(), known = document_->live().currentAnalysis()](const Job& job) {
                return applyStep(*model, wanted, Verification::On, job, known);
            },
            [dialog](AppliedStep applied) {
                if (dialog) {
                    dialog->preview_->showStep(applied);
                    dialog->finishPreview(std::move(applied));
                }
            },
            fail);
        preview_->showPending();
    } catch (const Error& error) {
        fail(error.message());
    }
}

void StepDialog::finishPreview(std::optional<AppliedStep> previewed) {
    isPending_ = false;
    if (previewed && previewed->change.changesModel && previewed->verdict.kind != Verdict::Kind::Different)
        previewed_ = std::move(previewed);
    acceptButton_->setEnabled(previewed_.has_value());
    if (std::exchange(acceptsWhenReady_, false))
        accept();
}

void StepDialog::accept() {
    acceptsWhenReady_ = isPending_;
    if (!previewed_)
        return;
    const AppliedStep applied = *previewed_;
    disconnect(document_, nullptr, this, nullptr);
    document_->commit(applied);
    QDialog::accept();
}

void StepDialog::reject() {
    typingPause_.stop();
    document_->previewLane().cancel();
    QDialog::reject();
}

} // namespace graft
