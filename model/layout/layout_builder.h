#pragma once

#include "model/layout/arrange.h"

namespace graft {

struct ViewOptions {
    /// The main graph, if the model has no such graph.
    GraphId graph = GraphId::None;
    Flow flow = Flow::Down;
    bool hideShapeArithmetic = false;
    /// Chosen by the graph's size if absent.
    std::optional<FoldState> folding{};
    /// The blocks around these are unfolded.
    std::set<ItemRef> reveal{};
    bool showEveryNode = false;
    /// Cards get room for a thumbnail of their output.
    bool showsValues = false;
};

/// Turns models into pictures. It remembers the layouts that it has made, so that an edit or a fold costs only the
/// bands that it changes. For one thread at a time.
class LayoutBuilder {
public:
    explicit LayoutBuilder(const CardFonts& fonts) : fonts_(fonts) {}

    GraphLayoutPtr make(const ModelPtr& model, const ViewOptions& options, const Job& job);

private:
    CardFonts fonts_;
    /// The newest, and the one before it, for an undo.
    std::array<std::shared_ptr<const Diagram>, 2> diagrams_;
    BandCache bands_;
    std::array<LevelCache, 2> levels_;
};

} // namespace graft
