#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace graft {

/// Sizes by the names of their dimensions.
using DimSizes = std::map<std::string, int64_t>;

/// A size in terms of named dimensions, as exporters write them: "past + sequence", "2*s0", "floor(height/2)".
class SizeFormula {
public:
    static SizeFormula ofNumber(int64_t number);
    static SizeFormula ofName(std::string name);
    /// Nothing for a text that is no formula.
    static std::optional<SizeFormula> parse(std::string_view text);

    std::set<std::string> names() const;
    /// Whether it only adds, subtracts and multiplies.
    bool isPolynomial() const;
    /// Rounded down. Nothing if a name has no size, or if the result is beyond any size.
    std::optional<int64_t> valueAt(const DimSizes& sizes) const;
    /// The size of `name` that makes it 0, if it rises or falls evenly with that. The other names must have sizes.
    std::optional<int64_t> rootFor(const std::string& name, const DimSizes& sizes) const;

    SizeFormula operator+(const SizeFormula& other) const { return joined(other, Operation::Add); }
    SizeFormula operator-(const SizeFormula& other) const { return joined(other, Operation::Subtract); }
    SizeFormula operator*(const SizeFormula& other) const { return joined(other, Operation::Multiply); }
    auto operator<=>(const SizeFormula&) const = default;

private:
    class Parser;
    enum class Operation { Number, Name, Add, Subtract, Multiply, Divide, Min, Max, Floor, Ceil };
    struct Step {
        Operation operation;
        int64_t number = 0;
        std::string name{};
        auto operator<=>(const Step&) const = default;
    };

    SizeFormula joined(const SizeFormula& other, Operation operation) const;
    static double combine(Operation operation, double left, double right);

    /// In postfix order.
    std::vector<Step> steps_;
};

} // namespace graft
