#include "widgets/canvas/ports.h"

#include "model/base/text.h"
#include "model/layout/block_tree.h"

namespace graft {

std::vector<OutputPort> outputPortsOf(const GraphLayout& graphLayout, int item) {
    const GraphLayout::Item& shown = graphLayout.items[item];
    // A branch is edited in its own view.
    if (shown.block < 0 ? shown.card->item.graph != graphLayout.graph()
                        : graphLayout.diagram->isInBranch(firstCardOf(*graphLayout.diagram, {true, shown.block})))
        return {};
    std::vector<std::string> values;
    if (shown.card->kind == Card::Kind::Node)
        values = graphLayout.diagram->contents[shown.cardNumber].node->outputs;
    else if (shown.card->kind != Card::Kind::FoldedBlock && shown.card->family != Family::Output)
        values = {shown.card->item.name};
    std::erase(values, std::string());

    std::vector<OutputPort> ports;
    const QRectF& rect = shown.rect;
    for (const std::string& value : values) {
        const double share = (static_cast<double>(ports.size()) + 0.5) / static_cast<double>(values.size());
        ports.push_back({value, graphLayout.flow == Flow::Down
                                    ? QPointF(rect.left() + share * rect.width(), rect.bottom())
                                    : QPointF(rect.right(), rect.top() + share * rect.height())});
    }
    for (size_t i = 0; shown.block >= 0 && i < graphLayout.wires.size(); ++i) {
        const GraphLayout::Wire& wire = graphLayout.wires[i];
        if (wire.from == item && std::ranges::count(ports, graphLayout.valueName(wire), &OutputPort::value) == 0)
            ports.push_back({std::string(graphLayout.valueName(wire)), graphLayout.pointsOf(wire).front()});
    }
    return ports;
}

std::vector<InputPort> inputPortsOf(const Node& node, const OperatorSchema* schema) {
    using Arity = OperatorSchema::Port::Arity;
    const bool takesMore = (!schema || schema->input(SIZE_MAX)) && (node.inputs.empty() || !node.inputs.back().empty());
    const size_t count = std::max(node.inputs.size() + (takesMore ? 1 : 0), schema ? schema->inputs.size() : 0);
    std::vector<InputPort> ports;
    for (size_t slot = 0; slot < count; ++slot) {
        const OperatorSchema::Port* port = schema ? schema->input(slot) : nullptr;
        QString name = port ? toQString(port->name) : u'#' + toQString(slot);
        if (port && port->arity == Arity::Variadic)
            name += u' ' + toQString(slot + 1 - schema->inputs.size());
        ports.push_back(
            {name, !node.input(slot).empty(), port && port->arity != Arity::Optional && slot < schema->inputs.size()});
    }
    return ports;
}

} // namespace graft
