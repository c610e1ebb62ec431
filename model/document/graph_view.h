#pragma once

#include "model/document/job_lane.h"
#include "model/document/selection.h"
#include "model/layout/layout_builder.h"

namespace graft {

/// Those from Outputs on need a run of the model.
enum class Coloring {
    Family,
    Parameters,
    Trained,
    Compute,
    Gradient,
    Error,
    Outputs,
    Backpropagation,
    ValueRange,
    Zeros,
    Time
};

/// These keep the colors, and add a panel to each card.
inline bool addsPanels(Coloring coloring) {
    return coloring == Coloring::Outputs || coloring == Coloring::Backpropagation;
}

/// What the coloring by error shows.
struct ErrorMarks {
    /// Each layer's own SQNR.
    std::unordered_map<NodeId, double> sqnr{};
    /// The layers that a quantization leaves out.
    std::set<NodeId> inFloat{};
};

/// Holds which graph of a model is shown and how it is folded, and lays it out again in the background when that
/// changes.
class GraphView : public QObject {
    Q_OBJECT

public:
    explicit GraphView(const CardFonts& fonts);

    /// `reveal` is scrolled into view once the new layout is ready.
    void setModel(ModelPtr model, const ItemSet& reveal);

    /// Null until the first layout is ready. While a new model is being laid out, this is still the old one's layout.
    const GraphLayoutPtr& graphLayout() const { return graphLayout_; }
    bool isUpToDate() const { return graphLayout_ && !lane_.isBusy(); }

    Flow flow() const { return options_.flow; }
    bool hidesShapeArithmetic() const { return options_.hideShapeArithmetic; }
    bool showsEveryNode() const { return options_.showEveryNode; }

    Coloring coloring() const { return coloring_; }
    void setColoring(Coloring coloring);
    const ErrorMarks& errors() const { return errors_; }
    /// Also colors by them.
    void showErrors(ErrorMarks errors);
    /// What a lesson or the step-through points at.
    const ItemSet& spotlight() const { return spotlight_; }
    void setSpotlight(ItemSet items);
    void setFlow(Flow flow);
    void setHidesShapeArithmetic(bool hide);
    void setShowsEveryNode(bool show);
    void openGraph(GraphId graph);
    /// `block` is one of the current layout's.
    void setBlockOpen(int block, bool open);
    void setAllBlocksOpen(bool open);
    /// For the graphs that have not been shown yet.
    void setFirstFolding(FoldState folding) { firstFolding_ = std::move(folding); }
    /// The next layout of that graph is folded and shown as if it had just been opened.
    void forgetFolding(GraphId graph);
    /// Goes to the items' graph, unfolds what hides them, and asks for them to be scrolled into view.
    void reveal(const ItemSet& items);

signals:
    void graphLayoutChanged();
    /// The coloring or the spotlight has changed.
    void emphasisChanged();
    /// These items are in the current layout, and should be scrolled into view.
    void revealed(const graft::ItemSet& items);
    /// The new layout is unrelated to the old one, so the scroll position and zoom should be reset.
    void viewReset();
    void failed(const QString& message);

private:
    void update();
    void onLayoutReady(GraphLayoutPtr graphLayout);

    ModelPtr model_;
    ViewOptions options_;
    Coloring coloring_ = Coloring::Family;
    ErrorMarks errors_;
    ItemSet spotlight_;
    /// The folding for graphs that have not been shown yet. If empty, it depends on the graph's size.
    std::optional<FoldState> firstFolding_;
    std::map<GraphId, FoldState> foldings_;
    GraphLayoutPtr graphLayout_;
    bool resetsView_ = true;
    /// Used by the lane's thread alone.
    std::shared_ptr<LayoutBuilder> builder_;
    JobLane lane_;
};

} // namespace graft
