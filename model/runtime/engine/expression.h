#pragma once

#include <compare>
#include <cstdint>
#include <exception>
#include <optional>
#include <vector>

namespace graft::engine {

/// A named dimension, or a term that is no polynomial, such as a minimum. Symbols knows what each one is.
using Atom = int;

/// Thrown when shape arithmetic meets what it cannot work out. The result is then simply unknown.
class Undecidable : public std::exception {};

/// A polynomial over atoms with integer coefficients, in a canonical form, so that equal ones compare equal.
class Expression {
public:
    struct Term {
        /// Sorted.
        std::vector<Atom> factors;
        int64_t coefficient = 0;
        auto operator<=>(const Term&) const = default;
    };

    Expression(int64_t number = 0)
        : constant_(number) {} // NOLINT(google-explicit-constructor): numbers are expressions
    static Expression ofAtom(Atom atom) { return ofTerm({{atom}, 1}); }
    static Expression ofTerm(Term term);

    bool isNumber() const { return terms_.empty(); }
    /// Throws Undecidable for anything but a number.
    int64_t number() const;
    int64_t constant() const { return constant_; }
    const std::vector<Term>& terms() const { return terms_; }
    std::optional<Atom> asAtom() const;

    /// The quotient, if the division leaves no remainder whatever the atoms are.
    std::optional<Expression> dividedExactly(const Expression& divisor) const;

    friend Expression operator+(Expression a, const Expression& b);
    friend Expression operator-(const Expression& a, const Expression& b) { return a + b * -1; }
    friend Expression operator*(const Expression& a, const Expression& b);
    auto operator<=>(const Expression&) const = default;

private:
    void add(const Term& term);
    std::vector<Term> termsWithConstant() const;

    int64_t constant_ = 0;
    std::vector<Term> terms_;
};

using Expressions = std::vector<Expression>;

Expression product(const Expressions& factors);

} // namespace graft::engine
