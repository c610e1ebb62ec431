#include "model/gradients/gradient_path.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"
#include "model/runtime/run.h"

namespace graft {
namespace {

/// A sequence may hold floats, and a value of unknown type may be one.
bool mayCarryGradient(const Type& type) {
    return !type.isTensor() || type.element == DataType::Undefined || isFloat(type.element);
}

/// Such integers stand for real numbers. A gradient either passes them or is refused, and never silently ends there.
bool givesQuantizedValues(const Node& node) {
    return node.opType == "QuantizeLinear" || operatorOf(node).has(OperatorFlag::Quantized | OperatorFlag::Unscaled);
}

std::vector<bool> markedValues(const GraphIndex& index, const std::vector<std::string>& names) {
    std::vector<bool> marks(index.values().size());
    for (const std::string& name : names) {
        if (index.find(name))
            marks[index.numberOf(name)] = true;
    }
    return marks;
}

} // namespace

GradientPath::GradientPath(const GraphIndex& index, const TypeTable& types, const std::vector<std::string>& losses,
                           const std::vector<std::string>& variables)
    : index_(&index), active_(markedValues(index, variables)), reached_(markedValues(index, losses)) {
    std::vector<int> dependents;
    for (const int position : executionOrder(index).nodes) {
        if (!readsActiveValue(position))
            continue;
        dependents.push_back(position);
        for (const std::string& output : index.node(position).outputs) {
            if (!output.empty() && (mayCarryGradient(types.typeOf(index.graph().id, output)) ||
                                    givesQuantizedValues(index.node(position))))
                active_[index.numberOf(output)] = true;
        }
    }
    const auto getsGradient = [this](const std::string& value) { return isActive(value) && isReached(value); };
    for (auto position = dependents.rbegin(); position != dependents.rend(); ++position) {
        const Node& node = index.node(*position);
        if (std::ranges::none_of(node.outputs, getsGradient))
            continue;
        nodes_.push_back(&node);
        for (const GraphIndex::Read& read : index.readsOf(*position))
            reached_[read.value] = true;
    }
}

std::vector<std::string> GradientPath::activeCapturesOf(const Node& node) const {
    std::vector<std::string> names;
    for (const std::string_view captured : capturedValues(node)) {
        if (isActive(captured) && std::ranges::count(names, captured) == 0)
            names.emplace_back(captured);
    }
    return names;
}

void GradientPath::forEachNode(const TypeTable& types,
                               const std::function<void(const Node&, const Node&)>& visit) const {
    for (const Node* node : nodes_) {
        visit(*node, *node);
        for (const Attribute& attribute : node->attributes) {
            for (const GraphPtr& body : attribute.graphs()) {
                std::vector<std::string> variables = activeCapturesOf(*node);
                for (const ValueInfo& input : body->inputs) {
                    if (mayCarryGradient(types.typeOf(body->id, input.name)))
                        variables.push_back(input.name);
                }
                const GraphIndex index(*body);
                GradientPath(index, types, outputNames(*body), variables)
                    .forEachNode(types, [&](const Node& inner, const Node&) { visit(inner, *node); });
            }
        }
    }
}

bool GradientPath::readsActiveValue(int position) const {
    // CastLike reads only the type of its second input.
    const bool readsFirstOnly = index_->node(position).is("CastLike");
    return std::ranges::any_of(index_->readsOf(position), [&](const GraphIndex::Read& read) {
        return active_[read.value] && (!readsFirstOnly || read.slot == 0);
    });
}

bool GradientPath::isMarked(const std::vector<bool>& marks, std::string_view value) const {
    const int number = value.empty() ? GraphIndex::none : index_->numberOf(value);
    return number != GraphIndex::none && marks[number];
}

bool GradientPath::isActive(std::string_view value) const {
    return isMarked(active_, value);
}

bool GradientPath::isReached(std::string_view value) const {
    return isMarked(reached_, value);
}

} // namespace graft
