#include "model/lessons/lesson_run.h"

#include "model/document/document.h"
#include "model/graph/traversal.h"
#include "model/lessons/lesson_goals.h"

namespace graft {
namespace {

ItemSet litItems(const LessonStep& step, const Model& model) {
    ItemSet items;
    forEachGraph(model, [&](const GraphSite& site) {
        forEachDefinition(*site.graph, [&](std::string_view name) {
            if (std::ranges::count(step.spotlightValues, name) > 0)
                items.insert(refToValue(*site.graph, name));
        });
        for (const NodePtr& node : site.graph->nodes) {
            if (std::ranges::count(step.spotlightNodes, node->name) +
                    std::ranges::count(step.spotlightNodes, node->firstOutput()) >
                0)
                items.insert(ItemRef::ofNode(site.graph->id, node->id));
        }
    });
    return items;
}

} // namespace

LessonRun::LessonRun(Lesson lesson, Document& document)
    : QObject(&document), lesson_(std::move(lesson)), document_(&document), done_(lesson_.steps.size()) {
    document.live().setSetup({lesson_.inputs});
    debounce_.setSingleShot(true);
    connect(&debounce_, &QTimer::timeout, this, &LessonRun::checkGoals);
    const auto lookSoon = [this] { debounce_.start(0); };
    connect(&document.live(), &LiveCheck::changed, this, lookSoon);
    connect(&document.watch(), &ValueWatch::changed, this, lookSoon);
    connect(&document.selection(), &Selection::changed, this, lookSoon);
    connect(&document.view(), &GraphView::graphLayoutChanged, this, lookSoon);
}

LessonRun* LessonRun::of(const Document& document) {
    return document.findChild<LessonRun*>();
}

void LessonRun::goTo(size_t position) {
    position_ = std::min(position, lesson_.steps.size() - 1);
    checkGoals();
    emit changed();
    const ItemSet& lit = document_->view().spotlight();
    if (!lit.empty() && lit.begin()->graph == document_->shownGraph())
        document_->view().reveal(lit);
}

void LessonRun::checkGoals() {
    if (!document_->model())
        return;
    const bool isNews = !isStepDone() && std::ranges::all_of(step().goals, [this](const Goal& goal) {
        return isReached(goal, *document_);
    });
    if (isNews)
        done_[position_] = true;
    // The step-through has the light while it is on.
    if (!document_->watch().isStepping())
        document_->view().setSpotlight(isStepDone() && !step().goals.empty() ? ItemSet()
                                                                             : litItems(step(), *document_->model()));
    if (isNews)
        emit changed();
}

} // namespace graft
