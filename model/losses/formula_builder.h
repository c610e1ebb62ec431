#pragma once

#include "model/formula/formula.h"
#include "model/graph/builder.h"
#include "model/runtime/analysis.h"

namespace graft {

struct FormulaOperand {
    Builder::Value value;
    /// A tensor of known rank.
    Type type;
    /// Whether its first axis counts the samples.
    bool hasRows = false;
};

/// By the names that a formula has for them.
using FormulaOperands = std::map<QString, FormulaOperand>;

/// A formula with the model's values that it names.
struct BoundFormula {
    Formula tree;
    FormulaOperands values;
};

/// `ownWords` are left for buildFormula(). Throws a FormulaError for a name that is no numeric tensor of the main
/// graph.
BoundFormula bindFormula(const QString& text, const QStringList& ownWords, const Model& model, const TypeTable& types);

/// Computes in the type `real`. `classAxis` is the axis that softmax and pick use on a value of the rank of `y`. Throws
/// a FormulaError.
FormulaOperand buildFormula(Builder& builder, const BoundFormula& formula, const FormulaOperands& ownWords,
                            int64_t classAxis, DataType real);

/// The names of the functions, in alphabetical order.
QStringList formulaFunctions();

} // namespace graft
