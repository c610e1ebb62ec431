#include "widgets/train/outcome_table.h"

#include "widgets/common/labels.h"

#include <QGridLayout>
#include <QLabel>

namespace graft {

OutcomeTable::OutcomeTable() : title_(plainLabel({}, Tone::Faint)) {
    setObjectName("trainOutcome");
    setTone(*this, Tone::Well);
    accuracy_ = {plainLabel(tr("Accuracy")), plainLabel(), plainLabel({}, Tone::Strong)};
    loss_ = {plainLabel(tr("Loss")), plainLabel(), plainLabel({}, Tone::Strong)};
    accuracy_[2]->setObjectName("accuracyAfter");
    loss_[1]->setObjectName("lossBefore");
    loss_[2]->setObjectName("lossAfter");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setVerticalSpacing(1);
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(0, 1);
    int row = 0;
    for (const Row& cells :
         {Row{title_, plainLabel(tr("Before"), Tone::Faint), plainLabel(tr("After"), Tone::Faint)}, accuracy_, loss_}) {
        for (int column = 0; column < std::ssize(cells); ++column) {
            cells[column]->setWordWrap(column == 0);
            grid->addWidget(cells[column], row, column, column == 0 ? Qt::Alignment() : Qt::AlignRight);
        }
        ++row;
    }
}

void OutcomeTable::setComparison(const BeforeAndAfter& comparison) {
    title_->setText(comparison.title());
    for (QLabel* cell : accuracy_)
        cell->setVisible(comparison.after.accuracy.has_value());
    for (const auto& [column, metrics] : {std::pair(1, comparison.before), std::pair(2, comparison.after)}) {
        accuracy_[column]->setText(
            formatMessage(Tr::tr("%1 %"), QString::number(100 * metrics.accuracy.value_or(0), 'f', 1)));
        loss_[column]->setText(QString::number(metrics.loss, 'g', 4));
    }
}

} // namespace graft
