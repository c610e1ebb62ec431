#include "model/passes/edit/node_edits.h"

#include "model/graph/stored_values.h"
#include "model/passes/json_values.h"

namespace graft {

void setAttribute(Node& node, const OperatorSchema* schema, const std::string& name, const QJsonValue& value,
                  const QString& kindName) {
    const auto present = std::ranges::find(node.attributes, name, &Attribute::name);
    if (value.isNull() || value.isUndefined()) {
        if (present == node.attributes.end())
            throw Error(Tr::tr("The node has no attribute '%1' to remove."), toSingleLine(name));
        node.attributes.erase(present);
        return;
    }
    const OperatorSchema::AttributeSpec* spec = schema ? schema->attribute(name) : nullptr;
    if (name.empty() || (schema && !spec && present == node.attributes.end())) {
        std::vector<std::string> known;
        for (size_t i = 0; schema && i < schema->attributes.size(); ++i)
            known.push_back(schema->attributes[i].name);
        throw Error(
            known.empty()
                ? formatMessage(Tr::tr("%1 has no attribute '%2'."), toSingleLine(node.opType), toSingleLine(name))
                : formatMessage(Tr::tr("%1 has no attribute '%2'. It has %3."), toSingleLine(node.opType),
                                toSingleLine(name), quotedList(known, 12)));
    }
    Attribute::Kind kind =
        spec ? spec->kind : (present == node.attributes.end() ? Attribute::Kind::Undefined : present->kind);
    if (!kindName.isEmpty())
        kind = static_cast<Attribute::Kind>(attributeKindNames().indexOf(kindName));
    Attribute attribute =
        attributeFromJson(name, kind == Attribute::Kind::Undefined ? attributeKindOf(value) : kind, value);
    if (present == node.attributes.end())
        node.attributes.push_back(std::move(attribute));
    else
        *present = std::move(attribute);
}

bool wouldMakeCycle(const GraphIndex& index, NodeId node, std::string_view value) {
    const std::vector<NodePtr>& nodes = index.graph().nodes;
    const auto place = std::ranges::find(nodes, node, &Node::id);
    return place != nodes.end() && index.ancestorsOf({value})[place - nodes.begin()];
}

void connectInput(GraphEditor& editor, Node& node, size_t slot, const std::string& value) {
    const OperatorSchema* schema = editor.schemaOf(node);
    if (schema && !schema->input(slot) && slot >= node.inputs.size())
        throw Error(Tr::tr("%1 has no input %2."), toSingleLine(node.opType), slot);
    bool isCycle = wouldMakeCycle(editor.index(), node.id, value);
    for (size_t i = 1; i < editor.scopes().size(); ++i) {
        const ItemRef owner = itemWithin(editor.model(), editor.scopes()[i]->id, {.graph = editor.graph.id});
        isCycle = isCycle || wouldMakeCycle(GraphIndex(*editor.scopes()[i]), owner.node, value);
    }
    if (isCycle)
        throw Error(Tr::tr("That would make a cycle: '%1' depends on this node."), toSingleLine(value));
    const auto typeOf = [&](const std::string& name) {
        const TensorPtr stored = editor.graph.findInitializer(name);
        const ValueInfo* input = editor.graph.findInput(name);
        return stored ? stored->valueType() : (input && editor.isMain() ? input->type : editor.typeOf(name));
    };
    if (const QString mismatch =
            schema && !value.empty() ? whyTypeMismatches(*schema, node, slot, typeOf(value), typeOf) : QString();
        !mismatch.isEmpty())
        editor.notes << mismatch;

    node.inputs.resize(std::max(node.inputs.size(), slot + 1));
    node.inputs[slot] = value;
    const auto arityAt = [&](size_t place) {
        return schema && schema->input(place) ? schema->input(place)->arity : OperatorSchema::Port::Arity::Optional;
    };
    if (value.empty() && arityAt(slot) == OperatorSchema::Port::Arity::Variadic &&
        node.inputs.size() > schema->inputs.size())
        node.inputs.erase(node.inputs.begin() + static_cast<ptrdiff_t>(slot));
    else if (value.empty() && slot + 1 == node.inputs.size() && arityAt(slot) == OperatorSchema::Port::Arity::Optional)
        node.inputs.pop_back();
}

TensorPtr requireStored(const GraphEditor& editor, const std::string& value) {
    editor.requireVisible(value);
    if (TensorPtr tensor = storedTensor(editor.scopes(), value))
        return tensor;
    throw Error(Tr::tr("'%1' is neither a dense initializer nor a Constant."), toSingleLine(value));
}

size_t slotOf(const Options& options, size_t limit) {
    const int64_t slot = options.integer("slot");
    if (slot < 0 || std::cmp_greater_equal(slot, limit))
        throw Error(Tr::tr("The node has no slot %1."), slot);
    return static_cast<size_t>(slot);
}

OptionSpec elementTypeOption(const QString& name, const QJsonValue& fallback) {
    return {.name = name,
            .kind = OptionSpec::Kind::Choice,
            .fallback = fallback,
            .help = Tr::tr("The type of the elements."),
            .choices = elementTypeNames(),
            .title = Tr::tr("Type")};
}

DataType elementTypeOf(const Options& options, const QString& name) {
    return dataTypeNamed(options.text(name)).value_or(DataType::Undefined);
}

} // namespace graft
