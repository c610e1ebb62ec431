#include "widgets/train/trainable_dialog.h"

#include "model/annotations/layers.h"
#include "model/annotations/quantized_weights.h"
#include "model/annotations/stored_weights.h"
#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QJsonArray>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace graft {

namespace {

enum TrainableColumn { NameColumn, ShapeColumn, RoleColumn };

} // namespace

QString trainableSummary(const Model& model, const std::vector<TensorStatus>& tensors) {
    int64_t count = 0;
    int64_t parameters = 0;
    for (const TiedWeights& tie : findTiedWeights(*sharedIndex(model.graph))) {
        const auto isTrainedHalf = [&](const TensorStatus& status) {
            return status.isTrainable() && (status.tensor.get() == tie.table || status.tensor.get() == tie.copy);
        };
        parameters -= std::ranges::count_if(tensors, isTrainedHalf) == 2 ? tie.copy->count() : 0;
    }
    for (const TensorStatus& status : tensors) {
        count += status.isTrainable() ? 1 : 0;
        parameters += status.isTrainable() ? status.tensor->count() : 0;
    }
    return formatMessage(Tr::tr("Tensors to train: %1 of %2. Parameters: %3."), count, tensors.size(),
                         compactCount(parameters));
}

TrainableDialog::TrainableDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(&document), tensors_(trainingCandidates(*document.model())),
      choice_(withConstantWeightsLifted(*document.model())), filter_(new QLineEdit), list_(new QTreeWidget),
      summary_(plainLabel()) {
    setWindowTitle(tr("Trainable tensors"));
    filter_->setObjectName("filter");
    filter_->setPlaceholderText(tr("Filter by name or block, with wildcards"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setClearButtonEnabled(true);
    summary_->setObjectName("trainableSummary");
    QPushButton* all = secondaryButton("tickShown", tr("Select all shown"));
    QPushButton* none = secondaryButton("untickShown", tr("Deselect all shown"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("accept");
    listTensors();

    auto* tools = new QHBoxLayout;
    tools->addWidget(filter_, 1);
    tools->addWidget(all);
    tools->addWidget(none);
    auto* footer = new QHBoxLayout;
    footer->addWidget(summary_, 1);
    footer->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("Graft trains the weights, and leaves constants, masks and tables as they are. "
                                    "Your choices are saved with the model."),
                                 Tone::Faint));
    layout->addLayout(tools);
    layout->addWidget(list_, 1);
    layout->addLayout(footer);
    resize(760, 500);

    const auto showSummary = [this] { summary_->setText(trainableSummary(*document_->model(), ticked())); };
    showSummary();
    connect(list_, &QTreeWidget::itemChanged, this, showSummary);
    connect(filter_, &QLineEdit::textChanged, this, &TrainableDialog::filterRows);
    for (const auto& [button, state] : {std::pair(all, Qt::Checked), std::pair(none, Qt::Unchecked)}) {
        connect(button, &QPushButton::clicked, this, [this, showSummary, to = state] {
            checkShownRows(to);
            showSummary();
        });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &TrainableDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void TrainableDialog::listTensors() {
    // The few that are left out are what the user will want to check.
    std::ranges::stable_partition(tensors_,
                                  [](const TensorStatus& status) { return status.role != TensorRole::Weight; });
    list_->setObjectName("trainableTensors");
    list_->setAccessibleName(windowTitle());
    list_->setHeaderLabels({tr("Tensor"), tr("Shape"), tr("Role")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAlternatingRowColors(true);
    list_->setTextElideMode(Qt::ElideMiddle);
    stretchColumn(*list_, NameColumn);
    for (const TensorStatus& status : tensors_) {
        auto* row = new QTreeWidgetItem(
            list_, {toSingleLine(status.tensor->name), shapeText(status.tensor->dims), roleText(status.role)});
        row->setToolTip(NameColumn, plainToolTip(row->text(NameColumn)));
        row->setCheckState(NameColumn, status.isTrainable() ? Qt::Checked : Qt::Unchecked);
    }
}

void TrainableDialog::filterRows() {
    const TensorNames inBlocks = choice_.matchingIfAny(toStdString(filter_->text().trimmed()));
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        const std::string& name = tensors_[row].tensor->name;
        list_->topLevelItem(row)->setHidden(!toQString(name).contains(filter_->text(), Qt::CaseInsensitive) &&
                                            !inBlocks.contains(name));
    }
}

void TrainableDialog::checkShownRows(Qt::CheckState state) {
    const QSignalBlocker quiet(list_);
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        if (!list_->topLevelItem(row)->isHidden())
            list_->topLevelItem(row)->setCheckState(NameColumn, state);
    }
}

std::vector<TensorStatus> TrainableDialog::ticked() const {
    std::vector<TensorStatus> statuses = tensors_;
    for (int row = 0; row < list_->topLevelItemCount(); ++row)
        statuses[row].choice = list_->topLevelItem(row)->checkState(NameColumn) == Qt::Checked;
    return statuses;
}

void TrainableDialog::accept() {
    const std::vector<TensorStatus> chosen = ticked();
    for (const bool trainable : {true, false}) {
        QJsonArray names;
        for (size_t row = 0; row < chosen.size(); ++row) {
            if (chosen[row].isTrainable() == trainable && tensors_[row].isTrainable() != trainable)
                names << toQString(chosen[row].tensor->name);
        }
        if (!names.isEmpty())
            document_->apply({pass_names::setTrainable, {{"tensors", names}, {"trainable", trainable}}});
    }
    QDialog::accept();
}

} // namespace graft
