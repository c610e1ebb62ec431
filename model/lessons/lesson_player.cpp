#include "model/lessons/lesson_player.h"

#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "model/document/playground.h"
#include "model/graph/address.h"
#include "model/graph/stored_values.h"
#include "model/lessons/lesson_goals.h"
#include "model/passes/training/loss_options.h"

#include <QJsonArray>

namespace graft {
namespace {

/// Reaches a goal directly, where it says all that this takes.
struct GoalReacher {
    Document& document;
    const std::function<void(const Step&)>& apply;
    const std::function<void(const QString&)>& showPanel;
    const Model& model = *document.model();

    /// The one in the shown graph, if several graphs have that name.
    ItemSet itemNamed(const std::string& name, bool isNode) const {
        const ItemSet all = isNode ? itemsNamed(model, {}, {name}) : itemsNamed(model, {name}, {});
        const auto shown = std::ranges::find(all, document.shownGraph(), &ItemRef::graph);
        return all.empty() ? all : ItemSet{shown == all.end() ? *all.begin() : *shown};
    }

    void operator()(const goal::Selected& goal) const {
        document.goTo(goal.name.empty() ? ItemSet() : itemNamed(goal.name, goal.isNode));
    }
    void operator()(const goal::Viewing& goal) const { document.view().openGraph(graphAt(model, goal.path)); }
    void operator()(const goal::Stepping& /*goal*/) const { showPanel("stepDock"); }
    void operator()(const goal::Overlaid& goal) const { document.view().setColoring(goal.coloring); }
    void operator()(const goal::AtSample& goal) const { document.live().showSample(goal.sample); }
    void operator()(const goal::JustApplied& goal) const { apply({goal.pass}); }

    void operator()(const goal::Explained& goal) const {
        document.explanations().ask({.explainedClass = goal.explainedClass});
        showPanel("runDock");
    }

    void operator()(const goal::Pinned& goal) const {
        for (const ItemRef& item : itemNamed(goal.name, false))
            document.watch().setPinned(item, true);
    }

    void operator()(const goal::Traced& goal) const {
        OriginWatch& origin = document.origin();
        std::vector<Derivation::Source> sources =
            origin.shown() ? origin.shown()->derivation.others : std::vector<Derivation::Source>();
        for (const Derivation::Term& term :
             origin.shown() ? origin.shown()->derivation.terms : std::vector<Derivation::Term>())
            sources.insert(sources.end(), term.sources.begin(), term.sources.end());
        const auto source =
            std::ranges::find(sources, goal.name, [](const auto& any) { return any.element.value.name; });
        if (source != sources.end())
            origin.follow(source->element);
        else if (const ItemSet items = itemNamed(goal.name, false); !items.empty())
            origin.pick(*items.begin());
    }

    void operator()(const goal::Silenced& goal) const {
        if (std::optional<SwitchedOff> off = switchFor(model, itemNamed(goal.name, false))) {
            off->part = goal.part;
            document.selection().set({});
            document.whatIf().switchOff(*off);
            showPanel("runDock");
        }
    }

    void operator()(const goal::Painted& goal) const {
        if (!goal.isPainted)
            document.whatIf().reset();
    }

    void operator()(const goal::Applied& goal) const {
        if (goal.isInHistory)
            apply({goal.pass});
        while (!goal.isInHistory && std::ranges::count(document.recipe(), goal.pass, &Step::pass) > 0)
            document.history().undo();
    }

    void operator()(const goal::HasOpset& goal) const {
        apply({pass_names::setInfo, {{"opsets", QJsonObject{{"", static_cast<qint64>(goal.version)}}}}});
    }

    void operator()(const goal::Penalized& goal) const {
        const double coefficient = goal.coefficient.value_or(0.01);
        const std::vector<Loss> losses = readLossRecord(model).losses;
        if (!losses.empty())
            apply(penaltyStep(losses.front().output,
                              {{goal.tensor, goal.isL1 ? coefficient : 0, goal.isL1 ? 0 : coefficient}}));
    }

    void operator()(const goal::HasValue& goal) const {
        const TensorPtr stored = storedTensor({model.graph.get()}, goal.name);
        for (int64_t i = 0; stored && i < std::min(std::ssize(goal.numbers), stored->count()); ++i) {
            QJsonArray index;
            for (const int64_t place : indexAt(i, stored->dims))
                index << static_cast<qint64>(place);
            apply(
                {pass_names::setCell, {{"name", toQString(goal.name)}, {"index", index}, {"value", goal.numbers[i]}}});
        }
    }

