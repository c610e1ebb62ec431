#pragma once

#include "model/document/job_lane.h"
#include "model/document/selection.h"
#include "model/layout/layout_builder.h"

namespace graft {

/// The last three need a run.
enum class Coloring { Family, Parameters, Compute, Gradient, ValueRange, Zeros, Time };

/// Which graph of a model is shown and how it is folded. It keeps the picture for that up to date in the background.
class GraphView : public QObject {
    Q_OBJECT

public:
    explicit GraphView(const CardFonts& fonts);

    /// `reveal` is brought into view once the picture is there.
    void setModel(ModelPtr model, const ItemSet& reveal);

    /// Null until the first one is ready; may be of an older model while a new one is being laid out.
    const GraphLayoutPtr& graphLayout() const { return graphLayout_; }
    bool isUpToDate() const { return graphLayout_ && !lane_.isBusy(); }

    Flow flow() const { return options_.flow; }
    bool hidesShapeArithmetic() const { return options_.hideShapeArithmetic; }

    Coloring coloring() const { return coloring_; }
    void setColoring(Coloring coloring);
    /// What a lesson or the step-through points at.
    const ItemSet& spotlight() const { return spotlight_; }
    void setSpotlight(ItemSet items);
    void setFlow(Flow flow);
    void setHidesShapeArithmetic(bool hide);
    void openGraph(GraphId graph);
    /// `block` is one of the current picture's.
    void setBlockOpen(int block, bool open);
    void setAllBlocksOpen(bool open);
    /// Goes to the items' graph, unfolds what hides them, and asks for them to be scrolled into view.
    void reveal(const ItemSet& items);

signals:
    void graphLayoutChanged();
    /// The coloring or the spotlight.
    void emphasisChanged();
    /// The current picture shows these, and the user should see them.
    void revealed(const graft::ItemSet& items);
    /// Nothing of the old view is worth keeping in place.
    void startedAfresh();
    void failed(const QString& message);

private:
    void update();
    void onPicture(GraphLayoutPtr graphLayout);

    ModelPtr model_;
    ViewOptions options_;
    Coloring coloring_ = Coloring::Family;
    ItemSet spotlight_;
    /// For graphs that have not been shown yet; absent to choose by size.
    std::optional<FoldState> firstFolding_;
    std::map<GraphId, FoldState> foldings_;
    GraphLayoutPtr graphLayout_;
    bool startsAfresh_ = true;
    /// Used by the lane's thread alone.
    std::shared_ptr<LayoutBuilder> maker_;
    JobLane lane_;
};

} // namespace graft
