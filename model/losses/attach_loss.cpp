#include "model/losses/attach_loss.h"

#include "model/graph/prune.h"
#include "model/losses/loss_editor.h"
#include "model/losses/loss_parts.h"

namespace graft {
namespace {

Model keepOnly(const Model& model, const std::string& loss, const ValueInfo& scored, QStringList& notes) {
    Graph graph = *model.graph;
    graph.outputs = {*graph.findOutput(loss), graph.findOutput(scored.name) ? *graph.findOutput(scored.name) : scored};
    Model trimmed = model;
    trimmed.graph = share(graph);
    Pruned pruned = removeUnused(trimmed);

    std::vector<Loss> losses = readLossRecord(model).losses;
    graph = *pruned.model.graph;
    const auto dropIfUnread = [&](const std::string& name) {
        if (std::ranges::none_of(graph.nodes,
                                 [&](const NodePtr& node) { return std::ranges::count(node->inputs, name) > 0; }))
            std::erase_if(graph.inputs, [&](const ValueInfo& input) { return input.name == name; });
    };
    for (const Loss& other : losses) {
        for (const DataTerm& term : other.dataTerms) {
            dropIfUnread(term.label);
            dropIfUnread(term.weight);
        }
    }
    std::erase_if(losses, [&](const Loss& other) { return !graph.findOutput(other.output); });
    pruned.model.graph = share(std::move(graph));
    if (pruned.nodes > 0)
        notes << Tr::tr("Removed %n node(s) that only the other outputs needed.", nullptr, pruned.nodes);
    return withLossRecord(std::move(pruned.model), losses);
}

/// An output that holds a hand-built loss becomes a term, and so stops being an output.
Model withoutOutput(Model model, const std::string& name) {
    Graph graph = *model.graph;
    std::erase_if(graph.outputs, [&](const ValueInfo& output) { return output.name == name; });
    model.graph = share(std::move(graph));
    return model;
}

void addPenaltiesTo(LossEditor& editor, const std::vector<CheckedPenalty>& penalties, const DataTerm& like) {
    for (const CheckedPenalty& penalty : penalties) {
        for (const PenaltyTerm& term : editor.build(penalty, like))
            editor.add(term);
    }
}

} // namespace

Model attachLoss(const Model& model, const TypeTable& types, const LossTarget& target, LossSettings settings,
                 QStringList& notes, const std::vector<std::string>& teacherNodes) {
    if (!settings.addTo.empty()) {
        requireExtensible(model, types, settings.addTo);
        settings.reduction = settings.reduction.value_or(reductionOfLoss(model, types, settings.addTo));
    }
    if (readLossRecord(model).find(target.value) && settings.score == Score::Value)
        throw Error(Tr::tr("'%1' is a loss already."), toSingleLine(target.value));
    CheckedTerm term = checkTerm(model, types, target, settings, notes);
    std::vector<CheckedPenalty> penalties = checkPenalties(model, types, settings.penalties);
    for (CheckedPenalty& checked : penalties) {
        for (double* coefficient : {&checked.penalty.l1, &checked.penalty.l2, &checked.penalty.scale})
            *coefficient *= settings.scale;
    }

    const bool isHandBuilt = settings.score == Score::Value && target.value != settings.addTo &&
                             std::ranges::count(extensibleLosses(model, types), target.value) > 0;
    LossEditor editor(isHandBuilt ? withoutOutput(model, target.value) : model, notes);
    editor.follow(term);
    editor.follow(penalties);
    const std::string& name = settings.addTo.empty() ? settings.lossName : settings.addTo;
    editor.claim({settings.addTo.empty() ? name : std::string(),
                  settings.addsLabelInput() ? settings.labelName : std::string(), settings.weightName});
    if (settings.addTo.empty())
        editor.beginNew(name, lossElementType(target.type.element));
    else
        editor.beginExtending(name, types.typeOf(model.graph->id, name).element);
    editor.adopt(teacherNodes);
    const DataTerm built = editor.build(term);
    editor.add(built);
    addPenaltiesTo(editor, penalties, built);
    Model result = editor.finish();
    return settings.keepOutputs ? result : keepOnly(result, name, {term.settings.output, target.type}, notes);
}

Model attachPenalties(const Model& model, const TypeTable& types, const std::string& loss, const Penalties& penalties,
                      QStringList& notes) {
    if (penalties.empty())
        throw Error(Tr::tr("No tensor is chosen for a penalty."));
    requireExtensible(model, types, loss);
    std::vector<CheckedPenalty> checked = checkPenalties(model, types, penalties);
    LossEditor editor(model, notes);
    editor.follow(checked);
    editor.beginExtending(loss, types.typeOf(model.graph->id, loss).element);
    DataTerm first = editor.loss().dataTerms.empty() ? DataTerm() : editor.loss().dataTerms.front();
    first.reduction = reductionOfLoss(model, types, loss);
    addPenaltiesTo(editor, checked, first);
    return editor.finish();
}

} // namespace graft
