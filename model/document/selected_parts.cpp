#include "model/document/selected_parts.h"

#include "model/document/document.h"
#include "model/document/steps.h"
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

std::vector<const Node*> SelectedParts::nodes() const {
    std::vector<const Node*> nodes;
    for (size_t position = 0; has(ItemRef::Kind::Node) && position < graph().nodes.size(); ++position) {
        if (items_->contains(ItemRef::ofNode(graph().id, graph().nodes[position]->id)))
            nodes.push_back(graph().nodes[position].get());
    }
    return nodes;
}

std::vector<std::string> SelectedParts::nodeKeys() const {
    return keysOf(diagram_->index, nodes());
}

ItemSet SelectedParts::allOfSameOperators() const {
    std::set<std::pair<std::string_view, std::string_view>> operators;
    for (const Node* node : nodes())
        operators.emplace(node->domain, node->opType);
    ItemSet items;
    for (const NodePtr& node : graph().nodes) {
        if (operators.contains({node->domain, node->opType}))
            items.insert(ItemRef::ofNode(graph().id, node->id));
    }
    return items;
}

std::vector<std::string> SelectedParts::unexposedValues() const {
    std::vector<std::string> names = namesOf({ItemRef::Kind::Value, ItemRef::Kind::Input, ItemRef::Kind::Initializer});
    for (const Node* node : nodes()) {
        if (std::ranges::count(names, node->firstOutput()) == 0)
            names.push_back(node->firstOutput());
    }
    std::erase_if(names, [this](const std::string& name) { return name.empty() || graph().findOutput(name); });
    return names;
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

Step SelectedParts::stepOnNodes(const QString& pass, QJsonObject options) const {
    options["node"] = oneOrAll(nodeKeys());
    return step(pass, options);
}

} // namespace graft
