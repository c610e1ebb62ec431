#include "model/layout/dot_export.h"

namespace graft {
namespace {

/// Graphviz reads both backslash sequences and HTML entities in a plain label.
QString quoted(QStringList lines) {
    for (QString& line : lines)
        line.replace(u'\\', QStringLiteral("\\\\"))
            .replace(u'"', QStringLiteral("\\\""))
            .replace(u'&', QStringLiteral("&amp;"));
    return u'"' + lines.join(QStringLiteral("\\n")) + u'"';
}

QString nodeStatement(const GraphLayout& graphLayout, size_t item, const std::function<QString(Family)>& fillOf) {
    const Card& card = *graphLayout.items[item].card;
    QStringList lines{card.title};
    for (const CardRow& row : card.rows)
        lines << (row.label + "  " + row.detail).trimmed();
    return formatMessage(QStringLiteral("  n%1 [label=%2, fillcolor=\"%3\"];\n"), item, quoted(lines),
                         fillOf(card.family));
}

} // namespace

QString wireLabel(const Type& type) {
    if (type.hasRank())
        return shapeText(type.dims());
    return type.isTensor() || type.kind == Type::Kind::Unknown ? QString() : typeNameText(type).section(u'<', 0, 0);
}

QByteArray toDot(const GraphLayout& graphLayout, const TypeTable& types, const std::function<QString(Family)>& fillOf) {
    const std::vector<Block>& blocks = graphLayout.diagram->blocks;
    std::vector<QString> bodies(blocks.size());
    for (size_t item = 0; item < graphLayout.items.size(); ++item)
        bodies[graphLayout.items[item].parent] += nodeStatement(graphLayout, item, fillOf);
    for (auto frame = graphLayout.frames.rbegin(); frame != graphLayout.frames.rend(); ++frame) {
        const Block& block = blocks[frame->block];
        bodies[graphLayout.diagram->frameAround(frame->block)] +=
            formatMessage(QStringLiteral("  subgraph cluster_%1 {\n  label=%2;\n%3  }\n"), frame->block,
                          quoted({block.title}), bodies[frame->block]);
    }
    QString text = formatMessage(
        QStringLiteral("digraph model {\n  rankdir=%1;\n  graph [fontname=sans, labeljust=l, color=gray];\n"
                       "  node [shape=box, style=\"rounded,filled\", fontname=sans, fontsize=11];\n"
                       "  edge [fontname=sans, fontsize=9];\n%2"),
        graphLayout.flow == Flow::Down ? "TB" : "LR", bodies.front());
    for (const GraphLayout::Wire& wire : graphLayout.wires)
        text +=
            formatMessage(QStringLiteral("  n%1 -> n%2 [label=%3];\n"), wire.from, wire.to,
                          quoted({wireLabel(types.typeOf(graphLayout.graphOf(wire), graphLayout.valueName(wire)))}));
    return (text + "}\n").toUtf8();
}

} // namespace graft
