#include "model/inputs/window_reach.h"
#include "model/ops/operators.h"

#include <numeric>
#include <unordered_set>

namespace graft {
namespace {

/// No sensible model asks for more, and products of two such numbers do not overflow.
constexpr int64_t maxReach = int64_t{1} << 24;

int64_t boundedReach(double size) {
    return size >= 1 ? static_cast<int64_t>(std::min<double>(size, maxReach)) : 1;
}

/// Works backward from the outputs, so that one pass serves all inputs.
class ReachFinder {
public:
    std::map<std::string, WindowReach> find(const ValueScope& main) {
        std::vector<std::pair<const Node*, const ValueScope*>> nodes;
        forEachNodeInScope(main, [&](const Node& node, const ValueScope& scope) { nodes.emplace_back(&node, &scope); });
        for (const ValueInfo& input : main.graph().inputs) {
            for (const Dim& dim : input.type.dims())
                inputDims_.insert(dim.name);
        }
        inputDims_.erase("");
        for (auto entry = nodes.rbegin(); entry != nodes.rend(); ++entry)
            visit(*entry->first, *entry->second);
        std::map<std::string, WindowReach> byInput;
        for (const ValueInfo& input : main.graph().inputs)
            byInput[input.name] = needs_[input.name].reach;
        return byInput;
    }

private:
    struct Need {
        WindowReach reach;
        bool isScaledUp = false;

        void include(const Need& other) {
            reach = {std::max(reach.span, other.reach.span), std::max(reach.stride, other.reach.stride),
                     std::min(std::lcm(reach.multiple, other.reach.multiple), maxReach)};
            isScaledUp = isScaledUp || other.isScaledUp;
        }
    };

    void visit(const Node& node, const ValueScope& scope) {
        const OperatorInfo& info = operatorOf(node);
        if (info.has(OperatorFlag::IgnoresLength))
            return;
        Need need;
        for (const std::string& output : node.outputs) {
            if (const auto found = needs_.find(output); found != needs_.end())
                need.include(found->second);
        }
        for (const ValueScope* inner : scope.scopesIn(node)) {
            for (size_t slot = 0; inner->isFunction() && slot < inner->graph().inputs.size(); ++slot)
                needs_[node.input(slot)].include(Need(needs_[inner->graph().inputs[slot].name]));
        }
        if (info.has(OperatorFlag::Upsamples))
            need = {.reach = {}, .isScaledUp = true};
        const std::optional<Need> before = needBefore(node, scope, need);
        const size_t carriers = before ? 1 : node.inputs.size();
        need = before.value_or(need);
        if (need.reach.span == 1 && need.reach.stride == 1 && need.reach.multiple == 1 && !need.isScaledUp)
            return;
        for (size_t slot = 0; slot < carriers; ++slot) {
            const Shape shape = scope.shapeOf(node.input(slot));
            // What is fixed but for its batch asks nothing of any length.
            if (shape.size() < 2 || !std::all_of(shape.begin() + 1, shape.end(), std::mem_fn(&Dim::isNumber)) ||
                (shape.size() == 2 && shape[1].number() == 1))
                needs_[node.input(slot)].include(need);
        }
    }

    static Need throughWindow(Need need, int64_t size, int64_t stride, int64_t padding) {
        WindowReach& reach = need.reach;
        reach.span = std::clamp<int64_t>((reach.span - 1) * stride + size - padding, 1, maxReach);
        reach.stride = std::min(reach.stride * stride, maxReach);
        if (need.isScaledUp || reach.multiple > 1)
            reach.multiple = std::min(reach.multiple * stride, maxReach);
        return need;
    }

