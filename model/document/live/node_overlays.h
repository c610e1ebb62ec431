#pragma once

#include "model/document/graph_view.h"
#include "model/document/live/live_check.h"
#include "model/inspect/node_measurements.h"
#include "model/inspect/profile.h"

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

    /// Empty until the overlay of the current model is ready.
    const Overlay& overlay() const { return overlay_; }
    /// Gives a benchmark's times for a model, or null. They are used, so that the cards and its list show the same.
    void setKnownProfiles(std::function<const Profile*(const ModelPtr&)> profileOf) {
        profileOf_ = std::move(profileOf);
    }
    /// To be called when those have changed.
    void renewTimes();
    /// Searches for the first NaN or infinity. It runs the model first if necessary.
    void findNonFinite();
    /// The result of findNonFinite(). The next run clears it.
    const std::vector<NonFinite>& nonFinite() const { return nonFinite_; }
    /// A progress message, or the outcome of work that produced neither an overlay nor a finding.
    const QString& status() const { return status_; }
    bool isBusy() const { return overlayLane_.isBusy() || searchLane_.isBusy(); }
    void cancel();

signals:
    void changed();
    void nonFiniteFound(const graft::ItemRef& item);

private:
    enum class Need { Nothing, Measures, Times };

    void updateOverlay();
    void startSearch();
    void setStatus(const QString& status);

    LiveCheck* live_;
    GraphView* view_;
    std::shared_ptr<const TrialReport> report_;
    /// The kind of overlay and the graph that were last requested.
    std::pair<Need, GraphId> wanted_{Need::Nothing, GraphId::None};
    Overlay overlay_;
    std::function<const Profile*(const ModelPtr&)> profileOf_;
    std::vector<NonFinite> nonFinite_;
    QString status_;
    bool searchesAfterRun_ = false;
    JobLane overlayLane_;
    JobLane searchLane_;
};

} // namespace graft
