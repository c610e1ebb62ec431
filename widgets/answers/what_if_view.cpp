#include "widgets/answers/what_if_view.h"

#include "model/document/document.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QSpinBox>
#include <QToolButton>

namespace graft {

WhatIfView::WhatIfView()
    : list_(new QVBoxLayout), brushRow_(new QWidget), brush_(new QComboBox), result_(plainLabel()) {
    result_->setObjectName("whatIfResult");
    brush_->setObjectName("brush");
    brush_->setAccessibleName(tr("Brush"));
    addChoices<Qt::GlobalColor>(*brush_,
                                {{Qt::darkGray, tr("Gray")}, {Qt::black, tr("Black")}, {Qt::white, tr("White")}});
    auto* brushLayout = new QHBoxLayout(brushRow_);
    brushLayout->setContentsMargins({});
    brushLayout->addWidget(plainLabel(tr("Painted over")), 1);
    brushLayout->addWidget(brush_);
    QToolButton* reset = iconButton("resetWhatIf", "close", tr("Back to the model as it is"));
    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel(tr("What if"), Tone::Strong), 1);
    heading->addWidget(reset);
    auto* box = new QFrame;
    setTone(*box, Tone::Note);
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(8, 2, 4, 6);
    column->setSpacing(2);
    column->addLayout(heading);
    column->addLayout(list_);
    column->addWidget(brushRow_);
    column->addWidget(result_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 4);
    layout->addWidget(box);
    connect(reset, &QToolButton::clicked, this, [this] { document()->whatIf().reset(); });
    connect(brush_, &QComboBox::activated, this,
            [this] { document()->whatIf().setBrush(currentChoice<Qt::GlobalColor>(*brush_)); });
}

void WhatIfView::addRow() {
    const size_t position = rows_.size();
    const Row& row = rows_.emplace_back(Row{new QWidget, new ElidedLabel(Tone::Normal, Qt::ElideLeft), new QSpinBox});
    row.part->setObjectName("switchedPart");
    row.part->setAccessibleName(tr("What is switched off"));
    row.part->setSpecialValueText(tr("All of it"));
    row.part->setKeyboardTracking(false);
    QToolButton* remove = iconButton("switchOn", "power", tr("Switch it on again"));
    auto* layout = new QHBoxLayout(row.widget);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(row.title, 1);
    layout->addWidget(row.part);
    layout->addWidget(remove);
    list_->addWidget(row.widget);
    connect(remove, &QToolButton::clicked, this, [this, position] { document()->whatIf().switchOn(position); });
    connect(row.part, &QSpinBox::valueChanged, this, [this, position](int part) {
        SwitchedOff off = document()->whatIf().switches().at(position);
        off.part = part < 0 ? std::nullopt : std::optional<int64_t>(part);
        document()->whatIf().switchOff(off);
    });
}

void WhatIfView::documentChanged() {
    if (document())
        subscribe(document()->whatIf(), &WhatIfWatch::changed, [this] { refresh(); });
    refresh();
}

void WhatIfView::refresh() {
    setVisible(document() && document()->whatIf().isOn());
    if (isHidden())
        return;
    const WhatIfWatch& watch = document()->whatIf();
    while (rows_.size() < watch.switches().size())
        addRow();
    for (size_t i = 0; i < rows_.size(); ++i) {
        rows_[i].widget->setVisible(i < watch.switches().size());
        if (i >= watch.switches().size())
            continue;
        const SwitchedOff& off = watch.switches()[i];
        const SwitchSite* site = i < watch.shown().sites.size() ? &watch.shown().sites[i] : nullptr;
        const auto part = static_cast<int>(off.part.value_or(-1));
        const QSignalBlocker blocker(rows_[i].part);
        rows_[i].title->setFullText(site ? formatMessage("%1: %2", off.title, site->effectText(off)) : off.title);
        rows_[i].part->setPrefix((site && site->hasHeads ? tr("Head") : tr("Channel")) + u' ');
        rows_[i].part->setRange(-1, site ? static_cast<int>(std::min<int64_t>(site->partCount, INT32_MAX)) - 1 : part);
        if (rows_[i].part->value() != part)
            rows_[i].part->setValue(part);
    }
    brushRow_->setVisible(!watch.paint().isNull());
    setCurrentChoice(*brush_, watch.brush());
    setTone(*result_, watch.failure().isEmpty() ? Tone::Normal : Tone::Error);
    showText(*result_, withBreakPoints(toSingleLine(toStdString(watch.failure() + watch.shown().changeText), 400)));
}

} // namespace graft
