#include "model/inputs/size_demands.h"
#include "model/ops/operators.h"

#include <algorithm>

namespace graft {
namespace {

/// For an operator that takes the past keys, and the past values in the next slot.
std::optional<size_t> pastKeySlotOf(const OperatorInfo& info) {
    for (size_t slot = 0; slot + 1 < info.inputs.size(); ++slot) {
        if (info.inputs[slot].meaning == InputRole::Cache && info.inputs[slot + 1].meaning == InputRole::Cache)
            return slot;
    }
    return std::nullopt;
}

class DemandFinder {
public:
    explicit DemandFinder(const std::set<std::string>& names) : names_(names) {}

    SizeDemands find(const ValueScope& main) {
        forEachNodeInScope(main, [this](const Node& node, const ValueScope& scope) {
            node_ = &node;
            scope_ = &scope;
            visitJoin();
            visitLayer();
            visitAttention();
            visitPick();
        });
        return std::move(demands_);
    }

private:
    Shape shapeAt(size_t slot) const { return scope_->shapeOf(node_->input(slot)); }
    Dim inputDim(size_t slot, int64_t axis) const { return dimAt(shapeAt(slot), axis); }
    int64_t attribute(std::string_view name, int64_t fallback = 0) const { return node_->attributeOr(name, fallback); }
    int64_t floatCount(std::string_view name) const {
        return std::ssize(node_->attributeOr<std::vector<float>>(name, {}));
    }

    std::optional<SizeFormula> formulaOf(const Dim& dim) const {
        if (dim.isNumber())
            return SizeFormula::ofNumber(dim.number());
        if (names_.contains(dim.name))
            return SizeFormula::ofName(dim.name);
        std::optional<SizeFormula> formula = SizeFormula::parse(dim.name);
        if (!formula || !formula->isPolynomial() ||
            !std::ranges::all_of(formula->names(), [this](const std::string& name) { return names_.contains(name); }))
            return std::nullopt;
        return formula;
    }

    void equate(const Dim& a, const Dim& b) {
        if (a.isUnknown() || b.isUnknown() || a.name == b.name)
            return;
        // A branch often serves only the case that a size is 1.
        if (scope_->outer() && !scope_->isFunction() && (a.number() == 1 || b.number() == 1))
            return;
        const std::optional<SizeFormula> left = formulaOf(a);
        const std::optional<SizeFormula> right = formulaOf(b);
        if (left && right)
            demands_.differences.insert(*left - *right);
    }

    void equate(const Dim& dim, int64_t size) {
        if (size > 0)
            equate(dim, Dim::of(size));
    }

    /// Lines the shapes up from the right, but for their last `skipped` axes.
    void broadcast(const Shape& a, const Shape& b, int64_t skipped = 0) {
        for (int64_t axis = -1 - skipped; -axis <= std::min(std::ssize(a), std::ssize(b)); --axis) {
            if (dimAt(a, axis).number() != 1 && dimAt(b, axis).number() != 1)
                equate(dimAt(a, axis), dimAt(b, axis));
        }
    }

    void visitJoin() {
        if (operatorOf(*node_).has(OperatorFlag::Broadcasts | OperatorFlag::BroadcastsToFirst)) {
            for (size_t slot = 1; slot < node_->inputs.size(); ++slot)
                broadcast(shapeAt(slot - 1), shapeAt(slot));
            if (node_->inputs.size() > 2)
                broadcast(shapeAt(0), shapeAt(2));
        } else if (node_->is("Concat")) {
            const Shape first = shapeAt(0);
            const int64_t joined = attribute("axis") + (attribute("axis") < 0 ? std::ssize(first) : 0);
            for (size_t slot = 1; slot < node_->inputs.size(); ++slot) {
                const Shape other = shapeAt(slot);
                for (int64_t axis = 0; axis < std::ssize(first); ++axis) {
                    if (axis != joined)
                        equate(first[axis], dimAt(other, axis));
                }
            }
        } else if (node_->is("Reshape")) {
            visitReshape();
        }
    }

    void visitReshape() {
        const std::vector<double> target = scope_->constantOf(node_->input(1));
        const Shape shape = shapeAt(0);
        if (scope_->outer() || target.empty() || shape.empty() || std::ranges::min(target) < 1)
            return;
        double count = 1;
        for (const double size : target)
            count *= size;
        SizeFormula product = SizeFormula::ofNumber(1);
        for (const Dim& dim : shape) {
            const std::optional<SizeFormula> factor = formulaOf(dim);
            if (!factor)
                return;
            product = product * *factor;
        }
        if (count <= INT32_MAX && !product.names().empty())
            demands_.differences.insert(product - SizeFormula::ofNumber(static_cast<int64_t>(count)));
    }

