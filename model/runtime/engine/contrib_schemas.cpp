#include "model/runtime/engine/contrib_schemas.h"

#include "model/runtime/engine/contrib_table.h"

#include <map>
#include <set>
#include <sstream>

namespace graft::engine {
namespace {

onnx::OpSchema::Attribute attributeFrom(const contrib::AttributeDefinition& attribute) {
    const auto kind = static_cast<onnx::AttributeProto::AttributeType>(attribute.kind);
    onnx::AttributeProto fallback;
    fallback.set_name(attribute.name);
    fallback.set_type(kind);
    if (const auto* integer = std::get_if<int64_t>(&attribute.fallback))
        fallback.set_i(*integer);
    else if (const auto* real = std::get_if<float>(&attribute.fallback))
        fallback.set_f(*real);
    else if (const auto* word = std::get_if<const char*>(&attribute.fallback))
        fallback.set_s(*word);
    else
        return {attribute.name, std::string(), kind, attribute.isRequired};
    return {attribute.name, std::string(), std::move(fallback)};
}

onnx::OpSchema schemaFrom(const contrib::Definition& definition) {
    using Option = onnx::OpSchema::FormalParameterOption;
    onnx::OpSchema schema;
    schema.SetName(definition.name).SetDomain(std::string(definition.domain)).SinceVersion(1);
    schema.SetDoc(definition.description.toStdString());
    // The runtime adds attributes from one release to the next, without a new version.
    schema.AllowUncheckedAttributes();
    for (int slot = 0; const auto& [name, type, arity] : definition.inputs) {
        const auto option = static_cast<Option>(arity);
        schema.Input(slot++, name, "", type, option, option != onnx::OpSchema::Variadic);
    }
    for (int slot = 0; const auto& [name, type, arity] : definition.outputs)
        schema.Output(slot++, name, "", type, static_cast<Option>(arity));
    for (const contrib::AttributeDefinition& attribute : definition.attributes)
        schema.Attr(attributeFrom(attribute));
    for (const contrib::TypeVariable& variable : definition.types) {
        std::vector<std::string> types;
        std::istringstream elements(variable.elements);
        for (std::string element; elements >> element;)
            types.push_back("tensor(" + element + ')');
        schema.TypeConstraint(std::string(variable.name), std::move(types), std::string());
    }
    schema.Finalize();
    return schema;
}

using SchemasByName = std::map<std::string_view, onnx::OpSchema>;

const SchemasByName& schemasByName(std::string_view domain) {
    static const auto domains = [] {
        std::map<std::string_view, SchemasByName> all;
        for (const auto table :
             {contrib::attentionDefinitions, contrib::layerDefinitions, contrib::quantizedDefinitions}) {
            for (const contrib::Definition& definition : table())
                all[definition.domain].emplace(definition.name, schemaFrom(definition));
        }
        return all;
    }();
    static const SchemasByName none;
    const auto found = domains.find(domain);
    return found == domains.end() ? none : found->second;
}

} // namespace

std::vector<const onnx::OpSchema*> contribSchemasOf(std::string_view domain) {
    std::vector<const onnx::OpSchema*> schemas;
    for (const auto& [name, schema] : schemasByName(domain))
        schemas.push_back(&schema);
    return schemas;
}

const onnx::OpSchema* contribSchemaOf(const onnx::NodeProto& node, int opset) {
    if (opset < 1 || onnx::OpSchemaRegistry::Schema(node.op_type(), opset, domainOf(node)))
        return nullptr;
    const SchemasByName& schemas = schemasByName(domainOf(node));
    const auto found = schemas.find(node.op_type());
    return found == schemas.end() ? nullptr : &found->second;
}

bool hasStandardForm(const onnx::OpSchema& schema) {
    // clang-format off
    static const std::set<std::string_view> lowered{
        "Attention", "BiasGelu", "DequantizeLinear", "DynamicQuantizeMatMul", "EmbedLayerNormalization", "FastGelu",
        "FusedConv", "FusedGemm", "FusedMatMul", "GatherBlockQuantized", "Gelu", "GroupQueryAttention",
        "LayerNormalization", "MatMulIntegerToFloat", "MatMulNBits", "MultiHeadAttention", "QAttention",
        "QEmbedLayerNormalization", "QGemm", "QLinearAdd", "QLinearAveragePool", "QLinearConcat", "QLinearConv",
        "QLinearGlobalAveragePool", "QLinearLeakyRelu", "QLinearMul", "QLinearSigmoid", "QLinearSoftmax",
        "QLinearWhere", "QuantizeLinear", "QuickGelu", "RotaryEmbedding", "SimplifiedLayerNormalization",
        "SkipLayerNormalization", "SkipSimplifiedLayerNormalization", "TransposeMatMul"};
    // clang-format on
    return lowered.contains(schema.Name());
}

bool isContribDomain(std::string_view domain) {
    return domain == microsoftDomain || domain == contrib::nchwcDomain;
}

} // namespace graft::engine
