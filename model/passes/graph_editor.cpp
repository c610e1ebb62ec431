#include "model/passes/graph_editor.h"

#include "model/annotations/loss_record.h"
#include "model/graph/address.h"
#include "model/graph/fragment.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/runtime/declarations.h"

namespace graft {
namespace {

NodePtr withRedirectedReads(const NodePtr& original, const std::string& from, const std::string& to);

GraphPtr withRedirectedReads(const GraphPtr& original, const std::string& from, const std::string& to) {
    if (std::ranges::count(outerValues(*original), from) == 0)
        return original;
    Graph graph = *original;
    for (NodePtr& node : graph.nodes)
        node = withRedirectedReads(node, from, to);
    for (ValueInfo& output : graph.outputs)
        output.name = output.name == from ? to : output.name;
    return share(std::move(graph));
}

NodePtr withRedirectedReads(const NodePtr& original, const std::string& from, const std::string& to) {
    NodePtr node = hasSubgraphs(*original)
                       ? mapSubgraphs(original, [&](const GraphPtr& inner,
                                                    const Attribute&) { return withRedirectedReads(inner, from, to); })
                       : original;
    if (std::ranges::count(node->inputs, from) == 0)
        return node;
    Node copy = *node;
    std::ranges::replace(copy.inputs, from, to);
    return share(std::move(copy));
}

/// Its elements may decide shapes further down.
bool mayHoldShape(const Type& type) {
    return !type.hasRank() || (type.dims().size() <= 1 && !isFloat(type.element));
}

} // namespace

OptionSpec graphOption() {
    return {.name = "graph",
            .kind = OptionSpec::Kind::Names,
            .help = Tr::tr("The path of the subgraph or function to edit; the main graph by default.")};
}

OptionSpec nodeOption() {
    return requiredOption("node", OptionSpec::Kind::Text, Tr::tr("Node"),
                          Tr::tr("The node's first output, or its name."))
        .namingEach(OptionSpec::Target::Node);
}

OptionSpec nodesOption() {
    return optionalOption("nodes", OptionSpec::Kind::Names, Tr::tr("Nodes"),
                          Tr::tr("Each node's first output, or its name."))
        .naming(OptionSpec::Target::Node);
}

GraphId namedGraph(const Model& model, const Options& options) {
    return graphAt(model, options.value("graph").toVariant().toStringList());
}

GraphEditor::GraphEditor(const Model& model, const Options& options, PassContext& context)
    : GraphEditor(model, namedGraph(model, options), context) {}

GraphEditor::GraphEditor(const Model& model, GraphId id, PassContext& context)
    : before_(&model), model_(model), context_(&context), scopes_(scopesOf(model, id)) {
    graph = *scopes_.front();
    index_ = isMain() ? sharedIndex(model.graph) : std::make_shared<const GraphIndex>(*scopes_.front());
    if (const Function* function = functionAround(model, id))
        function_ = function - model.functions.data();
}

Node GraphEditor::node(const QString& key) const {
    return *nodeWithKey(*scopes_.front(), key);
}

std::vector<NodePtr> GraphEditor::nodes(const std::vector<std::string>& keys) const {
    std::vector<NodePtr> found;
    for (const std::string& key : keys) {
        const GraphIndex::Value* value = index_->find(key);
        found.push_back(value && value->producer != GraphIndex::none ? scopes_.front()->nodes[value->producer]
                                                                     : nodeWithKey(*scopes_.front(), toQString(key)));
    }
    return found;
}

const OperatorSchema* GraphEditor::schemaOf(const Node& node) {
    if (!schemas_)
        schemas_.emplace(opsets(), context_->job());
    return schemas_->find(opsets(), node);
}

Type GraphEditor::typeOf(const std::string& value) const {
    return context_->infer().typeOf(graph.id, value);
}

bool GraphEditor::isVisible(const std::string& value) const {
    if (const GraphIndex::Value* own = index_->find(value); own && own->isDefined())
        return true;
    bool found = false;
    for (size_t i = 1; i < scopes_.size(); ++i)
        forEachDefinition(*scopes_[i], [&](std::string_view name) { found = found || name == value; });
    return found;
}

void GraphEditor::requireVisible(const std::string& value) const {
    if (isVisible(value))
        return;
    std::vector<std::string> known;
    for (const Graph* scope : scopes_)
        forEachDefinition(*scope, [&](std::string_view name) { known.emplace_back(name); });
    if (known.empty())
        throw Error(Tr::tr("There is no value '%1': the graph has none yet."), toSingleLine(value));
    throw Error(Tr::tr("There is no value '%1'. %2"), toSingleLine(value), nameHint(value, known));
}

std::string GraphEditor::freshName(const std::string& hint) {
    if (!names_)
        names_.emplace(*before_);
    return names_->fresh(hint);
}

void GraphEditor::requireFreeName(const std::string& name) const {
    if (name.empty())
        throw Error(Tr::tr("A value needs a name."));
    if (isVisible(name) || subgraphsDefine(*scopes_.front(), name))
        throw Error(Tr::tr("Another value is named '%1' already."), toSingleLine(name));
}

void GraphEditor::importDomain(Opsets& opsets, const std::string& domain, int64_t version) {
    if (opsetVersion(opsets, domain) > 0)
        return;
    opsets.push_back({domain, version});
    notes << formatMessage(Tr::tr("Imported the domain '%1' at version %2."), toSingleLine(domainName(domain)),
                           version);
    notes.removeDuplicates();
}

void GraphEditor::importDomainOf(const Node& node, int64_t version) {
    version = version > 0 ? version : opsetVersion(model_.opsets, node.domain);
    version = version > 0 ? version : defaultOpsetVersion(node.domain);
    importDomain(opsets(), node.domain, version);
    importDomain(model_.opsets, node.domain, version);
}

void GraphEditor::add(Node node, int64_t version) {
    importDomainOf(node, version);
    graph.nodes.push_back(share(std::move(node)));
}

void GraphEditor::addInput(ValueInfo input) {
    const auto last = std::find_if(graph.inputs.rbegin(), graph.inputs.rend(),
                                   [&](const ValueInfo& other) { return !graph.findInitializer(other.name); });
    graph.inputs.insert(last.base(), std::move(input));
}

void GraphEditor::replace(Node node) {
    const auto place = std::ranges::find(graph.nodes, node.id, &Node::id);
    *place = share(std::move(node));
}

void GraphEditor::remove(NodeId node) {
    std::erase_if(graph.nodes, [node](const NodePtr& other) { return other->id == node; });
}

void GraphEditor::addWeight(Tensor tensor) {
    // A subgraph's inputs are fixed, and up to IR 3 an initializer has to be one.
    if (isFunctionBody() || (!isMain() && model_.listsInitializersAsInputs())) {
        std::string name = std::exchange(tensor.name, {});
        add({.opType = "Constant",
             .outputs = {std::move(name)},
             .attributes = {Attribute::of("value", share(std::move(tensor)))}});
        return;
    }
    if (model_.listsInitializersAsInputs() && !graph.findInput(tensor.name))
        graph.inputs.push_back({tensor.name, tensor.valueType()});
    graph.initializers.push_back(share(std::move(tensor)));
}

void GraphEditor::setStored(const std::string& value, Array elements) {
    replaceStored(value, [&](const Tensor& old) { return withElements(old, std::move(elements)); });
}

void GraphEditor::replaceStored(const std::string& value, const std::function<Tensor(const Tensor&)>& change) {
    const TensorPtr old = storedTensor({&graph}, value);
    if (!old)
        throw Error(Tr::tr("'%1' belongs to an enclosing graph. Edit it there."), toSingleLine(value));
    const TensorPtr tensor = share(change(*old));
    if (const auto place = std::ranges::find(graph.initializers, old); place != graph.initializers.end()) {
        *place = tensor;
    } else {
        Node constant = *graph.findProducer(value);
        constant.attributes = {Attribute::of("value", tensor)};
        replace(std::move(constant));
    }
    if (old->valueType() == tensor->valueType())
        return;
    for (ValueInfo& input : graph.inputs)
        input.type = input.name == value ? tensor->valueType() : input.type;
    std::erase_if(graph.valueInfo, [&](const auto& declared) { return declared->name == value; });
}

void GraphEditor::rename(const std::string& from, const std::string& to) {
    graph = *mapValueNames(share(std::move(graph)), renaming(from, to));
    recordRename(from, to);
}

void GraphEditor::redirect(const std::string& from, const std::string& to) {
    for (NodePtr& node : graph.nodes)
        node = withRedirectedReads(node, from, to);
}

std::string GraphEditor::detach(const std::string& value) {
    std::string fresh = freshName(value);
    const NodePtr producer = graph.findProducer(value);
    if (!producer)
        throw Error(Tr::tr("'%1' is not computed by a node of this graph."), toSingleLine(value));
    Node copy = *producer;
    std::ranges::replace(copy.outputs, value, fresh);
    replace(std::move(copy));
    return fresh;
}

void GraphEditor::bindOutput(const std::string& output, const std::string& value) {
    if (!graph.findProducer(value) || graph.findOutput(value)) {
        add({.opType = "Identity", .inputs = {value}, .outputs = {output}});
        return;
    }
    std::erase_if(graph.valueInfo, [&](const auto& declared) { return declared->name == value; });
    rename(value, output);
}

/// Infers the changed nodes alone, which in a large model is a hundred times as quick as inferring all.
bool GraphEditor::changesTypes(const Model& after) const {
    if (!isMain())
        return true;
    std::unordered_set<const Node*> unchanged;
    for (const NodePtr& node : scopes_.front()->nodes)
        unchanged.insert(node.get());
    std::set<ItemRef> changed;
    for (const NodePtr& node : after.graph->nodes) {
        if (!unchanged.contains(node.get()))
            changed.insert(ItemRef::ofNode(graph.id, node->id));
    }
    const Model probe =
        fragmentOf(after, graph.id, changed, [this](const std::string& value) { return typeOf(value); });
    const TypeTable types = inferAfresh(probe, context_->job());
    const auto index = sharedIndex(after.graph);
    return std::ranges::any_of(probe.graph->outputs, [&](const ValueInfo& output) {
        const Type& type = types.typeOf(probe.graph->id, output.name);
        const GraphIndex::Value* value = index->find(output.name);
        // An unknown type contradicts no declaration.
        return type.kind != Type::Kind::Unknown && (value->isOutput || !value->readers.empty()) &&
               (type != output.type || mayHoldShape(type));
    });
}

PassResult GraphEditor::finish(const QString& title, Declarations declarations) {
    const GraphPtr edited = share(graph);
    Model after = model_;
    if (isMain()) {
        after.graph = edited;
        after = withRenamesRecorded(*before_, std::move(after), renames_);
    } else {
        after = mapGraphs(
            after, [&](const GraphPtr& other, const GraphSite&) { return other->id == graph.id ? edited : other; });
    }
    if (declarations != Declarations::Stay)
        after = withSortedNodes(after);
    if (declarations == Declarations::Follow ||
        (declarations == Declarations::FollowChangedNodes && changesTypes(after)))
        after = withRefreshedDeclarations(after, Refresh::Conflicts, context_->job());
    return {std::move(after), notes, title};
}

} // namespace graft
