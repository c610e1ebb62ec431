#include "model/inputs/value_scope.h"

#include <unordered_set>

namespace graft {

ValueScope::ValueScope(const Model& model, const TypeTable& types)
    : model_(&model), types_(&types), index_(sharedIndex(model.graph)), ownedScopes_(std::make_unique<Scopes>()),
      scopes_(ownedScopes_.get()) {}

ValueScope::ValueScope(const GraphPtr& graph, const ValueScope& outer, const Node& owner, bool isFunction)
    : model_(outer.model_), types_(outer.types_), index_(std::make_shared<GraphIndex>(*graph)), outer_(&outer),
      owner_(&owner), isFunction_(isFunction), scopes_(outer.scopes_) {}

std::pair<const ValueScope*, std::string_view> ValueScope::homeOf(std::string_view value) const {
    const ValueScope* scope = this;
    for (; scope->outer_; scope = scope->outer_) {
        const GraphIndex::Value* found = scope->index().find(value);
        if (found && scope->isFunction_ && found->input != GraphIndex::none)
            value = scope->owner_->input(found->input);
        else if (scope->isFunction_ || (found && found->isDefined()))
            break;
    }
    return {scope, value};
}

TensorPtr ValueScope::storedAs(std::string_view value) const {
    const GraphIndex::Value* found = value.empty() ? nullptr : index().find(value);
    if (found && found->initializer)
        return {index_, found->initializer};
    return found && found->producer != GraphIndex::none ? constantTensor(index().node(found->producer)) : nullptr;
}

Shape ValueScope::shapeOf(std::string_view value) const {
    const auto [home, name] = homeOf(value);
    if (const Type& type = types_->typeOf(home->graph().id, name); type.hasRank())
        return type.dims();
    const TensorPtr stored = home->storedAs(name);
    return stored ? stored->valueType().dims() : Shape();
}

std::vector<double> ValueScope::constantOf(std::string_view value) const {
    constexpr int64_t maxElements = 256;
    const auto [home, name] = homeOf(value);
    const TensorPtr stored = home->storedAs(name);
    if (!stored || stored->count() > maxElements || !stored->missingReason.isEmpty())
        return {};
    return stored->toArray().numbers();
}

std::vector<const ValueScope*> ValueScope::scopesIn(const Node& node) const {
    std::vector<const ValueScope*> inner;
    const auto enter = [&](const GraphPtr& graph, bool isFunction) {
        std::unique_ptr<ValueScope>& scope = (*scopes_)[graph->id];
        if (!scope)
            scope = std::make_unique<ValueScope>(graph, *this, node, isFunction);
        inner.push_back(scope.get());
    };
    for (const Attribute& attribute : node.attributes) {
        for (const GraphPtr& graph : attribute.graphs())
            enter(graph, false);
    }
    if (node.isStandard())
        return inner;
    for (const Function& function : model_->functions) {
        if (function.isCalledBy(node))
            enter(function.body, true);
    }
    return inner;
}

void forEachNodeInScope(const ValueScope& main, const std::function<void(const Node&, const ValueScope&)>& visit) {
    struct Place {
        const ValueScope* scope;
        int position;
    };
    std::unordered_set<const ValueScope*> entered;
    for (std::vector<Place> stack{{&main, 0}}; !stack.empty();) {
        const ValueScope& scope = *stack.back().scope;
        const int position = stack.back().position++;
        if (position == scope.index().nodeCount()) {
            stack.pop_back();
            continue;
        }
        const Node& node = scope.index().node(position);
        visit(node, scope);
        for (const ValueScope* inner : scope.scopesIn(node)) {
            if (entered.insert(inner).second)
                stack.push_back({inner, 0});
        }
    }
}

Dim dimAt(const Shape& shape, int64_t axis) {
    axis += axis < 0 ? std::ssize(shape) : 0;
    return axis >= 0 && axis < std::ssize(shape) ? shape[axis] : Dim();
}

} // namespace graft
