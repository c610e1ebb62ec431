#include "widgets/panels/history_panel.h"

#include "model/document/document.h"
#include "widgets/common/icons.h"

#include <QBoxLayout>
#include <QStyledItemDelegate>
#include <QUndoView>

namespace graft {

namespace {

/// Grays out the steps that are undone.
class StepDelegate : public QStyledItemDelegate {
public:
    explicit StepDelegate(QUndoView& view) : QStyledItemDelegate(&view), view_(view) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (view_.stack() && index.row() > view_.stack()->index()) {
            option->palette.setColor(QPalette::Text, currentTheme().faintText);
            option->font.setItalic(true);
        }
    }

private:
    const QUndoView& view_;
};

} // namespace

HistoryPanel::HistoryPanel() : steps_(new QUndoView) {
    steps_->setItemDelegate(new StepDelegate(*steps_));
    steps_->setObjectName("history");
    steps_->setAccessibleName(tr("History"));
    steps_->setFrameShape(QFrame::NoFrame);
    steps_->setEmptyLabel(tr("As opened"));
    steps_->setCleanIcon(themedIcon("save", &Theme::faintText));
    steps_->setIconSize({14, 14});
    steps_->setSpacing(1);
    steps_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(steps_);
}

void HistoryPanel::documentChanged() {
    steps_->setStack(document() ? &document()->history() : nullptr);
}

} // namespace graft
