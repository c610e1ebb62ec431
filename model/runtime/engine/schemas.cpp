#include "model/base/text.h"
#include "model/runtime/engine/contrib_schemas.h"
#include "model/runtime/engine/engine.h"
#include "model/runtime/engine/protos.h"

#include <onnx/defs/schema.h>

#include <set>

namespace graft::engine {
namespace {

std::vector<OperatorSchema::Port> portsOf(const std::vector<onnx::OpSchema::FormalParameter>& parameters) {
    std::vector<OperatorSchema::Port> ports;
    for (const onnx::OpSchema::FormalParameter& parameter : parameters) {
        OperatorSchema::Port port{parameter.GetName(),
                                  parameter.GetDescription(),
                                  parameter.GetIsHomogeneous() ? parameter.GetTypeStr() : std::string(),
                                  {},
                                  static_cast<OperatorSchema::Port::Arity>(parameter.GetOption())};
        for (const std::string* type : parameter.GetTypes())
            port.types.push_back(*type);
        std::ranges::sort(port.types);
        ports.push_back(std::move(port));
    }
    return ports;
}

QString defaultText(const onnx::AttributeProto& value) {
    QStringList parts;
    if (value.has_i())
        parts << toQString(value.i());
    if (value.has_f())
        parts << QString::number(value.f(), 'g', 6);
    if (value.has_s())
        parts << toQString(value.s());
    for (const int64_t number : value.ints())
        parts << toQString(number);
    for (const float number : value.floats())
        parts << QString::number(number, 'g', 6);
    for (const std::string& text : value.strings())
        parts << toQString(text);
    return parts.join(", ");
}

OperatorSchema describeSchema(const onnx::OpSchema& schema) {
    OperatorSchema result{schema.domain(),
                          schema.Name(),
                          schema.since_version(),
                          schema.doc() ? schema.doc() : "",
                          portsOf(schema.inputs()),
                          portsOf(schema.outputs()),
                          {}};
    for (const auto& [name, attribute] : schema.attributes())
        result.attributes.push_back({name, attribute.description, static_cast<Attribute::Kind>(attribute.type),
                                     attribute.required, defaultText(attribute.default_value)});
    result.hasBody = schema.HasFunction() || schema.HasContextDependentFunction();
    std::ranges::sort(result.attributes, {}, &OperatorSchema::AttributeSpec::name);
    return result;
}

} // namespace

std::string bodyOf(const protocol::BodyRequest& request) {
    onnx::ModelProto model = parseModel(request.model);
    onnx::NodeProto node = model.graph().node(0);
    const int opset = opsetMap(model.opset_import())[domainOf(node)];
    const onnx::OpSchema* schema = onnx::OpSchemaRegistry::Schema(node.op_type(), opset, domainOf(node));
    if (!schema || (!schema->HasFunction() && !schema->HasContextDependentFunction()))
        return {};
    const std::vector<int> versions =
        schema->HasFunction() ? schema->function_opset_versions() : schema->context_dependent_function_opset_versions();
    const auto later = std::ranges::upper_bound(versions, opset);
    const int version = later == versions.begin() ? *later : *std::prev(later);
    onnx::FunctionProto& body = *model.add_functions();
    if (schema->HasFunction()) {
        body = *schema->GetFunction(version);
    } else {
        std::vector<onnx::TypeProto> types;
        for (const std::string& input : node.input()) {
            const auto declared = std::ranges::find(model.graph().input(), input, &onnx::ValueInfoProto::name);
            types.push_back(declared == model.graph().input().end() ? onnx::TypeProto() : declared->type());
        }
        if (!schema->BuildContextDependentFunction(onnx::FunctionBodyBuildContextImpl(node, types), body, version))
            return {};
    }
    body.clear_opset_import();
    body.add_opset_import()->set_version(version);
    for (const auto& [name, attribute] : schema->attributes()) {
        if (attribute.default_value.has_type())
            *body.add_attribute_proto() = attribute.default_value;
    }
    return model.SerializeAsString();
}

SchemaList listSchemas(const protocol::SchemaRequest& request) {
    // Copying ONNX's whole registry for its names takes longer than all the rest.
    static const std::set<std::pair<std::string, std::string>> operators = [] {
        std::set<std::pair<std::string, std::string>> names;
        for (const onnx::OpSchema& schema : onnx::OpSchemaRegistry::get_all_schemas())
            names.emplace(schema.domain(), schema.Name());
        return names;
    }();
    const auto version = static_cast<int>(std::min<int64_t>(request.version, INT32_MAX));
    SchemaList list;
    for (const auto& [domain, name] : operators) {
        const onnx::OpSchema* schema =
            domain == request.domain ? onnx::OpSchemaRegistry::Schema(name, version, domain) : nullptr;
        if (schema && !schema->Deprecated())
            list.push_back(describeSchema(*schema));
    }
    for (const onnx::OpSchema* schema : contribSchemasOf(request.domain)) {
        if (!onnx::OpSchemaRegistry::Schema(schema->Name(), version, request.domain))
            list.emplace_back(describeSchema(*schema)).isContrib = true;
    }
    return list;
}

} // namespace graft::engine
