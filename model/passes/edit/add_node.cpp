// Adds a node, unconnected or spliced into an edge. Required inputs that are not given stay empty, required subgraphs
// start empty, and the live check says what is still missing.

#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/operator_choice.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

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
        formatMessage(after.empty() ? Tr::tr("Add %1") : Tr::tr("Insert %1"), toSingleLine(node.opType));
    editor.add(std::move(node), options.integer("version"));
    return editor.finish(title, GraphEditor::Declarations::FollowChangedNodes);
}

} // namespace

Pass addNodePass() {
    using Kind = OptionSpec::Kind;
    return {"add-node",
            Tr::tr("Add a node"),
            Tr::tr("Adds a node, either unconnected or inserted after a value."),
            Pass::Purpose::Edit,
            {graphOption(), opTypeOption(), domainOption(),
             optionalOption("version", Kind::Integer, Tr::tr("Domain version"),
                            Tr::tr("For a domain that the model does not import yet.")),
             optionalOption("name", Kind::Text, Tr::tr("Name"), Tr::tr("The node's name.")),
             optionalOption("inputs", Kind::Names, Tr::tr("Inputs"), Tr::tr("The values that it reads."))
                 .naming(OptionSpec::Target::Value),
             optionalOption("outputs", Kind::Names, Tr::tr("Outputs"), Tr::tr("Names for its outputs."))
                 .naming(OptionSpec::Target::NewName),
             optionalOption("attributes", Kind::Object, Tr::tr("Attributes"),
                            Tr::tr("Values by name, such as {\"axis\": 1}.")),
             optionalOption("after", Kind::Value, Tr::tr("After"),
                            Tr::tr("The new node reads this value, and the value's readers then read the new node."))
                 .namingEach(OptionSpec::Target::Value),
             optionalOption("before", Kind::Text, Tr::tr("Before"), Tr::tr("Limits 'after' to one input of this node."))
                 .naming(OptionSpec::Target::Node),
             optionalOption("slot", Kind::Integer, Tr::tr("Slot"), Tr::tr("That input's position."), 0),
             optionalOption("only_output", Kind::Flag, Tr::tr("Only the output"),
                            Tr::tr("Limits 'after' to the graph's output of that name."), false)},
            addNode};
}

} // namespace graft
