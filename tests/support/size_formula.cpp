#include "tests/support/size_formula.h"

#include <algorithm>
#include <cctype>
#include <stdexcept>

namespace graft::test {
namespace {

class SizeFormulaReader {
public:
    SizeFormulaReader(std::string formula, const std::map<std::string, int64_t>& names)
        : text_(std::move(formula)), names_(&names) {
        std::erase(text_, ' ');
    }

    int64_t whole() {
        const int64_t value = sum();
        require(place_ == text_.size());
        return value;
    }

private:
    void require(bool holds) const {
        if (!holds)
            throw std::logic_error("Cannot read the size " + text_);
    }

    bool takes(char sign) {
        const bool isNext = place_ < text_.size() && text_[place_] == sign;
        place_ += isNext ? 1 : 0;
        return isNext;
    }

    int64_t sum() {
        int64_t value = takes('-') ? -product() : product();
        while (true) {
            if (takes('+'))
                value += product();
            else if (takes('-'))
                value -= product();
            else
                return value;
        }
    }

    int64_t product() {
        int64_t value = operand();
        while (takes('*'))
            value *= operand();
        return value;
    }

    int64_t operand() {
        const size_t start = place_;
        while (place_ < text_.size() && std::isalnum(static_cast<unsigned char>(text_[place_])))
            ++place_;
        const std::string word = text_.substr(start, place_ - start);
        if (!takes('('))
            return names_->contains(word) ? names_->at(word) : std::stoll(word);
        const int64_t first = sum();
        const int64_t value = takes(',') || takes('/') ? applied(word, first, sum()) : first;
        require(takes(')'));
        return value;
    }

    int64_t applied(const std::string& function, int64_t a, int64_t b) const {
        if (function == "min")
            return std::min(a, b);
        if (function == "max")
            return std::max(a, b);
        if (function == "broadcast")
            return a == 1 ? b : a;
        require(function == "floor" && b > 0);
        return a / b - (a % b < 0 ? 1 : 0);
    }

    std::string text_;
    const std::map<std::string, int64_t>* names_;
    size_t place_ = 0;
};

} // namespace

int64_t valueOfSizeFormula(const std::string& formula, const std::map<std::string, int64_t>& names) {
    return SizeFormulaReader(formula, names).whole();
}

} // namespace graft::test
