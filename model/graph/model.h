#pragma once

#include "model/graph/node.h"

namespace graft {

/// A value's declaration: a graph's input or output, or an entry of value_info.
struct ValueInfo {
    std::string name{};
    Type type{};
    /// The type as it was read. A save writes these bytes for as long as they still mean `type`.
    std::optional<std::string> encodedType{};
    Extras extras{};
};

/// Names the tensors that hold a quantized value's parameters.
struct QuantizationAnnotation {
    std::string value;
    Metadata parameters;
    Extras extras;
};

struct Graph {
    GraphId id = newGraphId();
    std::string name{};
    std::vector<NodePtr> nodes{};
    std::vector<TensorPtr> initializers{};
    std::vector<SparseTensor> sparseInitializers{};
    std::vector<ValueInfo> inputs{};
    std::vector<ValueInfo> outputs{};
    std::vector<std::shared_ptr<const ValueInfo>> valueInfo{};
    std::vector<QuantizationAnnotation> annotations{};
    Extras extras{};

    const ValueInfo* findInput(std::string_view value) const;
    const ValueInfo* findOutput(std::string_view value) const;
    TensorPtr findInitializer(std::string_view value) const;
    NodePtr findNode(NodeId node) const;
    NodePtr findProducer(std::string_view value) const;

    /// The inputs that have no initializer to stand in for them.
    std::vector<ValueInfo> requiredInputs() const;
};

struct OpsetImport {
    std::string domain{};
    int64_t version = 0;
    Extras extras{};
};

using Opsets = std::vector<OpsetImport>;

inline constexpr std::string_view mlDomain = "ai.onnx.ml";

/// Treats "ai.onnx" as the empty domain that it stands for.
std::string_view canonicalDomain(std::string_view domain);

/// The version that is imported for the domain, or 0.
int64_t opsetVersion(const Opsets& opsets, std::string_view domain = {});

/// A model-local function. Its body is a graph like any other, whose inputs and outputs have no types.
struct Function {
    std::string name{};
    std::string domain{};
    std::string overload{};
    Opsets opsets{};
    std::vector<Attribute> attributeDefaults{};
    GraphPtr body{};
    Extras extras{};

    bool isCalledBy(const Node& node) const {
        return node.opType == name && node.domain == domain && node.overload == overload;
    }
};

/// ONNX's own description of training. Graft does not run it, but keeps it in step with renames and clean-ups.
struct TrainingInfo {
    GraphPtr initialization;
    GraphPtr algorithm;
    Metadata initializationBindings;
    Metadata updateBindings;
    Extras extras;
};

/// A model as a value. Copies share all nodes and tensors, and nothing that is shared ever changes.
struct Model {
    int64_t irVersion = 0;
    Opsets opsets{};
    std::string producerName{};
    std::string producerVersion{};
    std::string docString{};
    GraphPtr graph{};
    std::vector<Function> functions{};
    std::vector<TrainingInfo> training{};
    Metadata metadata{};
    Extras extras{};

    /// Up to IR 3, every initializer must also be listed as an input.
    bool listsInitializersAsInputs() const { return irVersion < 4; }
};

using ModelPtr = std::shared_ptr<const Model>;

} // namespace graft
