#include "widgets/teach/origin_panel.h"

#include "model/document/document.h"
#include "model/document/selected_parts.h"
#include "model/graph/traversal.h"
#include "widgets/answers/picture_view.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/theme.h"
#include "widgets/common/views.h"
#include "widgets/teach/patch_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeWidget>

namespace graft {
namespace {

constexpr int longestSourceName = 20;

/// The last two axes, as a picture has them.
QSizeF planeSizeOf(const Sizes& sizes, int64_t fallback) {
    return {static_cast<double>(sizes.empty() ? fallback : sizes.back()),
            static_cast<double>(sizes.size() < 2 ? fallback : sizes[sizes.size() - 2])};
}

QRectF asFractions(const QRectF& part, QSizeF whole) {
    return QTransform::fromScale(1 / whole.width(), 1 / whole.height()).mapRect(part);
}

} // namespace

OriginPanel::OriginPanel()
    : back_(iconButton("originBack", "left", tr("Back to the previous number"))),
      title_(new ElidedLabel(Tone::Strong, Qt::ElideLeft)), message_(plainLabel({}, Tone::Faint)),
      placeRow_(new QHBoxLayout),
      plane_(new PictureView("originPlane", tr("The value around this number. Click to choose another."))),
      field_(new PictureView("receptiveField", tr("The receptive field"))), fieldText_(plainLabel({}, Tone::Faint)),
      arithmetic_(plainLabel()), patch_(new PatchView), othersColumn_(new QVBoxLayout),
      termsCaption_(plainLabel({}, Tone::Faint)), terms_(new QTreeWidget), content_(createContent()) {
    title_->setObjectName("originTitle");
    message_->setObjectName("originMessage");
    message_->setContentsMargins(8, 0, 8, 0);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(4, 0, 8, 0);
    heading->setSpacing(2);
    heading->addWidget(back_);
    heading->addWidget(title_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(message_);
    layout->addWidget(scrolling(content_), 1);
    connect(back_, &QToolButton::clicked, this, [this] {
        document()->origin().goBack();
        showInGraph();
    });
    connect(plane_, &PictureView::stroked, this, [this](QLineF stroke) { pickInPlane(stroke.p2()); });
    connect(patch_, &PatchView::sourceChosen, this, &OriginPanel::follow);
    const auto followTerm = [this](QTreeWidgetItem* row, int column) {
        const OriginWatch::Shown* shown = document()->origin().shown();
        if (!shown || document()->origin().trail().back() != shown->derivation.element)
            return;
        const std::vector<Derivation::Source>& sources =
            shown->derivation.terms.at(terms_->indexOfTopLevelItem(row)).sources;
        follow(sources[column == 2 && sources.size() > 1 ? 1 : 0].element);
    };
    connect(terms_, &QTreeWidget::itemClicked, this, followTerm);
    connect(terms_, &QTreeWidget::itemActivated, this, followTerm);
}

QWidget* OriginPanel::createContent() {
    arithmetic_->setObjectName("arithmetic");
    arithmetic_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    fieldText_->setObjectName("fieldText");
    plane_->setCursor(Qt::CrossCursor);
    terms_->setObjectName("terms");
    terms_->setAccessibleName(tr("Terms"));
    styleAsPanelTree(*terms_);
    terms_->setHeaderHidden(false);
    terms_->setRootIsDecorated(false);
    terms_->setMinimumHeight(fontMetrics().height() * 7);
    terms_->header()->setSectionResizeMode(QHeaderView::Stretch);
    terms_->header()->setTextElideMode(Qt::ElideLeft);
    terms_->viewport()->setCursor(Qt::PointingHandCursor);
    placeRow_->setSpacing(3);
    othersColumn_->setSpacing(0);
    auto* pictures = new QHBoxLayout;
    pictures->addWidget(plane_, 1);
    pictures->addWidget(field_, 1);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 2, 8, 4);
    column->setSpacing(5);
    column->addLayout(placeRow_);
    column->addLayout(pictures);
    for (QWidget* part : std::initializer_list<QWidget*>{fieldText_, arithmetic_, patch_})
        column->addWidget(part);
    column->addLayout(othersColumn_);
    column->addWidget(termsCaption_);
    column->addWidget(terms_, 1);
    column->addStretch();
    return content;
}

void OriginPanel::documentChanged() {
    if (document()) {
        subscribe(document()->origin(), &OriginWatch::changed, [this] { refresh(); });
        subscribe(document()->selection(), &Selection::changed, [this] { followSelection(); });
    }
    refresh();
}

void OriginPanel::followSelection() {
    if (!isInFront_ || isSelecting_ || !document()->view().isUpToDate())
        return;
    if (const std::string value = SelectedParts(*document()).value(); !value.empty())
        document()->origin().pick(ItemRef::ofValue(ItemRef::Kind::Value, document()->shownGraph(), value));
}

void OriginPanel::follow(Element source) {
    document()->origin().follow(std::move(source));
    showInGraph();
}

void OriginPanel::showInGraph() {
    const ItemRef value = document()->origin().trail().back().value;
    const Graph* graph = findGraph(*document()->model(), value.graph);
    if (!graph)
        return;
    const NodePtr node = graph->findProducer(value.name);
    const QScopedValueRollback selecting(isSelecting_, true);
    document()->goTo(survivingItems(*document()->model(),
                                    {node ? ItemRef::ofNode(graph->id, node->id) : refToValue(*graph, value.name)}));
}

void OriginPanel::pickInPlane(QPointF fractions) {
    const OriginWatch::Shown* shown = document()->origin().shown();
    if (!shown)
        return;
    const Sizes& dims = shown->derivation.value->dims;
    Sizes index = shown->derivation.element.index;
    for (size_t back = 1; back <= std::min<size_t>(dims.size(), 2); ++back) {
        const int64_t size = dims[dims.size() - back];
        const double place = (back == 1 ? fractions.x() : fractions.y()) * static_cast<double>(size);
        index[dims.size() - back] = std::clamp<int64_t>(static_cast<int64_t>(place), 0, size - 1);
    }
    if (index != document()->origin().trail().back().index)
        document()->origin().moveTo(index);
}

void OriginPanel::showPlace(const Derivation& derivation) {
    const Sizes& dims = derivation.value->dims;
    while (place_.size() < dims.size()) {
        const size_t axis = place_.size();
        QSpinBox* box = place_.emplace_back(new QSpinBox);
        box->setObjectName("originIndex" + toQString(axis));
        box->setAccessibleName(formatMessage(tr("Position on axis %1"), axis));
        box->setToolTip(box->accessibleName());
        box->setKeyboardTracking(false);
        box->setMinimumWidth(1);
        placeRow_->addWidget(box, 1);
        connect(box, &QSpinBox::valueChanged, this, [this, axis](int position) {
            Sizes index = document()->origin().trail().back().index;
            if (axis < index.size()) {
                index[axis] = position;
                document()->origin().moveTo(index);
            }
        });
    }
    for (size_t axis = 0; axis < place_.size(); ++axis) {
        const QSignalBlocker blocker(place_[axis]);
        place_[axis]->setVisible(axis < dims.size() && dims[axis] > 1);
        if (axis < dims.size()) {
            place_[axis]->setMaximum(static_cast<int>(std::min<int64_t>(dims[axis] - 1, INT32_MAX)));
            place_[axis]->setValue(static_cast<int>(derivation.element.index[axis]));
        }
    }
}

void OriginPanel::showOthers(const Derivation& derivation) {
    while (others_.size() < derivation.others.size()) {
        const size_t position = others_.size();
        QToolButton* link = others_.emplace_back(new QToolButton);
        link->setObjectName("source" + toQString(position));
        link->setCursor(Qt::PointingHandCursor);
        link->setMinimumWidth(1);
        setTone(*link, Tone::Link);
        othersColumn_->addWidget(link, 0, Qt::AlignLeft);
        connect(link, &QToolButton::clicked, this, [this, position] {
            if (const OriginWatch::Shown* shown = document()->origin().shown())
                follow(shown->derivation.others.at(position).element);
        });
    }
    for (size_t i = 0; i < others_.size(); ++i) {
        others_[i]->setVisible(i < derivation.others.size());
        if (i >= derivation.others.size())
            continue;
        const Derivation::Source& source = derivation.others[i];
        const QString text = source.element.text(200) + " = " + shortNumberText(source.number);
        others_[i]->setText(withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideLeft, width() - 48)));
        others_[i]->setToolTip(plainToolTip(text));
    }
}

