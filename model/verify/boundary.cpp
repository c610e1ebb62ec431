#include "model/verify/boundary.h"

#include "model/graph/traversal.h"

namespace graft {
namespace {

/// False may also mean that it would take long to find out.
bool areEqualTensors(const Tensor* a, const Tensor* b) {
    constexpr uint64_t maxComparedBytes = 1 << 20;
    if (a == b || !a || !b)
        return a == b && a;
    if (a->type != b->type || a->dims != b->dims || a->data.size() != b->data.size())
        return false;
    if (a->data.isOnDisk() && a->data.place().file == b->data.place().file &&
        a->data.place().offset == b->data.place().offset)
        return true;
    return a->data.size() <= maxComparedBytes && a->fingerprint() == b->fingerprint();
}

std::vector<GraphPtr> subgraphsOf(const Node& node) {
    std::vector<GraphPtr> graphs;
    for (const Attribute& attribute : node.attributes)
        std::ranges::copy(attribute.graphs(), std::back_inserter(graphs));
    return graphs;
}

/// A constant may move between a Constant node and an initializer.
bool areEqualConstants(const GraphIndex& a, const GraphIndex& b, std::string_view name) {
    const auto tensorIn = [name](const GraphIndex& index, TensorPtr& holder) -> const Tensor* {
        const GraphIndex::Value* value = index.find(name);
        if (!value || value->producer == GraphIndex::none)
            return value ? value->initializer : nullptr;
        holder = constantTensor(index.node(value->producer));
        return holder.get();
    };
    TensorPtr first;
    TensorPtr second;
    return areEqualTensors(tensorIn(a, first), tensorIn(b, second));
}

} // namespace

Boundary::Boundary(const Slicer& before, const Slicer& after)
    : before_(&before), after_(&after),
      keepsFunctions_(std::ranges::all_of(after.model().functions, [&](const Function& function) {
          return std::ranges::count(before.model().functions, function.body, &Function::body) > 0;
      })) {
    for (const GraphIndex::Value& old : before.index().values()) {
        const GraphIndex::Value* now = after.index().find(old.name);
        if (!now || !now->isDefined() || !before.isPortable(old))
            continue;
        // One shape can be written in several ways, with 0 or -1 in a Reshape's target. So a computed size is not
        // compared itself, only what is made with it.
        if (old.isOutput || !before.isSizeArithmetic(old))
            shared_.insert(old.name);
    }
    findChanged();
}

bool Boundary::hasTwin(const Node& node) const {
    const Node* old = before_->index().producerOf(node.firstOutput());
    const Model& before = before_->model();
    const Model& after = after_->model();
    if (!old || opsetVersion(before.opsets, node.domain) != opsetVersion(after.opsets, node.domain))
        return false;
    const auto isCalled = [&](const Function& function) { return function.isCalledBy(node); };
    if (!keepsFunctions_ && (hasSubgraphs(node) || std::ranges::any_of(after.functions, isCalled)))
        return false;
    return old == &node ||
           (old->opType == node.opType && old->domain == node.domain && old->overload == node.overload &&
            old->inputs == node.inputs && old->outputs == node.outputs && subgraphsOf(*old) == subgraphsOf(node) &&
            attributeKeyOf(*old) == attributeKeyOf(node));
}

void Boundary::findChanged() {
    const GraphIndex& old = before_->index();
    const GraphIndex& now = after_->index();
    const auto turnBefore = [&](std::string_view name) { return before_->turnOf(*old.find(name)); };
    settled_ = shared_;
    for (const GraphIndex::Value& value : now.values()) {
        if (value.producer != GraphIndex::none)
            continue;
        if (isShared(value.name))
            changed_.push_back({std::string(value.name), turnBefore(value.name)});
        else if (!value.initializer || areEqualConstants(old, now, value.name))
            settled_.insert(value.name);
    }

    std::vector<int> readyAt(now.nodeCount());
    for (const int position : after_->order()) {
        const Node& node = now.node(position);
        bool isAsBefore = node.is("Constant") ? areEqualConstants(old, now, node.firstOutput()) : hasTwin(node);
        for (const GraphIndex::Read& read : now.readsOf(position)) {
            const GraphIndex::Value& value = now.value(read.value);
            // A slice reads a stored value itself, and is not fed the original's.
            const bool isFed = isShared(value.name) && value.producer != GraphIndex::none;
            isAsBefore = isAsBefore && settled_.contains(value.name);
            if (value.producer != GraphIndex::none)
                readyAt[position] =
                    std::max(readyAt[position], isFed ? turnBefore(value.name) : readyAt[value.producer]);
        }
        for (const std::string& output : node.outputs) {
            if (isAsBefore)
                settled_.insert(output);
            else if (isShared(output))
                changed_.push_back({output, std::max(readyAt[position], turnBefore(output))});
        }
    }
    std::ranges::stable_sort(changed_, {}, &Changed::due);
}

std::unordered_map<std::string, int> Boundary::watchedValues() const {
    std::unordered_map<std::string, int> due;
    for (const Changed& value : changed_)
        due[value.name] = value.due;
    std::unordered_map<std::string, int> watched = due;
    for (const Slicer* slicer : {before_, after_}) {
        for (const auto& [name, turn] :
             slicer->lastReads(due, [this](const GraphIndex::Value& value) { return isShared(value.name); }))
            watched[name] = std::max(watched[name], turn);
    }
    return watched;
}

} // namespace graft
