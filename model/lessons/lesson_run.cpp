#include "model/lessons/lesson_run.h"

#include "model/document/document.h"
#include "model/document/playground.h"
#include "model/lessons/lesson_goals.h"

namespace graft {
namespace {

template <class... Goals>
bool hasGoal(const LessonStep& step) {
    return std::ranges::any_of(step.goals,
                               [](const Goal& goal) { return (std::holds_alternative<Goals>(goal) || ...); });
}

/// Without a solution, such a step does not tell a stray edit from a wanted one.
bool asksForEdit(const LessonStep& step) {
    using namespace goal;
    return hasGoal<HasNode, HasValue, goal::Validity, Applied, JustApplied, Penalized, HasOpset>(step);
}

bool isSolvable(const LessonStep& step) {
    return !step.solution.empty() || !asksForEdit(step);
}

size_t undoesOf(const LessonStep& step) {
    size_t count = 0;
    for (const Action& action : step.solution)
        count += std::holds_alternative<action::Undo>(action) ? std::get<action::Undo>(action).steps : 0;
    return count;
}

} // namespace

LessonRun::LessonRun(Lesson lesson, Document& document, size_t start)
    : QObject(&document), lesson_(std::move(lesson)), document_(&document), states_(lesson_.steps.size()),
      player_(document) {
    document.setExercise();
    document.live().setSetup({lesson_.inputs});
    if (lesson_.playground)
        new Playground(*lesson_.playground, document);
    for (size_t i = 0; i < states_.size(); ++i) {
        const auto blank = [this](const QString& text) {
            return lesson_.hasLiveNumbers ? LiveNumbers::blank(text) : text;
        };
        states_[i].page = {blank(lesson_.steps[i].text), blank(lesson_.steps[i].task), blank(lesson_.steps[i].outcome)};
    }
    check_.setSingleShot(true);
    check_.setInterval(15);
    connect(&check_, &QTimer::timeout, this, &LessonRun::check);
    const auto checkSoon = [this] { check_.start(); };
    connect(&document.live(), &LiveCheck::changed, this, checkSoon);
    connect(&document.watch(), &ValueWatch::changed, this, checkSoon);
    connect(&document.answers(), &AnswerWatch::changed, this, checkSoon);
    connect(&document.explanations(), &ExplainWatch::changed, this, checkSoon);
    connect(&document.origin(), &OriginWatch::changed, this, checkSoon);
    connect(&document.whatIf(), &WhatIfWatch::changed, this, checkSoon);
    connect(&document.selection(), &Selection::changed, this, checkSoon);
    connect(&document.view(), &GraphView::graphLayoutChanged, this, checkSoon);
    connect(&document.view(), &GraphView::emphasisChanged, this, checkSoon);
    connect(&player_, &LessonPlayer::panelNeeded, this, &LessonRun::panelNeeded);
    if (start > 0 && start < states_.size() && std::ranges::all_of(lesson_.steps, isSolvable))
        replayUpTo(position_ = start);
    check_.start();
}

LessonRun* LessonRun::of(const Document& document) {
    return document.findChild<LessonRun*>();
}

void LessonRun::goTo(size_t position) {
    position_ = std::min(position, lesson_.steps.size());
    hint_.clear();
    revealed_ = {};
    lane_.cancel();
    check();
    emit changed();
}

void LessonRun::replayUpTo(size_t position) {
    player_.restore({});
    player_.clearViews();
    for (size_t i = 0; i < position; ++i) {
        player_.then([this, i] {
            states_[i].start = Start{document_->recipe(), document_->model(), document_->live().report(), {}};
        });
        player_.play(lesson_.steps[i], true);
        player_.then([this, i] {
            StepState& state = states_[i];
            state.isDone = true;
            state.asSolved = document_->model();
            state.numbers = std::make_shared<LiveNumbers>(*document_, state.start.value().report);
        });
    }
    player_.then([this] { noteStart(); });
}

bool LessonRun::hasFollowedSolutions() const {
    for (size_t i = 0; i < stepNumber(); ++i) {
        const std::optional<Start>& next = states_[i + 1].start;
        if (!next || next->model != states_[i].asSolved)
            return false;
    }
    return true;
}

void LessonRun::rewind() {
    const size_t number = stepNumber();
    const std::optional<Start> start = states_[number].start;
    const bool isSound = hasFollowedSolutions();
    for (StepState& later : std::span(states_).subspan(number))
        later = {.page = later.page};
    hint_.clear();
    if (!start || (!isSound && std::ranges::all_of(lesson_.steps, isSolvable))) {
        replayUpTo(number);
        return;
    }
    player_.restore(start->recipe);
    player_.then([this, start = *start] {
        document_->selection().set(survivingItems(*document_->model(), start.selection));
        document_->view().openGraph(start.graph);
        document_->live().showSample(start.sample);
        if (hasGoal<goal::Silenced, goal::Painted>(step()))
            document_->whatIf().reset();
        if (hasGoal<goal::Explained>(step()))
            document_->explanations().turnOff();
    });
    player_.then([this, number] {
        if (number > 0 && states_[number - 1].asSolved)
            states_[number - 1].asSolved = document_->model();
        noteStart();
    });
}

void LessonRun::startOver() {
    rewind();
    check_.start();
    emit changed();
}

void LessonRun::showMe() {
    rewind();
    player_.play(step(), false);
    player_.then([this] {
        check();
        if (!isStepDone())
            hint_ = tr("This lesson does not say how to do the step.");
        emit changed();
    });
    emit changed();
}

void LessonRun::skip() {
    rewind();
    player_.play(step(), true);
    player_.then([this] {
        check();
        goTo(position_ + 1);
    });
    emit changed();
}

void LessonRun::noteStart() {
    std::optional<Start>& start = states_[stepNumber()].start;
    start = Start{document_->recipe(),        document_->model(),
                  document_->live().report(), document_->selection().items(),
                  document_->shownGraph(),    document_->answers().shown().sample};
    start->shortfall = firstShortfall();
    revealed_ = {};
    check_.start();
    emit changed();
}

QString LessonRun::firstShortfall() const {
    for (const Goal& goal : step().goals) {
        if (QString shortfall = shortfallOf(goal, *document_, states_[stepNumber()].start.value().model);
            !shortfall.isEmpty())
            return shortfall;
    }
    return {};
}

std::vector<Step> LessonRun::editsMade() const {
    std::vector<Step> edits = document_->recipe();
    edits.erase(edits.begin(), std::ranges::mismatch(edits, states_[stepNumber()].start.value().recipe).in1);
    return edits;
}

QString LessonRun::hintFor(const QString& shortfall) const {
    const Start& start = states_[stepNumber()].start.value();
    const std::vector<Step> edits = editsMade();
    const QStringList expected = passesOf(step());
    const int kept = document_->history().index() - static_cast<int>(edits.size());
    if (isSolvable(step()) && start.recipe.size() - kept > undoesOf(step()))
        return tr("You have undone an earlier step. Redo it with Ctrl+Shift+Z, or press Start over.");
    const auto isStray = [&](const Step& edit) { return !expected.contains(edit.pass); };
    if (const auto stray = std::ranges::find_if(edits, isStray); isSolvable(step()) && stray != edits.end()) {
        return std::ranges::count_if(edits, isStray) > 1
                   ? tr("You have made edits that are not part of this step. Press Start over.")
                   : formatMessage(tr("“%1” is not part of this step. Undo it with Ctrl+Z, or press Start over."),
                                   document_->history().text(kept + static_cast<int>(stray - edits.begin())));
    }
    if (document_->model() != start.model)
        return std::ssize(edits) < expected.size() ? QString() : shortfall;
    // On the way to a node, the step-through selects the others.
    if (hasGoal<goal::Stepping>(step()) && document_->watch().isStepping())
        return {};
    const ItemSet& selected = document_->selection().items();
    const ItemSet lit = itemsNamed(*document_->model(), step().spotlightValues, step().spotlightNodes);
    // For a step that is only a click, the edge and its node are different answers.
    const bool isOnTarget = !hasGoal<goal::Selected>(step()) && std::ranges::any_of(selected, [&](const ItemRef& item) {
        return lit.contains(item) || std::ranges::count(step().spotlightValues, item.name) > 0 ||
               std::ranges::count(step().spotlightNodes, item.name) > 0;
    });
    const bool hasStrayed = !selected.empty() && start.hasSelectionChanged && !isOnTarget;
    if (hasGoal<goal::Selected>(step()) ? hasStrayed : shortfall != start.shortfall)
        return shortfall;
    return hasStrayed ? selectionText(*document_) : QString();
}

void LessonRun::check() {
    if (!isAtRest(*document_) || player_.isPlaying()) {
        check_.start();
        return;
    }
    StepState& state = states_[stepNumber()];
    if (!state.start)
        noteStart();
    Start& start = state.start.value();
    start.hasSelectionChanged = start.hasSelectionChanged || document_->selection().items() != start.selection;
    const QString shortfall = firstShortfall();
    const bool isNews = !state.isDone && shortfall.isEmpty();
    if (isNews) {
        state.isDone = true;
        if (std::ranges::equal(editsMade(), passesOf(step()), {}, &Step::pass))
            state.asSolved = document_->model();
    }
    // A finished step keeps its numbers once its goals no longer hold, or the lesson has moved on.
    const bool hasMovedOn = position_ + 1 < states_.size() && states_[position_ + 1].start;
    if (!state.isDone || isNews || (shortfall.isEmpty() && !hasMovedOn))
        state.numbers = std::make_shared<LiveNumbers>(*document_, state.start.value().report);
    fillPage();
    light();
    QString hint = state.isDone ? QString() : escapedForMarkdown(hintFor(shortfall));
    if (!hint.isEmpty())
        hint = (hint + u' ' + step().hint).trimmed();
    if (std::exchange(hint_, hint) != hint || isNews)
        emit changed();
}

void LessonRun::light() {
    // The step-through has the light while it is on.
    if (document_->watch().isStepping())
        return;
    const bool isOver = isAtRecap() || (isStepDone() && !step().goals.empty());
    const ItemSet lit =
        isOver ? ItemSet() : itemsNamed(*document_->model(), step().spotlightValues, step().spotlightNodes);
    document_->view().setSpotlight(lit);
    ItemSet shown;
    std::ranges::copy_if(lit, std::inserter(shown, shown.end()),
                         [this](const ItemRef& item) { return item.graph == document_->shownGraph(); });
    const GraphLayoutPtr& graphLayout = document_->view().graphLayout();
    if (revealed_.first != shown || revealed_.second.lock() != graphLayout) {
        revealed_ = {shown, graphLayout};
        document_->view().reveal(shown);
    }
}

void LessonRun::fillPage() {
    const size_t number = stepNumber();
    if (!lesson_.hasLiveNumbers || !states_[number].numbers)
        return;
    lane_.submit(
        [numbers = states_[number].numbers, step = step(), isDone = isStepDone()](const Job& job) {
            return Page{numbers->fill(step.text, job), numbers->fill(step.task, job),
                        isDone ? numbers->fill(step.outcome, job) : LiveNumbers::blank(step.outcome)};
        },
        [this, number](const Page& page) {
            if (std::exchange(states_[number].page, page) != page)
                emit changed();
        });
}

} // namespace graft
