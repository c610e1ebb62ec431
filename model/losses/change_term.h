#pragma once

#include "model/annotations/loss_record.h"
#include "model/losses/loss_settings.h"
#include "model/losses/loss_target.h"

namespace graft {

/// One term of one of a model's losses.
struct TermRef {
    Loss loss;
    /// In the order of Loss::terms().
    size_t position = 0;

    /// Null if it is of another kind.
    const DataTerm* data() const;
    const PenaltyTerm* penalty() const;
    LossTerm listed() const { return loss.terms().at(position); }
};

/// What would build the term again.
LossSettings settingsOf(const DataTerm& term, const std::string& loss);
Penalty penaltyOf(const PenaltyTerm& term);

// `types` are those of `model`. What the user should know is added to `notes`.

/// Changes only the term's scale or coefficient, so any edits of its nodes stay.
Model withTermFactor(const Model& model, const TypeTable& types, const TermRef& term, double factor,
                     QStringList& notes);
/// Builds a data term anew, in its old place.
Model withDataTermChanged(const Model& model, const TypeTable& types, const TermRef& term, const LossTarget& target,
                          const LossSettings& settings, QStringList& notes,
                          const std::vector<std::string>& teacherNodes);
/// `penalty` must make one term.
Model withPenaltyChanged(const Model& model, const TypeTable& types, const TermRef& term, const Penalty& penalty,
                         QStringList& notes);
/// With its last term, the loss goes too.
Model withoutTerm(const Model& model, const TypeTable& types, const TermRef& term, QStringList& notes);

} // namespace graft
