#include "model/layout/picture_maker.h"

namespace graft {

PicturePtr PictureMaker::make(const ModelPtr& model, const ViewOptions& options, const Job& job) {
    constexpr size_t mostCachedBands = 20000;
    job.helpers.layout.warmUp();
    if (bands_.answers.size() > mostCachedBands)
        bands_ = {};
    const GraphId graph = options.graph == GraphId::None ? model->graph->id : options.graph;
    const auto fits = [&](const std::shared_ptr<const Diagram>& known) {
        return known && known->model == model && known->hidesShapeArithmetic == options.hideShapeArithmetic &&
               known->index.graph().id == graph;
    };
    if (!fits(diagrams_[0])) {
        std::swap(diagrams_[0], diagrams_[1]);
        if (!fits(diagrams_[0]))
            diagrams_[0] = buildDiagram(model, graph, options.hideShapeArithmetic, fonts_);
    }
    const Diagram& diagram = *diagrams_[0];
    job.task.throwIfCancelled();

    auto picture = std::make_shared<Picture>();
    picture->diagram = diagrams_[0];
    picture->flow = options.flow;
    picture->folding = options.folding ? *options.folding : initialFolding(diagram);
    unfoldTo(picture->folding, diagram, diagram.cardsShowing(options.reveal));

    BandPlacer placer(bands_, job);
    arrange(*picture, selectVisibleItems(*picture, fonts_), fonts_, placer, levels_);
    if (placer.failureCount() > 0)
        picture->warning = fillIn(Tr::tr("Part of the graph is placed without Graphviz. %1"), placer.failureMessage());
    return picture;
}

} // namespace graft