    void visitLayer() {
        const std::string& op = node_->opType;
        const size_t weight = operatorOf(*node_).weightSlot();
        if (op == "MatMul" || op == "MatMulInteger" || op == "QLinearMatMul") {
            const Shape right = shapeAt(weight);
            equate(inputDim(0, -1), dimAt(right, right.size() == 1 ? 0 : -2));
            broadcast(shapeAt(0), right, 2);
        } else if (op == "Gemm") {
            equate(inputDim(0, attribute("transA") ? 0 : 1), inputDim(1, attribute("transB") ? 1 : 0));
        } else if (op == "MatMulNBits") {
            equate(inputDim(0, -1), attribute("K"));
        } else if (op == "Conv" || op == "ConvInteger" || op == "QLinearConv" || op == "FusedConv") {
            equate(inputDim(0, 1), elementCount({inputDim(weight, 1).number(), attribute("group", 1)}).value_or(0));
        } else if (op == "ConvTranspose" || op == "BatchNormalization" || op == "InstanceNormalization") {
            equate(inputDim(0, 1), inputDim(1, 0));
        } else if (op == "LSTM" || op == "GRU" || op == "RNN") {
            const int64_t batchAxis = attribute("layout") == 0 ? 1 : 0;
            equate(inputDim(0, 2), inputDim(1, 2));
            equate(inputDim(4, 0), inputDim(0, batchAxis));
            for (const size_t state : {5, 6}) {
                equate(inputDim(state, batchAxis), inputDim(0, batchAxis));
                equate(inputDim(state, 1 - batchAxis), inputDim(1, 0));
                equate(inputDim(state, 2), inputDim(2, 2));
            }
        } else if (op == "Scaler" && floatCount("scale") > 1) {
            equate(inputDim(0, -1), floatCount("scale"));
        } else if ((op == "LinearClassifier" || op == "LinearRegressor") && floatCount("intercepts") > 0) {
            equate(inputDim(0, 1), floatCount("coefficients") / floatCount("intercepts"));
        }
    }

    /// A cache is [batch, heads, past, size of a head].
    void visitAttention() {
        const std::optional<size_t> pastKey = pastKeySlotOf(operatorOf(*node_));
        if (!pastKey)
            return;
        const int64_t queryHeads = attribute("num_heads", attribute("q_num_heads"));
        const int64_t heads = attribute("kv_num_heads", queryHeads);
        if (std::min(heads, queryHeads) < 0 || std::max(heads, queryHeads) > INT32_MAX)
            return;
        for (const size_t part : {0, 1}) {
            const Shape past = shapeAt(*pastKey + part);
            const Shape present = shapeAt(1 + part);
            const bool isPacked = node_->input(1).empty();
            equate(dimAt(past, 0), inputDim(0, 0));
            if (present.size() == 4) {
                equate(dimAt(past, 1), present[1]);
                equate(dimAt(past, 3), present[3]);
            } else if (heads > 0) {
                equate(dimAt(past, 1), heads);
                equate(dimAt(past, 3), isPacked ? inputDim(0, 2).number() / (queryHeads + 2 * heads)
                                                : dimAt(present, 2).number() / heads);
            }
        }
    }

    /// An axis must have the elements that are picked from it.
    void visitPick() {
        const bool isTopK = node_->is("TopK");
        if (!isTopK && !node_->is("Gather"))
            return;
        const std::string name = inputDim(0, attribute("axis", isTopK ? -1 : 0)).name;
        if (!names_.contains(name))
            return;
        for (const double number : scope_->constantOf(node_->input(1))) {
            const double size = isTopK || number < 0 ? std::abs(number) : number + 1;
            if (size <= INT32_MAX)
                demands_.minimums[name] = std::max(demands_.minimums[name], static_cast<int64_t>(size));
        }
    }

    const std::set<std::string>& names_;
    const Node* node_ = nullptr;
    const ValueScope* scope_ = nullptr;
    SizeDemands demands_;
};

} // namespace

SizeDemands findSizeDemands(const ValueScope& main, const std::set<std::string>& names) {
    return DemandFinder(names).find(main);
}

} // namespace graft
