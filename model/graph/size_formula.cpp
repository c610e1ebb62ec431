#include "model/graph/size_formula.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

namespace graft {

class SizeFormula::Parser {
public:
    explicit Parser(std::string_view text) : rest_(text) {}

    std::optional<SizeFormula> parse() {
        readSum();
        skipSpaces();
        return isValid_ && rest_.empty() ? std::optional(std::move(formula_)) : std::nullopt;
    }

private:
    void skipSpaces() {
        while (rest_.starts_with(' '))
            rest_.remove_prefix(1);
    }

    bool take(std::string_view mark) {
        skipSpaces();
        const bool isThere = isValid_ && rest_.starts_with(mark);
        if (isThere)
            rest_.remove_prefix(mark.size());
        return isThere;
    }

    void expect(std::string_view mark) { isValid_ = take(mark); }
    void add(Operation operation) { formula_.steps_.push_back({operation}); }

    void readSum() {
        readProduct();
        while (true) {
            const bool adds = take("+");
            if (!adds && !take("-"))
                return;
            readProduct();
            add(adds ? Operation::Add : Operation::Subtract);
        }
    }

    void readProduct() {
        readFactor();
        while (true) {
            const bool multiplies = take("*");
            const bool roundsDown = !multiplies && take("//");
            if (!multiplies && !roundsDown && !take("/"))
                return;
            readFactor();
            add(multiplies ? Operation::Multiply : Operation::Divide);
            if (roundsDown)
                add(Operation::Floor);
        }
    }

    void readFactor() {
        if (take("(")) {
            readSum();
            expect(")");
            return;
        }
        if (take("-")) {
            add(Operation::Number);
            readFactor();
            add(Operation::Subtract);
            return;
        }
        const auto isLetter = [](unsigned char letter) { return std::isalnum(letter) || letter == '_'; };
        const std::string word(rest_.begin(), std::ranges::find_if_not(rest_, isLetter));
        rest_.remove_prefix(word.size());
        int64_t number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (word.empty())
            isValid_ = false;
        else if (error == std::errc() && end == word.data() + word.size())
            formula_.steps_.push_back({Operation::Number, number});
        else if (take("("))
            readCall(word);
        else
            formula_.steps_.push_back({Operation::Name, 0, word});
    }

    void readCall(const std::string& function) {
        static const std::map<std::string, Operation> functions{{"min", Operation::Min},     {"Min", Operation::Min},
                                                                {"max", Operation::Max},     {"Max", Operation::Max},
                                                                {"floor", Operation::Floor}, {"ceil", Operation::Ceil},
                                                                {"ceiling", Operation::Ceil}};
        const auto found = functions.find(function);
        if (found == functions.end()) {
            isValid_ = false;
            return;
        }
        readSum();
        if (found->second == Operation::Min || found->second == Operation::Max) {
            expect(",");
            readSum();
        }
        expect(")");
        add(found->second);
    }

    std::string_view rest_;
    SizeFormula formula_;
    bool isValid_ = true;
};

SizeFormula SizeFormula::ofNumber(int64_t number) {
    SizeFormula formula;
    formula.steps_.push_back({Operation::Number, number});
    return formula;
}

SizeFormula SizeFormula::ofName(std::string name) {
    SizeFormula formula;
    formula.steps_.push_back({Operation::Name, 0, std::move(name)});
    return formula;
}

std::optional<SizeFormula> SizeFormula::parse(std::string_view text) {
    // This also bounds the parser's recursion.
    constexpr size_t maxLength = 256;
    return text.size() <= maxLength ? Parser(text).parse() : std::nullopt;
}

std::set<std::string> SizeFormula::names() const {
    std::set<std::string> names;
    for (const Step& step : steps_) {
        if (step.operation == Operation::Name)
            names.insert(step.name);
    }
    return names;
}

bool SizeFormula::isPolynomial() const {
    return std::ranges::all_of(steps_, [](const Step& step) { return step.operation <= Operation::Multiply; });
}

double SizeFormula::combine(Operation operation, double left, double right) {
    switch (operation) {
    case Operation::Add:
        return left + right;
    case Operation::Subtract:
        return left - right;
    case Operation::Multiply:
        return left * right;
    case Operation::Divide:
        return left / right;
    case Operation::Min:
        return std::min(left, right);
    default:
        return std::max(left, right);
    }
}

std::optional<int64_t> SizeFormula::valueAt(const DimSizes& sizes) const {
    std::vector<double> stack;
    for (const Step& step : steps_) {
        if (step.operation == Operation::Number) {
            stack.push_back(static_cast<double>(step.number));
        } else if (step.operation == Operation::Name) {
            const auto size = sizes.find(step.name);
            if (size == sizes.end())
                return std::nullopt;
            stack.push_back(static_cast<double>(size->second));
        } else if (step.operation == Operation::Floor || step.operation == Operation::Ceil) {
            stack.back() = step.operation == Operation::Floor ? std::floor(stack.back()) : std::ceil(stack.back());
        } else {
            const double right = stack.back();
            stack.pop_back();
            stack.back() = combine(step.operation, stack.back(), right);
        }
    }
    constexpr double largestExact = 0x1p53;
    if (stack.empty() || !std::isfinite(stack.back()) || std::abs(stack.back()) > largestExact)
        return std::nullopt;
    return static_cast<int64_t>(std::floor(stack.back()));
}

std::optional<int64_t> SizeFormula::rootFor(const std::string& name, const DimSizes& sizes) const {
    DimSizes own;
    for (const std::string& other : names()) {
        if (other != name)
            own[other] = sizes.at(other);
    }
    const auto at = [&](int64_t size) {
        own[name] = size;
        return valueAt(own);
    };
    // Usual divisors divide it, so that rounding does not bend the slope.
    constexpr int64_t far = 15360;
    const std::optional<int64_t> first = at(0);
    const std::optional<int64_t> second = at(far);
    if (!first || !second || first == second)
        return std::nullopt;
    const double crossing = static_cast<double>(*first) * far / static_cast<double>(*first - *second);
    const int64_t root = std::llround(std::clamp(crossing, -1.0, 0x1p53));
    return root >= 0 && at(root) == 0 ? std::optional(root) : std::nullopt;
}

SizeFormula SizeFormula::joined(const SizeFormula& other, Operation operation) const {
    SizeFormula formula = *this;
    formula.steps_.insert(formula.steps_.end(), other.steps_.begin(), other.steps_.end());
    formula.steps_.push_back({operation});
    return formula;
}

} // namespace graft
