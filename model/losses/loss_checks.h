#pragma once

#include "model/losses/loss_formulas.h"
#include "model/losses/loss_target.h"

// Settings, checked against a model and joined with what it says of their values. Nothing is changed yet.

namespace graft {

struct CheckedPenalty {
    Penalty penalty;
    /// Without a value for a formula that has no tensor.
    FormulaOperand tensor{};
    /// Whether the tensor has rows for the samples, on whichever axis.
    bool isPerSample = false;
    std::optional<BoundFormula> formula{};
};

struct CheckedTerm {
    /// With the axis and the reduction filled in.
    LossSettings settings;
    FormulaOperand target;
    /// The value that serves as the label, if one does.
    FormulaOperand labelSource{};
    std::optional<BoundFormula> formula{};
};

void requireCoefficient(double value, const QString& what);
/// Throws unless a term can be added to the output.
void requireExtensible(const Model& model, const TypeTable& types, const std::string& name);

std::vector<CheckedPenalty> checkPenalties(const Model& model, const TypeTable& types, const Penalties& penalties);
/// The rank of `target` must be known. Its penalties are left to checkPenalties().
CheckedTerm checkTerm(const Model& model, const TypeTable& types, const LossTarget& target, LossSettings settings,
                      QStringList& notes);

} // namespace graft
