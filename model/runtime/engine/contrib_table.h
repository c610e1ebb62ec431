#pragma once

// The vocabulary in which the contrib_*_table.cpp files define ONNX Runtime's own operators. The runtime's C API has
// no schemas, so the names, defaults and types are those that its Python package lists in release 1.32.

#include "model/ops/operators.h"
#include "model/runtime/schema.h"

namespace graft::engine::contrib {

inline constexpr std::string_view standardDomain;
inline constexpr std::string_view nchwcDomain = "com.microsoft.nchwc";

struct Parameter {
    const char* name;
    /// A type variable, or a type as ONNX spells it.
    const char* type;
    OperatorSchema::Port::Arity arity = OperatorSchema::Port::Arity::Single;
};

struct AttributeDefinition {
    const char* name;
    Attribute::Kind kind;
    bool isRequired = false;
    std::variant<std::monostate, int64_t, float, const char*> fallback{};
};

inline AttributeDefinition required(const char* name, Attribute::Kind kind) {
    return {name, kind, true};
}
inline AttributeDefinition optional(const char* name, Attribute::Kind kind) {
    return {name, kind};
}
inline AttributeDefinition integer(const char* name, int64_t value) {
    return {name, Attribute::Kind::Int, false, value};
}
inline AttributeDefinition real(const char* name, float value) {
    return {name, Attribute::Kind::Float, false, value};
}
inline AttributeDefinition word(const char* name, const char* value) {
    return {name, Attribute::Kind::String, false, value};
}

struct TypeVariable {
    const char* name;
    /// The element types that it may stand for, separated by spaces.
    const char* elements;
};

struct Definition {
    std::string_view domain;
    const char* name;
    QString description;
    std::vector<Parameter> inputs;
    std::vector<Parameter> outputs;
    std::vector<AttributeDefinition> attributes;
    std::vector<TypeVariable> types;
};

std::vector<Definition> attentionDefinitions();
std::vector<Definition> layerDefinitions();
std::vector<Definition> quantizedDefinitions();

} // namespace graft::engine::contrib
