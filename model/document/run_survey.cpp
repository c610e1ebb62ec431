#include "model/document/run_survey.h"

#include "model/graph/traversal.h"

namespace graft {

RunSurvey::RunSurvey(LiveCheck& live, GraphView& view) : live_(&live), view_(&view) {
    connect(&live, &LiveCheck::changed, this, &RunSurvey::follow);
    connect(&view, &GraphView::pictureChanged, this, &RunSurvey::follow);
    connect(&view, &GraphView::emphasisChanged, this, [this] {
        if (view_->colouring() >= Colouring::ValueRange && live_->runState() == LiveCheck::RunState::OnRequest &&
            !report_)
            live_->run();
        follow();
    });
}

void RunSurvey::follow() {
    const Colouring colouring = view_->colouring();
    std::pair wanted(Need::Nothing, GraphId::None);
    if (colouring == Colouring::Time)
        wanted.first = Need::Times;
    else if (colouring >= Colouring::ValueRange && view_->picture())
        wanted = {Need::Measures, view_->picture()->graph()};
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
    const bool canMeasure = wanted.first != Need::Nothing && report_ && report_->canBeProbed() &&
                            (wanted.first == Need::Times || findGraph(*report_->model, wanted.second));
    if (canMeasure) {
        overlayLane_.submit(
            [report = report_, wanted](const Job& job) {
                return wanted.first == Need::Times ? Overlay{.profile = profileNodes(report->subject(), job)}
                                                   : Overlay{measureNodes(report->subject(), wanted.second, job)};
            },
            [this](Overlay overlay) {
                overlay_ = std::move(overlay);
                setStatus({});
            },
            [this](const QString& message) { setStatus(fillIn(tr("Nothing could be measured: %1"), message)); });
    }
    if (canMeasure || hadResults)
        setStatus(canMeasure ? tr("Measuring every node…") : QString());
    if (report_ && std::exchange(searchesAfterRun_, false))
        startSearch();
}

void RunSurvey::findNonFinite() {
    searchesAfterRun_ = !report_;
    if (report_)
        startSearch();
    else
        live_->run();
}

void RunSurvey::startSearch() {
    nonFinite_.clear();
    if (!report_->canBeProbed()) {
        setStatus(tr("The search needs a model that loads, and its inputs."));
        return;
    }
    searchLane_.submit([report = report_](const Job& job) { return graft::findNonFinite(report->subject(), job); },
                       [this](std::vector<NonFinite> found) {
                           nonFinite_ = std::move(found);
                           const QString none = report_->trial.result.failure
                                                    ? tr("No value before the failure has NaN or infinity.")
                                                    : tr("No value has NaN or infinity.");
                           setStatus(nonFinite_.empty() ? none : QString());
                           if (!nonFinite_.empty())
                               emit nonFiniteFound(nonFinite_.front().item);
                       },
                       [this](const QString& message) { setStatus(fillIn(tr("The search failed: %1"), message)); });
    setStatus(tr("Looking for NaN and infinity…"));
}

void RunSurvey::cancel() {
    searchesAfterRun_ = false;
    overlayLane_.cancel();
    searchLane_.cancel();
    setStatus({});
}

void RunSurvey::setStatus(const QString& status) {
    status_ = status;
    emit changed();
}

} // namespace graft
