#include "widgets/run/value_details.h"

#include "model/document/document.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/views.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/run/value_window.h"

#include <QPlainTextEdit>
#include <QToolButton>

#include <QBoxLayout>

namespace graft {
namespace {

QString statisticsText(const ShownValue& shown) {
    const ValueStatistics& statistics = shown.summary.statistics;
    const auto number = [](double value) { return QString::number(value, 'g', 4); };
    QStringList parts;
    if (shown.value && shown.value->kind != RunValue::Kind::Nothing)
        parts << typeText(statistics.type);
    if (statistics.count > std::max<int64_t>(statistics.nonFiniteCount(), 1))
        parts << formatMessage(Tr::tr("From %1 to %2, mean %3"), number(statistics.min), number(statistics.max),
                               number(statistics.mean()));
    if (statistics.nonFiniteCount() > 0)
        parts << formatMessage(Tr::tr("%1 NaN or infinite"), statistics.nonFiniteCount());
    if (!shown.remark.isEmpty())
        parts << withBreakPoints(toSingleLine(shown.remark.toStdString(), 400));
    return parts.join(u'\n');
}

} // namespace

ValueDetails::ValueDetails(Form form)
    : title_(new ElidedLabel(Tone::Strong)),
      pin_(iconButton("pinValue", "pin", tr("Pin this value to watch it across edits"))),
      origin_(iconButton("traceValue", "origin", tr("Where did this number come from?"))),
      open_(iconButton("openValue", "table", tr("Show all elements"))), statistics_(plainLabel({}, Tone::Faint)),
      elements_(new QPlainTextEdit) {
    pin_->setCheckable(true);
    statistics_->setObjectName("valueStatistics");
    statistics_->setContentsMargins(8, 0, 8, 0);
    elements_->setObjectName("elements");
    elements_->setAccessibleName(tr("Values"));
    elements_->setReadOnly(true);
    elements_->setFrameShape(QFrame::NoFrame);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(8, 0, 4, 0);
    heading->setSpacing(0);
    heading->addWidget(title_, 1);
    heading->addWidget(pin_);
    heading->addWidget(origin_);
    heading->addWidget(open_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(statistics_);
    layout->addWidget(elements_, 1);
    if (form == Form::WithHistogram) {
        elements_->setFixedHeight(fontMetrics().height() * 4 + 12);
        layout->addWidget(histogram_ = new HistogramPlot);
    } else {
        elements_->setMinimumHeight(fontMetrics().height() * 3);
        layout->addStretch();
    }
    hide();
    connect(pin_, &QToolButton::clicked, this,
            [this](bool pinned) { document_->watch().setPinned(ItemRef(shown_.item), pinned); });
    connect(origin_, &QToolButton::clicked, this, [this] { document_->origin().pick(ItemRef(shown_.item)); });
    connect(open_, &QToolButton::clicked, this,
            [this] { DocumentDialogs::of(*document_).showWindow<ValueWindow>(shown_); });
}

void ValueDetails::clear() {
    document_ = nullptr;
    shown_ = {};
    hide();
}

void ValueDetails::showValue(Document& document, const QString& title, const ShownValue& shown) {
    document_ = &document;
    const bool isNew = std::exchange(shown_, shown).value != shown.value || !shown.value;
    title_->setFullText(title);
    pin_->setChecked(document.watch().isPinned(shown.item));
    showText(*statistics_, statisticsText(shown));
    if (isNew)
        showElements();
    show();
}

void ValueDetails::showElements() {
    const ValueSummary& summary = shown_.summary;
    const ValueStatistics& statistics = summary.statistics;
    const bool hasElements = shown_.value && shown_.value->kind != RunValue::Kind::Nothing;
    open_->setEnabled(hasElements);
    origin_->setEnabled(hasElements);
    elements_->setVisible(hasElements);
    const bool isGrid = statistics.type.isTensor() && statistics.type.element != DataType::String;
    int widest = 0;
    for (const QString& cell : summary.rows.join(", ").split(", "))
        widest = std::max(widest, fontMetrics().horizontalAdvance(cell));
    elements_->setLineWrapMode(summary.rows.size() == 1 ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    elements_->setTabStopDistance(widest + fontMetrics().horizontalAdvance("000"));
    elements_->setPlainText(summary.rows.join(u'\n').replace(", ", isGrid ? "\t" : ", "));
    if (!histogram_)
        return;
    // A few numbers say more than their histogram.
    constexpr int64_t minPlotted = 4;
    const bool plots = statistics.count >= minPlotted && !statistics.histogram.counts.empty();
    histogram_->setVisible(plots);
    if (plots)
        histogram_->setHistogram(statistics.histogram);
}

} // namespace graft
