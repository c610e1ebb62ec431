#include "model/formula/formula.h"

#include <algorithm>
#include <cmath>

namespace graft {
namespace {

/// Recursive descent, with one method for each level of precedence.
class FormulaParser {
    using Token = FormulaToken::Kind;

public:
    explicit FormulaParser(const QString& text) : tokens_(tokensOfFormula(text)) {}

    Formula parse() {
        Formula formula = comparison();
        if (next().kind != Token::End)
            throw FormulaError(next().span, next().is(u")") ? Tr::tr("This parenthesis was never opened.")
                                                            : Tr::tr("An operator such as + or * is missing."));
        return formula;
    }

private:
    static constexpr int maxDepth = 50;

    const FormulaToken& next() const { return tokens_[position_]; }

    const FormulaToken* take(std::initializer_list<QStringView> symbols) {
        const bool matches = std::ranges::any_of(symbols, [this](QStringView symbol) { return next().is(symbol); });
        return matches ? &tokens_[position_++] : nullptr;
    }

    static Formula applied(const FormulaToken& symbol, Formula first, std::optional<Formula> second = {}) {
        Formula formula{.kind = Formula::Kind::Operator, .name = symbol.text, .span = symbol.span};
        formula.operands.push_back(std::move(first));
        if (second)
            formula.operands.push_back(std::move(*second));
        return formula;
    }

    Formula comparison() {
        const auto takeComparison = [this] { return take({u"<", u"<=", u">", u">=", u"==", u"!="}); };
        Formula formula = sum();
        if (const FormulaToken* symbol = takeComparison())
            formula = applied(*symbol, std::move(formula), sum());
        if (const FormulaToken* second = takeComparison())
            throw FormulaError(second->span, Tr::tr("Comparisons cannot be chained. Write (a < b) * (b < c)."));
        return formula;
    }

    Formula sum() {
        Formula formula = product();
        while (const FormulaToken* symbol = take({u"+", u"-"}))
            formula = applied(*symbol, std::move(formula), product());
        return formula;
    }

    Formula product() {
        Formula formula = factor();
        while (const FormulaToken* symbol = take({u"*", u"/"}))
            formula = applied(*symbol, std::move(formula), factor());
        return formula;
    }

    /// All nesting passes through here.
    Formula factor() {
        if (++depth_ > maxDepth)
            throw FormulaError(next().span,
                               formatMessage(Tr::tr("A formula may be nested at most %1 levels deep."), maxDepth));
        Formula formula;
        if (const FormulaToken* sign = take({u"-", u"+"})) {
            formula = sign->is(u"-") ? applied(*sign, factor()) : factor();
        } else {
            formula = atom();
            if (const FormulaToken* symbol = take({u"^"}))
                formula = applied(*symbol, std::move(formula), factor());
        }
        --depth_;
        return formula;
    }

    void close(const FormulaToken& opening) {
        if (take({u")"}))
            return;
        if (next().kind == Token::End)
            throw FormulaError(opening.span, Tr::tr("This parenthesis is not closed."));
        throw FormulaError(next().span, Tr::tr("An operator such as + or * is missing."));
    }

    Formula atom() {
        if (const FormulaToken* opening = take({u"("})) {
            Formula inner = comparison();
            close(*opening);
            return inner;
        }
        if (next().is(u"/"))
            throw FormulaError(next().span, Tr::tr("A name with a slash needs quotes, as in '/fc/Gemm_output_0'."));
        if (next().kind == Token::End || next().kind == Token::Symbol)
            throw FormulaError(next().span, Tr::tr("A number, a name or a parenthesis is missing."));
        const FormulaToken& token = tokens_[position_++];
        if (token.kind == Token::Number) {
            const double number = token.text.toDouble();
            if (!std::isfinite(static_cast<float>(number)))
                throw FormulaError(token.span, Tr::tr("The number is too large."));
            return {.number = number, .span = token.span};
        }
        Formula formula{.kind = token.kind == Token::Name ? Formula::Kind::Name : Formula::Kind::QuotedName,
                        .name = token.text,
                        .span = token.span};
        if (const FormulaToken* opening = token.kind == Token::Name ? take({u"("}) : nullptr) {
            formula.kind = Formula::Kind::Function;
            formula.operands.push_back(comparison());
            while (take({u","}))
                formula.operands.push_back(comparison());
            close(*opening);
        }
        return formula;
    }

    std::vector<FormulaToken> tokens_;
    size_t position_ = 0;
    int depth_ = 0;
};

} // namespace

bool Formula::contains(const std::function<bool(const Formula&)>& test) const {
    return test(*this) || std::ranges::any_of(operands, [&](const Formula& operand) { return operand.contains(test); });
}

bool Formula::mentions(QStringView word) const {
    return contains([word](const Formula& part) { return part.isWord(word); });
}

bool Formula::picksLabel() const {
    return contains([](const Formula& part) {
        return part.kind == Kind::Function && part.name == u"pick" && part.operands.back().isWord(u"label");
    });
}

Formula parseFormula(const QString& text) {
    return FormulaParser(text).parse();
}

} // namespace graft