void OriginPanel::showTerms(const Derivation& derivation) {
    terms_->clear();
    terms_->setVisible(!derivation.terms.empty());
    const bool hasSources = !derivation.terms.empty() || !derivation.others.empty();
    QString caption = hasSources ? tr("Click a number to follow it back.") : QString();
    if (derivation.terms.size() < derivation.termCount)
        caption.prepend(formatMessage(tr("The %1 largest terms."), derivation.terms.size()) + u' ');
    showText(*termsCaption_, caption);
    if (derivation.terms.empty())
        return;
    const std::vector<Derivation::Source>& first = derivation.terms.front().sources;
    const bool isOneValue = std::ranges::all_of(derivation.terms, [&](const Derivation::Term& term) {
        return term.sources.front().element.value == first.front().element.value;
    });
    QStringList titles{tr("Position")};
    for (const Derivation::Source& source : first)
        titles << (isOneValue ? toSingleLine(source.element.value.name) : tr("Value"));
    if (!derivation.amountTitle.isEmpty())
        titles << derivation.amountTitle;
    terms_->setColumnCount(static_cast<int>(titles.size()));
    terms_->setHeaderLabels(titles);
    for (const Derivation::Term& term : derivation.terms) {
        const Element& leading = term.sources.front().element;
        auto* row =
            new QTreeWidgetItem(terms_, {isOneValue ? bracketedShape(leading.index).remove(u' ').chopped(1).sliced(1)
                                                    : leading.text(longestSourceName)});
        int column = 1;
        for (const Derivation::Source& source : term.sources) {
            row->setText(column, shortNumberText(source.number, 3));
            row->setToolTip(column, plainToolTip(source.element.text(200)));
            row->setForeground(column++, currentTheme().accent);
        }
        if (!derivation.amountTitle.isEmpty())
            row->setText(column, shortNumberText(term.amount, 3));
    }
}

