#pragma once

#include "model/runtime/engine/expression.h"

#include <map>
#include <string>
#include <unordered_map>

namespace graft::engine {

/// The atoms of one model, and the arithmetic that needs to know about them. ONNX's inference sees an expression as a
/// dimension whose name is its text, and passes it along like any other name.
///
/// Unless it is strict, a dimension is taken to be at least 1, and an unknown one to fit what it is broadcast with.
class Symbols {
public:
    explicit Symbols(bool isStrict) : isStrict_(isStrict) {}
    bool isStrict() const { return isStrict_; }
    /// The expression with this text; a new named dimension if there is none.
    Expression parse(const std::string& text);
    /// A text that parse() maps back to the expression.
    std::string text(const Expression& expression);

    /// A size that nothing is known about, equal only to itself.
    Expression unknownSize();
    /// The same, but of either sign.
    Expression unknownNumber();
    bool involvesUnknown(const Expression& expression) const;

    Expression floorDivide(const Expression& dividend, const Expression& divisor);
    Expression ceilDivide(const Expression& dividend, const Expression& divisor) {
        return floorDivide(dividend + divisor - 1, divisor);
    }
    Expression min(const Expression& a, const Expression& b);
    Expression max(const Expression& a, const Expression& b);

    /// `size` where it is positive, and 0 elsewhere.
    Expression atLeastZero(const Expression& size) { return max(size, 0); }

    /// The size that two dimensions broadcast to, which for 0 and 1 is 0. That min(seq, 512) broadcasts against seq
    /// shows that it is seq in any run that works, and from then on it is.
    Expression broadcast(const Expression& a, const Expression& b);

    /// Learns from a tensor that has this size that it is not negative. A strict inference learns nothing, since the
    /// tensor may never be computed.
    void noteSize(const Expression& size);

    /// False means "not provably".
    bool isAtLeast(const Expression& expression, int64_t bound) const;

private:
    enum class Kind { Named, UnknownSize, UnknownNumber, Floor, Min, Max, Broadcast };

    struct AtomFacts {
        Kind kind;
        std::string text;
        Expression a{};
        Expression b{};
        std::optional<int64_t> lowest{};
        bool involvesUnknown = false;
    };

    Expression add(AtomFacts facts);
    Expression compound(Kind kind, const Expression& a, const Expression& b, std::optional<int64_t> lowest);
    const AtomFacts* factsIf(const Expression& expression, Kind kind) const;
    bool hasOperand(const Expression& whole, Kind kind, const Expression& part) const;
    bool isClampOf(const Expression& clamped, const Expression& size);
    std::optional<int64_t> lowestOfTerms(const Expression& expression) const;
    std::optional<int64_t> lowest(const Expression& expression) const;
    Expression resolved(const Expression& expression) const;
    std::string spell(const Expression& expression) const;

    bool isStrict_;
    std::vector<AtomFacts> atoms_;
    std::unordered_map<std::string, Expression> byText_;
    std::map<Expression, std::string> texts_;
    std::map<std::tuple<Kind, Expression, Expression>, Expression> compounds_;
    std::map<Atom, Expression> learnt_;
    /// Lower bounds from noteSize(), for expressions without a constant.
    std::map<Expression, int64_t> notedBounds_;
};

} // namespace graft::engine
