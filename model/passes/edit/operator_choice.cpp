#include "model/passes/edit/operator_choice.h"

#include "model/passes/edit/node_edits.h"

namespace graft {
namespace {

size_t requiredPorts(const std::vector<OperatorSchema::Port>& ports) {
    return std::ranges::count_if(
        ports, [](const OperatorSchema::Port& port) { return port.arity != OperatorSchema::Port::Arity::Optional; });
}

} // namespace

const OperatorSchema* requireKnownOperator(GraphEditor& editor, const Node& node) {
    const OperatorSchema* schema = editor.schemaOf(node);
    if (node.opType.empty())
        throw Error(Tr::tr("A node needs an operator."));
    if ((schema && !schema->isContrib) || (!node.isStandard() && node.domain != mlDomain))
        return schema;
    const Opsets newest{{"", defaultOpsetVersion("")}, {"com.microsoft", 1}};
    const SchemaTable others(newest, editor.context().job());
    if (const OperatorSchema* later = others.find(newest, node); !schema && later && !later->isContrib) {
        throw Error(others.find(newest, "com.microsoft", node.opType)
                        ? Tr::tr("The model's opset has no operator '%1'. Convert the model to opset %2, or use the "
                                 "domain com.microsoft.")
                        : Tr::tr("The model's opset has no operator '%1'. Convert the model to opset %2."),
                    toSingleLine(node.opType), later->since);
    }
    std::vector<std::string> known;
    const SchemaTable schemas(editor.opsets(), editor.context().job());
    for (const OperatorSchema* other : schemas.all(editor.opsets())) {
        if (other->domain == canonicalDomain(node.domain))
            known.push_back(other->name);
    }
    throw Error(Tr::tr("The model's opset has no operator '%1'. %2"), toSingleLine(node.opType),
                nameHint(node.opType, known, Tr::tr("ONNX's documentation lists the operators of each opset.")));
}

void completeNode(GraphEditor& editor, Node& node, const OperatorSchema* schema) {
    const auto function =
        std::ranges::find_if(editor.model().functions, [&](const Function& other) { return other.isCalledBy(node); });
    const Graph* body = function == editor.model().functions.end() ? nullptr : function->body.get();
    size_t inputs = 0;
    size_t outputs = 0;
    if (schema) {
        inputs = requiredPorts(schema->inputs);
        outputs = requiredPorts(schema->outputs);
    } else if (body) {
        inputs = body->inputs.size();
        outputs = body->outputs.size();
    }
    // A node is addressed by its first output, so it gets one even if all are optional or the operator is unknown.
    outputs = std::max<size_t>(outputs, 1);
    node.inputs.resize(std::max(node.inputs.size(), inputs));
    while (node.outputs.size() < outputs)
        node.outputs.push_back(editor.freshName((node.name.empty() ? node.opType : node.name) + "_output"));
    for (size_t i = 0; schema && i < schema->attributes.size(); ++i) {
        const OperatorSchema::AttributeSpec& spec = schema->attributes[i];
        if (spec.kind == Attribute::Kind::Graph && !node.attribute(spec.name))
            setAttribute(node, schema, spec.name, QJsonObject());
    }
}

OptionSpec opTypeOption() {
    return requiredOption("op_type", OptionSpec::Kind::Text, Tr::tr("Operator"), Tr::tr("Such as Relu."));
}

OptionSpec domainOption() {
    return optionalOption("domain", OptionSpec::Kind::Text, Tr::tr("Domain"),
                          Tr::tr("Empty for ONNX's standard operators."));
}

} // namespace graft
