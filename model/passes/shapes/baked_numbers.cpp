#include "model/passes/shapes/baked_numbers.h"

#include <cmath>
#include <set>

namespace graft {
namespace {

int64_t oldElementCount(const ProbedShape& shape) {
    int64_t count = 1;
    for (const ProbedSize& size : shape)
        count *= size.old();
    return count;
}

/// As a mean, a variance or a root mean square has it, or the inverse of that.
bool stemsFromCount(double number, int64_t count) {
    const auto n = static_cast<double>(count);
    std::vector<double> forms{n};
    if (count > 3)
        forms.insert(forms.end(), {n - 1, n / (n - 1)});
    if (count > 4)
        forms.push_back(std::sqrt(n));
    const double size = std::abs(number);
    const auto isClose = [](double a, double b) { return std::abs(a - b) <= 1e-6 * b; };
    return std::ranges::any_of(forms, [&](double form) {
        return (size != 1 || count == 1) && (isClose(size, form) || isClose(size, 1 / form));
    });
}

bool passesCountsOn(const Node& node) {
    static const std::set<std::string_view> operators{
        "Cast", "Identity", "Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose", "Sqrt",
        "Neg",  "Abs",      "Add",     "Sub",     "Mul",     "Div",       "ReduceSum", "ReduceMean"};
    return operators.contains(node.opType);
}

} // namespace

std::optional<double> BakedNumberFinder::scalarOf(const std::string& value) {
    const std::optional<ProbedShape> shape = probes_->shapeOf(value);
    const std::optional<Array> elements =
        shape && oldElementCount(*shape) == 1 ? probes_->constantOf(value) : std::nullopt;
    return elements && elements->size() == 1 ? std::optional(elements->numberAt(0)) : std::nullopt;
}

Sizes BakedNumberFinder::countsSummedBy(const Node& node) {
    if (!node.opType.starts_with("Reduce") && !node.is("MatMul") && !node.is("Gemm") && !node.is("Einsum"))
        return {};
    const std::optional<ProbedShape> input = probes_->shapeOf(node.input(0));
    const std::optional<ProbedShape> output = probes_->shapeOf(node.output(0));
    const std::vector<size_t> dropped = input && output ? droppedAxes(*input, *output) : std::vector<size_t>();
    if (dropped.empty())
        return {};
    int64_t changed = 1;
    for (const size_t axis : dropped)
        changed *= (*input)[axis].old();
    const int64_t all = oldElementCount(*input);
    Sizes counts{changed, all / std::max<int64_t>(oldElementCount(*output), 1), all};
    // Halving and doubling are too common to mean a count, except after a plain sum.
    if (!node.is("ReduceSum"))
        std::erase_if(counts, [](int64_t count) { return count <= 2; });
    return counts;
}

void BakedNumberFinder::requireOtherThan(const Sizes& counts, const std::string& scalar) {
    const std::optional<double> number = counts.empty() ? std::nullopt : scalarOf(scalar);
    if (number && std::ranges::any_of(counts, [&](int64_t count) { return stemsFromCount(*number, count); }))
        throw CannotFollow(Tr::tr("The constant '%1' is %2, which seems to count the elements of the old size."),
                           toSingleLine(scalar), *number);
}

void BakedNumberFinder::checkScaling(const Node& node) {
    const size_t constant = node.is("Mul") && probes_->isStatic(node.input(0)) ? 0 : 1;
    if (!probes_->isStatic(node.input(constant)))
        return;
    scales_[node.output(0)] = node.input(constant);
    if (const auto counts = counts_.find(node.input(1 - constant)); counts != counts_.end())
        requireOtherThan(counts->second, node.input(constant));
}

/// A bias has no axis for the steps of a sequence. A table of positions has, even if it was cut to one step.
void BakedNumberFinder::checkRowOfTable(const Node& node) {
    const size_t constant = probes_->isStatic(node.input(0)) ? 0 : 1;
    const std::optional<ProbedShape> table =
        probes_->isStatic(node.input(constant)) ? probes_->shapeOf(node.input(constant)) : std::nullopt;
    if (!table || countChanged(*table) > 0 || oldElementCount(*table) == 1)
        return;
    const FactoredShape axes = tracker_->axesOf(node.input(1 - constant));
    for (size_t axis = 0; axes.size() == table->size() && (*table)[axis].old() == 1; ++axis) {
        const ProbedSize size = sizeOfAxis(axes[axis]);
        if (size.old() == 1 && size.hasChanged() && axes[axis].front().inputAxis.value_or(0) > 0)
            throw CannotFollow(Tr::tr("Its constant '%1' may be a table of positions that was cut to the old size."),
                               toSingleLine(node.input(constant)));
    }
}

void BakedNumberFinder::checkTurns(const Node& loop) {
    const std::optional<Array> turns = probes_->constantOf(loop.input(0));
    if (turns && turns->size() == 1 && turns->integerAt(0) > 1 && tracker_->hasSeenOldSize(turns->integerAt(0)))
        requireOtherThan({turns->integerAt(0)}, loop.input(0));
}

void BakedNumberFinder::takeIn(const Node& node) {
    if (!node.isStandard())
        return;
    if (node.is("Mul") || node.is("Div"))
        checkScaling(node);
    else if (node.is("Add"))
        checkRowOfTable(node);
    else if (node.is("Loop"))
        checkTurns(node);

    Sizes counts = countsSummedBy(node);
    if (const auto scale = scales_.find(node.input(0)); scale != scales_.end() && node.is("ReduceSum"))
        requireOtherThan(counts, scale->second);
    const size_t data = probes_->isStatic(node.input(0)) ? 1 : 0;
    const auto earlier = counts_.find(node.input(data));
    const bool readsNoOtherData = node.input(1 - data).empty() || probes_->isStatic(node.input(1 - data));
    if (counts.empty() && earlier != counts_.end() && passesCountsOn(node) && readsNoOtherData)
        counts = earlier->second;
    if (!counts.empty())
        counts_[node.output(0)] = std::move(counts);
}

} // namespace graft
