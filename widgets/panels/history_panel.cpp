#include "widgets/panels/history_panel.h"

#include "model/document/document.h"
#include "widgets/common/icons.h"

#include <QBoxLayout>
#include <QStyledItemDelegate>
#include <QUndoView>

namespace graft {

namespace {

/// Grays out the steps that are undone, and puts a benchmark's time before those that have one.
class StepDelegate : public QStyledItemDelegate {
public:
    StepDelegate(QUndoView& view, std::function<QString(int steps)> timeAfter)
        : QStyledItemDelegate(&view), view_(view), timeAfter_(std::move(timeAfter)) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (const QString time = timeAfter_(index.row()); !time.isEmpty())
            option->text = time + " · " + option->text;
        if (view_.stack() && index.row() > view_.stack()->index()) {
            option->palette.setColor(QPalette::Text, currentTheme().faintText);
            option->font.setItalic(true);
        }
    }

private:
    const QUndoView& view_;
    std::function<QString(int steps)> timeAfter_;
};

} // namespace

HistoryPanel::HistoryPanel() : steps_(new QUndoView) {
    steps_->setItemDelegate(new StepDelegate(*steps_, [this](int steps) {
        const bool exists = document() && document()->model() && steps <= document()->history().count();
        const BenchmarkRun::Result* result =
            exists ? document()->benchmarks().resultOf(document()->modelAt(steps)) : nullptr;
        return result ? durationText(result->speed.percentile(0.5)) : QString();
    }));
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
    if (document())
        subscribe(document()->benchmarks(), &BenchmarkRun::changed, [this] { steps_->viewport()->update(); });
}

} // namespace graft
