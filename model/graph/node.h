#pragma once

#include "model/graph/tensor.h"

#include <algorithm>
#include <variant>

namespace graft {

struct Graph;
using GraphPtr = std::shared_ptr<const Graph>;

/// Identities that survive edits. Names cannot serve, since they may be empty or repeated. Never stored in a file.
enum class NodeId : uint64_t { None = 0 };
enum class GraphId : uint64_t { None = 0 };
NodeId newNodeId();
GraphId newGraphId();

struct Attribute {
    /// AttributeProto's types, by their numbers.
    enum class Kind {
        Undefined = 0,
        Float,
        Int,
        String,
        Tensor,
        Graph,
        Floats,
        Ints,
        Strings,
        Tensors,
        Graphs,
        SparseTensor
    };
    /// The alternatives are in the order of Kind.
    using Value = std::variant<std::monostate, float, int64_t, std::string, TensorPtr, GraphPtr, std::vector<float>,
                               std::vector<int64_t>, std::vector<std::string>, std::vector<TensorPtr>,
                               std::vector<GraphPtr>, std::shared_ptr<const SparseTensor>>;

    std::string name{};
    Kind kind = Kind::Undefined;
    Value value{};
    /// Inside a function: the function's own attribute that supplies the value.
    std::string reference{};
    Extras extras{};

    static Attribute of(std::string name, Value value);

    std::vector<GraphPtr> graphs() const;
    /// The value in at most `limit` elements, for display.
    QString text(size_t limit = 8) const;
};

struct Node {
    NodeId id = newNodeId();
    std::string opType{};
    std::string domain{};
    std::string overload{};
    std::string name{};
    /// An empty name is an optional input or output that is left out.
    std::vector<std::string> inputs{};
    std::vector<std::string> outputs{};
    std::vector<Attribute> attributes{};
    std::string docString{};
    Metadata metadata{};
    Extras extras{};

    bool isStandard() const { return domain.empty() || domain == "ai.onnx"; }
    bool is(std::string_view standardOp) const { return opType == standardOp && isStandard(); }
    bool isOneOf(std::initializer_list<std::string_view> standardOpTypes) const {
        return std::ranges::any_of(standardOpTypes, [this](std::string_view any) { return is(any); });
    }

    /// Empty when the slot is left out or does not exist.
    const std::string& input(size_t slot) const;
    const std::string& output(size_t slot) const;
    const std::string& firstOutput() const;
    /// The name or, without one, the first output.
    const std::string& label() const { return name.empty() ? firstOutput() : name; }

    const Attribute* attribute(std::string_view attributeName) const;
    void setAttribute(std::string attributeName, Attribute::Value value);
    void removeAttribute(std::string_view attributeName);
    /// Inside a function: whether the caller supplies one of its attributes.
    bool hasReferences() const;

    /// An attribute that is there without a value has protobuf's default: zero, or empty.
    template <class T>
    T attributeOr(std::string_view attributeName, T fallback) const {
        const Attribute* found = attribute(attributeName);
        if (!found)
            return fallback;
        const T* value = std::get_if<T>(&found->value);
        return value ? *value : T{};
    }
};

using NodePtr = std::shared_ptr<const Node>;

/// The tensor that a Constant node gives; null for any other node, and for a sparse or referenced value.
TensorPtr constantTensor(const Node& node);
NodePtr constantNode(std::string output, Tensor tensor);
/// Equal for attributes that hold the same, in any order. Tensors count by their elements, and subgraphs not at all.
std::string attributeKeyOf(const Node& node);

/// Freezes a value so that versions of a model can share it.
template <class T>
std::shared_ptr<const T> share(T value) {
    return std::make_shared<const T>(std::move(value));
}

} // namespace graft
