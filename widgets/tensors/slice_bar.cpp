#include "widgets/tensors/slice_bar.h"

#include "model/base/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace graft {

SliceBar::SliceBar(Sizes dims) : dims_(std::move(dims)), rowAxis_(new QComboBox), columnAxis_(new QComboBox) {
    rowAxis_->setObjectName("rowAxis");
    columnAxis_->setObjectName("columnAxis");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (const auto& [caption, choice] : {std::pair(tr("Rows:"), rowAxis_), std::pair(tr("Columns:"), columnAxis_)}) {
        row->addWidget(new QLabel(caption));
        row->addWidget(choice);
        choice->setAccessibleName(caption);
    }
    row->addSpacing(12);
    for (size_t axis = 0; axis < dims_.size(); ++axis) {
        for (QComboBox* choice : {rowAxis_, columnAxis_})
            choice->addItem(formatMessage(tr("axis %1 (%2)"), axis, dims_[axis]));
        auto* position = positions_.emplace_back(new QSpinBox);
        position->setObjectName("position" + toQString(axis));
        position->setPrefix(formatMessage(tr("axis %1: "), axis));
        position->setMaximum(static_cast<int>(std::clamp<int64_t>(dims_[axis] - 1, 0, INT_MAX)));
        row->addWidget(position);
        connect(position, &QSpinBox::valueChanged, this, &SliceBar::changed);
    }
    row->addStretch();
    // The last two axes of a 1×1 convolution's weight would show a single number.
    int lastShown = columnAxis_->count() - 1;
    if (lastShown >= 3 && dims_[lastShown] == 1 && dims_[lastShown - 1] == 1)
        lastShown -= 2;
    rowAxis_->setCurrentIndex(lastShown - 1);
    columnAxis_->setCurrentIndex(lastShown);
    onAxisChanged(rowAxis_, columnAxis_);
    connect(rowAxis_, &QComboBox::activated, this, [this] { onAxisChanged(rowAxis_, columnAxis_); });
    connect(columnAxis_, &QComboBox::activated, this, [this] { onAxisChanged(columnAxis_, rowAxis_); });
}

void SliceBar::onAxisChanged(QComboBox* chosen, QComboBox* other) {
    if (dims_.size() < 2)
        return;
    if (other->currentIndex() == chosen->currentIndex())
        other->setCurrentIndex(other->count() - (chosen->currentIndex() == other->count() - 1 ? 2 : 1));
    for (int axis = 0; axis < rowAxis_->count(); ++axis) {
        // A shown axis has a position only if it is too long to show whole.
        const bool isWhole = (axis == rowAxis_->currentIndex() || axis == columnAxis_->currentIndex()) &&
                             dims_[axis] <= TensorSlice::longestSide;
        positions_[axis]->setHidden(isWhole);
        if (isWhole)
            positions_[axis]->setValue(0);
    }
    emit changed();
}

Sizes SliceBar::place() const {
    Sizes place;
    std::ranges::transform(positions_, std::back_inserter(place), &QSpinBox::value);
    return place;
}

TensorSlice SliceBar::slice() const {
    return TensorSlice::of(dims_, rowAxis_->currentIndex(), columnAxis_->currentIndex(), place());
}

QPoint SliceBar::origin() const {
    return dims_.size() < 2 ? QPoint()
                            : QPoint(positions_[columnAxis_->currentIndex()]->value(),
                                     positions_[rowAxis_->currentIndex()]->value());
}

} // namespace graft
