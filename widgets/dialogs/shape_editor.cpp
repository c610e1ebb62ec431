#include "widgets/dialogs/shape_editor.h"

#include "model/passes/json_values.h"
#include "widgets/common/views.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace graft {

/// A spin box that also takes a name. Below 1 comes the name "N".
class DimensionBox : public QAbstractSpinBox {
public:
    explicit DimensionBox(const Dim& dim) {
        setObjectName("dimension");
        setAccessibleName(ShapeEditor::tr("Dimension"));
        lineEdit()->setText(shapeText(Shape{dim}));
    }

    QLineEdit& field() const { return *lineEdit(); }
    void stepBy(int steps) override {
        const qlonglong size = std::min(text().toLongLong(), qlonglong{INT_MAX}) + steps;
        lineEdit()->setText(size > 0 ? QString::number(size) : "N");
    }
    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance("batch") + 32, QAbstractSpinBox::sizeHint().height()};
    }

protected:
    StepEnabled stepEnabled() const override {
        return text().toLongLong() > 0 ? StepUpEnabled | StepDownEnabled : StepUpEnabled;
    }
};

ShapeEditor::ShapeEditor(const Shape& shape) : row_(new QHBoxLayout(this)) {
    QToolButton* fewer = iconButton("fewerDimensions", "minus", tr("Remove the last dimension"));
    QToolButton* more = iconButton("moreDimensions", "plus", tr("Add a dimension"));
    row_->setContentsMargins({});
    row_->setSpacing(3);
    row_->addWidget(fewer);
    row_->addWidget(more);
    row_->addStretch();
    for (const Dim& dim : shape)
        append(dim);
    connect(more, &QToolButton::clicked, this, [this] {
        append(Dim::of(1));
        emit changed();
    });
    connect(fewer, &QToolButton::clicked, this, [this] {
        if (!boxes_.empty()) {
            delete boxes_.back();
            boxes_.pop_back();
            emit changed();
        }
    });
}

void ShapeEditor::append(const Dim& dim) {
    DimensionBox* box = boxes_.emplace_back(new DimensionBox(dim));
    row_->insertWidget(static_cast<int>(boxes_.size() - 1), box);
    if (boxes_.size() == 1)
        setFocusProxy(box);
    connect(&box->field(), &QLineEdit::textChanged, this, &ShapeEditor::changed);
}

Shape ShapeEditor::shape() const {
    QJsonArray texts;
    for (const DimensionBox* box : boxes_)
        texts << box->text();
    return shapeFromJson(texts);
}

} // namespace graft
