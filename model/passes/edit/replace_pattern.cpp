// Replaces some connected nodes by one node, wherever the graph has nodes that are connected in the same way.

#include "model/base/pass_names.h"
#include "model/graph/prune.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/operator_choice.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

class PatternMatcher {
public:
    /// The example's values, by which the values of one occurrence go.
    using Bindings = std::map<std::string, std::string>;

    PatternMatcher(const GraphEditor& editor, const std::vector<NodePtr>& example)
        : editor_(editor), index_(editor.index()) {
        constexpr size_t mostNodes = 200;
        for (const NodePtr& node : example) {
            if (!node->is("Constant"))
                example_.insert(node.get());
        }
        const std::vector<std::string> results = resultsOf(example_);
        if (results.size() != 1 || example_.size() > mostNodes ||
            std::ranges::any_of(example_, [](const Node* node) { return hasSubgraphs(*node); }))
            throw Error(Tr::tr("A pattern has up to %1 nodes without subgraphs, and gives one value. These give %2."),
                        mostNodes, results.size());
        result_ = results.front();
        addInputsBehind(result_);
    }

    /// What it reads, apart from the constants that are a part of it.
    const std::vector<std::string>& inputs() const { return inputs_; }

    /// With the nodes that it covers. Nothing unless it can be replaced as a whole.
    std::optional<std::pair<Bindings, std::set<const Node*>>> matchAt(const std::string& value) const {
        Bindings bindings;
        if (!bind({{result_, value}}, bindings))
            return std::nullopt;
        std::set<const Node*> nodes;
        for (const auto& [own, found] : bindings) {
            if (example_.contains(index_.producerOf(own)))
                nodes.insert(index_.producerOf(found));
        }
        return resultsOf(nodes) == std::vector{value} ? std::optional(std::pair(bindings, nodes)) : std::nullopt;
    }

private:
    using Pairs = std::vector<std::pair<std::string, std::string>>;

    std::vector<std::string> resultsOf(const std::set<const Node*>& nodes) const {
        std::vector<std::string> results;
        for (const Node* node : nodes) {
            for (const std::string& output : node->outputs) {
                const GraphIndex::Value* value = output.empty() ? nullptr : index_.find(output);
                if (value && (value->isOutput || std::ranges::any_of(value->readers, [&](int reader) {
                                  return !nodes.contains(&index_.node(reader));
                              })))
                    results.push_back(output);
            }
        }
        return results;
    }

    /// A single number, or a list of sizes or axes. Any other stored tensor is a weight, which may differ.
    TensorPtr fixedConstantOf(const std::string& value) const {
        const TensorPtr tensor = storedTensor(editor_.scopes(), value);
        return tensor && (tensor->count() == 1 || (!isFloat(tensor->type) && tensor->dims.size() == 1)) ? tensor
                                                                                                        : nullptr;
    }

    void addInputsBehind(const std::string& value) {
        if (value.empty() || !visited_.insert(value).second)
            return;
        if (const Node* node = index_.producerOf(value); example_.contains(node))
            std::ranges::for_each(node->inputs, [this](const std::string& input) { addInputsBehind(input); });
        else if (!fixedConstantOf(value))
            inputs_.push_back(value);
    }

    /// Binds all pending pairs of an example's value and a found one, and tries both orders of a sum or a product.
    bool bind(Pairs pending, Bindings& bindings) const {
        while (!pending.empty()) {
            const auto [own, found] = pending.back();
            pending.pop_back();
            const TensorPtr constant = own.empty() ? nullptr : fixedConstantOf(own);
            if (const TensorPtr other = constant ? fixedConstantOf(found) : nullptr;
                constant && (!other || other->fingerprint() != constant->fingerprint()))
                return false;
            const auto [entry, isNew] = bindings.try_emplace(own, found);
            if ((entry->second != found && !constant) || own.empty() != found.empty())
                return false;
            const Node* node = own.empty() ? nullptr : index_.producerOf(own);
            if (!isNew || !example_.contains(node))
                continue;
            const Node* other = index_.producerOf(found);
            if (!other || !isAlike(*node, own, *other, found))
                return false;
            if (Bindings swapped = bindings; node->is("Add") || node->is("Mul")) {
                Pairs asWritten = pending;
                asWritten.insert(asWritten.end(),
                                 {{node->input(0), other->input(0)}, {node->input(1), other->input(1)}});
                if (bind(std::move(asWritten), bindings))
                    return true;
                bindings = std::move(swapped);
                pending.insert(pending.end(), {{node->input(0), other->input(1)}, {node->input(1), other->input(0)}});
                continue;
            }
            for (size_t slot = 0; slot < node->inputs.size(); ++slot)
                pending.emplace_back(node->inputs[slot], other->inputs[slot]);
        }
        return true;
    }

