#include "model/layout/engine/dot.h"

#include "model/base/error.h"

#include <gvc.h>
#include <gvplugin.h>

#include <array>
#include <memory>

// Linked in, so that no plugin has to be searched for.
extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library; // NOLINT(readability-identifier-naming)

namespace graft::engine {
namespace {

constexpr double pointsPerInch = 72;

/// Graphviz before version 3 takes its strings as `char*`, though it only reads them.
char* text(const char* constant) {
    return const_cast<char*>(constant);
}

/// This process never sets a locale, so Graphviz reads a decimal point as one.
QByteArray inches(double points) {
    return QByteArray::number(points / pointsPerInch, 'f', 4);
}

GVC_t* context() {
    static GVC_t* const instance = [] {
        static std::array<lt_symlist_t, 2> plugins = {
            {{"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library}, {nullptr, nullptr}}};
        agseterr(AGMAX);
        return gvContextPlugins(plugins.data(), 0);
    }();
    return instance;
}

} // namespace

Band::Reply placeWithDot(const Band& band) {
    GVC_t* const gvc = context();
    const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> owner(agopen(text("band"), Agdirected, nullptr), agclose);
    Agraph_t* const graph = owner.get();
    const auto declare = [graph](int kind, const char* name, const char* value) {
        return agattr(graph, kind, text(name), text(value));
    };
    // The wires are drawn between the rows by Graft, so the most costly phase of dot is left out.
    declare(AGRAPH, "splines", "none");
    declare(AGRAPH, "nodesep", inches(Band::boxGap).constData());
    if (std::ranges::all_of(band.rows, &Band::Row::keepsOrder))
        declare(AGRAPH, "mclimit", "0.01");
    declare(AGNODE, "shape", "box");
    declare(AGNODE, "label", "");
    declare(AGNODE, "fixedsize", "true");
    Agsym_t* const rank = declare(AGRAPH, "rank", "");
    Agsym_t* const width = declare(AGNODE, "width", "1");
    Agsym_t* const weight = declare(AGEDGE, "weight", "1");

    std::vector<Agnode_t*> boxes;
    for (const Band::Row& row : band.rows) {
        Agraph_t* const level = agsubg(graph, nullptr, 1);
        agxset(level, rank, text("same"));
        for (size_t i = 0; i < row.widths.size(); ++i) {
            Agnode_t* const box = agnode(level, QByteArray::number(static_cast<qulonglong>(boxes.size())).data(), 1);
            agxset(box, width, inches(row.widths[i]).data());
            if (row.keepsOrder && i > 0)
                agedge(graph, boxes.back(), box, nullptr, 1); // dot draws an edge within a row from left to right
            boxes.push_back(box);
        }
    }
    for (const Band::Edge& edge : band.edges)
        agxset(agedge(graph, boxes.at(edge.tail), boxes.at(edge.head), nullptr, 1), weight,
               QByteArray::number(edge.weight).data());

    if (gvLayout(gvc, graph, "dot") != 0)
        throw Error(Tr::tr("Graphviz could not lay out a part of the graph."));
    Band::Reply centers;
    centers.reserve(boxes.size());
    for (Agnode_t* box : boxes)
        centers.push_back(ND_coord(box).x);
    gvFreeLayout(gvc, graph);
    return centers;
}

} // namespace graft::engine