void OriginPanel::refresh() {
    const OriginWatch* watch = document() ? &document()->origin() : nullptr;
    const OriginWatch::Shown* shown = watch ? watch->shown() : nullptr;
    const QString failure = watch ? watch->failure() : QString();
    back_->setEnabled(watch && watch->trail().size() > 1);
    content_->setVisible(shown != nullptr);
    setTone(*message_, failure.isEmpty() ? Tone::Faint : Tone::Error);
    if (!shown) {
        title_->setFullText(tr("Where did this number come from?"));
        const QString invitation = watch && watch->isBusy() ? tr("Running…") : tr("Click an edge or a node.");
        showText(*message_, failure.isEmpty() ? invitation : withBreakPoints(toSingleLine(toStdString(failure), 400)));
        return;
    }
    message_->hide();
    const Derivation& derivation = shown->derivation;
    // The last one stays until the next has arrived, and must not move the fields that asked for it.
    if (watch->trail().back() != derivation.element)
        return;
    title_->setFullText(derivation.element.text(200) + " = " + shortNumberText(derivation.number()));
    showPlace(derivation);
    const int line = fontMetrics().height();
    const QSizeF size = planeSizeOf(derivation.value->dims, 1);
    const QSizeF place = planeSizeOf(derivation.element.index, 0);
    const bool isStrip = size.width() > 3 * size.height() || size.height() > 3 * size.width();
    plane_->setStretched(isStrip);
    plane_->setPicture(size.width() * size.height() > 1 ? shown->plane : QImage(), {},
                       (size.height() < 2 ? 2 : 7) * line);
    plane_->setFrame(asFractions({place.width(), place.height(), 1, 1}, size));
    field_->setPicture(watch->field().picture, {}, 7 * line);
    field_->setFrame(
        watch->field().picture.isNull() ? QRectF() : asFractions(watch->field().pixels, watch->field().picture.size()));
    showText(*fieldText_, withBreakPoints(watch->field().text));
    const QString lead =
        derivation.node ? formatMessage(tr("%1:"), toSingleLine(derivation.node->opType)) + u' ' : QString();
    arithmetic_->setText(withBreakPoints(lead + derivation.sentences.join(u'\n')));
    patch_->setPatch(derivation.patch);
    showOthers(derivation);
    showTerms(derivation);
}

} // namespace graft
