#include "model/runtime/engine/expression.h"

#include <QtNumeric>

#include <algorithm>
#include <iterator>

namespace graft::engine {
namespace {

/// Beyond these, an expression tells a reader nothing, and repeated products would grow without bound.
constexpr size_t maxTerms = 16;
constexpr size_t maxFactors = 8;

int64_t checkedSum(int64_t a, int64_t b) {
    if (qAddOverflow(a, b, &a))
        throw Undecidable();
    return a;
}

int64_t checkedProduct(int64_t a, int64_t b) {
    if (qMulOverflow(a, b, &a))
        throw Undecidable();
    return a;
}

} // namespace

Expression Expression::ofTerm(Term term) {
    std::ranges::sort(term.factors);
    Expression result;
    result.add(term);
    return result;
}

int64_t Expression::number() const {
    if (!isNumber())
        throw Undecidable();
    return constant_;
}

std::optional<Atom> Expression::asAtom() const {
    if (constant_ == 0 && terms_.size() == 1 && terms_[0].coefficient == 1 && terms_[0].factors.size() == 1)
        return terms_[0].factors[0];
    return std::nullopt;
}

void Expression::add(const Term& term) {
    if (term.factors.empty()) {
        constant_ = checkedSum(constant_, term.coefficient);
        return;
    }
    auto place = std::ranges::lower_bound(terms_, term.factors, {}, &Term::factors);
    if (place == terms_.end() || place->factors != term.factors)
        place = terms_.insert(place, {term.factors, 0});
    place->coefficient = checkedSum(place->coefficient, term.coefficient);
    if (place->coefficient == 0)
        terms_.erase(place);
    if (terms_.size() > maxTerms || term.factors.size() > maxFactors)
        throw Undecidable();
}

std::vector<Expression::Term> Expression::termsWithConstant() const {
    std::vector<Term> all = terms_;
    if (constant_ != 0)
        all.push_back({{}, constant_});
    return all;
}

Expression operator+(Expression a, const Expression& b) {
    a.constant_ = checkedSum(a.constant_, b.constant_);
    for (const Expression::Term& term : b.terms_)
        a.add(term);
    return a;
}

Expression operator*(const Expression& a, const Expression& b) {
    if (a.isNumber() && b.isNumber())
        return checkedProduct(a.constant_, b.constant_);
    Expression result;
    for (const Expression::Term& left : a.termsWithConstant()) {
        for (const Expression::Term& right : b.termsWithConstant()) {
            Expression::Term term{{}, checkedProduct(left.coefficient, right.coefficient)};
            std::ranges::merge(left.factors, right.factors, std::back_inserter(term.factors));
            result.add(term);
        }
    }
    return result;
}

std::optional<Expression> Expression::dividedExactly(const Expression& divisor) const {
    if (divisor == 0)
        return std::nullopt;
    if (divisor == -1)
        return *this * -1;
    // Long division, highest degree first.
    const auto leading = [](const Expression& polynomial) {
        return std::ranges::max(polynomial.termsWithConstant(), [](const Term& a, const Term& b) {
            return std::pair(a.factors.size(), a.factors) < std::pair(b.factors.size(), b.factors);
        });
    };
    const Term lead = leading(divisor);
    Expression quotient;
    Expression rest = *this;
    for (size_t step = 0; rest != 0; ++step) {
        const Term top = leading(rest);
        if (step > maxTerms || top.coefficient == INT64_MIN || top.coefficient % lead.coefficient != 0 ||
            !std::ranges::includes(top.factors, lead.factors))
            return std::nullopt;
        Term part{{}, top.coefficient / lead.coefficient};
        std::ranges::set_difference(top.factors, lead.factors, std::back_inserter(part.factors));
        quotient.add(part);
        rest = rest - ofTerm(part) * divisor;
    }
    return quotient;
}

Expression product(const Expressions& factors) {
    Expression result = 1;
    for (const Expression& factor : factors)
        result = result * factor;
    return result;
}

} // namespace graft::engine
