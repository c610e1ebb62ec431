#include "model/document/selected_parts.h"

#include "model/document/document.h"
#include "model/document/steps.h"
#include "model/graph/address.h"
#include "model/graph/fragment.h"

namespace graft {

SelectedParts::SelectedParts(Document& document)
    : diagram_(document.view().graphLayout()->diagram), analysis_(document.live().latestAnalysis()),
      items_(&document.selection().items()) {}

bool SelectedParts::has(ItemRef::Kind kind) const {
    const auto first = items_->lower_bound({kind, graph().id});
    return first != items_->end() && first->kind == kind && first->graph == graph().id;
}

std::vector<std::string> SelectedParts::namesOf(const std::set<ItemRef::Kind>& kinds) const {
    std::vector<std::string> names;
    for (const ItemRef& item : *items_) {
        if (item.graph == graph().id && kinds.contains(item.kind))
            names.push_back(item.name);
    }
    return names;
}

std::vector<std::string> SelectedParts::nodeKeys() const {
    std::vector<std::string> keys;
    for (const NodePtr& node : graph().nodes) {
        if (!items_->contains(ItemRef::ofNode(graph().id, node->id)))
            continue;
        // The index answers at once for all but odd nodes.
        const std::string key(node->firstOutput());
        keys.push_back(diagram_->index.producerOf(key) == node.get() ? key : toStdString(keyOf(graph(), *node)));
    }
    return keys;
}

const Node* SelectedParts::node() const {
    return items_->size() == 1 && has(ItemRef::Kind::Node) ? graph().findNode(items_->begin()->node).get() : nullptr;
}

std::string SelectedParts::value() const {
    if (items_->size() != 1 || items_->begin()->graph != graph().id)
        return {};
    const Node* selected = node();
    return selected ? selected->firstOutput() : items_->begin()->name;
}

Type SelectedParts::type() const {
    return analysis_->types.typeOf(graph().id, value());
}

bool SelectedParts::isStored() const {
    const GraphIndex::Value* found = diagram_->index.find(value());
    return found && (found->isStored() ||
                     (found->producer != GraphIndex::none && constantTensor(diagram_->index.node(found->producer))));
}

Model SelectedParts::fragment() const {
    return fragmentOf(model(), graph().id, *items_,
                      [this](const std::string& name) { return analysis_->types.typeOf(graph().id, name); });
}

Step SelectedParts::step(const QString& pass, const QJsonObject& options) const {
    return stepIn(model(), graph().id, pass, options);
}

Step SelectedParts::stepOnNode(const QString& pass, const QJsonObject& options) const {
    return stepOn(model(), *items_->begin(), pass, options);
}

} // namespace graft
