#pragma once

#include "model/graph/model.h"

#include <functional>
#include <map>

namespace graft {

struct Job;

/// What ONNX or ONNX Runtime says of one operator at one opset.
struct OperatorSchema {
    struct Port {
        enum class Arity : uint8_t { Single, Optional, Variadic };

        std::string name;
        std::string doc;
        /// Ports with the same variable must have the same type. Empty if the port is not tied to others.
        std::string typeVariable;
        /// As ONNX spells them: "tensor(float)".
        std::vector<std::string> types;
        Arity arity = Arity::Single;

        bool allows(const Type& type) const;
        /// "float16, float32, float64".
        QString typesText() const;
        auto fields() { return std::tie(name, doc, typeVariable, types, arity); }
    };

    struct AttributeSpec {
        std::string name;
        std::string doc;
        Attribute::Kind kind = Attribute::Kind::Undefined;
        bool isRequired = false;
        /// Empty if it has none.
        QString fallback;

        auto fields() { return std::tie(name, doc, kind, isRequired, fallback); }
    };

    std::string domain;
    std::string name;
    int64_t since = 0;
    /// In Markdown.
    std::string doc;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    std::vector<AttributeSpec> attributes;
    /// ONNX defines it by a function of other operators.
    bool hasBody = false;
    /// ONNX Runtime defines it, and ONNX does not. A few such operators lie in the standard domain.
    bool isContrib = false;

    /// Null past the last one, unless that is variadic.
    const Port* input(size_t slot) const;
    const AttributeSpec* attribute(std::string_view attributeName) const;
    auto fields() { return std::tie(domain, name, since, doc, inputs, outputs, attributes, hasBody, isContrib); }
};

using SchemaList = std::vector<OperatorSchema>;

/// The operators of some opsets. Each opset is fetched from the helper once in the life of the process.
class SchemaTable {
public:
    SchemaTable() = default;
    /// For the model's and its functions' opsets.
    SchemaTable(const Model& model, const Job& job);
    SchemaTable(const Opsets& opsets, const Job& job);

    /// A domain of ONNX's that is not imported counts at the version that an import would get.
    const OperatorSchema* find(const Opsets& opsets, std::string_view domain, std::string_view opType) const;
    const OperatorSchema* find(const Opsets& opsets, const Node& node) const {
        return find(opsets, node.domain, node.opType);
    }
    /// Those of ONNX's standard and ML domains, without ONNX Runtime's additions to them, and of the imported ones.
    std::vector<const OperatorSchema*> all(const Opsets& opsets) const;

private:
    void fetch(const Opsets& opsets, const Job& job);

    std::map<std::pair<std::string, int64_t>, std::shared_ptr<const SchemaList>> lists_;
};

/// The version at which a domain is imported when a node first needs it.
int64_t defaultOpsetVersion(std::string_view domain);

/// Why a value of this type does not suit the node's input; empty if it does. `typeOf` gives its other inputs' types.
QString whyTypeMismatches(const OperatorSchema& schema, const Node& node, size_t slot, const Type& type,
                          const std::function<Type(const std::string&)>& typeOf);

} // namespace graft
