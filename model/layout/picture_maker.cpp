#include "model/layout/picture_maker.h"

namespace graft {

PicturePtr PictureMaker::make(const ModelPtr& model, const ViewOptions& options, const Job& job) {
    constexpr size_t mostCachedBands = 20000;
    job.helpers.layout.warmUp();
    if (bands_.answers.size() > mostCachedBands)
        bands_ = {};
    const bool isCurrent = diagram_ && diagram_->model == model &&
                           diagram_->hidesShapeArithmetic == options.hideShapeArithmetic &&
                           (diagramRequest_ == options.graph || diagram_->index.graph().id == options.graph);
    if (!isCurrent)
        diagram_ = buildDiagram(model, options.graph, options.hideShapeArithmetic, fonts_);
    diagramRequest_ = options.graph;
    job.task.throwIfCancelled();

    auto picture = std::make_shared<Picture>();
    picture->diagram = diagram_;
    picture->flow = options.flow;
    picture->folding = options.folding ? *options.folding : initialFolding(*diagram_);
    for (const int card : diagram_->cardsShowing(options.reveal))
        unfoldTo(picture->folding, *diagram_, card);

    BandPlacer placer(bands_, job);
    arrange(*picture, selectVisibleItems(*picture, fonts_), fonts_, placer, levels_);
    if (placer.failureCount() > 0)
        picture->warning = fillIn(Tr::tr("Part of the graph is placed without Graphviz. %1"), placer.failureMessage());
    return picture;
}

} // namespace graft
