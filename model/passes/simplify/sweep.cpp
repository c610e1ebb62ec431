#include "model/passes/simplify/sweep.h"

#include "model/graph/traversal.h"
#include "model/passes/trainable_marks.h"

namespace graft {

Sweep::Sweep(const Graph& graph, const Opsets& opsets, const Sweep* outer, bool isInFunction, SimplifyState& state)
    : graph_(graph), opsets_(opsets), outer_(outer), isInFunction_(isInFunction), state_(state) {}

GraphPtr Sweep::run(const GraphPtr& graph, const Opsets& opsets, bool isFunction, SimplifyState& state) {
    return Sweep(*graph, opsets, nullptr, isFunction, state).sweep(graph);
}

GraphPtr Sweep::sweep(const GraphPtr& original) {
    const bool isMain = !outer_ && !isInFunction_;
    values_.reserve(2 * graph_.nodes.size() + graph_.initializers.size());
    forEachDefinition(graph_, [&](std::string_view name) { values_[std::string(name)].isLocal = true; });
    for (const NodePtr& node : graph_.nodes)
        retainReads(*node);
    const auto pin = [this](const std::string& name) {
        ++values_[name].uses;
        values_[name].isOutput = true;
    };
    for (const ValueInfo& output : graph_.outputs)
        pin(output.name);
    if (isMain)
        std::ranges::for_each(state_.pinned, pin);
    std::unordered_set<std::string_view> inputs;
    for (const ValueInfo& input : original->inputs)
        inputs.insert(input.name);
    for (const TensorPtr& tensor : std::exchange(graph_.initializers, {})) {
        const bool isOpen = (inputs.contains(tensor->name) && !(isMain && state_.listsInitializersAsInputs)) ||
                            (isMain && state_.variables.contains(tensor->name)) || !tensor->missingReason.isEmpty();
        if (isOpen)
            graph_.initializers.push_back(tensor);
        else
            addStored(tensor);
    }
    for (const NodePtr& node : original->nodes) {
        state_.context.job().task.throwIfCancelled();
        for (visit(node); !pending_.empty();) {
            NodePtr next = std::move(pending_.back());
            pending_.pop_back();
            visit(std::move(next));
        }
    }
    return isChanged_ ? assemble() : original;
}

GraphPtr Sweep::assemble() {
    std::erase(nodes_, nullptr);
    graph_.nodes = std::move(nodes_);
    const auto isGone = [this](const std::string& name) {
        const auto found = values_.find(name);
        return found != values_.end() && found->second.isDropped;
    };
    std::erase_if(graph_.initializers, [&](const TensorPtr& tensor) { return !tensor || isGone(tensor->name); });
    std::erase_if(graph_.valueInfo,
                  [&](const auto& declared) { return isGone(declared->name) || renames_.contains(declared->name); });
    if (state_.listsInitializersAsInputs && !outer_ && !isInFunction_) {
        std::erase_if(graph_.inputs, [&](const ValueInfo& input) { return isGone(input.name); });
        std::unordered_set<std::string> listed;
        for (const ValueInfo& input : graph_.inputs)
            listed.insert(input.name);
        for (const TensorPtr& tensor : graph_.initializers) {
            if (!listed.contains(tensor->name))
                graph_.inputs.push_back({tensor->name, tensor->valueType()});
        }
    }
    const GraphPtr graph = share(std::move(graph_));
    return renames_.empty() ? graph : mapValueNames(graph, [this](const std::string& name) {
        return renames_.contains(name) ? std::optional(renames_.at(name)) : std::nullopt;
    });
}

NodePtr Sweep::withCurrentReads(const NodePtr& node) const {
    bool isStale = false;
    forEachRead(*node, [&](std::string_view name) { isStale = isStale || resolved(std::string(name)) != name; });
    if (!isStale)
        return node;
    Node copy = *mapSubgraphs(node, [this](const GraphPtr& inner, const Attribute&) {
        return mapValueNames(inner, [this](const std::string& name) { return std::optional(resolved(name)); });
    });
    for (std::string& input : copy.inputs)
        input = std::string(resolved(input));
    return share(std::move(copy));
}

NodePtr Sweep::withSweptSubgraphs(const NodePtr& node) {
    NodePtr swept = mapSubgraphs(node, [this](const GraphPtr& inner, const Attribute&) {
        return Sweep(*inner, opsets_, this, isInFunction_, state_).sweep(inner);
    });
    if (swept != node) {
        retainReads(*swept);
        releaseReads(*node);
        isChanged_ = true;
    }
    return swept;
}

void Sweep::visit(NodePtr node) {
    node = withCurrentReads(node);
    if (hasSubgraphs(*node))
        node = withSweptSubgraphs(node);
    current_ = node;
    if (mayChange(*node))
        applyRules(node);
    if (std::exchange(current_, nullptr))
        keep(node);
}

void Sweep::applyRules(const NodePtr& node) {
    for (const Rule* rule : state_.rules) {
        if (!rule->visit || (!rule->opTypes.empty() && std::ranges::count(rule->opTypes, node->opType) == 0))
            continue;
        currentRule_ = rule;
        rule->visit(*this, *node);
        if (!current_)
            return;
    }
}

bool Sweep::mayChange(const Node& node) const {
    return node.isStandard() && !node.hasReferences() && !node.output(0).empty() && state_.context.isChosen(node) &&
           !state_.protectedNodes.contains(node.output(0));
}

void Sweep::keep(const NodePtr& node) {
    for (const std::string& output : node->outputs) {
        if (!output.empty()) {
            values_[output].producer = static_cast<int>(nodes_.size());
            values_[output].isLocal = true;
        }
    }
    if (const TensorPtr constant = constantTensor(*node); constant && constant->missingReason.isEmpty())
        values_[node->output(0)].constant = constant;
    nodes_.push_back(node);
}

void Sweep::addStored(const TensorPtr& tensor) {
    Value& value = values_[tensor->name];
    value.constant = tensor;
    value.isLocal = true;
    value.initializer = static_cast<int>(graph_.initializers.size());
    graph_.initializers.push_back(tensor);
    // A frozen weight may be trained again later.
    const bool isWeight = isTrainable(tensor->name) || (hasFrozenMark(*tensor) && tensor->count() > 1);
    if (state_.merging && !value.isOutput && !state_.context.isLimited() && (!isWeight || state_.tiesWeights))
        mergeWithTwin(tensor);
}

void Sweep::mergeWithTwin(const TensorPtr& tensor) {
    const std::string role = isTrainable(tensor->name) ? "trained " : "fixed ";
    // Only a tensor that starts like an earlier one is read whole.
    constexpr size_t sampled = 16;
    const Array head = tensor->toArray(sampled);
    const std::string kind = 'T' + role + typeName(tensor->type) + '/' + std::to_string(tensor->dims.size()) + '/' +
                             std::string(reinterpret_cast<const char*>(tensor->dims.data()), 8 * tensor->dims.size());
    std::optional<std::string> twin =
        earlierWithKey(kind + head.bytes.substr(0, sampled * bitWidth(head.type) / 8), tensor->name);
    if (twin && (std::cmp_greater(tensor->count(), sampled) || bitWidth(head.type) < 8)) {
        if (Value& first = values_[*twin]; valueByKey_.try_emplace('H' + *twin).second)
            earlierWithKey('F' + role + first.constant->fingerprint(), *twin);
        twin = earlierWithKey('F' + role + tensor->fingerprint(), tensor->name);
    }
    if (twin) {
        passUses(tensor->name, *twin);
        state_.matches[state_.merging] += current_ ? 0 : 1;
        isChanged_ = true;
    }
}

const Sweep::Value* Sweep::find(const std::string& name) const {
    const auto found = values_.find(name);
    if (found != values_.end() && found->second.isLocal)
        return &found->second;
    return outer_ ? outer_->find(name) : nullptr;
}

const std::string& Sweep::resolved(const std::string& name) const {
    const auto found = values_.find(name);
    return found == values_.end() || found->second.successor.empty() ? name : found->second.successor;
}

void Sweep::passUses(const std::string& from, const std::string& to) {
    Value& old = values_[from];
    values_[to].uses += std::exchange(old.uses, 0);
    old.successor = to;
    old.isDropped = !old.isOutput;
}

void Sweep::retainReads(const Node& node) {
    forEachRead(node, [this](std::string_view name) { ++values_[resolved(std::string(name))].uses; });
}

void Sweep::releaseReads(const Node& node) {
    std::vector<std::string> released;
    const auto release = [&](std::string_view name) { released.emplace_back(name); };
    for (forEachRead(node, release); !released.empty();) {
        Value& value = values_[resolved(released.back())];
        released.pop_back();
        if (--value.uses > 0)
            continue;
        if (value.producer < 0 && value.constant) {
            // Let go at once, since a chain of fusions makes a tensor at each step.
            value.isDropped = true;
            value.constant = nullptr;
            graph_.initializers[value.initializer] = nullptr;
        }
        const NodePtr producer = value.producer < 0 ? nullptr : nodes_[value.producer];
        if (!producer ||
            std::ranges::any_of(producer->outputs, [this](const std::string& name) { return usesOf(name) > 0; }))
            continue;
        nodes_[value.producer] = nullptr;
        for (const std::string& output : producer->outputs)
            values_[output].isDropped = true;
        forEachRead(*producer, release);
    }
}

void Sweep::settle() {
    releaseReads(*std::exchange(current_, nullptr));
    ++state_.matches[currentRule_];
    isChanged_ = true;
}

Type Sweep::typeOf(const std::string& value) const {
    if (const TensorPtr stored = storedOf(value))
        return stored->valueType();
    return isInFunction_ ? Type() : state_.facts.typeOf(graph_.id, value);
}

const Shape* Sweep::elementsOf(const std::string& value) const {
    return isInFunction_ ? nullptr : state_.facts.elementsOf(graph_.id, value);
}

TensorPtr Sweep::constantOf(const std::string& value) const {
    const Value* found = find(value);
    return found && found->constant && !isTrainable(value) ? found->constant : nullptr;
}

TensorPtr Sweep::storedOf(const std::string& value) const {
    // Only the main graph's initializers are trained.
    const Value* found = outer_ && isTrainable(value) ? nullptr : find(value);
    return found ? found->constant : nullptr;
}

bool Sweep::isTrainable(const std::string& value) const {
    return !isInFunction_ && state_.trainable.contains(value);
}

std::optional<double> Sweep::scalarOf(const std::string& value) const {
    const TensorPtr constant = constantOf(value);
    const Array array = constant && constant->count() == 1 ? constant->toArray() : Array();
    return array.size() == 1 ? std::optional(array.numberAt(0)) : std::nullopt;
}

std::optional<Sizes> Sweep::listOf(const Node& node, const char* attribute, size_t slot) const {
    if (node.input(slot).empty())
        return node.attributeOr<Sizes>(attribute, {});
    const TensorPtr constant = constantOf(node.input(slot));
    return constant && isInteger(constant->type) ? std::optional(constant->toArray().integers()) : std::nullopt;
}

const Node* Sweep::producerOf(const std::string& value, std::string_view opType) const {
    const auto found = values_.find(value);
    const Node* node =
        found == values_.end() || found->second.producer < 0 ? nullptr : nodes_[found->second.producer].get();
    return node && node->output(0) == value && (opType.empty() || node->opType == opType) && mayChange(*node) ? node
                                                                                                              : nullptr;
}

const Node* Sweep::soleProducerOf(const std::string& value, std::string_view opType) const {
    return usesOf(value) == 1 ? producerOf(value, opType) : nullptr;
}

int Sweep::usesOf(const std::string& value) const {
    const auto found = values_.find(value);
    return found == values_.end() ? 0 : found->second.uses;
}

bool Sweep::isOutput(const std::string& value) const {
    const auto found = values_.find(value);
    return found != values_.end() && found->second.isOutput;
}

std::optional<std::string> Sweep::earlierWithKey(std::string key, const std::string& value) {
    const auto [entry, isNew] = valueByKey_.try_emplace(std::move(key), value);
    const Value* earlier = isNew || entry->second == value ? nullptr : find(resolved(entry->second));
    if (earlier && !earlier->isDropped &&
        (earlier->producer >= 0 || earlier->constant || resolved(entry->second) != entry->second))
        return resolved(entry->second);
    entry->second = value;
    return std::nullopt;
}

bool Sweep::canStore(const std::string& value) const {
    return !isOutput(value) && (outer_ ? !state_.listsInitializersAsInputs : !isInFunction_);
}

std::string Sweep::addConstant(const std::string& hint, Array array) {
    return addTensor(Tensor::fromArray(hint, std::move(array)), false);
}

std::string Sweep::addTensor(Tensor tensor, bool isTrainable) {
    const std::string name = tensor.name = state_.names.fresh(tensor.name);
    if (isTrainable)
        state_.trainable.insert(name);
    if (canStore(name))
        addStored(share(std::move(tensor)));
    else
        keep(constantNode(name, std::move(tensor)));
    return resolved(name);
}

void Sweep::replace(const std::vector<NodePtr>& nodes, const std::vector<TensorPtr>& weights) {
    for (const NodePtr& node : nodes)
        retainReads(*node);
    pending_.insert(pending_.end(), nodes.rbegin(), nodes.rend());
    for (const TensorPtr& tensor : weights) {
        if (canStore(tensor->name))
            addStored(tensor);
        else
            keep(constantNode(tensor->name, *tensor));
    }
    settle();
}

void Sweep::forward(const std::vector<std::string>& values) {
    for (size_t slot = 0; slot < values.size(); ++slot) {
        const std::string& output = current_->output(slot);
        if (output.empty() || !isOutput(output))
            continue;
        const Value& source = values_[values[slot]];
        if (source.isOutput || source.producer < 0)
            return;
    }
    for (size_t slot = 0; slot < values.size(); ++slot) {
        const std::string& output = current_->output(slot);
        if (output.empty())
            continue;
        if (isOutput(output)) {
            renames_[values[slot]] = output;
            values_[values[slot]].isOutput = true;
        }
        passUses(output, values[slot]);
    }
    settle();
}

void Sweep::store(std::vector<Tensor> tensors) {
    for (size_t slot = 0; slot < tensors.size(); ++slot) {
        Tensor& tensor = tensors[slot];
        tensor.name = current_->output(slot);
        if (usesOf(tensor.name) == 0)
            continue;
        if (canStore(tensor.name))
            addStored(share(std::move(tensor)));
        else
            keep(constantNode(tensor.name, tensor));
    }
    settle();
}

} // namespace graft