    static Need throughKernel(const Node& node, const ValueScope& scope, const Need& need) {
        using Integers = std::vector<int64_t>;
        Integers kernel = node.attributeOr<Integers>("kernel_shape", {});
        const Shape weight = scope.shapeOf(node.input(operatorOf(node).weightSlot()));
        for (size_t axis = kernel.size() + 2; axis < weight.size(); ++axis)
            kernel.push_back(weight[axis].number());
        const auto attributeAt = [&](const char* name, size_t axis, int64_t lowest) {
            const Integers values = node.attributeOr<Integers>(name, {});
            return std::clamp(axis < values.size() ? values[axis] : lowest, lowest, maxReach);
        };
        const Shape shape = scope.shapeOf(node.input(0));
        const bool padsItself = node.attributeOr<std::string>("auto_pad", {}).starts_with("SAME");
        std::optional<Need> widest;
        for (size_t axis = 0; axis < kernel.size(); ++axis) {
            if (dimAt(shape, static_cast<int64_t>(axis) + 2).isNumber())
                continue;
            const int64_t size =
                (std::clamp<int64_t>(kernel[axis], 1, maxReach) - 1) * attributeAt("dilations", axis, 1) + 1;
            const int64_t padding =
                padsItself ? size - 1 : attributeAt("pads", axis, 0) + attributeAt("pads", axis + kernel.size(), 0);
            const Need onAxis = throughWindow(need, size, attributeAt("strides", axis, 1), padding);
            widest = widest.value_or(onAxis);
            widest->include(onAxis);
        }
        return widest.value_or(need);
    }

    static Need throughPad(const Node& node, const ValueScope& scope, Need need) {
        std::vector<double> pads = scope.constantOf(node.input(1));
        for (const int64_t pad : node.attributeOr<std::vector<int64_t>>("pads", {}))
            pads.push_back(static_cast<double>(pad));
        if (!pads.empty() && node.attributeOr<std::string>("mode", {}) == "reflect")
            need.reach.span = std::max(need.reach.span, boundedReach(std::ranges::max(pads) + 1));
        return need;
    }

    /// A Reshape that cuts an open dimension of the inputs into frames.
    Need throughReshape(const Node& node, const ValueScope& scope, const Need& need) const {
        const auto fixedCount = [](const Shape& shape) {
            Sizes sizes;
            std::ranges::transform(shape, std::back_inserter(sizes),
                                   [](const Dim& dim) { return std::max<int64_t>(dim.number(), 1); });
            return elementCount(sizes).value_or(1);
        };
        const Shape before = scope.shapeOf(node.input(0));
        const Shape after = scope.shapeOf(node.firstOutput());
        const auto isKnown = [this](const Dim& dim) { return dim.isNumber() || inputDims_.contains(dim.name); };
        if (before.empty() || !std::ranges::all_of(before, isKnown))
            return need;
        const int64_t frame = std::min(fixedCount(after) / std::gcd(fixedCount(after), fixedCount(before)), maxReach);
        Need framed = throughWindow(need, frame, frame, 0);
        framed.reach.multiple = std::min(std::lcm(framed.reach.multiple, frame), maxReach);
        return framed;
    }

    /// What a node that changes the length needs of its first input; nothing for other nodes.
    std::optional<Need> needBefore(const Node& node, const ValueScope& scope, const Need& need) const {
        const auto constant = [&](size_t slot) {
            const std::vector<double> numbers = scope.constantOf(node.input(slot));
            return numbers.empty() ? 1 : boundedReach(numbers.front());
        };
        if (operatorOf(node).has(OperatorFlag::SlidesKernel))
            return throughKernel(node, scope, need);
        if (node.is("STFT")) {
            const int64_t window = std::min(dimAt(scope.shapeOf(node.input(2)), 0).number(), maxReach);
            return throughWindow(need, std::max(window, constant(3)), constant(1), 0);
        }
        if (node.is("Pad"))
            return throughPad(node, scope, need);
        if (node.is("Reshape"))
            return throughReshape(node, scope, need);
        if (node.is("SpaceToDepth")) {
            const int64_t block = std::clamp<int64_t>(node.attributeOr<int64_t>("blocksize", 1), 1, maxReach);
            return throughWindow({need.reach, true}, block, block, 0);
        }
        return std::nullopt;
    }

    std::unordered_set<std::string_view> inputDims_;
    /// By name alone: where graphs share one, the larger need serves both.
    std::unordered_map<std::string_view, Need> needs_;
};

} // namespace

std::map<std::string, WindowReach> findWindowReach(const ValueScope& main) {
    return ReachFinder().find(main);
}

} // namespace graft
