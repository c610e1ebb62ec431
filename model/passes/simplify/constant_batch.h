#pragma once

#include "model/graph/model.h"
#include "model/ipc/helper_process.h"

#include <set>
#include <span>

namespace graft {

/// Nodes on constants, gathered in one sweep so that the runtime computes them all at once for the next.
class ConstantBatch {
public:
    /// Each input is among `inputs`, or is awaited.
    void request(GraphId graph, const Opsets& opsets, const Node& node, const std::vector<TensorPtr>& inputs);
    bool isAwaited(GraphId graph, const std::string& value) const;
    size_t awaitedNodes() const;
    void evaluate(const Job& job);

    /// Null unless it has been computed.
    const Array* resultOf(GraphId graph, const std::string& value) const;
    void forget(GraphId graph, const std::string& value) { results_.erase({graph, value}); }
    bool hasFailed(GraphId graph, const std::string& value) const { return failed_.contains({graph, value}); }

private:
    using Key = std::pair<GraphId, std::string>;

    struct Request {
        Opsets opsets;
        std::vector<NodePtr> nodes;
        std::map<std::string, TensorPtr> inputs;
        std::set<std::string> outputs;
    };

    /// Null if the value is neither stored nor computed yet.
    TensorPtr inputOf(GraphId graph, const Request& request, const std::string& value) const;
    bool compute(GraphId graph, const Request& request, std::span<const NodePtr> nodes, const Job& job);

    std::map<GraphId, Request> requests_;
    std::map<Key, Array> results_;
    std::set<Key> failed_;
};

} // namespace graft
