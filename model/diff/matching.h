#pragma once

#include "model/base/task.h"
#include "model/graph/graph_index.h"

#include <deque>

#include <unordered_map>

namespace graft {

/// Pairs the nodes and values of one graph with those of another: first by their ids, then by connections, attributes
/// and weights, and only then by names.
struct Matching {
    /// For each node or value of the old graph: its position or number in the new one, or GraphIndex::none.
    std::vector<int> nodes;
    std::vector<int> values;
};

/// Caches the fingerprints of tensors, since computing one reads all the elements.
class Fingerprints {
public:
    explicit Fingerprints(const Task& task) : task_(&task) {}

    const std::string& of(const Tensor& tensor);
    bool areEqual(const Tensor& a, const Tensor& b) { return &a == &b || of(a) == of(b); }

private:
    const Task* task_;
    std::unordered_map<const Tensor*, std::string> known_;
};

/// `outer` maps the names of the graphs around `before` to those around `after`.
Matching matchGraphs(const GraphIndex& before, const GraphIndex& after, const std::map<std::string, std::string>& outer,
                     Fingerprints& fingerprints);

} // namespace graft
