#include "model/layout/layout_builder.h"

namespace graft {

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
    graphLayout->folding = options.folding ? *options.folding : initialFolding(diagram);
    unfoldTo(graphLayout->folding, diagram, diagram.cardsShowing(options.reveal));

    BandPlacer placer(bands_, job);
    arrange(*graphLayout, selectVisibleItems(*graphLayout, fonts_), fonts_, placer, levels_);
    if (placer.failureCount() > 0)
        graphLayout->warning =
            formatMessage(Tr::tr("Part of the graph is placed without Graphviz. %1"), placer.failureMessage());
    return graphLayout;
}

} // namespace graft
