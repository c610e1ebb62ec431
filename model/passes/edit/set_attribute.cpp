// Sets or removes one attribute of a node.

#include "model/passes/edit/node_edits.h"
#include "model/passes/graph_editor.h"
#include "model/passes/json_values.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult setNodeAttribute(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    Node node = editor.node(options.value("node").toString());
    const std::string name = options.text("name");
    setAttribute(node, editor.schemaOf(node), name, options.value("value"), options.value("type").toString());
    const Attribute* attribute = node.attribute(name);
    const QString title = attribute
                              ? formatMessage(Tr::tr("Set %1 of %2 to %3"), toSingleLine(name),
                                              toSingleLine(node.opType), attribute->text(4))
                              : formatMessage(Tr::tr("Unset %1 of %2"), toSingleLine(name), toSingleLine(node.opType));
    // A Constant may hold a Resize's scales. Then shapes change further on although the node's own type stays the same.
    const bool isConstant = node.is("Constant");
    editor.replace(std::move(node));
    return editor.finish(title, isConstant ? GraphEditor::Declarations::Follow
                                           : GraphEditor::Declarations::FollowChangedNodes);
}

} // namespace

Pass setAttributePass() {
    using Kind = OptionSpec::Kind;
    OptionSpec type =
        optionalOption("type", Kind::Choice, Tr::tr("Type"),
                       Tr::tr("Needed only if the type cannot be derived from the operator or the value."));
    type.choices = attributeKindNames().mid(1);
    return {"set-attribute",
            Tr::tr("Set an attribute"),
            Tr::tr("Sets or removes one attribute of a node."),
            Pass::Purpose::Edit,
            {graphOption(), nodeOption(),
             requiredOption("name", Kind::Text, Tr::tr("Name"), Tr::tr("The attribute's name.")),
             optionalOption("value", Kind::Any, Tr::tr("Value"),
                            Tr::tr("A number, a string or a list. Leave it empty to remove the attribute.")),
             type},
            setNodeAttribute};
}

} // namespace graft
