#include "widgets/teach/step_panel.h"

#include "model/document/document.h"
#include "model/graph/address.h"
#include "model/inspect/shape_origin.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/views.h"
#include "widgets/panels/operator_panel.h"
#include "widgets/run/value_details.h"

#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

#include <QBoxLayout>
#include <QMouseEvent>

namespace graft {

StepPanel::StepPanel()
    : back_(iconButton("stepBack", "back", tr("Back"))), forward_(iconButton("stepForward", "forward", tr("Forward"))),
      position_(new ElidedLabel(Tone::Strong)), documentation_(new OperatorPanel), values_(new QVBoxLayout),
      story_(plainLabel({}, Tone::Faint)) {
    position_->setObjectName("stepPosition");
    story_->setObjectName("shapeStory");
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 0, 8, 0);
    for (QToolButton* button : {back_, forward_}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRepeat(true);
        bar->addWidget(button);
    }
    bar->addStretch();
    position_->setContentsMargins(8, 0, 8, 0);
    story_->setContentsMargins(8, 0, 8, 0);

    auto* cards = new QWidget;
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins({});
    column->addWidget(story_);
    column->addLayout(values_, 1);
    QScrollArea* scroller = scrolling(cards);
    scroller->setObjectName("stepValues");
    auto* sides = new QSplitter(Qt::Vertical);
    sides->addWidget(scroller);
    sides->addWidget(documentation_);
    sides->setSizes({720, 280});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(bar);
    layout->addWidget(position_);
    layout->addWidget(sides, 1);
    connect(back_, &QToolButton::clicked, this, [this] { advance(-1); });
    connect(forward_, &QToolButton::clicked, this, [this] { advance(1); });
}

void StepPanel::documentChanged() {
    documentation_->setDocument(document());
    setStepping(isVisible());
    if (!document())
        return;
    subscribe(document()->watch(), &ValueWatch::changed, [this] { refresh(); });
    subscribe(document()->view(), &GraphView::graphLayoutChanged, [this] { refresh(); });
}

void StepPanel::showEvent(QShowEvent* /*event*/) {
    setStepping(true);
}

void StepPanel::hideEvent(QHideEvent* event) {
    // A minimized window goes on where it was.
    if (!event->spontaneous())
        setStepping(false);
}

void StepPanel::setStepping(bool stepping) {
    if (Document* before = std::exchange(stepped_, stepping ? document() : nullptr); before && before != stepped_) {
        before->view().setSpotlight({});
        before->watch().setStepping(false);
    }
    if (stepped_)
        stepped_->watch().setStepping(true);
    refresh();
}

std::pair<std::vector<const Node*>, ptrdiff_t> StepPanel::steppableNodes() const {
    const GraphLayoutPtr graphLayout = stepped_ ? stepped_->view().graphLayout() : nullptr;
    if (!graphLayout)
        return {{}, -1};
    const GraphIndex& index = graphLayout->diagram->index;
    const ItemRef* selected = stepped_->selection().single();
    std::set<NodeId> withoutCards;
    for (const auto& [item, card] : graphLayout->diagram->absorbed)
        withoutCards.insert(item.node);
    std::vector<const Node*> nodes;
    ptrdiff_t current = -1;
    for (const int position : executionOrder(index).nodes) {
        const Node& node = index.node(position);
        if (selected && selected->node == node.id)
            current = std::ssize(nodes);
        if ((!node.is("Constant") && !withoutCards.contains(node.id)) || current == std::ssize(nodes))
            nodes.push_back(&node);
    }
    return {nodes, current};
}

void StepPanel::advance(int nodes) {
    const auto [all, current] = steppableNodes();
    if (all.empty())
        return;
    if (stepped_->live().runState() == LiveCheck::RunState::OnRequest && !stepped_->live().report())
        stepped_->live().run();
    const Node& next = *all[current < 0 ? 0 : std::clamp<ptrdiff_t>(current + nodes, 0, std::ssize(all) - 1)];
    stepped_->goTo({ItemRef::ofNode(stepped_->view().graphLayout()->graph(), next.id)});
}

void StepPanel::refresh() {
    const auto [all, current] = steppableNodes();
    back_->setEnabled(current > 0);
    forward_->setEnabled(current + 1 < std::ssize(all));
    if (current < 0) {
        position_->setFullText(tr("Press Forward, or click a node."));
        story_->clear();
        std::ranges::for_each(cards_, &ValueDetails::clear);
    } else {
        const Node& node = *all[current];
        position_->setFullText(formatMessage(tr("%1 of %2:  %3  %4"), current + 1, all.size(),
                                             toSingleLine(node.opType), toSingleLine(node.name)));
        showValues(node);
    }
    if (stepped_)
        stepped_->view().setSpotlight(current < 0 ? ItemSet() : stepped_->selection().items());
}

void StepPanel::showValues(const Node& node) {
    constexpr size_t maxCards = 12;
    const Diagram& diagram = *stepped_->view().graphLayout()->diagram;
    const Analysis& analysis = *stepped_->live().latestAnalysis();
    const OperatorSchema* schema = analysis.schemas.find(opsetsAt(*diagram.model, diagram.index.graph().id), node);
    size_t used = 0;
    const auto add = [&](const QString& title, const ShownValue& shown) {
        if (used == cards_.size()) {
            cards_.push_back(new ValueDetails(ValueDetails::Form::Stretching));

            values_->addWidget(cards_.back(), 1);
        }
        cards_[used++]->showValue(*stepped_, title, shown);
    };
    const std::vector<ShownValue>& inputs = stepped_->watch().selectedInputs();
    for (size_t slot = 0; slot < std::min(inputs.size(), maxCards); ++slot) {
        const OperatorSchema::Port* port = schema ? schema->input(slot) : nullptr;
        if (!inputs[slot].item.name.empty())
            add(formatMessage(tr("In %1:  %2"), port ? toQString(port->name) : toQString(slot),
                              toSingleLine(inputs[slot].item.name)),
                inputs[slot]);
    }
    for (const ShownValue& output : stepped_->watch().selected()) {
        if (used < 2 * maxCards)
            add(formatMessage(tr("Out:  %1"), toSingleLine(output.item.name)), output);
    }
    std::for_each(cards_.begin() + static_cast<ptrdiff_t>(used), cards_.end(), std::mem_fn(&ValueDetails::clear));
    story_->setText(withBreakPoints(
        explainShape(*diagram.model, diagram.index, analysis.types, node.firstOutput()).join(u' ').simplified()));
}

} // namespace graft
