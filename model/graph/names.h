#pragma once

#include "model/graph/model.h"

#include <unordered_map>
#include <unordered_set>

namespace graft {

/// Hands out names that clash with no value or node of a model, at any depth.
class NamePool {
public:
    NamePool() = default;
    explicit NamePool(const Model& model);

    void reserve(std::string_view name) { taken_.emplace(name); }
    /// `hint` itself if it is free, or else `hint_1`, `hint_2`...
    std::string fresh(const std::string& hint);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> lastSuffix_;
};

/// Whether the main graph, or a subgraph of it, defines or mentions the name.
bool usesValueName(const Model& model, std::string_view name);

/// Renames every value called `from` in the main graph and its subgraphs. `to` must be unused, so that nothing can be
/// captured by accident. Functions have names of their own and are left alone.
Model renameValue(const Model& model, const std::string& from, const std::string& to);

} // namespace graft
