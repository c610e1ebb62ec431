#pragma once

#include "model/graph/graph_index.h"

#include <functional>
#include <unordered_map>
#include <unordered_set>

namespace graft {

/// Hands out names that clash with no value or node of a model, at any depth.
class NamePool {
public:
    explicit NamePool(const Model& model);

    void reserve(std::string_view name) { take(name); }
    /// For a name that the model has, and that an edit has freed.
    void release(const std::string& name) { released_.insert(name); }
    /// `hint` itself if it is free, or else `hint_1`, `hint_2`...
    std::string fresh(const std::string& hint);

private:
    /// False if it was taken already.
    bool take(std::string_view name);
    size_t& slotOf(size_t hash);

    /// Knows the main graph's values, which then need no second table.
    GraphPtr main_;
    std::shared_ptr<const GraphIndex> mainIndex_;
    /// An open-addressed table of the other names' hashes; 0 is a free slot. A collision only costs a name its first
    /// choice.
    std::vector<size_t> taken_ = std::vector<size_t>(64);
    size_t takenCount_ = 0;
    std::unordered_set<std::string> released_;
    std::unordered_map<std::string, int> lastSuffix_;
};

/// Whether the main graph, or a subgraph of it, defines or mentions the name.
bool usesValueName(const Model& model, std::string_view name);

/// Whether a subgraph of the graph, at any depth, defines the name.
bool subgraphsDefine(const Graph& graph, std::string_view name);

/// Gives a value's new name, or nothing to leave it.
using NameMap = std::function<std::optional<std::string>(const std::string&)>;
NameMap renaming(std::string from, std::string to);

/// Renames values wherever the graph and its subgraphs mention them. Nodes that do not change are shared.
GraphPtr mapValueNames(const GraphPtr& graph, const NameMap& map);
std::vector<TrainingInfo> mapValueNames(std::vector<TrainingInfo> training, const NameMap& map);

/// Renames every value called `from` in the main graph and its subgraphs. `to` must be unused, so that nothing can be
/// captured by accident. Functions have names of their own and are left alone.
Model renameValue(const Model& model, const std::string& from, const std::string& to);

} // namespace graft
