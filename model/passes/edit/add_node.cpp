// Adds a node, unconnected or spliced into an edge. Required inputs that are not given stay empty, required subgraphs
// start empty, and the live check says what is still missing.

#include "model/passes/edit/node_edits.h"
#include "model/passes/json_values.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

size_t requiredPorts(const std::vector<OperatorSchema::Port>& ports) {
    return std::ranges::count_if(
        ports, [](const OperatorSchema::Port& port) { return port.arity != OperatorSchema::Port::Arity::Optional; });
}

const OperatorSchema* requireKnownOperator(GraphEditor& editor, const Node& node) {
    const OperatorSchema* schema = editor.schemaOf(node);
    if (node.opType.empty())
        throw Error(Tr::tr("A node needs an operator."));
    if (schema || (!node.isStandard() && node.domain != mlDomain))
        return schema;
    std::vector<std::string> known;
    const SchemaTable schemas(editor.opsets(), editor.context().job());
    for (const OperatorSchema* other : schemas.all(editor.opsets())) {
        if (other->domain == canonicalDomain(node.domain))
            known.push_back(other->name);
    }
    throw Error(Tr::tr("The model's opset has no operator '%1'. %2"), toSingleLine(node.opType),
                nameHint(node.opType, known, Tr::tr("ONNX's documentation lists the operators of each opset.")));
}

/// Gives the node as many inputs and outputs as its operator needs, and its subgraphs.
void completeNode(GraphEditor& editor, Node& node, const OperatorSchema* schema) {
    const auto function =
        std::ranges::find_if(editor.model().functions, [&](const Function& other) { return other.isCalledBy(node); });
    const Graph* body = function == editor.model().functions.end() ? nullptr : function->body.get();
    node.inputs.resize(
        std::max(node.inputs.size(), schema ? requiredPorts(schema->inputs) : (body ? body->inputs.size() : 0)));
    const size_t outputs =
        std::max<size_t>(schema ? requiredPorts(schema->outputs) : (body ? body->outputs.size() : 1), 1);
    while (node.outputs.size() < outputs)
        node.outputs.push_back(editor.freshName((node.name.empty() ? node.opType : node.name) + "_output"));
    for (size_t i = 0; schema && i < schema->attributes.size(); ++i) {
        const OperatorSchema::AttributeSpec& spec = schema->attributes[i];
        if (spec.kind == Attribute::Kind::Graph && !node.attribute(spec.name))
            setAttribute(node, schema, spec.name, QJsonObject());
    }
}

/// The name scope of the value's producer, so that a node spliced after it lands in the same block.
std::string scopeBehind(const GraphEditor& editor, const std::string& value) {
    const Node* producer = editor.index().producerOf(value);
    return producer ? producer->label().substr(0, producer->label().rfind('/') + 1) : std::string();
}

void splice(GraphEditor& editor, Node& node, const std::string& value, const Options& options) {
    editor.requireVisible(value);
    std::string source = value;
    if (options.isGiven("before")) {
        Node reader = editor.node(options.value("before").toString());
        const size_t slot = slotOf(options, reader.inputs.size());
        if (reader.inputs[slot] != value)
            throw Error(Tr::tr("Input %1 of '%2' is not '%3'."), slot, toSingleLine(reader.label()),
                        toSingleLine(value));
        reader.inputs[slot] = node.outputs.front();
        editor.replace(std::move(reader));
    } else if (editor.graph.findOutput(value)) {
        source = editor.detach(value);
        node.outputs.front() = value;
        if (options.flag("only_output"))
            editor.redirect(value, source);
    } else {
        editor.redirect(value, node.outputs.front());
    }
    connectInput(editor, node, 0, value);
    node.inputs.front() = source;
}

