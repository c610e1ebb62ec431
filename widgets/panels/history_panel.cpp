#include "widgets/panels/history_panel.h"

#include "model/document/document.h"
#include "widgets/style/icons.h"

#include <QBoxLayout>
#include <QUndoView>

namespace graft {

HistoryPanel::HistoryPanel() : steps_(new QUndoView) {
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
