#include "model/document/live/node_overlays.h"

#include "model/graph/traversal.h"

namespace graft {

NodeOverlays::NodeOverlays(LiveCheck& live, GraphView& view) : live_(&live), view_(&view) {
    connect(&live, &LiveCheck::changed, this, &NodeOverlays::updateOverlay);

    connect(&view, &GraphView::graphLayoutChanged, this, &NodeOverlays::updateOverlay);
    connect(&view, &GraphView::emphasisChanged, this, [this] {
        if (view_->coloring() >= Coloring::Outputs && live_->runState() == LiveCheck::RunState::OnRequest && !report_)
            live_->run();
        updateOverlay();
    });
}

void NodeOverlays::updateOverlay() {
    const Coloring coloring = view_->coloring();
    std::pair wanted(Need::Nothing, GraphId::None);
    if (coloring == Coloring::Time)
        wanted.first = Need::Times;
    else if (coloring >= Coloring::ValueRange && view_->graphLayout())
        wanted = {Need::Measures, view_->graphLayout()->graph()};
    const bool isNewRun = std::exchange(report_, live_->report()) != live_->report();
    if (std::exchange(wanted_, wanted) == wanted && !isNewRun)
        return;

    const bool hadResults = isBusy() || !nonFinite_.empty() || !status_.isEmpty() || !overlay_.measures.empty() ||
                            !overlay_.profile.operators.empty();
    overlayLane_.cancel();
    overlay_ = {};
    if (isNewRun) {
        searchLane_.cancel();
        nonFinite_.clear();
    }
    const Profile* known = wanted.first == Need::Times && profileOf_ ? profileOf_(live_->model()) : nullptr;
    if (known)
        overlay_.profile = *known;
    const bool canMeasure = wanted.first != Need::Nothing && !known && report_ && report_->canBeProbed() &&
                            (wanted.first == Need::Times || findGraph(*report_->model, wanted.second));
    if (canMeasure) {
        overlayLane_.submit(
            [report = report_, wanted](const Job& job) {
                RunContext asDeployed = report->runContext();
                asDeployed.options.optimization = Optimization::All;
                return wanted.first == Need::Times ? Overlay{.profile = profileNodes(asDeployed, job)}
                                                   : Overlay{measureNodes(report->runContext(), wanted.second, job)};
            },
            [this](Overlay overlay) {
                overlay_ = std::move(overlay);
                setStatus({});
            },
            [this](const QString& message) {
                setStatus(formatMessage(tr("The nodes could not be measured: %1"), message));
            });
    }
    if (canMeasure || hadResults || known)
        setStatus(canMeasure ? tr("Measuring every node…") : QString());
    if (report_ && std::exchange(searchesAfterRun_, false))
        startSearch();
}

void NodeOverlays::renewTimes() {
    if (wanted_.first != Need::Times)
        return;
    wanted_.first = Need::Nothing;
    updateOverlay();
}

void NodeOverlays::findNonFinite() {
    searchesAfterRun_ = !report_;
    if (report_)
        startSearch();
    else
        live_->run();
}

void NodeOverlays::startSearch() {
    nonFinite_.clear();
    if (!report_->canBeProbed()) {
        setStatus(tr("To search for NaN, the model must load and have its inputs."));
        return;
    }
    searchLane_.submit(
        [report = report_](const Job& job) { return graft::findNonFinite(report->runContext(), job); },
        [this](std::vector<NonFinite> found) {
            nonFinite_ = std::move(found);
            const QString none = report_->trial.result.failure ? tr("No value before the failure has NaN or infinity.")
                                                               : tr("No value has NaN or infinity.");
            setStatus(nonFinite_.empty() ? none : QString());
            if (!nonFinite_.empty())
                emit nonFiniteFound(nonFinite_.front().item);
        },
        [this](const QString& message) { setStatus(formatMessage(tr("The search failed: %1"), message)); });
    setStatus(tr("Looking for NaN and infinity…"));
}

void NodeOverlays::cancel() {
    searchesAfterRun_ = false;
    overlayLane_.cancel();
    searchLane_.cancel();
    setStatus({});
}

void NodeOverlays::setStatus(const QString& status) {
    status_ = status;
    emit changed();
}

} // namespace graft
