#pragma once

#include "model/document/graph_view.h"
#include "model/document/live/live_check.h"
#include "model/inspect/node_measurements.h"

namespace graft {

/// Keeps what the view's coloring needs up to date with the last run, and looks for NaN on request.
class NodeOverlays : public QObject {
    Q_OBJECT

public:
    struct Overlay {
        NodeMeasures measures{};
        Profile profile{};
    };

    NodeOverlays(LiveCheck& live, GraphView& view);

    /// Empty while there is none for the current model.
    const Overlay& overlay() const { return overlay_; }
    /// Runs the model first if need be.
    void findNonFinite();
    /// The answer to that, until the next run.
    const std::vector<NonFinite>& nonFinite() const { return nonFinite_; }
    /// What is being done, or what came of it if that is no overlay and no finding.
    const QString& status() const { return status_; }
    bool isBusy() const { return overlayLane_.isBusy() || searchLane_.isBusy(); }
    void cancel();

signals:
    void changed();
    void nonFiniteFound(const graft::ItemRef& item);

private:
    enum class Need { Nothing, Measures, Times };

    void follow();
    void startSearch();
    void setStatus(const QString& status);

    LiveCheck* live_;
    GraphView* view_;
    std::shared_ptr<const TrialReport> report_;
    /// What the overlay is of, or is being made for.
    std::pair<Need, GraphId> wanted_{Need::Nothing, GraphId::None};
    Overlay overlay_;
    std::vector<NonFinite> nonFinite_;
    QString status_;
    bool searchesAfterRun_ = false;
    JobLane overlayLane_;
    JobLane searchLane_;
};

} // namespace graft
