#pragma once

#include "model/runtime/analysis.h"

namespace graft {

/// Infers the shapes of a graph's values at one size of its inputs, while the graph is added node by node. Each query
/// infers only the nodes added since the last one, so all queries together take linear time.
class ShapeTracer {
public:
    /// Takes the opsets and the functions from `model`. That and the job must outlive it.
    ShapeTracer(const Model& model, RuntimeOptions runtime, const Job& job);

    void define(const std::string& name, Type type);
    void store(const std::string& name, const TensorPtr& tensor);
    /// An operator without a schema is run on zeros, to see what shapes it gives.
    void add(const NodePtr& node);

    /// Unknown for an unknown name.
    const Type& typeOf(const std::string& name);
    /// Whether the value follows from constants and shapes alone.
    bool isStatic(const std::string& name) const;
    /// The elements of such a value; null for any other, and for a large one that would have to be computed.
    TensorPtr valueOf(const std::string& name);

private:
    struct Traced {
        Type type{};
        TensorPtr tensor{};
        /// Only for a static value.
        NodePtr producer{};
        bool isPending = false;
    };

    Model modelOfNodes(std::vector<NodePtr> nodes, int64_t maxStoredElements) const;
    void inferPending();
    void measure(const NodePtr& node);
    std::optional<std::vector<NodePtr>> nodesBehind(const std::string& name) const;

    const Model* model_;
    const Job* job_;
    RuntimeOptions runtime_;
    SchemaTable schemas_;
    std::unordered_map<std::string, Traced> values_;
    std::vector<NodePtr> pending_;
};

} // namespace graft
