#include "model/runtime/engine/symbols.h"

#include <algorithm>

namespace graft::engine {
namespace {

constexpr size_t longestCompoundText = 120;

int64_t flooredQuotient(int64_t dividend, int64_t divisor) {
    return dividend / divisor - (dividend % divisor != 0 && (dividend < 0) != (divisor < 0) ? 1 : 0);
}

} // namespace

Expression Symbols::add(AtomFacts facts) {
    atoms_.push_back(std::move(facts));
    return Expression::ofAtom(static_cast<Atom>(atoms_.size() - 1));
}

Expression Symbols::parse(const std::string& text) {
    auto found = byText_.find(text);
    if (found == byText_.end())
        found = byText_.emplace(text, add({.kind = Kind::Named, .text = text, .lowest = isStrict_ ? 0 : 1})).first;
    return resolved(found->second);
}

std::string Symbols::text(const Expression& expression) {
    const auto [found, isNew] = texts_.try_emplace(expression);
    if (isNew) {
        found->second = spell(expression);
        byText_.try_emplace(found->second, expression);
    }
    return found->second;
}

std::string Symbols::spell(const Expression& expression) const {
    std::string text;
    const auto append = [&](int64_t coefficient, const std::string& factors) {
        const std::string digits = std::to_string(coefficient).substr(coefficient < 0 ? 1 : 0);
        if (coefficient < 0)
            text += text.empty() ? "-" : " - ";
        else if (!text.empty())
            text += " + ";
        if (factors.empty())
            text += digits;
        else
            text += digits == "1" ? factors : digits + '*' + factors;
    };
    for (const Expression::Term& term : expression.terms()) {
        std::string factors;
        for (const Atom atom : term.factors) {
            const AtomFacts& facts = atoms_[atom];
            const bool needsBrackets = facts.kind == Kind::Named && !expression.asAtom() &&
                                       facts.text.find_first_of("+-/") != std::string::npos;
            factors += (factors.empty() ? "" : "*") + (needsBrackets ? '(' + facts.text + ')' : facts.text);
        }
        append(term.coefficient, factors);
    }
    if (expression.constant() != 0 || text.empty())
        append(expression.constant(), {});
    return text;
}

Expression Symbols::unknownSize() {
    return add({.kind = Kind::UnknownSize,
                .text = "?#" + std::to_string(atoms_.size()),
                .lowest = isStrict_ ? 0 : 1,
                .involvesUnknown = true});
}

Expression Symbols::unknownNumber() {
    return add({.kind = Kind::UnknownNumber, .text = "?#" + std::to_string(atoms_.size()), .involvesUnknown = true});
}

bool Symbols::involvesUnknown(const Expression& expression) const {
    return std::ranges::any_of(expression.terms(), [this](const Expression::Term& term) {
        return std::ranges::any_of(term.factors, [this](Atom atom) { return atoms_[atom].involvesUnknown; });
    });
}

Expression Symbols::compound(Kind kind, const Expression& a, const Expression& b, std::optional<int64_t> lowest) {
    const auto [found, isNew] = compounds_.try_emplace({kind, a, b});
    if (!isNew)
        return resolved(found->second);
    const auto operand = [this](const Expression& e) {
        return e.isNumber() || e.asAtom() ? spell(e) : '(' + spell(e) + ')';
    };
    static const std::map<Kind, std::string> functions{
        {Kind::Floor, "floor"}, {Kind::Min, "min"}, {Kind::Max, "max"}, {Kind::Broadcast, "broadcast"}};
    const std::string arguments = kind == Kind::Floor ? operand(a) + '/' + operand(b) : spell(a) + ", " + spell(b);
    std::string text = functions.at(kind) + '(' + arguments + ')';
    const bool tooLong = text.size() > longestCompoundText;
    if (tooLong)
        text = "?#" + std::to_string(atoms_.size());
    return found->second =
               add({kind, std::move(text), a, b, lowest, tooLong || involvesUnknown(a) || involvesUnknown(b)});
}

const Symbols::AtomFacts* Symbols::factsIf(const Expression& expression, Kind kind) const {
    const std::optional<Atom> atom = expression.asAtom();
    return atom && atoms_[*atom].kind == kind ? &atoms_[*atom] : nullptr;
}

bool Symbols::hasOperand(const Expression& whole, Kind kind, const Expression& part) const {
    const AtomFacts* facts = factsIf(whole, kind);
    return facts && (facts->a == part || facts->b == part);
}

std::optional<int64_t> Symbols::lowestOfTerms(const Expression& expression) const {
    Expression total = expression.constant();
    for (const Expression::Term& term : expression.terms()) {
        if (term.coefficient < 0)
            return std::nullopt;
        Expression least = term.coefficient;
        for (const Atom atom : term.factors) {
            const std::optional<int64_t> bound = atoms_[atom].lowest;
            if (!bound || (*bound < 0 && term.factors.size() > 1))
                return std::nullopt;
            least = least * *bound;
        }
        total = total + least;
    }
    return total.number();
}

std::optional<int64_t> Symbols::lowest(const Expression& expression) const {
    const std::optional<int64_t> least = lowestOfTerms(expression);
    const auto noted =
        notedBounds_.empty() ? notedBounds_.end() : notedBounds_.find(expression - expression.constant());
    if (noted == notedBounds_.end())
        return least;
    return std::max(least, std::optional((Expression(noted->second) + expression.constant()).number()));
}

void Symbols::noteSize(const Expression& size) {
    if (!isStrict_ && !size.isNumber() && !isAtLeast(size, 0))
        notedBounds_[size - size.constant()] = (Expression(0) - size.constant()).number();
}

bool Symbols::isAtLeast(const Expression& expression, int64_t bound) const {
    const std::optional<int64_t> least = lowest(expression);
    return least && *least >= bound;
}

Expression Symbols::resolved(const Expression& expression) const {
    const auto hasLearnt = [this](const Expression::Term& term) {
        return std::ranges::any_of(term.factors, [this](Atom atom) { return learnt_.contains(atom); });
    };
    if (std::ranges::none_of(expression.terms(), hasLearnt))
        return expression;
    Expression result = expression.constant();
    for (const Expression::Term& term : expression.terms()) {
        Expression part = term.coefficient;
        for (const Atom atom : term.factors) {
            const auto found = learnt_.find(atom);
            part = part * (found == learnt_.end() ? Expression::ofAtom(atom) : found->second);
        }
        result = result + part;
    }
    return result;
}

Expression Symbols::floorDivide(const Expression& dividend, const Expression& divisor) {
    if (divisor == 0)
        throw Undecidable();
    if (std::optional<Expression> exact = dividend.dividedExactly(divisor))
        return *exact;
    if (divisor.isNumber() && dividend.isNumber())
        return flooredQuotient(dividend.number(), divisor.number());
    if (!isAtLeast(divisor, 1))
        throw Undecidable();
    if (divisor.isNumber()) {
        const Expression variable = dividend - dividend.constant();
        if (const std::optional<Expression> exact = variable.dividedExactly(divisor))
            return *exact + flooredQuotient(dividend.constant(), divisor.number());
        // One floor serves a whole stack of strided convolutions.
        if (const AtomFacts* inner = factsIf(variable, Kind::Floor); inner && inner->b.isNumber())
            return floorDivide(inner->a + inner->b * dividend.constant(), inner->b * divisor);
    }
    std::optional<int64_t> least = lowest(dividend);
    if (least)
        least = divisor.isNumber() ? flooredQuotient(*least, divisor.number()) : std::min<int64_t>(*least, 0);
    return compound(Kind::Floor, dividend, divisor, least);
}

Expression Symbols::min(const Expression& a, const Expression& b) {
    if (a.isNumber() && b.isNumber())
        return std::min(a.number(), b.number());
    if (isAtLeast(b - a, 0))
        return a;
    if (isAtLeast(a - b, 0))
        return b;
    const std::optional<int64_t> least = std::min(lowest(a), lowest(b));
    return compound(Kind::Min, std::min(a, b), std::max(a, b), least);
}

Expression Symbols::max(const Expression& a, const Expression& b) {
    if (a.isNumber() && b.isNumber())
        return std::max(a.number(), b.number());
    if (isAtLeast(a - b, 0) || hasOperand(a, Kind::Max, b))
        return a;
    if (isAtLeast(b - a, 0) || hasOperand(b, Kind::Max, a))
        return b;
    return compound(Kind::Max, std::min(a, b), std::max(a, b), std::max(lowest(a), lowest(b)));
}

/// Whether `clamped` is `size` with an upper limit, so that the two broadcast to `size` if they do at all.
bool Symbols::isClampOf(const Expression& clamped, const Expression& size) {
    const Expression variable = clamped - clamped.constant();
    const Expression target = size - clamped.constant();
    if (!hasOperand(variable, Kind::Min, target))
        return false;
    const AtomFacts& facts = *factsIf(variable, Kind::Min);
    const Expression limit = (facts.a == target ? facts.b : facts.a) + clamped.constant();
    if (!isAtLeast(limit, 1))
        return false;
    // A limit of 1 broadcasts against anything, and so shows nothing.
    if (!isStrict_ && limit != 1)
        learnt_[variable.terms().front().factors.front()] = target;
    return true;
}

Expression Symbols::broadcast(const Expression& a, const Expression& b) {
    if (a == b || b == 1)
        return a;
    if (a == 1 || b.isNumber())
        return b;
    if (a.isNumber() || isClampOf(b, a) || hasOperand(a, Kind::Broadcast, b))
        return a;
    if (isClampOf(a, b) || hasOperand(b, Kind::Broadcast, a))
        return b;
    if (isStrict_ && (involvesUnknown(a) || involvesUnknown(b)))
        return unknownSize();
    if (involvesUnknown(a) || involvesUnknown(b))
        return involvesUnknown(b) ? a : b;
    const bool neitherIsEmpty = isAtLeast(a, 1) && isAtLeast(b, 1);
    if (neitherIsEmpty && (isAtLeast(a - b, 0) || isAtLeast(b - a, 0)))
        return max(a, b);
    return compound(Kind::Broadcast, std::min(a, b), std::max(a, b), neitherIsEmpty ? 1 : 0);
}

} // namespace graft::engine
