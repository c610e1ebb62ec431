#pragma once

#include "model/formula/formula_tokens.h"

namespace graft {

/// A formula as a tree. docs/losses.md describes the language.
struct Formula {
    enum class Kind {
        Number,
        Name,
        QuotedName,
        /// Named by its symbol. A sign is a "-" with one operand.
        Operator,
        Function,
    };

    Kind kind = Kind::Number;
    QString name{};
    double number = 0;
    std::vector<Formula> operands{};
    /// Of its own token.
    TextSpan span{};

    bool isWord(QStringView word) const { return kind == Kind::Name && name == word; }
    /// Whether the test holds for it, or for any part of it.
    bool contains(const std::function<bool(const Formula&)>& test) const;
    bool mentions(QStringView word) const;
    /// Whether `label` serves as a class number.
    bool picksLabel() const;
};

/// Throws a FormulaError.
Formula parseFormula(const QString& text);

} // namespace graft