PassResult addNode(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    Node node{.opType = options.text("op_type"), .domain = options.text("domain"), .outputs = options.names("outputs")};
    const OperatorSchema* schema = requireKnownOperator(editor, node);
    const std::string after = options.text("after");
    node.name =
        editor.freshName(options.isGiven("name") ? options.text("name") : scopeBehind(editor, after) + node.opType);
    for (const std::string& output : node.outputs) {
        if (!output.empty())
            editor.requireFreeName(output);
    }
    const std::vector<std::string> inputs = options.names("inputs");
    for (size_t slot = 0; slot < inputs.size(); ++slot) {
        if (!inputs[slot].empty()) {
            editor.requireVisible(inputs[slot]);
            connectInput(editor, node, slot, inputs[slot]);
        }
    }
    const QJsonObject attributes = options.value("attributes").toObject();
    for (auto entry = attributes.begin(); entry != attributes.end(); ++entry)
        setAttribute(node, schema, toStdString(entry.key()), entry.value());
    completeNode(editor, node, schema);
    if (!after.empty())
        splice(editor, node, after, options);

    const QString title =
        formatMessage(after.empty() ? Tr::tr("Add %1") : Tr::tr("Splice in %1"), toSingleLine(node.opType));
    editor.add(std::move(node), options.integer("version"));
    return editor.finish(title, GraphEditor::Declarations::FollowChangedNodes);
}

PassResult changeOperator(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    Node node = editor.node(options.value("node").toString());
    const QString title =
        formatMessage(Tr::tr("Change %1 to %2"), toSingleLine(node.opType), toSingleLine(options.text("op_type")));
    node.opType = options.text("op_type");
    node.domain = options.text("domain");
    node.overload.clear();
    const OperatorSchema* schema = requireKnownOperator(editor, node);
    if (schema) {
        std::erase_if(node.attributes, [&](const Attribute& attribute) {
            const OperatorSchema::AttributeSpec* spec = schema->attribute(attribute.name);
            const bool isKept = spec && spec->kind == attribute.kind;
            if (!isKept)
                editor.notes << formatMessage(Tr::tr("Dropped the attribute '%1'."), toSingleLine(attribute.name));
            return !isKept;
        });
        for (; !node.inputs.empty() && !schema->input(node.inputs.size() - 1); node.inputs.pop_back())
            editor.notes << formatMessage(Tr::tr("Dropped the input '%1'."), toSingleLine(node.inputs.back()));
        const bool takesAnyOutputs = schema->outputs.back().arity == OperatorSchema::Port::Arity::Variadic;
        for (; !takesAnyOutputs && node.outputs.size() > schema->outputs.size(); node.outputs.pop_back())
            editor.notes << formatMessage(Tr::tr("Dropped the output '%1'."), toSingleLine(node.outputs.back()));
    }
    completeNode(editor, node, schema);
    editor.importDomainOf(node);
    editor.replace(std::move(node));
    return editor.finish(title, GraphEditor::Declarations::FollowChangedNodes);
}

} // namespace

std::vector<Pass> addNodePasses() {
    using Kind = OptionSpec::Kind;
    const OptionSpec opType = requiredOption("op_type", Kind::Text, Tr::tr("Operator"), Tr::tr("Such as Relu."));
    const OptionSpec domain =
        optionalOption("domain", Kind::Text, Tr::tr("Domain"), Tr::tr("Empty for ONNX's standard operators."));
    return {
        {"add-node",
         Tr::tr("Add a node"),
         Tr::tr("Adds a node, by itself or spliced in after a value."),
         Pass::Purpose::Edit,
         {graphOption(), opType, domain,
          optionalOption("version", Kind::Integer, Tr::tr("Domain's version"),
                         Tr::tr("For a domain that the model does not import yet.")),
          optionalOption("name", Kind::Text, Tr::tr("Name"), Tr::tr("The node's name.")),
          optionalOption("inputs", Kind::Names, Tr::tr("Inputs"), Tr::tr("The values that it reads.")),
          optionalOption("outputs", Kind::Names, Tr::tr("Outputs"), Tr::tr("Names for its outputs.")),
          optionalOption("attributes", Kind::Object, Tr::tr("Attributes"), Tr::tr("Values by name.")),
          optionalOption("after", Kind::Value, Tr::tr("After"),
                         Tr::tr("The node reads this value, and those that read it read the node.")),
          optionalOption("before", Kind::Text, Tr::tr("Before"), Tr::tr("Limits 'after' to one input of this node.")),
          optionalOption("slot", Kind::Integer, Tr::tr("Slot"), Tr::tr("That input's position."), 0),
          optionalOption("only_output", Kind::Flag, Tr::tr("Only the output"),
                         Tr::tr("Limits 'after' to the graph's output of that name."), false)},
         addNode},
        {"change-op",
         Tr::tr("Change the operator"),
         Tr::tr("Gives a node another operator, and keeps the inputs and attributes that still fit."),
         Pass::Purpose::Edit,
         {graphOption(), nodeOption(), opType, domain},
         changeOperator}};
}

} // namespace graft
