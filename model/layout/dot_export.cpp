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

QString nodeStatement(const Picture& picture, size_t item, const std::function<QString(Family)>& fillOf) {
    const Card& card = *picture.items[item].card;
    QStringList lines{card.title};
    for (const CardRow& row : card.rows)
        lines << (row.label + "  " + row.detail).trimmed();
    return fillIn(QStringLiteral("  n%1 [label=%2, fillcolor=\"%3\"];\n"), item, quoted(lines), fillOf(card.family));
}

} // namespace

QString wireLabel(const Type& type) {
    if (type.hasRank())
        return shapeText(type.dims());
    return type.isTensor() || type.kind == Type::Kind::Unknown ? QString() : typeNameText(type).section(u'<', 0, 0);
}

QByteArray toDot(const Picture& picture, const TypeTable& types, const std::function<QString(Family)>& fillOf) {
    const std::vector<Block>& blocks = picture.diagram->blocks;
    std::vector<QString> bodies(blocks.size());
    for (size_t item = 0; item < picture.items.size(); ++item)
        bodies[picture.items[item].parent] += nodeStatement(picture, item, fillOf);
    for (auto frame = picture.frames.rbegin(); frame != picture.frames.rend(); ++frame) {
        const Block& block = blocks[frame->block];
        bodies[block.parent] += fillIn(QStringLiteral("  subgraph cluster_%1 {\n  label=%2;\n%3  }\n"), frame->block,
                                       quoted({block.title}), bodies[frame->block]);
    }
    QString text =
        fillIn(QStringLiteral("digraph model {\n  rankdir=%1;\n  graph [fontname=sans, labeljust=l, color=gray];\n"
                              "  node [shape=box, style=\"rounded,filled\", fontname=sans, fontsize=11];\n"
                              "  edge [fontname=sans, fontsize=9];\n%2"),
               picture.flow == Flow::Down ? "TB" : "LR", bodies.front());
    for (const Picture::Wire& wire : picture.wires)
        text += fillIn(QStringLiteral("  n%1 -> n%2 [label=%3];\n"), wire.from, wire.to,
                       quoted({wireLabel(types.typeOf(picture.graph(), picture.valueName(wire)))}));
    return (text + "}\n").toUtf8();
}

} // namespace graft
