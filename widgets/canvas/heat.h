#pragma once

#include "model/document/live/node_overlays.h"
#include "model/layout/graph_layout.h"
#include "model/runtime/cost.h"

namespace graft {

/// The quantity that cards are colored by, as in a heat map. A folded block aggregates the cards in it.
class Heat {
public:
    Heat() = default;
    /// For the coloring by gradient, `costs` are the norms.
    Heat(const GraphLayout& graphLayout, Coloring coloring, const MultiplyAdds& costs,
         const NodeOverlays::Overlay& overlay);

    /// A folded block shows its worst layer.
    Heat(const GraphLayout& graphLayout, const ErrorMarks& errors);

    bool isOn() const { return coloring_ != Coloring::Family; }
    /// From 0 to 1.
    float of(size_t item) const;
    /// The item's own numbers, for an overlay of a run; otherwise empty.
    QString captionOf(size_t item) const;
    bool isNotFinite(size_t item) const { return item < measures_.size() && !measures_[item].isFinite(); }

    // For the legend.
    QString title() const;
    QString minText() const;
    QString maxText() const;
    /// The heat at that fraction of the legend's bar.
    double atShare(double share) const;

private:
    bool isLogarithmic() const { return coloring_ == Coloring::ValueRange || coloring_ == Coloring::Error; }
    QString textOf(double amount) const;

    Coloring coloring_ = Coloring::Family;
    std::vector<double> amounts_;
    std::vector<ValueStatistics> measures_;
    std::set<size_t> inFloat_;
    double min_ = 0;
    double max_ = 0;
};

} // namespace graft
