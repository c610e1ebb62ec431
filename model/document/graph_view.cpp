#include "model/document/graph_view.h"

#include <algorithm>

namespace graft {

GraphView::GraphView(const CardFonts& fonts) : builder_(std::make_shared<LayoutBuilder>(fonts)) {
    lane_.warmUp(&Helpers::layout);
}

void GraphView::setModel(ModelPtr model, const ItemSet& reveal) {
    model_ = std::move(model);
    options_.reveal = reveal;
    update();
}

void GraphView::setColoring(Coloring coloring) {
    if (std::exchange(options_.showsValues, addsPanels(coloring)) != addsPanels(coloring))
        update();
    if (std::exchange(coloring_, coloring) != coloring)
        emit emphasisChanged();
}

void GraphView::showErrors(ErrorMarks errors) {
    errors_ = std::move(errors);
    setColoring(Coloring::Error);
    emit emphasisChanged();
}

void GraphView::setSpotlight(ItemSet items) {
    if (std::exchange(spotlight_, std::move(items)) != spotlight_)
        emit emphasisChanged();
}

void GraphView::setFlow(Flow flow) {
    if (std::exchange(options_.flow, flow) != flow)
        update();
}

void GraphView::setHidesShapeArithmetic(bool hide) {
    if (std::exchange(options_.hideShapeArithmetic, hide) != hide)
        update();
}

void GraphView::setShowsEveryNode(bool show) {
    if (std::exchange(options_.showEveryNode, show) != show)
        update();
}

void GraphView::openGraph(GraphId graph) {
    if (std::exchange(options_.graph, graph) != graph)
        update();
}

void GraphView::setBlockOpen(int block, bool open) {
    foldings_[graphLayout_->graph()].setOpen(graphLayout_->diagram->blocks.at(block), open);
    update();
}

void GraphView::setAllBlocksOpen(bool open) {
    if (!graphLayout_)
        firstFolding_ = FoldState{open};
    else
        foldings_[graphLayout_->graph()] = open ? FoldState() : overviewFolding(*graphLayout_->diagram);
    resetsView_ = resetsView_ || !open;
    // What waits to be shown would unfold its block again.
    if (!open)
        options_.reveal.clear();

    update();
}

void GraphView::forgetFolding(GraphId graph) {
    foldings_.erase(graph);
    resetsView_ = true;
}

void GraphView::reveal(const ItemSet& items) {
    if (items.empty())
        return;
    if (isUpToDate() && graphLayout_->graph() == items.begin()->graph) {
        const std::vector<int> cards = graphLayout_->diagram->cardsShowing(items);
        const auto isShown = [this](int card) { return graphLayout_->items[graphLayout_->itemOfCard[card]].block < 0; };
        if (std::ranges::all_of(cards, isShown)) {
            emit revealed(items);
            return;
        }
    }
    options_.graph = items.begin()->graph;
    options_.reveal = items;
    update();
}

void GraphView::update() {
    if (!model_)
        return;
    const auto folding = foldings_.find(options_.graph);
    options_.folding = folding == foldings_.end() ? firstFolding_ : folding->second;
    lane_.submit([maker = builder_, model = model_,
                  options = options_](const Job& job) { return maker->make(model, options, job); },
                 [this](GraphLayoutPtr graphLayout) { onLayoutReady(std::move(graphLayout)); },
                 [this](const QString& message) { emit failed(message); });
}

void GraphView::onLayoutReady(GraphLayoutPtr graphLayout) {
    const bool isOtherGraph = !graphLayout_ || graphLayout_->graph() != graphLayout->graph();
    options_.graph = graphLayout->graph();
    foldings_[options_.graph] = graphLayout->folding;
    GraphLayoutPtr old = std::exchange(graphLayout_, std::move(graphLayout));
    emit graphLayoutChanged();
    if (std::exchange(resetsView_, false) || isOtherGraph)
        emit viewReset();
    if (!options_.reveal.empty())
        emit revealed(std::exchange(options_.reveal, {}));
    if (!graphLayout_->warning.isEmpty())
        emit failed(graphLayout_->warning);
    lane_.discard(std::move(old));
}

} // namespace graft
