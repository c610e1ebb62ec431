#include "model/losses/change_term.h"

#include "model/graph/prune.h"
#include "model/losses/loss_editor.h"
#include "model/losses/loss_parts.h"

namespace graft {
namespace {

size_t dataPositionOf(const TermRef& term) {
    return term.position - (term.loss.base.empty() ? 0 : 1);
}

size_t penaltyPositionOf(const TermRef& term) {
    return dataPositionOf(term) - term.loss.dataTerms.size();
}

void beginChanging(LossEditor& editor, const Model& model, const TypeTable& types, const Loss& loss) {
    editor.beginChanging(loss.output, types.typeOf(model.graph->id, loss.output).element);
}

void rebuildPenalty(LossEditor& editor, size_t position, const CheckedPenalty& checked, Reduction fallback) {
    DataTerm like;
    like.reduction = fallback;
    if (!editor.loss().dataTerms.empty())
        like = editor.loss().dataTerms.front();
    const std::vector<PenaltyTerm> built = editor.build(checked, like);
    if (built.size() != 1)
        throw Error(Tr::tr("A term has one of l1, l2 and a formula. Add another penalty for a second one."));
    const std::string value = std::exchange(editor.loss().penalties[position], built.front()).value;
    editor.replace(value, built.front().value);
}

/// Those on values with a row for each sample follow the first data term's reduction, label and weights.
void rebuildSamplePenalties(LossEditor& editor, const Model& model, const TypeTable& types, const Loss& before) {
    for (size_t position = 0; position < before.penalties.size(); ++position) {
        PenaltyTerm term = before.penalties[position];
        const double coefficient = std::exchange(term.coefficient, 1);
        const CheckedPenalty checked = checkPenalties(model, types, {penaltyOf(term)}).front();
        const bool readsRows = checked.formula && std::ranges::any_of(checked.formula->values, [](const auto& named) {
                                   return named.second.hasRows;
                               });
        if (!checked.isPerSample && !readsRows)
            continue;
        rebuildPenalty(editor, position, checked, reductionOfLoss(model, types, before.output));
        editor.setFactor(editor.loss().penalties[position].value, coefficient);
        editor.loss().penalties[position].coefficient = coefficient;
    }
}

/// A term that is built anew must not read what is computed from it.
void requireNoCycle(const Model& model, const std::string& term, std::vector<std::string> reads,
                    const std::optional<BoundFormula>& formula) {
    if (formula)
        std::ranges::transform(formula->values, std::back_inserter(reads),
                               [](const auto& named) { return named.second.value; });
    const auto index = sharedIndex(model.graph);
    for (const std::string& read : reads) {
        if (!read.empty() && index->ancestorsOf({read})[index->find(term)->producer])
            throw Error(Tr::tr("The term cannot use '%1', which is computed from the term itself."),
                        toSingleLine(read));
    }
}

Model withoutLoss(const Model& model, const TypeTable& types, const Loss& loss) {
    Graph graph = *model.graph;
    std::erase_if(graph.outputs, [&](const ValueInfo& output) { return output.name == loss.output; });
    if (graph.outputs.empty() && !loss.dataTerms.empty())
        graph.outputs.push_back({loss.dataTerms.front().scored, types.typeOf(graph.id, loss.dataTerms.front().scored)});
    if (graph.outputs.empty())
        throw Error(
            Tr::tr("The loss '%1' stays, since the model has no other output. Make its prediction an output first."),
            toSingleLine(loss.output));
    std::vector<Loss> losses = readLossRecord(model).losses;
    std::erase_if(losses, [&](const Loss& other) { return other.output == loss.output; });
    Model bare = withLossRecord(model, losses);
    bare.graph = share(std::move(graph));
    return withoutNewlyUnused(model, bare);
}

} // namespace

const DataTerm* TermRef::data() const {
    const size_t number = dataPositionOf(*this);
    return number < loss.dataTerms.size() ? &loss.dataTerms[number] : nullptr;
}

const PenaltyTerm* TermRef::penalty() const {
    const size_t number = penaltyPositionOf(*this);
    return number < loss.penalties.size() ? &loss.penalties[number] : nullptr;
}

LossSettings settingsOf(const DataTerm& term, const std::string& loss) {
    return {.score = term.score,
            .output = term.chosen.empty() ? term.scored : term.chosen,
            .lossName = loss,
            .labelName = term.label.empty() ? LossSettings().labelName : term.label,
            .weightName = term.weight,
            .reduction = term.reduction,
            .options = term.options,
            .axis = infoOf(term.score).takes(ScoreOption::Axis) ? std::optional(term.axis) : std::nullopt,
            .scale = term.scale,
            .labelFrom = term.labelValue,
            .mask = term.mask,
            .teacher = term.teacher};
}

Penalty penaltyOf(const PenaltyTerm& term) {
    using Norm = PenaltyTerm::Norm;
    return {term.tensor, term.norm == Norm::L1 ? term.coefficient : 0, term.norm == Norm::L2 ? term.coefficient : 0,
            term.formula, term.coefficient};
}

Model withTermFactor(const Model& model, const TypeTable& types, const TermRef& term, double factor,
                     QStringList& notes) {
    requireCoefficient(factor, QStringLiteral("scale"));
    LossEditor editor(model, notes);
    beginChanging(editor, model, types, term.loss);
    Loss& loss = editor.loss();
    if (term.data() || term.penalty()) {
        editor.setFactor(term.listed().value, factor);
        (term.data() ? loss.dataTerms[dataPositionOf(term)].scale
                     : loss.penalties[penaltyPositionOf(term)].coefficient) = factor;
        return editor.finish();
    }
    // The model's own loss has no factor, so it becomes a term like the others.
    const LossSettings settings{.score = Score::Value, .lossName = loss.output, .scale = factor};
    const DataTerm built =
        editor.build(checkTerm(model, types, findLossTarget(model, types, loss.base), settings, notes));
    editor.redirect(std::exchange(loss.base, {}), built.value);
    loss.dataTerms.insert(loss.dataTerms.begin(), built);
    return editor.finish();
}

Model withDataTermChanged(const Model& model, const TypeTable& types, const TermRef& term, const LossTarget& target,
                          const LossSettings& settings, QStringList& notes,
                          const std::vector<std::string>& teacherNodes) {
    const DataTerm& old = *term.data();
    if (settings.reduction == Reduction::None && term.loss.terms().size() > 1)
        throw Error(Tr::tr("A loss with the reduction 'none' cannot be added to another."));
    CheckedTerm checked = checkTerm(model, types, target, settings, notes);
    requireNoCycle(model, old.value, {checked.target.value, checked.labelSource.value}, checked.formula);
    if (old.isEdited)
        notes << Tr::tr("The term was built anew, without the edits of its nodes.");

    LossEditor editor(model, notes);
    editor.follow(checked);
    const bool needsLabel = settings.addsLabelInput() && settings.labelName != old.label;
    editor.claim({needsLabel ? settings.labelName : std::string(),
                  settings.weightName == old.weight ? std::string() : settings.weightName});
    beginChanging(editor, model, types, term.loss);
    editor.adopt(teacherNodes);
    const DataTerm built = editor.build(checked);
    const std::string value = std::exchange(editor.loss().dataTerms[dataPositionOf(term)], built).value;
    editor.replace(value, built.value);
    rebuildSamplePenalties(editor, model, types, term.loss);
    return editor.finish();
}

Model withPenaltyChanged(const Model& model, const TypeTable& types, const TermRef& term, const Penalty& penalty,
                         QStringList& notes) {
    const CheckedPenalty checked = checkPenalties(model, types, {penalty}).front();
    requireNoCycle(model, term.listed().value, {checked.tensor.value}, checked.formula);
    LossEditor editor(model, notes);
    beginChanging(editor, model, types, term.loss);
    rebuildPenalty(editor, penaltyPositionOf(term), checked, reductionOfLoss(model, types, term.loss.output));
    return editor.finish();
}

Model withoutTerm(const Model& model, const TypeTable& types, const TermRef& term, QStringList& notes) {
    if (term.loss.terms().size() == 1)
        return withoutLoss(model, types, term.loss);
    LossEditor editor(model, notes);
    beginChanging(editor, model, types, term.loss);
    Loss& loss = editor.loss();
    if (term.data())
        loss.dataTerms.erase(loss.dataTerms.begin() + static_cast<ptrdiff_t>(dataPositionOf(term)));
    else if (term.penalty())
        loss.penalties.erase(loss.penalties.begin() + static_cast<ptrdiff_t>(penaltyPositionOf(term)));
    else
        loss.base.clear();
    // Only data terms have the shape [1, 1].
    const Type& own = types.typeOf(model.graph->id, loss.output);
    const Type rest =
        loss.base.empty() ? Type::tensorOfSizes(own.element, {}) : types.typeOf(model.graph->id, loss.base);
    editor.declareOutput(loss.dataTerms.empty() ? rest : own);
    editor.remove(term.listed().value);
    if (term.data())
        rebuildSamplePenalties(editor, model, types, term.loss);
    return editor.finish();
}

} // namespace graft
