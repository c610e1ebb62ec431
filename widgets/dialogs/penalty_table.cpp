#include "widgets/dialogs/penalty_table.h"

#include "model/annotations/trainable.h"
#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "model/passes/training/lift_ml_ops.h"
#include "widgets/common/labels.h"
#include "widgets/common/name_delegate.h"
#include "widgets/common/number_field.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/penalty_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace graft {

Penalties penaltiesOfSelection(Document& document) {
    const Graph& graph = *document.model()->graph;
    const ItemSet& selected = document.selection().items();
    TensorNames names;
    for (const ItemRef& item : selected) {
        if (item.graph == graph.id && item.kind != ItemRef::Kind::Node && item.kind != ItemRef::Kind::Output)
            names.insert(item.name);
    }
    const TensorNames trainable = trainableTensors(graph);
    for (const NodePtr& node : graph.nodes) {
        if (selected.contains(ItemRef::ofNode(graph.id, node->id)))
            std::ranges::copy_if(node->inputs, std::inserter(names, names.end()),
                                 [&](const std::string& input) { return trainable.contains(input); });
    }
    Penalties penalties;
    for (const std::string& name : names)
        penalties.push_back(PenaltyModel::defaultPenalty(name));
    return penalties;
}

PenaltyTable::PenaltyTable(Document& document, const Penalties& ticked)
    : document_(&document), model_(new PenaltyModel(this)), table_(new QTableView), filter_(new QLineEdit) {
    filter_->setObjectName("filter");
    filter_->setPlaceholderText(tr("Filter by name"));
    filter_->setClearButtonEnabled(true);
    QPushButton* lift = secondaryButton("lift", tr("Lift weights"));
    lift->setToolTip(tr("Applies the pass lift-ml-ops, as a step of its own."));
    liftOffer_ =
        noteWithButton(tr("This model stores its weights in attributes, so a penalty cannot use them yet."), lift);

    table_->setObjectName("penalties");
    table_->setAccessibleName(tr("Penalties"));
    table_->setModel(model_);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setAlternatingRowColors(true);
    table_->setTabKeyNavigation(false);
    table_->setItemDelegateForColumn(PenaltyModel::TensorName, new NameDelegate(table_));
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::AllEditTriggers);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    QHeaderView* header = table_->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setDefaultSectionSize(fontMetrics().averageCharWidth() * 11);
    header->setSectionResizeMode(PenaltyModel::TensorName, QHeaderView::Stretch);
    QLabel* refusal = plainLabel({}, Tone::Error);
    refusal->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(liftOffer_);
    layout->addWidget(filter_);
    layout->addWidget(table_, 1);
    layout->addWidget(refusal);
    layout->addLayout(createBulkRow());
    setFocusProxy(table_);
    list(ticked);

    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& text) {
        model_->setFilter(text);
        for (int row = 0; row < model_->rowCount(); ++row)
            table_->setRowHidden(row, !model_->passesFilter(row));
    });
    connect(model_, &PenaltyModel::refused, refusal,
            [refusal](const QString& message) { showText(*refusal, message); });
    connect(model_, &PenaltyModel::dataChanged, refusal, &QLabel::hide);
    connect(model_, &PenaltyModel::dataChanged, this, &PenaltyTable::changed);
    connect(lift, &QPushButton::clicked, this, [this] { document_->apply({pass_names::liftMlOps}); });
    connect(&document, &Document::activityChanged, lift,
            [this, lift] { lift->setEnabled(document_->activity().isEmpty()); });

    connect(&document, &Document::modelChanged, this, [this] {
        const Penalties kept = penalties();
        list(kept);
        if (kept.empty())
            model_->checkTrainable();
        emit changed();
    });
}

QLayout* PenaltyTable::createBulkRow() {
    QPushButton* all = secondaryButton("tickAll", tr("All trainable"));
    QPushButton* none = secondaryButton("tickNone", tr("None"));
    connect(all, &QPushButton::clicked, model_, &PenaltyModel::checkTrainable);
    connect(none, &QPushButton::clicked, model_, &PenaltyModel::uncheckAll);
    auto* row = new QHBoxLayout;
    row->addWidget(all);
    row->addWidget(none);
    row->addStretch();
    row->addWidget(new QLabel(tr("Set all:")));
    for (const PenaltyModel::Column column : {PenaltyModel::L1, PenaltyModel::L2}) {
        auto* field = new QLineEdit;
        field->setObjectName(column == PenaltyModel::L1 ? "allL1" : "allL2");
        field->setPlaceholderText(model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        field->setAccessibleName(field->placeholderText());
        field->setFixedWidth(table_->horizontalHeader()->defaultSectionSize() - 5);
        connect(field, &QLineEdit::textEdited, this, [this, field, column](const QString& text) {
            const double number = parseNumber(text).value_or(-1);
            setTone(*field, number >= 0 || text.isEmpty() ? Tone::Normal : Tone::Error);
            if (number >= 0)
                model_->setAll(column, number);
            emit changed();
        });
        bulkFields_.push_back(field);
        row->addWidget(field);
    }
    return row;
}

void PenaltyTable::list(const Penalties& ticked) {
    liftOffer_->setVisible(hasLiftableWeights(*document_->model()));
    model_->setTensors(*document_->model(), document_->live().types(), ticked);
    filter_->clear();
    filter_->setVisible(model_->rowCount() > 8);
    table_->scrollTo(model_->index(model_->firstCheckedRow(), 0), QAbstractItemView::PositionAtTop);
}

void PenaltyTable::requireValidFields() const {
    for (const QLineEdit* field : bulkFields_) {
        if (!field->text().isEmpty() && parseNumber(field->text()).value_or(-1) < 0)
            throw Error(tr("%1: '%2' is not a valid coefficient."), field->accessibleName(), field->text());
    }
}

Penalties PenaltyTable::penalties() const {
    return model_->penalties();
}

} // namespace graft
