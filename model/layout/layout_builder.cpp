#include "model/layout/layout_builder.h"

namespace graft {
namespace {

/// A card shows its first output, an output's card what it is given, and a block the last value that leaves it alone.
void chooseShownValues(GraphLayout& graphLayout) {
    const auto isSideWork = [&](const GraphLayout::Item& item) {
        const Block::Kind kind = item.block < 0 ? Block::Kind::Module : graphLayout.diagram->blocks[item.block].kind;
        return item.card->kind == Card::Kind::Stub || kind == Block::Kind::Terminals || kind == Block::Kind::Arithmetic;
    };
    for (const GraphLayout::Wire& wire : graphLayout.wires) {
        GraphLayout::Item& from = graphLayout.items[wire.from];
        GraphLayout::Item& to = graphLayout.items[wire.to];
        const bool isBetter =
            from.shownValue < 0 || (from.block < 0 ? wire.value < from.shownValue : wire.value > from.shownValue);
        if (!isSideWork(from) && isBetter && (to.card->kind == Card::Kind::Stub || !isSideWork(to)))
            from.shownValue = wire.value;
        if (to.card->kind == Card::Kind::Terminal)
            to.shownValue = wire.value;
    }
}

} // namespace

GraphLayoutPtr LayoutBuilder::make(const ModelPtr& model, const ViewOptions& options, const Job& job) {
    constexpr size_t maxCachedBands = 20000;
    job.helpers.layout.warmUp();
    if (bands_.answers.size() > maxCachedBands)
        bands_ = {};
    const GraphId graph = options.graph == GraphId::None ? model->graph->id : options.graph;
    const DiagramOptions contents{options.hideShapeArithmetic && !options.showEveryNode, options.showEveryNode};
    const auto fits = [&](const std::shared_ptr<const Diagram>& known) {
        return known && known->model == model && known->options == contents && known->index.graph().id == graph;
    };
    if (!fits(diagrams_[0])) {
        std::swap(diagrams_[0], diagrams_[1]);
        if (!fits(diagrams_[0]))
            diagrams_[0] = buildDiagram(model, graph, contents, fonts_);
    }
    const Diagram& diagram = *diagrams_[0];
    job.task.throwIfCancelled();

    auto graphLayout = std::make_shared<GraphLayout>();
    graphLayout->diagram = diagrams_[0];
    graphLayout->flow = options.flow;
    graphLayout->showsValues = options.showsValues;
    graphLayout->folding = options.folding ? *options.folding : initialFolding(diagram);
    unfoldTo(graphLayout->folding, diagram, diagram.cardsShowing(options.reveal));

    BandPlacer placer(bands_, job);
    const VisibleMembers members = selectVisibleItems(*graphLayout, fonts_);
    if (options.showsValues)
        chooseShownValues(*graphLayout);
    arrange(*graphLayout, members, fonts_, placer, levels_);
    if (placer.failureCount() > 0)
        graphLayout->warning =
            formatMessage(Tr::tr("Part of the graph is placed without Graphviz. %1"), placer.failureMessage());
    return graphLayout;
}

} // namespace graft
