#include "widgets/dialogs/recovery_dialog.h"

#include "widgets/common/file_prompts.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTreeWidget>

namespace graft {

RecoveryDialog::RecoveryDialog(std::vector<recovery::RecoveredDocument> recoveredDocuments, const Restorer& restore,
                               QWidget* parent)
    : QDialog(parent), recoveredDocuments_(std::move(recoveredDocuments)), list_(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Unsaved edits"));
    list_->setObjectName("leftovers");
    list_->setAccessibleName(windowTitle());
    list_->setRootIsDecorated(false);
    list_->setHeaderLabels({tr("Model"), tr("Edits"), tr("Last edit")});
    stretchColumn(*list_, 0);
    for (const recovery::RecoveredDocument& recovered : recoveredDocuments_) {
        const bool isReadable = recovered.fault.isEmpty();
        auto* row = new QTreeWidgetItem(
            list_, {isReadable ? toSingleLine(QFileInfo(recovered.log.path).fileName().toStdString())
                               : tr("Unreadable recovery log"),
                    isReadable ? toQString(recovered.log.index) : QString(),
                    locale().toString(recovered.time, QLocale::ShortFormat)});
        row->setToolTip(0, plainToolTip(isReadable ? recovered.log.path : recovered.fault));
        row->setCheckState(0, Qt::Checked);
    }

    auto* buttons = new QDialogButtonBox;
    QPushButton* accept = buttons->addButton(tr("Restore"), QDialogButtonBox::AcceptRole);
    QPushButton* discard = buttons->addButton(tr("Discard…"), QDialogButtonBox::DestructiveRole);
    buttons->addButton(tr("Ask next time"), QDialogButtonBox::RejectRole)->setObjectName("later");
    accept->setObjectName("restore");
    accept->setDefault(true);
    discard->setObjectName("discard");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("Graft closed before these models were saved. You can restore them with their "
                                    "history. Their files do not change until you save.")));
    layout->addWidget(list_);
    layout->addWidget(buttons);
    resize(560, 260);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QTreeWidget::itemChanged, this, [=, this] {
        accept->setEnabled(!chosen().empty());
        discard->setEnabled(!chosen().empty());
    });
    connect(this, &QDialog::accepted, this, [this, restore] { std::ranges::for_each(chosen(), restore); });
    connect(discard, &QPushButton::clicked, this, [this] {
        confirm(*this, windowTitle(), tr("The unsaved edits of the selected models will be deleted permanently."),
                tr("Discard them"), [this] {
                    for (const recovery::RecoveredDocument& recovered : chosen())
                        recovered.store->remove();
                    reject();
                });
    });
}

std::vector<recovery::RecoveredDocument> RecoveryDialog::chosen() const {
    std::vector<recovery::RecoveredDocument> ticked;
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        if (list_->topLevelItem(row)->checkState(0) == Qt::Checked)
            ticked.push_back(recoveredDocuments_[row]);
    }
    return ticked;
}

} // namespace graft