    // Many edits would reach these, so only a solution can.
    void operator()(const goal::HasNode& /*goal*/) const {}
    void operator()(const goal::Weakened& /*goal*/) const {}
    void operator()(const goal::Validity& /*goal*/) const {}
};

} // namespace

bool isAtRest(Document& document) {
    const TrainingRun::State training = document.training().state();
    return document.model() && !document.isBusy() && document.view().isUpToDate() && document.live().hasSettled() &&
           training != TrainingRun::State::Running && training != TrainingRun::State::Stopping &&
           !document.answers().isBusy() && !document.explanations().isBusy() && !document.origin().isBusy() &&
           !document.whatIf().isBusy() && !document.overlays().isBusy();
}

QStringList passesOf(const LessonStep& step) {
    QStringList passes;
    for (const Action& action : step.solution) {
        if (const auto* edit = std::get_if<Step>(&action))
            passes << edit->pass;
        else if (std::holds_alternative<action::Train>(action))
            passes << pass_names::setTensors;
    }
    return passes;
}

LessonPlayer::LessonPlayer(Document& document) : document_(&document) {
    // No one signal tells when all lanes are idle.
    poll_.setInterval(10);
    connect(&poll_, &QTimer::timeout, this, &LessonPlayer::makeNextMove);
}

void LessonPlayer::then(std::function<void()> move) {
    moves_.push_back(std::move(move));
    poll_.start();
}

void LessonPlayer::makeNextMove() {
    while (!moves_.empty() && isAtRest(*document_)) {
        const std::function<void()> move = std::move(moves_.front());
        moves_.pop_front();
        try {
            move();
        } catch (const Error& error) {
            emit document_->noticed(error.message());
        }
    }
    if (moves_.empty())
        poll_.stop();
}

void LessonPlayer::apply(const Step& step) {
    document_->apply(step, [this](const QString& message) { emit document_->noticed(message); });
}

void LessonPlayer::perform(const Action& action, bool isQuick) {
    if (const auto* step = std::get_if<Step>(&action)) {
        apply(*step);
    } else if (const auto* undo = std::get_if<action::Undo>(&action)) {
        document_->history().setIndex(document_->history().index() - undo->steps);
    } else if (const auto* paint = std::get_if<action::PaintStroke>(&action)) {
        document_->whatIf().paintStroke(paint->stroke);
    } else if (std::holds_alternative<action::FindNan>(action)) {
        document_->overlays().findNonFinite();
    } else if (Playground* playground = Playground::of(*document_)) {
        playground->train(!isQuick);
    } else {
        document_->training().start({.inputs = document_->live().setup().inputs.withoutTries()}, false);
        emit panelNeeded("trainDock");
    }
}

void LessonPlayer::play(const LessonStep& step, bool isQuick) {
    const auto atStart = std::make_shared<ModelPtr>();
    then([this, atStart] { *atStart = document_->model(); });
    if (!step.spotlightProperty.isEmpty())
        then([this, nodes = step.spotlightNodes] {
            document_->selection().set(itemsNamed(*document_->model(), {}, nodes));
        });
    for (const Action& action : step.solution)
        then([this, action, isQuick] { perform(action, isQuick); });
    for (const Goal& goal : step.goals) {
        then([this, goal, atStart] {
            if (!shortfallOf(goal, *document_, *atStart).isEmpty())
                std::visit(GoalReacher{*document_, [this](const Step& edit) { apply(edit); },
                                       [this](const QString& name) { emit panelNeeded(name); }},
                           goal);
        });
    }
}

void LessonPlayer::restore(const std::vector<Step>& recipe) {
    document_->training().stop();
    then([this, recipe] {
        const std::vector<Step> present = document_->recipe();
        const auto firstMissing = std::ranges::mismatch(recipe, present).in1;
        document_->history().setIndex(static_cast<int>(firstMissing - recipe.begin()));
        std::for_each(firstMissing, recipe.end(), [this](const Step& step) { apply(step); });
    });
}

void LessonPlayer::clearViews() {
    then([this] {
        document_->selection().set({});
        document_->explanations().turnOff();
        document_->origin().turnOff();
        document_->whatIf().reset();
    });
}

} // namespace graft