    static bool isAlike(const Node& node, const std::string& output, const Node& other, const std::string& found) {
        return node.opType == other.opType && node.domain == other.domain &&
               node.inputs.size() == other.inputs.size() &&
               other.output(std::ranges::find(node.outputs, output) - node.outputs.begin()) == found &&
               attributeKeyOf(node) == attributeKeyOf(other);
    }

    const GraphEditor& editor_;
    const GraphIndex& index_;
    std::set<const Node*> example_;
    std::string result_;
    std::vector<std::string> inputs_;
    std::set<std::string> visited_;
};

PassResult replacePattern(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const PatternMatcher matcher(editor, editor.nodes(options.names("nodes")));
    const std::vector<std::string> inputs = options.isGiven("inputs") ? options.names("inputs") : matcher.inputs();
    Node blueprint{.opType = options.text("op_type"), .domain = options.text("domain")};
    const OperatorSchema* schema = requireKnownOperator(editor, blueprint);
    if (schema && !inputs.empty() && !schema->input(inputs.size() - 1))
        throw Error(Tr::tr("The pattern reads %1, which is more than %2 takes. Choose among them with 'inputs'."),
                    quotedList(inputs), blueprint.opType);
    const QJsonObject attributes = options.value("attributes").toObject();
    for (const QString& name : attributes.keys())
        setAttribute(blueprint, schema, toStdString(name), attributes[name], {});
    editor.importDomainOf(blueprint);

    std::set<const Node*> covered;
    std::map<NodeId, Node> replacements;
    for (const NodePtr& last : editor.index().graph().nodes) {
        context.job().task.throwIfCancelled();
        for (const std::string& output : last->outputs) {
            const auto match = output.empty() ? std::nullopt : matcher.matchAt(output);
            if (!match || std::ranges::any_of(match->second, [&](const Node* node) { return covered.contains(node); }))
                continue;
            covered.insert(match->second.begin(), match->second.end());
            Node& node = replacements[last->id] = blueprint;
            node.id = newNodeId();
            node.name = editor.freshName(last->name.substr(0, last->name.rfind('/') + 1) + node.opType);
            node.metadata = last->metadata;
            node.outputs = {output};
            for (const std::string& input : inputs) {
                const bool isOutside = !match->first.contains(input);
                if (!input.empty() && (isOutside || covered.contains(editor.index().producerOf(input))) &&
                    std::ranges::count(matcher.inputs(), input) == 0)
                    throw Error(Tr::tr("The pattern does not read '%1'. It reads %2."), toSingleLine(input),
                                quotedList(matcher.inputs()));
                node.inputs.push_back(isOutside ? input : match->first.at(input));
            }
            completeNode(editor, node, schema);
        }
    }
    for (NodePtr& node : editor.graph.nodes)
        node = replacements.contains(node->id) ? share(replacements.at(node->id)) : node;
    std::erase_if(editor.graph.nodes, [&](const NodePtr& node) { return covered.contains(node.get()); });
    editor.graph = withoutOrphans(editor.index().graph(), std::move(editor.graph), model.listsInitializersAsInputs());
    editor.notes << Tr::tr("Replaced it in %n place(s).", nullptr, static_cast<int>(replacements.size()));
    return editor.finish(formatMessage(Tr::tr("Replace a pattern by %1"), toSingleLine(blueprint.opType)),
                         GraphEditor::Declarations::Follow);
}

} // namespace

Pass replacePatternPass() {
    using Kind = OptionSpec::Kind;
    OptionSpec example = nodesOption();
    example.isRequired = true;
    return {pass_names::replacePattern,
            Tr::tr("Replace a pattern"),
            Tr::tr("Replaces the chosen nodes by one node, and does the same wherever nodes are connected alike."),
            Pass::Purpose::Edit,
            {graphOption(), example, opTypeOption(), domainOption(),
             optionalOption("attributes", Kind::Object, Tr::tr("Attributes"),
                            Tr::tr("Values by name, such as {\"axis\": 1}.")),
             optionalOption("inputs", Kind::Names, Tr::tr("Inputs"),
                            Tr::tr("The pattern's inputs that the new node reads; all of them by default."))},
            replacePattern};
}

} // namespace graft
