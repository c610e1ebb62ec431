#include "model/graph/text.h"
#include "model/runtime/engine/engine.h"

#include <onnx/defs/schema.h>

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
        parts << toText(value.i());
    if (value.has_f())
        parts << QString::number(value.f(), 'g', 6);
    if (value.has_s())
        parts << toText(value.s());
    for (const int64_t number : value.ints())
        parts << toText(number);
    for (const float number : value.floats())
        parts << QString::number(number, 'g', 6);
    for (const std::string& text : value.strings())
        parts << toText(text);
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
    std::ranges::sort(result.attributes, {}, &OperatorSchema::AttributeSpec::name);
    return result;
}

} // namespace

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
    return list;
}

} // namespace graft::engine
