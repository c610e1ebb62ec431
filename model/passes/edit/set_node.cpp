// Sets a node's name, its doc string, its metadata and the number of its outputs.

#include "model/passes/edit/metadata_option.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult setNode(const Model& model, const Options& options, PassContext& context) {
    constexpr int64_t maxOutputs = 10'000;
    GraphEditor editor(model, options, context);
    Node node = editor.node(options.value("node").toString());
    QString title = formatMessage(Tr::tr("Edit %1"), toSingleLine(node.opType));
    if (const std::string name = options.text("name"); options.isGiven("name") && name != node.name) {
        if (!name.empty() && std::ranges::count(editor.graph.nodes, name, &Node::name) > 0)
            throw Error(Tr::tr("Another node is named '%1' already."), toSingleLine(name));
        title = formatMessage(Tr::tr("Name the %1 node '%2'"), toSingleLine(node.opType), toSingleLine(name, 40));
        node.name = name;
    }
    if (options.isGiven("doc_string"))
        node.docString = options.text("doc_string");
    updateMetadata(node.metadata, options.value("metadata").toObject());
    const int64_t outputs = options.isGiven("outputs") ? options.integer("outputs") : std::ssize(node.outputs);
    if (outputs < 0 || (outputs > maxOutputs && options.isGiven("outputs")))
        throw Error(Tr::tr("A node cannot have %1 outputs."), outputs);
    while (std::ssize(node.outputs) < outputs)
        node.outputs.push_back(editor.freshName((node.name.empty() ? node.opType : node.name) + "_output"));
    node.outputs.resize(outputs);
    editor.replace(std::move(node));
    return editor.finish(title, options.isGiven("outputs") ? GraphEditor::Declarations::FollowChangedNodes
                                                           : GraphEditor::Declarations::Stay);
}

} // namespace

Pass setNodePass() {
    using Kind = OptionSpec::Kind;
    return {
        "set-node",
        Tr::tr("Edit a node"),
        Tr::tr("Sets a node's name, doc string, metadata or number of outputs."),
        Pass::Purpose::Edit,
        {graphOption(), nodeOption(), optionalOption("name", Kind::Text, Tr::tr("Name"), Tr::tr("The node's name.")),
         optionalOption("doc_string", Kind::Text, Tr::tr("Description"), Tr::tr("Its doc string.")), metadataOption(),
         optionalOption("outputs", Kind::Integer, Tr::tr("Outputs"), Tr::tr("How many outputs it has."))},
        setNode};
}

} // namespace graft
