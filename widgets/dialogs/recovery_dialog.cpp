#include "widgets/dialogs/recovery_dialog.h"

#include "widgets/dialogs/file_prompts.h"
#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace graft {

RecoveryDialog::RecoveryDialog(std::vector<recovery::Leftover> leftovers, const Restorer& restore, QWidget* parent)
    : QDialog(parent), leftovers_(std::move(leftovers)), list_(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Unsaved edits"));
    list_->setObjectName("leftovers");
    list_->setAccessibleName(windowTitle());
    list_->setRootIsDecorated(false);
    list_->setHeaderLabels({tr("Model"), tr("Edits"), tr("Last edit")});
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const recovery::Leftover& leftover : leftovers_) {
        const bool isReadable = leftover.fault.isEmpty();
        auto* row =
            new QTreeWidgetItem(list_, {isReadable ? oneLine(QFileInfo(leftover.log.path).fileName().toStdString())
                                                   : tr("A log that cannot be read"),
                                        isReadable ? toText(leftover.log.index) : QString(),
                                        locale().toString(leftover.time, QLocale::ShortFormat)});
        row->setToolTip(0, plainToolTip(isReadable ? leftover.log.path : leftover.fault));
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
    layout->addWidget(plainLabel(tr("Graft ended before these were saved. They come back with their history; their "
                                    "files stay as they are until you save.")));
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
        confirm(*this, windowTitle(), tr("The edits of the ticked models will be gone for good."), tr("Discard them"),
                [this] {
                    for (const recovery::Leftover& leftover : chosen())
                        leftover.store->remove();
                    reject();
                });
    });
}

std::vector<recovery::Leftover> RecoveryDialog::chosen() const {
    std::vector<recovery::Leftover> ticked;
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        if (list_->topLevelItem(row)->checkState(0) == Qt::Checked)
            ticked.push_back(leftovers_[row]);
    }
    return ticked;
}

} // namespace graft
